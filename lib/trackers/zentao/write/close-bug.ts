import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import { note } from '../messages.ts';
import type { Action } from './action.ts';
import { Subject } from './subject.ts';
import { NO_TEXT, richText } from './text.ts';

const FROM = ['resolved'];

export async function planCloseBug(args: Inputs['closeBug'], reader: Reader<'getBug' | 'getMe'>, context: PlanContext) {
  const subject = await Subject.of(reader, context, { kind: 'bug', id: args.bugId });
  await subject.require(FROM, 'bug', ['close']);
  return subject.plan([closing(subject, await richText(args.comment, args.format))], {
    notes: [note('zentao.clearsAssignee')],
    risk: { level: 'high', reason: note('zentao.risk.close') },
  });
}

export function closing({ item: { id, name: item } }: Subject<'bug'>, comment = NO_TEXT): Action<'closeBug'> {
  return {
    label: note('zentao.closeItem', { item }),
    request: request('closeBug', { params: { id }, body: { comment: comment.html } }),
    from: FROM,
    verbs: ['closed'],
    sets: { status: 'closed' },
    reactions: { assignedTo: null, confirmed: 'yes' },
    comment,
  };
}
