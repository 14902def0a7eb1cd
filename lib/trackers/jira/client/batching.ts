import { setTimeout as sleep } from 'node:timers/promises';
import { request } from '../../../../generated/jira/client.ts';
import type { ApiRequest, Reply } from '../../../model/request.ts';
import type { Context } from '../../../model/tracker.ts';
import { jsonOf } from './replies.ts';
import type { Issue } from './types.ts';

/** How long a read waits for others of its kind. */
const GATHER_MS = 5;
/** Fewer are read one by one, side by side, which is as fast and never behind the index. */
const FEWEST = 8;
const MOST = 50;

type Found = Issue & { editmeta?: object; transitions?: { fields?: object }[] };
type Page = Pick<Issue, 'names' | 'schema'> & { issues?: Found[] };

/** How a search answers for one of an issue's own routes. `pick` gives undefined where it does not. */
interface Substitute {
  fields: string[];
  expand: string[];
  pick(issue: Found, page: Page): object | undefined;
}

function substituteFor({ endpoint, query = {} }: ApiRequest): Substitute | undefined {
  const listed = (text: unknown) => (text ? String(text).split(',') : []);
  const expand = listed(query.expand);
  if (endpoint === 'getEditScreen') return { fields: ['key'], expand: ['editmeta'], pick: ({ editmeta }) => editmeta };
  if (endpoint === 'getTransitions') {
    const pick = ({ transitions }: Found) => (transitions?.every(({ fields }) => fields) ? { transitions } : undefined);
    return { fields: ['key'], expand: ['transitions', ...expand], pick };
  }
  if (endpoint !== 'getIssue' || !query.fields || expand.some((part) => part !== 'names' && part !== 'schema'))
    return undefined;
  return { fields: listed(query.fields), expand, pick: (issue, { names, schema }) => ({ ...issue, names, schema }) };
}

/**
 * Answers like reads of many issues from one search. An issue that the search does not return as asked, because it has
 * moved or is not indexed yet, is read by itself. A value that the index has wrong is caught by its guard.
 */
export function batching(context: Context, get: Context['get']): Context['get'] {
  const gathering = new Map<string, { keys: string[]; page: Promise<Page | undefined> }>();
  let underWay: Promise<unknown> = Promise.resolve();

  const alone = (asked: ApiRequest) => {
    const reply = get(asked);
    underWay = Promise.allSettled([underWay, reply]);
    return reply;
  };

  const gather = (kind: string, { fields, expand }: Substitute) => {
    const keys: string[] = [];
    // It would stand in line behind the reads that are under way, so it gathers until they end.
    const page = underWay
      .then(() => sleep(GATHER_MS))
      .then(async () => {
        if (gathering.get(kind)?.keys === keys) gathering.delete(kind);
        if (keys.length < FEWEST) return undefined;
        const jql = `key in (${keys.map((key) => JSON.stringify(key)).join(', ')})`;
        const reply = await context.get(
          request('search', { body: { jql, fields, expand, maxResults: keys.length, validateQuery: false } }),
        );
        return reply.status === 200 ? jsonOf<Page>(reply) : undefined;
      });
    gathering.set(kind, { keys, page });
    return { keys, page };
  };

  return async (asked): Promise<Reply> => {
    const substitute = substituteFor(asked);
    if (!substitute) return alone(asked);
    const key = String(asked.params?.issue);
    const kind = JSON.stringify([asked.endpoint, asked.query]);
    const open = gathering.get(kind);
    const batch = open && open.keys.length < MOST ? open : gather(kind, substitute);
    batch.keys.push(key);
    const page = await batch.page;
    const issue = page?.issues?.find((found) => found.key === key || found.id === key);
    const body = page && issue && substitute.pick(issue, page);
    return body ? { status: 200, headers: {}, bytes: Buffer.from(JSON.stringify(body)) } : alone(asked);
  };
}
