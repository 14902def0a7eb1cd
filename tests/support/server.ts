import { onTestFinished } from 'vitest';
import { openReviewLink } from '../../scripts/harness/review-client.ts';
import { startServerProcess } from '../../scripts/harness/server-process.ts';
import { reviewerOf, tempDir, toolsOf } from './gateway.ts';

/** The built server in its own process, with a real MCP client. Closed when the test ends. */
export async function startServer(env = {}, options = {}) {
  const home = options.home ?? tempDir();
  const server = await startServerProcess({ ...options, home, env });
  onTestFinished(server.close);
  return {
    ...server,
    ...toolsOf(server.callTool),
    home,
    async openReview() {
      const review = await openReviewLink(await server.reviewLink());
      return { review, ...reviewerOf(review) };
    },
  };
}
