import { setImmediate as nextTurn } from 'node:timers/promises';
import { outcomes } from '../../model/states.ts';
import type { Entry, Standing } from '../../store/entry.ts';
import type { Account } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { type ClearedAhead, clearAhead } from './clearance.ts';
import { Lookout } from './lookout.ts';
import { Run } from './run.ts';
import { holdBehind, obstacleTo, settle } from './settle.ts';

export interface Job {
  standing: Standing;
  account: Account;
}

interface Started {
  entry: Entry;
  run: Run;
  settled: Promise<void>;
}

/**
 * Sends jobs until there is none left, for the lock's holder. Writes leave one at a time and in order. Only reads for
 * other items overlap a write: the read-back of the one before it, and the checks of the next if those guard nothing.
 */
export async function sendAll(services: QueueServices, nextJob: () => Promise<Job | undefined>): Promise<void> {
  const { store } = services;
  let last: Started | undefined;
  let current: Started | undefined;
  let ahead: ClearedAhead | undefined;
  try {
    for (let job = await nextJob(); job; job = await nextJob()) {
      if (last && bearsOn(last.entry, job.standing)) {
        await last.settled;
        last = undefined;
        continue;
      }
      current = start(services, job, ahead);
      ahead = undefined;
      // A job may end without any I/O, and a long row of those would shut out every call.
      await nextTurn();
      if (!current) continue;

      await Promise.race([current.run.lastWrite.started, current.settled]);
      const next = await nextJob();
      const isApart = next && ![current, last].some((started) => started && bearsOn(started.entry, next.standing));
      const entry = isApart ? store.find.entry(next.standing.id) : undefined;
      if (next && entry) ahead = clearAhead(new Lookout(services, next.account, entry));

      await Promise.race([current.run.lastWrite.accepted, current.settled]);
      await last?.settled;
      last = current;
    }
    await last?.settled;
  } finally {
    await Promise.allSettled([last?.settled, current?.settled]);
  }
}

/** A new item, a link or a status can matter to work on any item, so the next job waits until it has been seen. */
function bearsOn(earlier: Entry, { targetKey, buildsOn }: Standing): boolean {
  const reachesFurther = ['workflow', 'structure', 'loose'].includes(earlier.category);
  return reachesFurther || earlier.targetKey === targetKey || buildsOn.includes(earlier.id);
}

function start(
  services: QueueServices,
  { standing, account }: Job,
  ahead: ClearedAhead | undefined,
): Started | undefined {
  const { store, logger } = services;
  const entry = store.transaction(() => claim(services, standing));
  if (!entry) return undefined;
  const run = new Run(new Lookout(services, account, entry), ahead?.digest === entry.digest ? ahead : undefined);
  const settled = run.execute().then((outcome) => {
    settle(store, entry, outcome);
    logger.info(`${entry.id} (${entry.tool}): ${outcome.state}`);
  });
  // It is awaited later, perhaps after it has failed.
  settled.catch(() => {});
  return { entry, run, settled };
}

/** It was chosen outside this transaction, so look again. */
function claim({ store, clock }: QueueServices, { id }: Standing): Entry | undefined {
  const entry = store.find.entry(id);
  if (entry?.state !== 'staged' || store.find.standingsOn(entry.targetKey, ['staged'], 1)[0]?.id !== id)
    return undefined;
  if (entry.buildsOn.some((parent) => store.find.standing(parent)?.state === 'staged')) return undefined;
  const obstacle = obstacleTo(store.find, entry);
  if (obstacle) holdBehind(store, obstacle.ahead, [entry], obstacle.heldFor);
  else if (entry.outdated) settle(store, entry, outcomes.held(note('queue.outdated')));
  else return store.move(entry, 'executing', { sender: { pid: process.pid, since: clock.now() } });
  return undefined;
}
