import { expect, test } from 'vitest';
import { resumableAfter, troublesOf } from '../../ui/execution/waiting.ts';

const card = (id, key, more) => ({
  ...{ id, state: 'held', connection: { baseUrl: 'site' }, target: { kind: 'issue', id: key, key } },
  ...{ steps: [{ status: 'waiting' }], ...more },
});
const behindA = { heldBehind: 'lead', reason: { code: 'queue.behindUnknown', values: { target: 'A' } } };
const behind = [card('same', 'A', behindA), card('other', 'B', behindA), card('third', 'C', behindA)];
const idsOf = (cards) => cards.map(({ id }) => id);
const shapeOf = (execution) => troublesOf(execution).map(({ lead, behind }) => idsOf([lead, ...behind]));

test('waiting work is one decision with its cause and, once that is gone, apart from work on other targets', () => {
  const running = card('running', 'D', { state: 'staged' });
  expect(shapeOf([card('lead', 'A'), ...behind, running])).toEqual([['lead', 'same', 'other', 'third']]);
  expect(shapeOf(behind)).toEqual([['same'], ['other', 'third']]);
});

test.each([
  ['applied', ['applied', 'sending'], ['same', 'other', 'third']],
  ['applied', ['sending', 'waiting'], ['lead', 'same', 'other', 'third']],
  ['not_applied', ['sending', 'waiting'], ['other', 'third']],
  ['abandon', ['sending'], ['other', 'third']],
])('after "%s" with steps %j, %j may resume', (verdict, statuses, expected) => {
  const lead = card('lead', 'A', { steps: statuses.map((status) => ({ status })) });
  expect(idsOf(resumableAfter({ lead, behind }, verdict))).toEqual(expected);
});

test('one create does not depend on another in the same project', () => {
  const target = { kind: 'project', id: '1', key: 'A', container: true };
  const trouble = { lead: card('lead', 'A', { target }), behind: [card('next', 'A', { ...behindA, target })] };
  expect(idsOf(resumableAfter(trouble, 'abandon'))).toEqual(['next']);
});
