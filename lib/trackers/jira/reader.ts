import type { operations } from '../../../generated/jira/api.ts';
import { type ReadEndpoint, request } from '../../../generated/jira/client.ts';
import { englishOnly, GateError } from '../../model/errors.ts';
import { once } from '../../model/once.ts';
import type { Answer, Call } from '../../model/request.ts';
import type { Context, Scope } from '../../model/tracker.ts';
import { choicesText } from '../shared/choices.ts';
import { projectOf } from './keys.ts';
import { failureOf, jsonOf } from './replies.ts';
import type { Attachment, Comment, Issue, Problem, Project, Worklog } from './types.ts';

const METADATA_LIFETIME_MS = 60_000;
const LARGEST_PAGE = 1000;

/** Everything in it is forgotten together, so it never grows for long. */
export class MetadataCache {
  readonly #loaders = new Map<string, () => Promise<unknown>>();
  #startedAt = 0;

  get<T>(key: string, load: () => Promise<T>): Promise<T> {
    if (Date.now() - this.#startedAt > METADATA_LIFETIME_MS) this.clear();
    const loader = this.#loaders.get(key) ?? once(load);
    this.#loaders.set(key, loader);
    return loader() as Promise<T>;
  }

  clear(): void {
    this.#loaders.clear();
    this.#startedAt = Date.now();
  }
}

/** Typed reads for one tool call. Issues and projects are checked against the scope as they arrive. */
export class Reader {
  constructor(
    private readonly context: Context,
    readonly baseUrl: string,
    readonly scope: Scope,
    private readonly cache: MetadataCache,
  ) {}

  async json<Id extends ReadEndpoint>(endpoint: Id, call: Call<operations[Id]>): Promise<Answer<operations[Id]>> {
    const reply = await this.context.get(request(endpoint, call));
    const body = reply.status === 200 ? jsonOf<Answer<operations[Id]> & Problem>(reply) : undefined;
    if (!body || body.errorMessages?.length || body.message) throw failureOf(reply);
    return body;
  }

  /** For metadata only: never an issue, or anything that depends on one's state. */
  cached<Id extends ReadEndpoint>(endpoint: Id, call: Call<operations[Id]>): Promise<Answer<operations[Id]>> {
    return this.cache.get(JSON.stringify([endpoint, call]), () => this.json(endpoint, call));
  }

  async issue(idOrKey: string, fields: string[], expand?: string): Promise<Issue> {
    const issue = await this.json('getIssue', {
      params: { issue: idOrKey },
      query: { fields: fields.join(), expand },
    }).catch(naming(idOrKey));
    this.scope.assert(projectOf(issue), idOrKey);
    return { ...issue, fields: issue.fields ?? {} };
  }

  /** With the name and schema of each field, from the site's list if Jira did not expand them. */
  async describedIssue(idOrKey: string, fields: string[]): Promise<Issue> {
    const issue = await this.issue(idOrKey, fields, 'names,schema');
    if (issue.names || !Object.keys(issue.fields).some((id) => id.startsWith('customfield_'))) return issue;
    const all = (await ifOffered(this.cached('getFields', {}))) ?? [];
    return {
      ...issue,
      names: Object.fromEntries(all.map(({ id, name }) => [id, name])),
      schema: Object.fromEntries(all.map(({ id, schema = {} }) => [id, schema])),
    };
  }

  /** For a read whose reply does not say which project it came from. */
  async within<T>(idOrKey: string, reading: Promise<T>): Promise<T> {
    const check = this.scope.members && this.issue(idOrKey, ['summary']);
    return (await Promise.all([reading.catch(naming(idOrKey)), check]))[0];
  }

  async project(key: string): Promise<Project> {
    const project = await unlessMissing(this.cached('getProject', { params: { project: key } }));
    if (!project) {
      const known = (await this.projects()).map((other) => other.key);
      throw englishOnly(
        'not_found',
        `There is no project ${key}, or it is hidden from this account. ${choicesText(key, known)}`,
      );
    }
    this.scope.assert(project.key, `Project ${key}`);
    return project;
  }

  async projects(): Promise<Project[]> {
    return (await this.cached('getProjects', {})).filter(({ key }) => this.scope.includes(key));
  }

  /** Newest first. Jira may send fewer than were asked for. */
  async comments(issue: string, startAt: number, count: number): Promise<{ total: number; comments: Comment[] }> {
    const load = (query: Call<operations['getComments']>['query']) =>
      this.json('getComments', { params: { issue }, query });
    // One more than is needed, since it takes two to show that the order was obeyed.
    const from = Math.max(0, startAt - 1);
    const page = await load({ startAt: from, maxResults: count + 1, orderBy: '-created' });
    const { comments, total = Number.POSITIVE_INFINITY } = page;
    const sorted = newestFirst(comments, 'created');
    if (comments.length >= total || startAt >= total)
      return { total, comments: sorted.slice(startAt, startAt + count) };
    const wasObeyed = comments.length > 1 && sorted[0] === comments[0] && page.startAt === from && page.total;
    if (wasObeyed) return { total, comments: sorted.slice(startAt - from).slice(0, count) };

    const all = await everyEntry(async (startAt) => {
      const { comments, total } = await load({ startAt, maxResults: LARGEST_PAGE });
      return [comments, total];
    });
    return { total: all.length, comments: newestFirst(all, 'created').slice(startAt, startAt + count) };
  }

  /** All of them, newest first. */
  async worklogs(issue: string): Promise<Worklog[]> {
    const all = await everyEntry(async (startAt) => {
      const { worklogs, total } = await this.json('getWorklogs', { params: { issue }, query: { startAt } });
      return [worklogs, total];
    });
    return newestFirst(all, 'started');
  }

  /** Jira's own link to a file follows its configured base URL, so the address is rebuilt on ours. */
  async download({ id, filename, size }: Attachment): Promise<Buffer> {
    // Only the id finds the file, and servlet containers refuse some characters even when escaped.
    const name = filename.replace(/[\\/%;]|^\.+$/g, '_');
    const reply = await this.context.get(request('downloadAttachment', { params: { id, name } }));
    if (reply.status !== 200) throw failureOf(reply);
    if (reply.bytes.length === size) return reply.bytes;
    throw englishOnly(
      'tracker',
      `Jira sent ${reply.bytes.length} bytes for ${filename}, which has ${size}; probably a sign-in page. Some sites serve files only to a browser or a password sign-in.`,
    );
  }

  urlOf(key: string): string {
    return `${this.baseUrl}/browse/${encodeURIComponent(key)}`;
  }
}

/** Some servers page a list, and others ignore `startAt`. */
async function everyEntry<T extends { id: string }>(
  load: (startAt: number | undefined) => Promise<[entries: T[], total: number | undefined]>,
): Promise<T[]> {
  const found = new Map<string, T>();
  for (;;) {
    const known = found.size;
    const [entries, total = Number.POSITIVE_INFINITY] = await load(known || undefined);
    for (const entry of entries) found.set(entry.id, entry);
    if (found.size >= total || found.size === known) return [...found.values()];
  }
}

/** For a read that only helps, which an administrator or a proxy may have closed. An outage is still an error. */
export async function ifOffered<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error) => {
    if (error instanceof GateError && ['not_found', 'denied', 'input'].includes(error.kind)) return undefined;
    throw error;
  });
}

export async function unlessMissing<T>(reading: Promise<T>): Promise<T | undefined> {
  return reading.catch((error) => {
    if (error instanceof GateError && error.kind === 'not_found') return undefined;
    throw error;
  });
}

/** Jira's "Issue Does Not Exist" does not say which. */
export function naming(idOrKey: string) {
  return (error: unknown): never => {
    if (!(error instanceof GateError) || error.kind !== 'not_found') throw error;
    throw englishOnly('not_found', `Issue ${idOrKey}: ${error.message}`);
  };
}

export function newestFirst<By extends string, T extends Record<By | 'id', string>>(entries: T[], by: By): T[] {
  return entries.toSorted((a, b) => Date.parse(b[by]) - Date.parse(a[by]) || Number(b.id) - Number(a.id));
}
