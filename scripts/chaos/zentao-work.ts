import type { DemoCall } from '../../lib/sandbox/stand-in.ts';
import type { ZentaoStandIn } from '../../lib/sandbox/zentao/index.ts';

/** A comment, an overwrite, hours that must not be logged twice, and a create. */
export const ZENTAO_WRITES: ((zentao: ZentaoStandIn, mark: string) => DemoCall)[] = [
  (_, comment) => ({ tool: 'addComment', args: { bugId: 101, comment } }),
  (zentao, comment) => ({ tool: 'assignBug', args: { bugId: zentao.addBug().id, assignedTo: 'marco', comment } }),
  (zentao, comment) => ({
    tool: 'resolveBug',
    args: { bugId: zentao.addBug().id, resolution: { resolution: 'fixed', comment } },
  }),
  (_, comment) => ({ tool: 'updateTask', args: { taskId: 42, action: 'log', hours: 0.5, left: 4, comment } }),
  (_, title) => ({ tool: 'createBug', args: { productId: 1, title } }),
];

export function bugCreatedWith(zentao: ZentaoStandIn, mark: string): string | undefined {
  return [...zentao.bugs.values()].find((bug) => bug.title === mark)?.id.toString();
}
