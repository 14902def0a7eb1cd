import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { note } from '../messages.ts';
import { Subject } from './subject.ts';
import { toHtml } from './text.ts';

export async function planConfirmBug(
  args: Inputs['confirmBug'],
  reader: Reader<'getBug' | PersonEndpoint>,
  context: PlanContext,
) {
  const { bugId: id, pri, comment } = args;
  const subject = await Subject.of(reader, context, { kind: 'bug', id });
  await subject.require(['active'], 'bug', (await reader.site()).dialect.rights.confirmBug);
  if (subject.text('confirmed') === 'yes') throw new GateError('input', note('zentao.alreadyConfirmed', { id }));
  const assignedTo = await subject.person(reader, args.assignedTo);
  const body = { assignedTo, pri, mailto: subject.list('mailto'), comment: toHtml(comment) };
  return subject.plan({
    summary: note('zentao.confirm', { id }),
    request: request('confirmBug', { params: { id }, body }),
    verbs: ['bugconfirmed'],
    sets: {
      confirmed: 'yes',
      mailto: subject.expected.mailto ?? null,
      ...(assignedTo && { assignedTo }),
      ...(pri && { pri: String(pri) }),
    },
    resends: ['mailto'],
    comment,
  });
}
