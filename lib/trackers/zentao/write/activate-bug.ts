import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { BuildEndpoint } from '../lookup/builds.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { note } from '../messages.ts';
import { Subject } from './subject.ts';
import { toHtml } from './text.ts';

export async function planActivateBug(
  args: Inputs['activateBug'],
  reader: Reader<'getBug' | PersonEndpoint | BuildEndpoint>,
  context: PlanContext,
) {
  const { bugId: id, comment } = args;
  const subject = await Subject.of(reader, context, { kind: 'bug', id });
  await subject.require(['resolved', 'closed'], 'bug', ['activate']);
  const named = await subject.builds(reader, args.openedBuild ?? []);
  const own = subject.list('openedBuild').filter((build) => /^(\d+|trunk)$/.test(build));
  const openedBuild = [named, own].find((builds) => builds.length > 0) ?? ['trunk'];
  const me = await subject.myself();
  const assignedTo = (await subject.person(reader, args.assignedTo)) ?? subject.text('resolvedBy') ?? me;
  return subject.plan({
    summary: note('zentao.activate', { id }),
    request: request('activateBug', { params: { id }, body: { openedBuild, assignedTo, comment: toHtml(comment) } }),
    verbs: ['activated'],
    sets: { status: 'active', assignedTo, openedBuild },
    reactions: { resolution: null, resolvedBuild: null, resolvedBy: null, duplicateBug: null },
    resends: named.length > 0 ? [] : ['openedBuild'],
    comment,
    notes: [note('zentao.clearsResolution')],
    risk: { level: 'high', reason: note('zentao.risk.activate') },
  });
}
