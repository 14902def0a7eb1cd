import { H3 } from 'h3/node';
import type { Site } from '../../lib/sandbox/site.ts';
import { listen } from '../listen.ts';

export async function serveOnLoopback(
  site: Pick<Site, 'fetch'>,
  port = 0,
): Promise<{ origin: string; close(): Promise<void> }> {
  const app = new H3().all('/**', async (event) => {
    const response = await site.fetch(event.req as Request);
    if (response.type !== 'error') return response;
    event.runtime?.node?.req.socket.destroy();
    return null;
  });
  const listener = await listen(app, port);
  return { origin: `http://127.0.0.1:${listener.port}`, close: listener.close };
}
