import { expect, test } from 'vitest';
import { useZentao } from '../zentao/support.ts';

const start = useZentao();

test('a reference in `each` is of the kind that it creates, whatever its name', async () => {
  const gate = start();
  const steps = [
    { tool: 'createBug', name: 'task-list', arguments: { productId: 1, title: 'The task list is empty' } },
    { tool: 'addComment', each: ['@task-list', 'task 41', 101], arguments: { comment: 'Seen.' } },
  ];
  await gate.call('queuePlan', { title: 'Report', steps });
  const [, ...comments] = await gate.approve();
  expect(comments.map(({ state, target }) => `${state} ${target.kind}`)).toEqual([
    'success bug',
    'success task',
    'success bug',
  ]);
});
