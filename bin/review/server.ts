import type { Review } from '../../lib/index.ts';
import { listen } from '../listen.ts';
import { type PageOptions, reviewApp } from './app.ts';
import { Attention } from './attention.ts';
import { Sessions } from './sessions.ts';

export interface ReviewServer {
  /** Usable once, for two minutes. For a browser or a terminal: never for MCP, or a log. */
  newLink(): string;
  /** Has a page that is open call attention to itself. Resolves to whether there is one. */
  callAttention(): Promise<boolean>;
  close(): Promise<void>;
}

export interface ReviewServerOptions extends PageOptions {
  /** Any free port by default, and when this one is taken. */
  port?: number;
}

export async function startReviewServer(
  review: Review,
  { port = 0, ...options }: ReviewServerOptions,
): Promise<ReviewServer> {
  const sessions = new Sessions();
  const attention = new Attention();
  const app = reviewApp(review, sessions, attention, options);
  const listener = await listen(app, port).catch((error) => {
    if (port === 0) throw error;
    // Every MCP client starts its own server from the same settings.
    options.logger.warn(`Port ${port} is not free (${error.code}), so the review page uses another.`);
    return listen(app, 0);
  });
  return {
    newLink: () => `http://127.0.0.1:${listener.port}/#token=${sessions.newLinkToken()}`,
    callAttention: () => attention.call(),
    close: listener.close,
  };
}
