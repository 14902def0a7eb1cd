import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const directory = process.env.TICKETGATE_REFERENCE_DIR;

export const hasRecordings = Boolean(directory);

export const recording = (name) => JSON.parse(readFileSync(join(directory, 'jira/recordings', `${name}.json`), 'utf8'));

/** Answers with real servers' replies: from recorded exchanges, and from bare bodies by method and path. */
export function replaying(exchanges, bodies = {}) {
  const replies = new Map([
    ...['serverinfo-myself-errors', ...exchanges]
      .flatMap((name) => recording(`${name}.exchanges`))
      .map(({ request, response }) => [`${request.method} ${request.path}`, response]),
    ...Object.entries(bodies).map(([route, body]) => [route.replace(' ', ' /rest/api/2/'), { status: 200, body }]),
  ]);
  return {
    replies,
    isWrite: ({ method, url }) => method !== 'GET' && !url.endsWith('/search'),
    async handle({ method, url }) {
      const { status, header, body } = replies.get(`${method} ${new URL(url).pathname}`) ?? { status: 404 };
      return new Response(typeof body === 'object' ? JSON.stringify(body) : body, { status, headers: header });
    },
  };
}
