import { GateError } from '../model/errors.ts';
import { note } from '../queue/messages.ts';
import type { QueueServices } from '../queue/services.ts';
import type { Entry } from '../store/entry.ts';
import type { Account } from '../trackers/accounts.ts';

/** What an id names that an agent may know of: work on its own site and within its own scope. */
export function visibleEntries({ store }: QueueServices, { tracker }: Account, given: string): Entry[] {
  const id = given.trim();
  const entries = store.find
    .named(id)
    .filter(
      ({ operation }) =>
        operation.connection.baseUrl === tracker.baseUrl && tracker.scope.includes(operation.target.scope),
    );
  if (entries.length > 0) return entries;
  throw new GateError(
    'not_found',
    note('review.noSuchOperation', { id: id.slice(0, 100) }),
    "The execution log lists this site's.",
  );
}
