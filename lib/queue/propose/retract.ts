import type { Retraction } from '../../model/operation.ts';
import type { Standing } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';

/** Sets queued operations aside, with all that is queued and builds on them. Gives the ids of both. */
export function retract(
  { store, clock }: QueueServices,
  ids: string[],
  why: Pick<Retraction, 'reason' | 'cause'>,
): string[] {
  const at = new Date(clock.now()).toISOString();
  const event = why.cause
    ? note('queue.setAside', { cause: why.cause })
    : note(why.reason ? 'queue.retractedBecause' : 'queue.retracted', { text: why.reason ?? '' });
  return store.transaction(() => {
    const reached = new Map<string, string | undefined>(ids.map((id) => [id, undefined]));
    const retracted: string[] = [];
    for (const [id, parent] of reached) {
      const standing = store.find.standing(id);
      if (standing?.state !== 'queued' || standing.retracted) continue;
      store.setRetracted(standing, { at, ...why, with: parent }, event);
      retracted.push(id);
      for (const child of store.find.childrenOf(id)) if (!reached.has(child.id)) reached.set(child.id, id);
    }
    return retracted;
  });
}

/** These, with the retracted operations that they build on, and those that were retracted along with them. */
export function restorableWith(store: Store, chosen: Standing[]): Standing[] {
  const reached = new Map(chosen.map((standing) => [standing.id, standing]));
  for (const { id, buildsOn } of reached.values()) {
    const followers = store.find.childrenOf(id).filter(({ retracted }) => retracted?.with === id);
    for (const other of [...buildsOn.flatMap((parent) => store.find.standing(parent) ?? []), ...followers]) {
      if (other.state === 'queued' && other.retracted && !reached.has(other.id)) reached.set(other.id, other);
    }
  }
  return [...reached.values()].filter(({ retracted }) => retracted);
}
