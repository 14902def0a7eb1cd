import { startApp } from '../app.ts';
import { serveStdio } from '../mcp/stdio.ts';
import type { Settings } from '../settings/index.ts';
import { stopRequested } from '../signals.ts';

/** Serves MCP until the client leaves or a signal comes. */
export async function serve(settings: Settings, assetsDir: string): Promise<void> {
  const app = startApp(settings, assetsDir);
  const stopped = stopRequested();
  if (settings.transport === 'stdio') {
    if (process.stdin.isTTY) console.error('Waiting for an MCP client on stdin. To set one up, run: ticketgate init');
    return Promise.race([serveStdio(app.gateway.agent), stopped]).finally(app.close);
  }
  const { serveHttp } = await import('../mcp/http.ts');
  const server = await serveHttp(app.gateway.openSession, settings.http, app.logger);
  app.logger.info(`Serving MCP at ${server.url}`);
  await stopped;
  await app.close();
  await server.close();
}
