import { type H3, serve } from 'h3/node';

export interface Listener {
  port: number;
  close(): Promise<void>;
}

/** Serves `app` without touching stdout or the process's signals. Port 0 takes any free one. */
export async function listen(app: H3, port: number, hostname = '127.0.0.1'): Promise<Listener> {
  const server = serve(app, { port, hostname, silent: true, gracefulShutdown: false, manual: true });
  await server.serve();
  await server.ready();
  return { port: Number(new URL(server.url ?? '').port), close: () => server.close(true) };
}
