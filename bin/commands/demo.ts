import { createGateway } from '../../lib/gateway.ts';
import { queueDemoBatch, withSandbox } from '../demo/sandbox.ts';
import type { Texts } from '../settings/names.ts';
import { review } from './review.ts';
import { serve } from './serve.ts';

/** Serves the imitation trackers to an MCP client. */
export function serveDemo(env: Texts, assetsDir: string): Promise<void> {
  return withSandbox(env, ({ settings }) => serve(settings, assetsDir));
}

/** Shows the page with a batch already queued. The link guards nothing real, so it may go to a pipe. */
export function reviewDemo(env: Texts, assetsDir: string): Promise<void> {
  return withSandbox(env, async ({ settings }) => {
    const gateway = createGateway(settings.gateway);
    await queueDemoBatch((tool, args) => gateway.agent.callTool(tool, args, { client: 'demo' }));
    await gateway.close();
    await review(settings, assetsDir, true);
  });
}
