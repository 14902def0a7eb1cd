import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import { note } from '../messages.ts';
import { Subject } from './subject.ts';
import { toHtml } from './text.ts';

export async function planCloseBug(
  { bugId: id, comment }: Inputs['closeBug'],
  reader: Reader<'getBug' | 'getMe'>,
  context: PlanContext,
) {
  const subject = await Subject.of(reader, context, { kind: 'bug', id });
  await subject.require(['resolved'], 'bug', ['close']);
  return subject.plan({
    summary: note('zentao.close', { id }),
    request: request('closeBug', { params: { id }, body: { comment: toHtml(comment) } }),
    verbs: ['closed'],
    sets: { status: 'closed' },
    reactions: { assignedTo: null, confirmed: 'yes' },
    comment,
    notes: [note('zentao.clearsAssignee')],
    risk: { level: 'high', reason: note('zentao.risk.close') },
  });
}
