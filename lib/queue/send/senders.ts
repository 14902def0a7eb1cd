import { noteOf } from '../../model/messages.ts';
import type { Note } from '../../model/notes.ts';
import { type Outcome, outcomes } from '../../model/states.ts';
import type { Route } from '../../store/entry.ts';
import type { Account } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';

/** With neither property, the work is another account's. */
export interface Sender {
  account?: Account;
  /** What becomes of work that would be ours to send, if no other server takes it. */
  obstacle?: Outcome;
}

/** Whether this gateway may act for an operation. In a hurry, it does not wait for a slow tracker to say who we are. */
export async function senderOf(services: QueueServices, route: Route, inHurry = false): Promise<Sender> {
  const { account, failure } = await services.accounts.forConnection(route.connectionKey, inHurry);
  const { tool, scope } = route;
  const notSent = (cause: Note) => note('queue.notSent', { cause: services.secrets.maskIn(cause) });
  if (!account) return failure ? { obstacle: outcomes.unreachable(notSent(noteOf(failure))) } : {};
  if (!services.catalogue.find(tool)) return { obstacle: outcomes.held(notSent(note('queue.toolOff', { tool }))) };
  if (account.tracker.scope.includes(scope)) return { account };
  return {
    obstacle: outcomes.held(notSent(note('queue.outOfScope', { scope, setting: account.tracker.scope.setting }))),
  };
}

export const routeKey = ({ tool, scope, connectionKey }: Route) => `${tool} ${scope} ${connectionKey}`;

/** The sender of each kind of staged work, by `routeKey`. */
export async function stagedSenders(services: QueueServices): Promise<Map<string, Sender>> {
  const routes = services.store.find.stagedRoutes();
  return new Map(
    await Promise.all(routes.map(async (route) => [routeKey(route), await senderOf(services, route, true)] as const)),
  );
}
