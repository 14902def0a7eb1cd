import { request } from '../../../../../generated/zentao/client.ts';
import { GateError } from '../../../../model/errors.ts';
import { routesOf } from '../../client/work-routes.ts';
import { productTraits } from '../../lookup/product-traits.ts';
import { numberOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { plainText } from '../text.ts';
import type { Draft, WorkPlan } from './draft.ts';
import { stepsAsText } from './kinds.ts';

export async function planCase(draft: Draft): Promise<WorkPlan> {
  const { args, reader, notes } = draft;
  const pri = await draft.priority();
  const steps = (args.steps ?? []).map(({ step, expect }) => ({ desc: plainText(step), expect: plainText(expect) }));
  // ZenTao leaves out a step with no text.
  if (steps.length === 0 || steps.some(({ desc }) => !desc))
    throw new GateError('input', note('zentao.caseNeedsSteps'));
  const story = await draft.story();
  if (story) notes.push(note('zentao.caseFollowsStory', { item: story.name }));
  const { id: module = null, branches } = (await draft.module('case', story)) ?? {};
  // The API takes no branch.
  if (branches || numberOf(story?.raw.branch)) notes.push(note('zentao.caseOnMainBranch'));
  const { caseJoinsProject } = await routesOf(reader);
  if (!story && !caseJoinsProject && (await productTraits(reader, draft.product.id)).isShadow) {
    notes.push(note('zentao.outsideProject', { kind: note('zentao.kind.case') }));
  }
  const type = await draft.type('caseType', 'feature');
  const precondition = plainText(args.description);
  const body = { title: draft.title, type, pri, precondition, steps, module: Number(module), story: story?.id ?? 0 };
  const texts = { precondition, caseSteps: stepsAsText(steps) };
  return draft.plan({
    request: request('createCase', { params: { id: draft.product.id }, body }),
    story,
    sets: { caseType: type, pri: String(pri), module },
    texts,
    shows: texts,
  });
}
