import type { Logger, Review } from '../../lib/index.ts';
import { listen } from '../listen.ts';
import { reviewApp } from './app.ts';
import { Sessions } from './sessions.ts';

export interface ReviewServer {
  /** Usable once, for two minutes. For a browser or a terminal: never for MCP, or a log. */
  newLink(): string;
  close(): Promise<void>;
}

export interface ReviewServerOptions {
  /** Any free port by default, and when this one is taken. */
  port?: number;
  assetsDir: string;
  logger: Logger;
}

export async function startReviewServer(
  review: Review,
  { port = 0, assetsDir, logger }: ReviewServerOptions,
): Promise<ReviewServer> {
  const sessions = new Sessions();
  const app = reviewApp(review, sessions, assetsDir, logger);
  const listener = await listen(app, port).catch((error) => {
    if (port === 0) throw error;
    // Every MCP client starts its own server from the same settings.
    logger.warn(`Port ${port} is not free (${error.code}), so the review page uses another.`);
    return listen(app, 0);
  });
  return {
    newLink: () => `http://127.0.0.1:${listener.port}/#token=${sessions.newLinkToken()}`,
    close: listener.close,
  };
}
