import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Review, ToolResult } from '../../lib/index.ts';
import { openReviewLink } from '../harness/review-client.ts';
import { startServerProcess } from '../harness/server-process.ts';
import type { World } from './world.ts';

export type Desk = Awaited<ReturnType<typeof startDesk>>;

/** A real server process, with an agent's MCP client and a person's Review API. */
export async function startDesk(world: World, env: Record<string, string> = {}) {
  const home = world.newHome();
  const dataDir = join(home, 'data');
  const server = await startServerProcess({ home, env: { ...world.env, ...env, TICKETGATE_DATA_DIR: dataDir } });
  const review = await openReviewLink(await server.reviewLink());
  const call = async (tool: string, args?: Record<string, unknown>) =>
    JSON.parse(textOf(tool, await server.callTool(tool, args)));
  return { server, review, dataDir, call };
}

export function textOf(tool: string, { content: [first], isError }: ToolResult): string {
  const text = first?.type === 'text' ? first.text : '';
  if (isError) throw new Error(`${tool}: ${text}`);
  return text;
}

/** Approves all that is queued, or one plan, and gives how many that was. */
export async function approveAll(review: Pick<Review, 'overview' | 'submit'>, planId?: string): Promise<number> {
  const { cards, revisions } = await review.overview();
  const operations = cards
    .filter(({ state, plan }) => state === 'queued' && (!planId || plan?.id === planId))
    .map(({ id, digest }) => ({ id, digest }));
  await review.submit({ revision: revisions.queue, operations, confirmHighRisk: operations.map(({ id }) => id) });
  return operations.length;
}

export async function untilFinished(review: Pick<Review, 'history'>, count: number): Promise<void> {
  for (const deadline = Date.now() + 300_000; (await review.history({ pageSize: 1 })).total < count; await sleep(50)) {
    if (Date.now() > deadline) throw new Error(`Fewer than ${count} operations finished.`);
  }
}
