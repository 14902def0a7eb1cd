import { createGateway, type Gateway } from '../lib/gateway.ts';
import { once } from '../lib/model/once.ts';
import type { Logger } from '../lib/model/options.ts';
import { stderrLogger } from './logger.ts';
import type { Settings } from './settings/index.ts';

/** A gateway with its review page. */
export interface App {
  gateway: Gateway;
  logger: Logger;
  /** Starts the review server on first use. */
  newReviewLink(): Promise<string>;
  close(): Promise<void>;
}

export function startApp(settings: Settings, assetsDir: string): App {
  const logger = stderrLogger(settings.logLevel);
  for (const warning of settings.warnings) logger.warn(warning);
  const reviewServer = once(async () => {
    const { startReviewServer } = await import('./review/server.ts');
    return startReviewServer(gateway.review, {
      port: settings.reviewPort,
      command: settings.reviewCommand,
      assetsDir,
      logger,
    });
  });
  const newReviewLink = async () => (await reviewServer()).newLink();
  const gateway: Gateway = createGateway({
    ...settings.gateway,
    logger,
    async showQueue() {
      if (await (await reviewServer()).callAttention()) return 'already open';
      const { openBrowser } = await import('./review/open-browser.ts');
      return openBrowser(await newReviewLink(), settings.browser);
    },
  });
  const close = once(async () => {
    await gateway.close();
    await (await reviewServer.started())?.close();
  });
  return { gateway, logger, newReviewLink, close };
}
