import { digestOf } from '../../model/digest.ts';
import { GateError } from '../../model/errors.ts';
import { fieldNote } from '../../model/notes.ts';
import type { Plan, PlanContext } from '../../model/planning.ts';
import { listOf } from '../../model/states.ts';
import type { Tracker } from '../../model/tracker.ts';
import type { Values } from '../../model/value.ts';
import { type Entry, hasLanded } from '../../store/entry.ts';
import type { Finder } from '../../store/finder.ts';
import { note } from '../messages.ts';
import { withCreatedItems } from '../send/references.ts';
import type { QueueServices } from '../services.ts';

/** Has the tracker plan the way back from a finished operation, provided that its fields are as it left them. */
export async function planInverse(
  { store: { find }, catalogue }: QueueServices,
  tracker: Tracker,
  id: string,
  context: PlanContext,
): Promise<Plan> {
  const entry = find.entry(id);
  if (!entry || listOf(entry.state) !== 'history') {
    throw new GateError('conflict', note('undo.unfinished', { id }), 'Retract it instead, if it is still queued.');
  }
  if (!hasLanded(entry)) throw new GateError('input', note('undo.nothingLanded', { id }));
  // Taking a change back is a change of the same kind.
  const tool = firstToolOf(find, entry);
  if (!catalogue.find(tool)) throw new GateError('policy', note('queue.toolOff', { tool }));
  const { records } = entry;
  const operation = withCreatedItems(entry, find);
  const sent = operation.steps.flatMap(({ key }) => records[key] ?? []);
  const before: Values = Object.assign({}, ...sent.toReversed().map((record) => record.after && record.before));
  const after: Values = Object.assign({}, ...sent.map((record) => record.after));
  const overwrote =
    operation.changes.some((change) => change.before !== null) || operation.steps.some((step) => step.effects?.length);
  if (overwrote && (Object.keys(after).length === 0 || Object.values(before).some((value) => value.isWords))) {
    const advice = 'Set the old values, which the execution log and the history show, with an ordinary edit.';
    throw new GateError(
      'input',
      note(operation.isFromFirstRelease ? 'undo.firstRelease' : 'undo.unseen', { id }),
      advice,
    );
  }

  const plan = await tracker.undo({ operation, records, before, after }, context);
  const moved = plan.steps
    .flatMap((step) => step.guards ?? [])
    // A later step's guard is on what an earlier step leaves.
    .filter((guard, _, all) => guard === all.find(({ field }) => field === guard.field))
    .filter(({ field, digest }) => after[field] && digestOf(after[field].raw) !== digest);
  if (moved.length === 0) return plan;
  const fields = moved.map((guard) => fieldNote(operation.connection.tracker, guard));
  throw new GateError('conflict', note('undo.changedSince', { fields, target: plan.target.key }));
}

/** The tool of the change that a row of undos began with. */
function firstToolOf(find: Finder, { tool, operation: { undoes } }: Entry): string {
  const undone = undoes && find.entry(undoes);
  return undone ? firstToolOf(find, undone) : tool;
}
