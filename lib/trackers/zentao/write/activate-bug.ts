import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { FormEndpoint } from '../client/web-forms.ts';
import type { BuildEndpoint } from '../lookup/builds.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { note } from '../messages.ts';
import type { Action } from './action.ts';
import { attaching, withFiles } from './attach.ts';
import { Subject } from './subject.ts';
import { NO_TEXT, type RichText, richText } from './text.ts';

const FROM = ['resolved', 'closed'];
/** Reopening wipes the link to the story or task that the bug became. */
const CONVERSIONS = { toStory: null, toTask: null };

export async function planActivateBug(
  args: Inputs['activateBug'],
  reader: Reader<'getBug' | PersonEndpoint | BuildEndpoint | FormEndpoint>,
  context: PlanContext,
) {
  const subject = await Subject.of(reader, context, { kind: 'bug', id: args.bugId });
  await subject.require(FROM, 'bug', ['activate']);
  const builds = await subject.builds(reader, args.openedBuild ?? [], 'openedBuild');
  const me = await subject.myself();
  const assignedTo =
    (await subject.person(reader, args.assignedTo)) ??
    (await subject.defaultPerson(reader, subject.text('resolvedBy'))) ??
    me;
  const comment = await richText(args.comment, args.format);
  const files = await attaching(reader, context, subject.holder({ status: 'active' }), args.files);
  const isConverted = Object.keys(CONVERSIONS).some((field) => subject.value(field));
  const plan = await subject.plan([activating(subject, { assignedTo, builds, comment })], {
    shows: CONVERSIONS,
    notes: [note('zentao.clearsResolution'), ...(isConverted ? [note('zentao.dropsConversion')] : [])],
    risk: { level: 'high', reason: note('zentao.risk.activate') },
  });
  return withFiles(plan, files, 'last');
}

/** Without `builds`, the bug keeps those that it has. */
export function activating(
  subject: Subject<'bug'>,
  { assignedTo, builds = [], comment = NO_TEXT }: { assignedTo: string; builds?: string[]; comment?: RichText },
): Action<'activateBug'> {
  const { id, name: item } = subject.item;
  const own = subject.list('openedBuild');
  const pending = own.flatMap((build) => subject.links.find('build', build) ?? []).map(({ id }) => id);
  const sendable = [...own.filter((build) => /^(\d+|trunk)$/.test(build)), ...pending];
  const openedBuild = [builds, sendable].find((list) => list.length > 0) ?? ['trunk'];
  // A pending build's id is not known yet, so it cannot be guarded to the letter.
  const isKept = builds.length + pending.length === 0 && openedBuild.join() === own.join();
  return {
    label: note('zentao.activateItem', { item }),
    request: request('activateBug', { params: { id }, body: { openedBuild, assignedTo, comment: comment.html } }),
    from: FROM,
    verbs: ['activated'],
    sets: { status: 'active', assignedTo, ...(!isKept && { openedBuild }) },
    keeps: isKept ? { openedBuild } : {},
    reactions: { resolution: null, resolvedBuild: null, resolvedBy: null, duplicateBug: null, ...CONVERSIONS },
    comment,
  };
}
