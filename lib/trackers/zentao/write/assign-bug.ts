import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { note } from '../messages.ts';
import type { Action } from './action.ts';
import { Subject } from './subject.ts';
import { NO_TEXT, richText } from './text.ts';
import type { Undoing } from './undoing.ts';

const FROM = ['active', 'resolved'];

export async function planAssignBug(
  args: Inputs['assignBug'],
  reader: Reader<'getBug' | PersonEndpoint>,
  context: PlanContext,
) {
  const subject = await Subject.of(reader, context, { kind: 'bug', id: args.bugId });
  await subject.require(FROM, 'bug', ['assignto']);
  const account = await subject.person(reader, args.assignedTo);
  if (!account) throw new GateError('input', note('zentao.needsAssignee'));
  if (account === subject.text('assignedTo')) {
    const already = note('zentao.alreadyAssigned', { item: subject.item.name, account });
    throw new GateError('input', already, 'To comment, use addComment.');
  }
  return subject.plan([assigning(subject, account, await richText(args.comment, args.format))]);
}

export async function undoAssignBug(undoing: Undoing, reader: Reader<'getBug' | PersonEndpoint>) {
  const subject = await undoing.subject(reader, 'bug');
  const account = await undoing.earlierAssignee(reader, subject);
  await subject.require(FROM, 'bug', ['assignto']);
  return subject.plan([assigning(subject, account)], { notes: undoing.notes, category: 'fields' });
}

export function assigning(subject: Subject<'bug'>, assignedTo: string, comment = NO_TEXT): Action<'assignBug'> {
  const { id, name: item } = subject.item;
  const mailto = subject.list('mailto');
  const person = subject.names.word('assignedTo', assignedTo);
  return {
    label: person ? note('zentao.assignItem', { item, person }) : note('zentao.unassignItem', { item }),
    request: request('assignBug', { params: { id }, body: { assignedTo, mailto, comment: comment.html } }),
    from: FROM,
    verbs: ['assigned'],
    sets: { assignedTo: assignedTo || null },
    keeps: { mailto },
    comment,
  };
}
