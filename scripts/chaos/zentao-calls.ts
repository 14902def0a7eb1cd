// What an agent asks of ZenTao.
import type { DemoCall } from '../../lib/sandbox/stand-in.ts';
import type { Random } from './random.ts';
import { freshText } from './text.ts';

export const PEOPLE = ['chenxi', 'marco', 'luhang', 'tangning'];

export function filing(random: Random): DemoCall {
  const mailto = random.chance(0.5) ? ['luhang'] : undefined;
  return { tool: 'createBug', args: { productId: 1, title: freshText(random), mailto } };
}

export function onBug(random: Random, bugId: number | string): DemoCall {
  const comment = random.chance(0.6) ? freshText(random) : undefined;
  const assignedTo = random.pick(PEOPLE);
  const resolution = random.pick(['fixed', 'bydesign']);
  return random.weighted<DemoCall>([
    [3, { tool: 'addComment', args: { bugId, comment: freshText(random) } }],
    [5, { tool: 'assignBug', args: { bugId, assignedTo, comment } }],
    [1, { tool: 'confirmBug', args: { bugId, pri: 1 + random.below(4), comment } }],
    [3, { tool: 'resolveBug', args: { bugId, resolution: { resolution, comment } } }],
    [2, { tool: 'closeBug', args: { bugId, comment } }],
    [3, { tool: 'activateBug', args: { bugId, assignedTo, comment } }],
  ]);
}

export function onTask(random: Random, taskId: number): DemoCall {
  const work = random.weighted<object>([
    [6, { action: 'log', hours: 0.5 }],
    [4, { action: 'log', hours: 1, left: 20 + random.below(20) }],
    [2, { action: 'start' }],
    [1, { action: 'finish', hours: 1 }],
  ]);
  return { tool: 'updateTask', args: { taskId, ...work, comment: random.chance(0.7) ? freshText(random) : undefined } };
}
