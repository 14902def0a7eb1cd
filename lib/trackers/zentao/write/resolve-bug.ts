import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { BuildEndpoint } from '../lookup/builds.ts';
import { pickListed } from '../lookup/options.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { requireFields } from '../lookup/required.ts';
import { accountOf } from '../lookup/values.ts';
import { note, valueNote } from '../messages.ts';
import type { Action } from './action.ts';
import { idReferences, type NamedItem, namedItem } from './named-item.ts';
import { obstacleTo } from './obstacle.ts';
import { Subject } from './subject.ts';
import { NO_TEXT, type RichText, richText } from './text.ts';

export interface Resolution {
  resolution: string;
  resolvedBuild: string;
  duplicateBug?: number;
  assignedTo: string;
  comment?: RichText;
}

const FROM = ['active'];

export async function planResolveBug(
  { bugId, resolution: args }: Inputs['resolveBug'],
  reader: Reader<'getBug' | PersonEndpoint | BuildEndpoint | 'getLanguage' | 'getRequiredFields'>,
  context: PlanContext,
) {
  const { duplicateBug } = args;
  const comment = await richText(args.comment, args.format);
  const subject = await Subject.of(reader, context, { kind: 'bug', id: bugId });
  await subject.require(FROM, 'bug', ['resolve']);
  const offer = subject.offers.for('resolution.resolution', 'id');
  const { id: resolution } = await pickListed(reader, 'resolution', args.resolution, offer);
  if ((resolution === 'duplicate') !== (duplicateBug !== undefined)) throw needsDuplicate();
  await requireFields(reader, 'bug', 'resolve', { comment: comment.html });
  const original = duplicateBug ? await namedItem(reader, context, { kind: 'bug', id: duplicateBug }) : undefined;
  if (original) assertOriginal(original, subject.item);
  const wantedBuild = args.resolvedBuild ?? 'trunk';
  const [resolvedBuild = 'trunk'] = await subject.builds(reader, [wantedBuild], 'resolution.resolvedBuild');
  const named = await subject.person(reader, args.assignedTo, 'resolution.assignedTo');
  // Left to itself, 22.4 gives the bug to nobody.
  const assignedTo =
    named ?? (await subject.defaultPerson(reader, accountOf(subject.item.raw.openedBy))) ?? (await subject.myself());
  const action = await resolving(subject, {
    resolution,
    resolvedBuild,
    duplicateBug: original?.id,
    assignedTo,
    comment,
  });
  const references =
    original &&
    idReferences(
      original,
      { at: ['body', 'duplicateBug'] },
      { at: ['sets', 'duplicateBug'], within: 'expect', as: 'id' },
    );
  return subject.plan([{ ...action, references }], {
    shows: original?.pending && { duplicateBug: original.pending.target.key },
    notes: [
      ...(subject.text('confirmed') === 'no' ? [note('zentao.alsoConfirms')] : []),
      ...effectsOfBuild(action),
      ...(resolution === 'tostory' ? [note('zentao.makesNoStory')] : []),
    ],
    risk: { level: 'high', reason: note('zentao.risk.resolve') },
  });
}

export async function resolving(subject: Subject<'bug'>, how: Resolution): Promise<Action<'resolveBug'>> {
  const { id, name: item } = subject.item;
  const { resolution, resolvedBuild, duplicateBug, assignedTo, comment = NO_TEXT } = how;
  return {
    label: note('zentao.resolveItem', { item, resolution: valueNote('resolution', resolution) }),
    request: request('resolveBug', { params: { id }, body: { ...how, comment: comment.html } }),
    from: FROM,
    verbs: ['resolved'],
    sets: {
      status: 'resolved',
      resolution,
      resolvedBuild: resolvedBuild || null,
      duplicateBug: duplicateBug?.toString() ?? null,
      assignedTo,
    },
    reactions: { confirmed: 'yes', resolvedBy: await subject.myself() },
    comment,
  };
}

/** What naming a build does besides, if the action resolves the bug in one. */
export function effectsOfBuild({ sets: { resolvedBuild } = {} }: Action<string>): Note[] {
  return resolvedBuild && resolvedBuild !== 'trunk' ? [note('zentao.joinsBuild')] : [];
}

const needsDuplicate = () => new GateError('input', note('zentao.needsDuplicate'));

function assertOriginal(original: NamedItem, bug: NamedItem): void {
  if (original.id === bug.id && original.pending?.operation === bug.pending?.operation) throw needsDuplicate();
  const gone = obstacleTo(original);
  if (gone) throw new GateError('input', gone);
}
