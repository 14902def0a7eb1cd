import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import { may, type Reader } from '../client/reader.ts';
import { note } from '../messages.ts';

/** 18.10's API carries out a write whether or not the account may. Gives a warning if it cannot be checked. */
export async function requirePrivilege(reader: Reader<'getMe'>, module: string, methods: string[]): Promise<Note[]> {
  const user = await reader.user();
  const isHeld = may(user, module, methods);
  const values = { account: user.profile.account, privilege: `${module}-${methods[0]}` };
  if (isHeld === false) throw new GateError('denied', note('zentao.noPrivilege', values));
  return isHeld ? [] : [note('zentao.privilegeUnchecked', values)];
}

export async function requireBugActions(reader: Reader): Promise<void> {
  const { version = '', dialect } = await reader.site();
  if (!dialect.hasBugActions)
    throw new GateError('config', note('zentao.noBugActions', { version }), 'The user can do it in ZenTao.');
}
