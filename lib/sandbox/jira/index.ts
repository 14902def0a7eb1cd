import { copyState } from '../replicas.ts';
import type { StandIn } from '../stand-in.ts';
import { JiraDatabase } from './database.ts';
import { entryWrites } from './entry-writes.ts';
import { planningReads } from './planning-reads.ts';
import { planningWrites } from './planning-writes.ts';
import { reads } from './reads.ts';
import { seed } from './seed.ts';
import { answerAnonymous, signIn } from './sign-in.ts';
import { Rejection, type User } from './state.ts';
import { Views } from './views.ts';
import { writes } from './writes.ts';

export { jiraDemoCalls } from './demo.ts';
export { addPluginFields, addServiceDesk, jiraRewrites } from './plug-ins.ts';
export { jiraAccount, jiraColleague } from './seed.ts';

export interface JiraStandInOptions {
  /** Decides the create metadata (8.4, 9), tokens (8.14) and Basic sign-in (off from 11). */
  version?: string;
  /** Such as `/jira`. */
  contextPath?: string;
  /** How many plain issues to add to the sample data. */
  extraIssues?: number;
}

const ROUTES = Object.entries({ ...reads, ...planningReads, ...writes, ...entryWrites, ...planningWrites }).map(
  ([route, handler]) => ({
    pattern: new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`),
    handler,
  }),
);

/** Jira Server and Data Center, with fictional sample data. */
export class JiraStandIn extends JiraDatabase implements StandIn {
  readonly version: string;
  readonly contextPath: string;

  constructor({ version = '10.4.0', contextPath = '', extraIssues = 0 }: JiraStandInOptions = {}) {
    super();
    this.version = version;
    this.contextPath = contextPath;
    seed(this);
    this.addIssues(extraIssues);
  }

  replica(): JiraStandIn {
    return copyState<JiraStandIn>(this, new JiraStandIn());
  }

  isWrite({ method, url }: Request): boolean {
    return method !== 'GET' && !new URL(url).pathname.endsWith('/search');
  }

  async handle(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (!pathname.startsWith(`${this.contextPath}/`)) return notFound();
    const path = pathname.slice(this.contextPath.length);
    const user = signIn(this, request);
    if (user instanceof Response) return user;
    const response = user ? await this.#answer(request, path, user) : answerAnonymous(path);
    if (this.settings.sendsUserHeader)
      response.headers.set('x-ausername', encodeURIComponent(user?.name ?? 'anonymous'));
    return response;
  }

  async #answer(request: Request, path: string, user: User): Promise<Response> {
    if (request.method === 'POST' && request.headers.get('user-agent')?.startsWith('Mozilla')) {
      return new Response('XSRF check failed', { status: 403 });
    }
    const call = { db: this, views: new Views(this), user, request, query: new URL(request.url).searchParams };
    for (const { pattern, handler } of ROUTES) {
      const segments = pattern.exec(`${request.method} ${path}`)?.slice(1);
      if (!segments) continue;
      try {
        const result = await handler(call, ...segments.map(decodeURIComponent));
        return result instanceof Response ? result : Response.json(result);
      } catch (error) {
        if (error instanceof Rejection) return error.response;
        throw error;
      }
    }
    return notFound();
  }
}

function notFound(): Response {
  return new Response('<html><body>Dead link</body></html>', { status: 404, headers: { 'content-type': 'text/html' } });
}
