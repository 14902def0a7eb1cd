import { sha256 } from '../../model/digest.ts';
import type { Step } from '../../model/operation.ts';
import type { Preparation, SendOptions } from '../../model/sending.ts';
import { type Outcome, outcomes } from '../../model/states.ts';
import { assertRequestAllowed } from '../../policy/allowlist.ts';
import { assertReadable } from '../../policy/file-access.ts';
import { contextFor } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import { fileRulesOf } from '../propose/local-files.ts';
import { findDrift } from './drift.ts';
import type { Lookout } from './lookout.ts';
import { withFoundValues } from './references.ts';

/** How long after the reply that showed them the guarded values may be relied on. */
const FRESH_MS = 1000;

/** A step that may leave, unless its preparation says to skip it or to redo others first. */
export interface Cleared extends SendOptions {
  /** With every reference filled in. */
  step: Step;
  preparation: Preparation;
}

/** The checks of an operation's first step, begun while another operation's write was under way. */
export interface ClearedAhead {
  digest: string;
  /** Undefined if they did not simply pass, or have gone stale. They are then made again in their turn. */
  take(): Promise<Cleared | undefined>;
}

/** Only for a step that guards nothing, so that no colleague's edit can slip in behind an early look. */
export function clearAhead(lookout: Lookout): ClearedAhead | undefined {
  const { digest, operation, records, category } = lookout.entry;
  const { clock } = lookout.services;
  const [step] = operation.steps;
  if (!step || step.guards?.length || category === 'loose' || Object.keys(records).length > 0) return undefined;
  const clearing = clear(lookout, step).then(
    (cleared) => ('state' in cleared ? undefined : { cleared, at: clock.now() }),
    () => undefined,
  );
  const take = () => clearing.then((early) => (early && clock.now() - early.at < FRESH_MS ? early.cleared : undefined));
  return { digest, take };
}

/** Everything that is checked just before a step leaves. */
export async function clear(lookout: Lookout, planned: Step, isSecondTry = false): Promise<Outcome | Cleared> {
  const { services, account, entry, tool } = lookout;
  const { store, secrets, options, clock } = services;
  const { tracker } = account;
  const run = lookout.runOf(planned);
  const { operation, step } = run;
  assertRequestAllowed(tool, account, step.request, 'write');
  tracker.scope.assert(operation.target.scope, operation.target.key);
  for (const { sourcePath } of operation.files) if (sourcePath) assertReadable(sourcePath, await fileRulesOf(options));

  const hash = step.request.upload?.sha256;
  const upload = hash === undefined ? undefined : store.find.file(hash);
  if (hash !== (upload && sha256(upload))) return outcomes.failed(note('queue.tampered'));

  // Any of its reads may be the guarded one, so the first reply counts.
  let firstReplyAt: number | undefined;
  const timed = contextFor(account, tool, (request) =>
    tracker.get(request).finally(() => (firstReplyAt ??= clock.now())),
  );
  // What was found goes into the request, where a mask would overwrite the tracker's text.
  const { found, ...seen } = await tracker.prepare(run, timed);
  const preparation = secrets.maskIn(seen);
  if (preparation.skip || preparation.redo?.length) return { step, preparation };

  const { guards = [] } = step;
  let notAfter = guards.length > 0 || preparation.isResending ? (firstReplyAt ?? clock.now()) + FRESH_MS : undefined;
  // With a margin, since "sending" is yet to be written to disk.
  if (notAfter && clock.now() > notAfter - FRESH_MS / 5) {
    if (preparation.isResending && !isSecondTry) return clear(lookout, planned, true);
    preparation.values = secrets.maskIn(await tracker.readAgain(run, contextFor(account, tool)));
    notAfter = clock.now() + FRESH_MS;
  }
  const drift = findDrift(
    guards,
    preparation.values,
    store.find.ownWrites(entry, operation.plannedAt),
    operation.changes,
  );
  if (drift.length > 0) return outcomes.held(note('queue.drift'), drift);
  const cause =
    preparation.blocked ?? (secrets.appearIn(JSON.stringify(found ?? {})) && note('queue.resendsCredential'));
  if (cause) return outcomes.failed(note('queue.notSent', { cause }));
  return { step: withFoundValues(step, found), preparation, upload, notAfter };
}
