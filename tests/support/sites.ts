import { http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { serveOnLoopback } from '../../bin/demo/loopback.ts';
import { Site } from '../../lib/sandbox/site.ts';

/** Call once at the top of a test file. The result serves a stand-in through MSW for the length of one test. */
export function useMsw() {
  const server = setupServer();
  beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
  afterAll(() => server.close());
  let count = 0;
  return (standIn) => {
    const site = new Site(standIn);
    const origin = `https://tracker${++count}.test`;
    server.use(http.all(`${origin}/*`, ({ request }) => site.fetch(request)));
    onTestFinished(() => server.resetHandlers());
    return Object.assign(site, { origin });
  };
}

/** Serves a stand-in on a real socket: for other processes, and for resets and time-outs. */
export async function onLoopback(standIn, port = 0) {
  const site = new Site(standIn);
  const served = await serveOnLoopback(site, port);
  onTestFinished(served.close);
  return Object.assign(site, served);
}
