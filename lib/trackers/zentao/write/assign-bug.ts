import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { note } from '../messages.ts';
import { Subject } from './subject.ts';
import { toHtml } from './text.ts';

export async function planAssignBug(
  args: Inputs['assignBug'],
  reader: Reader<'getBug' | PersonEndpoint>,
  context: PlanContext,
) {
  const { bugId: id, comment } = args;
  const subject = await Subject.of(reader, context, { kind: 'bug', id });
  await subject.require(['active', 'resolved'], 'bug', ['assignto']);
  const assignedTo = (await subject.person(reader, args.assignedTo)) as string;
  if (assignedTo === subject.text('assignedTo')) {
    throw new GateError(
      'input',
      note('zentao.alreadyAssigned', { id, account: assignedTo }),
      'To comment, use addComment.',
    );
  }
  const body = { assignedTo, mailto: subject.list('mailto'), comment: toHtml(comment) };
  return subject.plan({
    summary: note('zentao.assign', { id, person: subject.names.word('assignedTo', assignedTo) }),
    request: request('assignBug', { params: { id }, body }),
    verbs: ['assigned'],
    sets: { assignedTo, mailto: subject.expected.mailto ?? null },
    resends: ['mailto'],
    comment,
  });
}
