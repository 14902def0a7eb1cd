import { GateError } from '../model/errors.ts';
import { note } from '../queue/messages.ts';
import type { QueueServices } from '../queue/services.ts';
import type { Entry, Outlined } from '../store/entry.ts';
import type { Account } from '../trackers/accounts.ts';

/** What an id names that an agent may know of: work on its own site and within its own scope. */
export function visibleEntries({ store }: QueueServices, account: Account, given: string): Entry[] {
  return visible(store.find.named(given.trim()), account, given);
}

/** The same, with a plan's operations in outline: whole, they can be hundreds of megabytes. */
export function visibleOutlines({ store }: QueueServices, account: Account, given: string): Outlined[] {
  const entry = store.find.entry(given.trim());
  return visible<Outlined>(entry ? [entry] : store.list.outlinesInPlan(given.trim()), account, given);
}

function visible<Found extends Outlined>(found: Found[], { tracker }: Account, given: string): Found[] {
  const allowed = found.filter(
    ({ operation }) =>
      operation.connection.baseUrl === tracker.baseUrl && tracker.scope.includes(operation.target.scope),
  );
  if (allowed.length > 0) return allowed;
  throw new GateError(
    'not_found',
    note('review.noSuchOperation', { id: given.trim().slice(0, 100) }),
    "The execution log lists this site's.",
  );
}
