import { expect, test } from 'vitest';
import { resumableAfter, troublesOf } from '../../ui/execution/waiting.ts';

const card = (id, more) => ({ id, state: 'held', buildsOn: [], steps: [{ status: 'waiting' }], ...more });
const held = (id, heldFor, more?) => card(id, { heldBehind: 'lead', waitsFor: 'lead', heldFor, ...more });
const behind = [held('same', 'target'), held('other', 'site'), held('third', 'site')];
const idsOf = (cards) => cards.map(({ id }) => id);
const shapeOf = (execution) => troublesOf(execution).map(({ lead, behind }) => idsOf([lead, ...behind]));

test('waiting work is one decision with its cause and, once that is gone, apart from work on other targets', () => {
  const running = card('running', { state: 'staged' });
  expect(shapeOf([card('lead'), ...behind, running])).toEqual([['lead', 'same', 'other', 'third']]);
  expect(shapeOf(behind)).toEqual([['same'], ['other', 'third']]);
});

test.each([
  ['applied', ['applied', 'sending'], ['same', 'other', 'third']],
  ['applied', ['sending', 'waiting'], ['lead', 'same', 'other', 'third']],
  ['not_applied', ['sending', 'waiting'], ['other', 'third']],
  ['abandon', ['sending'], ['other', 'third']],
])('after "%s" with steps %j, %j may resume', (verdict, statuses, expected) => {
  const lead = card('lead', { steps: statuses.map((status) => ({ status })) });
  expect(idsOf(resumableAfter({ lead, behind }, verdict))).toEqual(expected);
});

test('what builds on a create stays held with it, at any remove, and another create does not', () => {
  const waiting = [
    held('story', 'site', { buildsOn: ['lead'] }),
    held('next', 'site'),
    held('sub-task', 'site', { buildsOn: ['story'] }),
    held('comment', 'target', { waitsFor: 'sub-task' }),
  ];
  expect(idsOf(resumableAfter({ lead: card('lead'), behind: waiting }, 'abandon'))).toEqual(['next']);
  expect(shapeOf(waiting)).toEqual([['story', 'sub-task', 'comment'], ['next']]);
});
