import { GateError } from '../../model/errors.ts';
import { noteOf } from '../../model/messages.ts';
import type { Note } from '../../model/notes.ts';
import type { Operation } from '../../model/operation.ts';
import type { Entry, SendingNeeds } from '../../store/entry.ts';
import type { Account } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';

/** With neither an account nor a cause, the work is another account's. */
export interface Sender {
  account?: Account;
  /** Why it cannot send work that would be its own. */
  cause?: Note;
  /** Whether that holds for the whole site. */
  isOutage?: boolean;
}

/** Whether this gateway may act for an operation. In a hurry, it does not wait for a slow tracker to say who we are. */
export async function senderOf(services: QueueServices, needs: SendingNeeds, inHurry = false): Promise<Sender> {
  const { account, failure } = await services.accounts.forConnection(needs.connectionKey, inHurry);
  const { tool, scope } = needs;
  if (!account) return failure ? { cause: services.secrets.maskIn(noteOf(failure)), isOutage: true } : {};
  if (!services.catalogue.find(tool)) return { cause: note('queue.toolOff', { tool }) };
  if (account.tracker.scope.includes(scope)) return { account };
  return { cause: note('queue.outOfScope', { scope, setting: account.tracker.scope.setting }) };
}

/** For a person's action that needs the tracker. */
export async function accountFor(services: QueueServices, entry: Entry): Promise<Account> {
  const { account, cause } = await senderOf(services, entry);
  if (!account) throw cause ? new GateError('config', cause) : needsSignIn(entry.operation);
  return account;
}

export function needsSignIn({ connection }: Operation): GateError {
  return new GateError('config', note('review.needsSignIn', { ...connection }));
}

export const needsKey = ({ tool, scope, connectionKey }: SendingNeeds) => `${tool} ${scope} ${connectionKey}`;

/** The sender of each kind of staged work, by `needsKey`. */
export async function stagedSenders(services: QueueServices): Promise<Map<string, Sender>> {
  const senders = services.store.find
    .stagedNeeds()
    .map(async (needs) => [needsKey(needs), await senderOf(services, needs, true)] as const);
  return new Map(await Promise.all(senders));
}
