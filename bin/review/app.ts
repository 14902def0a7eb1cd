import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { stringifyChunked } from '@discoveryjs/json-ext';
import { bodyLimit, getQuery, H3, type H3Event, type HTTPError, readBody } from 'h3/node';
import type { HistoryQuery, Logger, Review } from '../../lib/index.ts';
import { type ErrorKind, GateError } from '../../lib/model/errors.ts';
import { note } from '../../lib/model/messages.ts';
import { inEnglish } from '../../lib/model/notes.ts';
import type { Attention } from './attention.ts';
import { checkHostAndOrigin, checkSession, openSession, SECURITY_HEADERS } from './guards.ts';
import type { Sessions } from './sessions.ts';

/** Enough to submit the longest allowed queue at once. */
const BODY_LIMIT_BYTES = 2 * 2 ** 20;
/** Just short of what V8 keeps among its large objects, which it collects late. */
const PIECE_LETTERS = 60_000;

const ASSETS = {
  '/': ['index.html', 'text/html; charset=utf-8'],
  '/app.js': ['app.js', 'text/javascript; charset=utf-8'],
  '/app.css': ['app.css', 'text/css; charset=utf-8'],
  '/words.en.json': ['words.en.json', 'application/json'],
  '/words.zh.json': ['words.zh.json', 'application/json'],
  '/icon.svg': ['icon.svg', 'image/svg+xml'],
} as const;

/** 401 and 403 are kept for the page's own session, so that it never mistakes a tracker's refusal for its end. */
const STATUS: Record<ErrorKind, number> = {
  input: 400,
  config: 400,
  policy: 400,
  not_found: 404,
  conflict: 409,
  auth: 502,
  denied: 502,
  network: 502,
  tracker: 502,
  storage: 503,
};

export interface PageOptions {
  assetsDir: string;
  logger: Logger;
  /** Opens the same queue from a terminal. */
  command?: string;
}

/** The routes of `specs/review.yaml`, and the page. */
export function reviewApp(review: Review, sessions: Sessions, attention: Attention, options: PageOptions): H3 {
  const { assetsDir, logger, command } = options;
  const app = new H3({ silent: true, onError: (error) => problem(error, logger) });
  app.use((event) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) event.res.headers.set(name, value);
    checkHostAndOrigin(event);
  });
  app.use(bodyLimit(BODY_LIMIT_BYTES));
  for (const [path, [file, type]] of Object.entries(ASSETS)) {
    app.get(path, (event) => {
      event.res.headers.set('content-type', type);
      return readFile(join(assetsDir, file));
    });
  }
  app.post('/api/session', async (event) => ({ ...(await openSession(event, sessions)), command }));

  const guarded = { middleware: [(event: H3Event) => checkSession(event, sessions)] };
  const get = (path: string, answer: (event: H3Event, params: Record<string, string>) => unknown) =>
    app.get(path, (event) => answer(event, event.context.params ?? {}), guarded);
  // `review` validates each body against the spec.
  const post = <Body>(path: string, act: (body: Body) => unknown) =>
    app.post(path, async (event) => act((await readBody(event)) as Body), guarded);

  const unlessUnchanged = async (event: H3Event, answer: () => Promise<object>) => {
    const etag = `"${await review.stateTag()}"`;
    event.res.headers.set('etag', etag);
    if (event.req.headers.get('if-none-match') === etag) {
      event.res.status = 304;
      return null;
    }
    // In pieces: as one string, a long queue takes several times its size in memory.
    const pieces = stringifyChunked(await answer(), { highWaterMark: PIECE_LETTERS });
    event.res.headers.set('content-type', 'application/json;charset=UTF-8');
    return Readable.toWeb(Readable.from(pieces, { objectMode: false }));
  };
  get('/api/state', (event) => unlessUnchanged(event, review.state));
  get('/api/overview', (event) =>
    unlessUnchanged(event, () => review.overview({ since: Number(getQuery(event).since ?? -1) })),
  );
  get('/api/attention', async (event) => ({ called: await attention.wait(event.req.signal) }));
  get('/api/operations/:id', (_, { id = '' }) => review.operation(id));
  get('/api/operations/:id/files/:sha256', (event, { id = '', sha256 = '' }) => {
    event.res.headers.set('content-type', 'application/octet-stream');
    event.res.headers.set('content-disposition', 'attachment');
    return review.file(id, sha256);
  });
  get('/api/execution-history', (event) => review.history(historyQuery(getQuery(event))));
  post('/api/queue/submit', review.submit);
  post('/api/queue/cancel', review.cancel);
  post('/api/queue/edit', review.edit);
  post('/api/queue/preview', review.preview);
  post('/api/queue/restore', review.restore);
  post('/api/undo', review.undo);
  post('/api/execution/indeterminate/check', review.checkEvidence);
  post('/api/queue/reorder', review.reorder);
  post('/api/execution/indeterminate/resolve', review.resolveIndeterminate);
  post('/api/execution/held/resolve', review.resolveHeld);
  return app;
}

function historyQuery(query: object): HistoryQuery {
  const given = Object.entries(query).filter(([, value]) => value !== '');
  return Object.fromEntries(given.map(([name, value]) => [name, name.startsWith('page') ? Number(value) : value]));
}

function problem(error: HTTPError, logger: Logger): Response {
  const reply = (status: number, body: object) => Response.json(body, { status, headers: SECURITY_HEADERS });
  const { cause } = error;
  if (cause instanceof GateError) return reply(STATUS[cause.kind], { error: cause.message, note: cause.note });
  const { status, message } = error;
  if (status < 500) return reply(status, { error: message, note: note('gate.requestRefused', { status }) });
  logger.error(`The review server failed: ${error.stack}`);
  const fault = note('gate.serverFault');
  return reply(500, { error: inEnglish(fault), note: fault });
}
