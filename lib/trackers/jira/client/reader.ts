import type { operations } from '../../../../generated/jira/api.ts';
import { type ReadEndpoint, request } from '../../../../generated/jira/client.ts';
import type { EndpointsOf } from '../../../../generated/jira/tools.ts';
import type { Clock } from '../../../model/clock.ts';
import { GateError } from '../../../model/errors.ts';
import type { Answer, Call } from '../../../model/request.ts';
import type { Context, Scope } from '../../../model/tracker.ts';
import type { Cache } from '../../shared/cache.ts';
import { choices } from '../../shared/choices.ts';
import { allRows } from '../../shared/paging.ts';
import { projectOf } from '../lookup/keys.ts';
import { note } from '../messages.ts';
import { naming, unlessMissing, unlessUnavailable } from './catchers.ts';
import { failureOf, jsonOf } from './replies.ts';
import type { Attachment, Comment, Issue, Problem, Project, Worklog } from './types.ts';

const LARGEST_PAGE = 1000;

export type ProjectReads = 'getProject' | 'getProjects';
export type ReaderOf<Tool extends keyof EndpointsOf> = Reader<EndpointsOf[Tool]>;

/**
 * Typed reads for one tool call. Issues and projects are checked against the scope as they arrive.
 *
 * `Endpoint` is what it may call. A function asks for a reader of the endpoints that it needs, and any reader with at
 * least those will do. So a call that its tool did not declare does not compile.
 */
export class Reader<in Endpoint extends string = never> {
  /** Never set. It is what makes the compiler compare two readers' endpoints. */
  declare readonly allows?: (endpoint: Endpoint) => void;

  constructor(
    private readonly context: Context,
    readonly baseUrl: string,
    readonly scope: Scope,
    readonly clock: Clock,
    private readonly cache: Cache,
  ) {}

  async json<Id extends ReadEndpoint>(
    this: Reader<NoInfer<Id>>,
    endpoint: Id,
    call: Call<operations[Id]>,
  ): Promise<Answer<operations[Id]>> {
    const reply = await this.context.get(request(endpoint, call));
    const body = reply.status === 200 ? jsonOf<Answer<operations[Id]> & Problem>(reply) : undefined;
    if (!body || body.errorMessages?.length || body.message) throw failureOf(reply);
    return body;
  }

  /** For metadata only: never an issue, or anything that depends on one's state. */
  cached<Id extends ReadEndpoint>(
    this: Reader<NoInfer<Id>>,
    endpoint: Id,
    call: Call<operations[Id]>,
  ): Promise<Answer<operations[Id]>> {
    return this.cache.get(JSON.stringify([endpoint, call]), () => this.json(endpoint, call));
  }

  /** For when a write of ours has changed what is on offer. */
  forgetMetadata(): void {
    this.cache.clear();
  }

  /** One that is given with its key is read by its id, which outlives a move, and is called by its key in errors. */
  async issue(
    this: Reader<'getIssue'>,
    wanted: string | Pick<Issue, 'id' | 'key'>,
    fields: string[],
    expand?: string,
  ): Promise<Issue> {
    const { id, key } = typeof wanted === 'string' ? { id: wanted, key: wanted } : wanted;
    const issue = await this.json('getIssue', {
      params: { issue: id },
      query: { fields: fields.join(), expand },
    }).catch(naming(key));
    this.scope.assert(projectOf(issue), key);
    return { ...issue, fields: issue.fields ?? {} };
  }

  /** With the name and schema of each field, from the site's list if Jira did not expand them. */
  async describedIssue(this: Reader<'getIssue' | 'getFields'>, idOrKey: string, fields: string[]): Promise<Issue> {
    const issue = await this.issue(idOrKey, fields, 'names,schema');
    if (issue.names || !Object.keys(issue.fields).some((id) => id.startsWith('customfield_'))) return issue;
    const all = (await this.cached('getFields', {}).catch(unlessUnavailable)) ?? [];
    return {
      ...issue,
      names: Object.fromEntries(all.map(({ id, name }) => [id, name])),
      schema: Object.fromEntries(all.map(({ id, schema = {} }) => [id, schema])),
    };
  }

  /** For a read whose reply does not say which project it came from. */
  async within<T>(this: Reader<'getIssue'>, idOrKey: string, reading: Promise<T>): Promise<T> {
    const check = this.scope.members && this.issue(idOrKey, ['summary']);
    return (await Promise.all([reading.catch(naming(idOrKey)), check]))[0];
  }

  async project(this: Reader<ProjectReads>, key: string): Promise<Project> {
    const project = await this.cached('getProject', { params: { project: key } }).catch(unlessMissing);
    if (!project) {
      const known = (await this.projects()).map((other) => other.key);
      throw new GateError('not_found', note('jira.noProject', { key, choices: choices(key, known) }));
    }
    this.scope.assert(project.key, note('jira.project', { key }));
    return project;
  }

  async projects(this: Reader<'getProjects'>): Promise<Project[]> {
    return (await this.cached('getProjects', {})).filter(({ key }) => this.scope.includes(key));
  }

  /** Newest first. Jira may send fewer than were asked for. */
  async comments(
    this: Reader<'getComments'>,
    issue: string,
    startAt: number,
    count: number,
    expand?: 'properties',
  ): Promise<{ total: number; comments: Comment[] }> {
    const load = (query: Call<operations['getComments']>['query']) =>
      this.json('getComments', { params: { issue }, query: { ...query, expand } });
    // One more than is needed, since it takes two to show that the order was obeyed.
    const from = Math.max(0, startAt - 1);
    const page = await load({ startAt: from, maxResults: count + 1, orderBy: '-created' });
    const { comments, total = Number.POSITIVE_INFINITY } = page;
    const sorted = newestFirst(comments, 'created');
    if (comments.length >= total || startAt >= total)
      return { total, comments: sorted.slice(startAt, startAt + count) };
    const wasObeyed = comments.length > 1 && sorted[0] === comments[0] && page.startAt === from && page.total;
    if (wasObeyed) return { total, comments: sorted.slice(startAt - from).slice(0, count) };

    const all = await allRows(async ({ offset }) => {
      const { comments, total } = await load({ startAt: offset || undefined, maxResults: LARGEST_PAGE });
      return { rows: comments, total };
    }, idOf);
    return { total: all.length, comments: newestFirst(all, 'created').slice(startAt, startAt + count) };
  }

  /** All of them, newest first. */
  async worklogs(this: Reader<'getWorklogs'>, issue: string): Promise<Worklog[]> {
    const all = await allRows(async ({ offset }) => {
      const query = { startAt: offset || undefined };
      const { worklogs, total } = await this.json('getWorklogs', { params: { issue }, query });
      return { rows: worklogs, total };
    }, idOf);
    return newestFirst(all, 'started');
  }

  /** Jira's own link to a file follows its configured base URL, so the address is rebuilt on ours. */
  async download(this: Reader<'downloadAttachment'>, { id, filename, size }: Attachment): Promise<Buffer> {
    // Only the id finds the file, and servlet containers refuse some characters even when escaped.
    const name = filename.replace(/[\\/%;]|^\.+$/g, '_');
    const reply = await this.context.get(request('downloadAttachment', { params: { id, name } }));
    if (reply.status !== 200) throw failureOf(reply);
    if (reply.bytes.length === size) return reply.bytes;
    throw new GateError('tracker', note('jira.wrongDownload', { sent: reply.bytes.length, name: filename, size }));
  }

  urlOf(key: string): string {
    return `${this.baseUrl}/browse/${encodeURIComponent(key)}`;
  }
}

export function newestFirst<By extends string, T extends Record<By | 'id', string>>(entries: T[], by: By): T[] {
  return entries.toSorted((a, b) => Date.parse(b[by]) - Date.parse(a[by]) || Number(b.id) - Number(a.id));
}

export const idOf = ({ id }: { id: string | number }) => id;
