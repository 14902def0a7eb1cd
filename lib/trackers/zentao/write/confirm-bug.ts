import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import { pickListed } from '../lookup/options.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { note } from '../messages.ts';
import type { Action } from './action.ts';
import { Subject } from './subject.ts';
import { richText } from './text.ts';
import { noInverse } from './undoing.ts';

const FROM = ['active'];

export async function planConfirmBug(
  args: Inputs['confirmBug'],
  reader: Reader<'getBug' | 'getLanguage' | PersonEndpoint>,
  context: PlanContext,
) {
  const comment = await richText(args.comment, args.format);
  const subject = await Subject.of(reader, context, { kind: 'bug', id: args.bugId });
  const { id, name: item } = subject.item;
  await subject.require(FROM, 'bug', (await reader.site()).dialect.rights.confirmBug);
  if (subject.text('confirmed') === 'yes') throw new GateError('input', note('zentao.alreadyConfirmed', { item }));
  const assignedTo = await subject.person(reader, args.assignedTo);
  const pri = args.pri && Number((await pickListed(reader, 'pri', args.pri, subject.offers.for('pri', 'id'))).id);
  const mailto = subject.list('mailto');
  const confirming: Action<'confirmBug'> = {
    label: note('zentao.confirmItem', { item }),
    request: request('confirmBug', { params: { id }, body: { assignedTo, pri, mailto, comment: comment.html } }),
    from: FROM,
    verbs: ['bugconfirmed'],
    sets: { confirmed: 'yes', ...(assignedTo && { assignedTo }), ...(pri && { pri: String(pri) }) },
    keeps: { mailto },
    basis: ['status'],
    comment,
  };
  return subject.plan([confirming]);
}

export const undoConfirmBug = noInverse(note('zentao.noUndo.confirm'), 'Use assignBug, or addComment.');
