import type { QueueServices } from '../queue/services.ts';
import { byTurn } from '../store/entry.ts';
import { fitting } from '../trackers/shared/reply.ts';
import { changeInBrief } from './wording.ts';

/** Within the room that a read's reply leaves. */
const BUDGET = 1100;
const MOST_LINES = 20;

/** What is pending on an item, for a reply that shows it as the tracker has it. */
export function pendingChangesOn({ store }: QueueServices, targetKey: string): string[] {
  const pending = store.find.standingsWithin(targetKey).filter(({ retracted }) => !retracted);
  const lines = pending
    .sort(byTurn)
    .slice(0, MOST_LINES)
    .flatMap(({ id }) => store.find.entry(id) ?? [])
    .map(({ id, state, operation }) => {
      const changes = operation.makes
        ? `creates ${JSON.stringify(operation.makes.title.slice(0, 60))}`
        : operation.changes
            .slice(0, 3)
            .map((change) => changeInBrief(change, 40))
            .join('; ');
      const { partOf, kind, id: part } = operation.target;
      return `${id} ${state}: ${partOf ? `edits ${kind} ${part}: ` : ''}${changes}`;
    });
  const shown = fitting(lines, BUDGET);
  return shown.length < pending.length
    ? [...shown, `${pending.length - shown.length} more are in the execution log`]
    : shown;
}
