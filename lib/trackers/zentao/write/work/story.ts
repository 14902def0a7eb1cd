import { request } from '../../../../../generated/zentao/client.ts';
import { GateError } from '../../../../model/errors.ts';
import type { Step } from '../../../../model/operation.ts';
import { routesOf } from '../../client/work-routes.ts';
import { productTraits } from '../../lookup/product-traits.ts';
import { hoursOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { requirePrivilege } from '../privilege.ts';
import { richText } from '../text.ts';
import type { Update } from '../update.ts';
import type { Draft, WorkPlan } from './draft.ts';

export async function planStory(draft: Draft): Promise<WorkPlan> {
  const { args, reader, notes } = draft;
  const pri = await draft.priority();
  const description = await richText(args.description, args.format);
  if (!description.html) throw new GateError('input', note('zentao.storyNeedsText'));
  const acceptance = await richText(args.acceptance, args.format);
  const reviewer = await draft.person('reviewer');
  const { needsReviewer, hasReviewing } = await routesOf(reader);
  if (!reviewer && needsReviewer) {
    throw new GateError('input', note('zentao.storyNeedsReviewer'), 'Ask the user who reviews it.');
  }
  const assignedTo = await draft.person('assignedTo');
  if (assignedTo) notes.push(...(await requirePrivilege(reader, 'story', ['assignto'])));
  const { id: module = null, branches: [branch] = [] } = (await draft.module('story')) ?? {};
  // Naming the project would also link the story to whichever project this sign-in last looked at.
  if ((await productTraits(reader, draft.product.id)).isShadow) {
    notes.push(note('zentao.outsideProject', { kind: note('zentao.kind.story') }));
  }
  const category = await draft.type('category', 'feature');
  const estimate = hoursOf(args.estimate);
  // An active one with no reviewer would wait for ever in review, where the site forces reviews.
  const status = reviewer ? 'active' : 'draft';
  const body = {
    title: draft.title,
    spec: description.html,
    verify: acceptance.html,
    category,
    pri,
    estimate,
    module: Number(module),
    branch: Number(branch ?? 0),
    plan: 0,
    status,
    reviewer: reviewer ? [reviewer] : undefined,
  } as const;
  const isUpToSite = !reviewer && !hasReviewing;
  if (isUpToSite) notes.push(note('zentao.storyMayBeActive'));
  const state = { status: reviewer && hasReviewing ? 'reviewing' : 'draft' };
  return draft.plan({
    request: request('createStory', { params: { id: draft.product.id }, query: { status }, body }),
    sets: {
      category,
      pri: String(pri),
      estimate: String(estimate),
      module,
      ...(branch && { branch: draft.names.option('branch', { id: branch, name: `#${branch}` }) }),
    },
    texts: { description: description.reads, acceptance: acceptance.reads },
    shows: {
      ...(!isUpToSite && state),
      reviewer: reviewer ?? null,
      assignedTo: assignedTo ?? null,
      description: description.typed,
      acceptance: acceptance.typed,
    },
    leaves: { ...state, assignedTo: assignedTo ?? null },
    details: { branch },
    followedBy: assignedTo ? [assigning(draft, assignedTo)] : [],
  });
}

/** All but 18.10 drop the assignee of a new story. */
function assigning({ title, names }: Draft, assignedTo: string): Step<Update<'story'>, 'assignStory'> {
  const item = note('zentao.newItem', { kind: note('zentao.kind.story'), title });
  const created = { kind: 'createdKey', step: 'create', as: 'number' } as const;
  return {
    key: 'assign',
    label: note('zentao.assignItem', { item, person: names.word('assignedTo', assignedTo) }),
    request: request('assignStory', { params: { id: 0 }, body: { assignedTo, comment: '' } }),
    references: [
      { ...created, at: ['params', 'id'] },
      { ...created, at: ['item', 'id'], within: 'expect' },
    ],
    expect: {
      kind: 'update',
      item: { kind: 'story', id: 0 },
      sets: { assignedTo },
      reactions: {},
      verbs: ['assigned'],
    },
  };
}
