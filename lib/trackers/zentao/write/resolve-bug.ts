import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { BuildEndpoint } from '../lookup/builds.ts';
import { loadItem } from '../lookup/items.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { accountOf } from '../lookup/values.ts';
import { note, valueNote } from '../messages.ts';
import { obstacleTo } from './obstacle.ts';
import { Subject } from './subject.ts';
import { toHtml } from './text.ts';

export async function planResolveBug(
  args: Inputs['resolveBug'],
  reader: Reader<'getBug' | PersonEndpoint | BuildEndpoint>,
  context: PlanContext,
) {
  const { bugId: id } = args;
  const { resolution, duplicateBug, comment } = args.resolution;
  if ((resolution === 'duplicate') !== (duplicateBug !== undefined) || duplicateBug === id) {
    throw new GateError('input', note('zentao.needsDuplicate'));
  }
  const subject = await Subject.of(reader, context, { kind: 'bug', id });
  await subject.require(['active'], 'bug', ['resolve']);
  const gone = duplicateBug && obstacleTo(await loadItem(reader, { kind: 'bug', id: duplicateBug }), undefined, null);
  if (gone) throw new GateError('input', gone);
  const [resolvedBuild = 'trunk'] = await subject.builds(reader, [args.resolution.resolvedBuild ?? 'trunk']);
  const me = await subject.myself();
  // Left to itself, 22.4 gives the bug to nobody.
  const assignedTo =
    (await subject.person(reader, args.resolution.assignedTo)) ?? accountOf(subject.item.raw.openedBy) ?? me;
  const body = { resolution, resolvedBuild, duplicateBug, assignedTo, comment: toHtml(comment) };
  return subject.plan({
    summary: note('zentao.resolve', { id, resolution: valueNote('resolution', resolution) }),
    request: request('resolveBug', { params: { id }, body }),
    verbs: ['resolved'],
    sets: { status: 'resolved', resolution, resolvedBuild, duplicateBug: duplicateBug?.toString() ?? null, assignedTo },
    reactions: { confirmed: 'yes', resolvedBy: me },
    comment,
    notes: [
      ...(subject.text('confirmed') === 'no' ? [note('zentao.alsoConfirms')] : []),
      ...(resolution === 'tostory' ? [note('zentao.makesNoStory')] : []),
    ],
    risk: { level: 'high', reason: note('zentao.risk.resolve') },
  });
}
