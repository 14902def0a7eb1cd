import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { englishOnly, GateError } from '../../../model/errors.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { findBuilds } from '../builds.ts';
import { loadItem } from '../items.ts';
import { note, valueNote } from '../messages.ts';
import { obstacleTo } from '../obstacle.ts';
import type { Reader } from '../reader.ts';
import { accountOf } from '../values.ts';
import { toHtml } from './checks.ts';
import { Draft } from './draft.ts';

export async function resolveBug(reader: Reader, context: PlanContext, args: Inputs['resolveBug']) {
  const { bugId: id } = args;
  const { resolution, duplicateBug, comment } = args.resolution;
  if ((resolution === 'duplicate') !== (duplicateBug !== undefined) || duplicateBug === id) {
    throw englishOnly('input', 'The resolution duplicate, and no other, needs duplicateBug: the id of another bug.');
  }
  const draft = await Draft.of(reader, context, { kind: 'bug', id });
  await draft.require(['active'], 'bug', ['resolve']);
  const gone = duplicateBug && obstacleTo(await loadItem(reader, { kind: 'bug', id: duplicateBug }), undefined, null);
  if (gone) throw new GateError('input', gone);
  const [resolvedBuild = 'trunk'] = await buildIds(reader, draft, [args.resolution.resolvedBuild ?? 'trunk']);
  const me = await draft.myself();
  // Left to itself, 22.4 gives the bug to nobody.
  const assignedTo = (await draft.person(args.resolution.assignedTo)) ?? accountOf(draft.item.raw.openedBy) ?? me;
  const body = { resolution, resolvedBuild, duplicateBug, assignedTo, comment: toHtml(comment) };
  return draft.plan({
    summary: note('zentao.resolve', { id, resolution: valueNote('resolution', resolution) }),
    request: request('resolveBug', { params: { id }, body }),
    verbs: ['resolved'],
    sets: { status: 'resolved', resolution, resolvedBuild, duplicateBug: duplicateBug?.toString() ?? null, assignedTo },
    reactions: { confirmed: 'yes', resolvedBy: me },
    comment,
    notes: [
      ...(draft.text('confirmed') === 'no' ? [note('zentao.alsoConfirms')] : []),
      ...(resolution === 'tostory' ? [note('zentao.makesNoStory')] : []),
    ],
    risk: { level: 'high', reason: note('zentao.risk.resolve') },
  });
}

export async function activateBug(reader: Reader, context: PlanContext, args: Inputs['activateBug']) {
  const { bugId: id, comment } = args;
  const draft = await Draft.of(reader, context, { kind: 'bug', id });
  await draft.require(['resolved', 'closed'], 'bug', ['activate']);
  const named = await buildIds(reader, draft, args.openedBuild ?? []);
  const own = draft.list('openedBuild').filter((build) => /^(\d+|trunk)$/.test(build));
  const openedBuild = [named, own].find((builds) => builds.length > 0) ?? ['trunk'];
  const me = await draft.myself();
  const assignedTo = (await draft.person(args.assignedTo)) ?? draft.text('resolvedBy') ?? me;
  return draft.plan({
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

export async function assignBug(reader: Reader, context: PlanContext, args: Inputs['assignBug']) {
  const { bugId: id, comment } = args;
  const draft = await Draft.of(reader, context, { kind: 'bug', id });
  await draft.require(['active', 'resolved'], 'bug', ['assignto']);
  const assignedTo = (await draft.person(args.assignedTo)) as string;
  if (assignedTo === draft.text('assignedTo')) {
    throw englishOnly('input', `Bug #${id} is, or is queued to be, with ${assignedTo}. To comment, use addComment.`);
  }
  const body = { assignedTo, mailto: draft.list('mailto'), comment: toHtml(comment) };
  return draft.plan({
    summary: note('zentao.assign', { id, person: draft.names.word('assignedTo', assignedTo) }),
    request: request('assignBug', { params: { id }, body }),
    verbs: ['assigned'],
    sets: { assignedTo, mailto: draft.expected.mailto ?? null },
    resends: ['mailto'],
    comment,
  });
}

export async function confirmBug(reader: Reader, context: PlanContext, args: Inputs['confirmBug']) {
  const { bugId: id, pri, comment } = args;
  const draft = await Draft.of(reader, context, { kind: 'bug', id });
  await draft.require(['active'], 'bug', (await reader.site()).dialect.rights.confirmBug);
  if (draft.text('confirmed') === 'yes') throw englishOnly('input', `Bug #${id} is, or is queued to be, confirmed.`);
  const assignedTo = await draft.person(args.assignedTo);
  const body = { assignedTo, pri, mailto: draft.list('mailto'), comment: toHtml(comment) };
  return draft.plan({
    summary: note('zentao.confirm', { id }),
    request: request('confirmBug', { params: { id }, body }),
    verbs: ['bugconfirmed'],
    sets: {
      confirmed: 'yes',
      mailto: draft.expected.mailto ?? null,
      ...(assignedTo && { assignedTo }),
      ...(pri && { pri: String(pri) }),
    },
    resends: ['mailto'],
    comment,
  });
}

export async function closeBug(reader: Reader, context: PlanContext, { bugId: id, comment }: Inputs['closeBug']) {
  const draft = await Draft.of(reader, context, { kind: 'bug', id });
  await draft.require(['resolved'], 'bug', ['close']);
  return draft.plan({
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

async function buildIds(reader: Reader, draft: Draft, wanted: string[]): Promise<string[]> {
  return (await findBuilds(reader, Number(draft.item.product), wanted)).map((build) => draft.names.build(build));
}
