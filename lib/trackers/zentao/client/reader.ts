import type { operations } from '../../../../generated/zentao/api.ts';
import { type ReadEndpoint, request } from '../../../../generated/zentao/client.ts';
import type { EndpointsOf } from '../../../../generated/zentao/tools.ts';
import type { Clock } from '../../../model/clock.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Answer, ApiRequest, Call, Reply } from '../../../model/request.ts';
import type { Context, Scope } from '../../../model/tracker.ts';
import type { Cache } from '../../shared/cache.ts';
import { allRows } from '../../shared/paging.ts';
import { note } from '../messages.ts';
import { escapedTexts } from './escaped-text.ts';
import { FOR_THE_USER, jsonOf, unlessUnavailable } from './replies.ts';
import type { Session } from './session.ts';
import { zoneOfClock } from './site-time.ts';
import { type Dialect, dialectOf } from './versions.ts';
import { type WebSettings, webSettingsIn } from './web-settings.ts';

export type Me = Answer<operations['getMe']>;

export interface Paging {
  limit: number;
  page: number;
}

export interface Site {
  version: string | undefined;
  /** What the settings say, which the clock may ignore: see `Reader.timeZone`. */
  statedZone: string | undefined;
  dialect: Dialect;
  language: string | undefined;
  /** Which closed things the site keeps read-only. Its API writes to them all the same. */
  locksClosed: { product: boolean; execution: boolean };
}

const PAGE_SIZE = 1000;
const MOST_ROWS = 20_000;
const ZONE_LIFETIME_MS = 3_600_000;

/** The member that shows a reply to be the data asked for, and not some other JSON. */
const TELLTALE: Partial<Record<ReadEndpoint, string>> = {
  getMe: 'profile',
  getUser: 'account',
  getBug: 'id',
  getTask: 'id',
  getStory: 'id',
  getProduct: 'id',
  getBugOptions: 'options',
  getConfigurations: 'length',
  listUsers: 'users',
  listProducts: 'products',
  listProductBugs: 'bugs',
  listProductProjects: 'projects',
  listExecutions: 'executions',
  listProjectBuilds: 'builds',
  listExecutionBuilds: 'builds',
  listModules: 'modules',
  listAllExecutions: 'executions',
  listExecutionTasks: 'tasks',
  listExecutionBugs: 'bugs',
  searchTasks: 'tasks',
  listEfforts: 'effort',
  listProductStories: 'stories',
  listMyRequirements: 'requirements',
  getBuild: 'id',
  listProductCases: 'testcases',
  listExecutionCases: 'cases',
  getCase: 'id',
  listResults: 'results',
  listRuns: 'testtasks',
  getRun: 'id',
};

/** What all of a tracker's calls share. */
export interface ReaderParts {
  session: Pick<Session, 'baseUrl' | 'signInId'>;
  scope: Scope;
  cache: Cache;
  clock: Clock;
}

/** Any read may have to ask how the site is set up, so every tool must declare these. */
type SiteEndpoint = 'getConfigurations' | 'getIndex';

/** What a tool's handler is given. No handler accepts it unless the tool declares the site's endpoints. */
export type ReaderOf<Tool extends keyof EndpointsOf> = SiteEndpoint extends EndpointsOf[Tool]
  ? Reader<EndpointsOf[Tool]>
  : 'Declare getConfigurations and getIndex';

/** Typed reads for one tool call. A function that takes a `Reader<'getBug'>` can call that endpoint and no other. */
export class Reader<in Endpoint extends string = never> {
  /** For the compiler only: a reader of more endpoints can stand in for one of fewer. */
  declare readonly mayCall: (endpoint: Endpoint) => void;
  readonly baseUrl: string;
  readonly scope: Scope;
  readonly clock: Clock;

  constructor(
    private readonly context: Context,
    private readonly parts: ReaderParts,
  ) {
    this.baseUrl = parts.session.baseUrl;
    this.scope = parts.scope;
    this.clock = parts.clock;
  }

  get signInId(): string {
    return this.parts.session.signInId;
  }

  /** A reply as it came. */
  get<Id extends ReadEndpoint>(this: Reader<NoInfer<Id>>, call: ApiRequest<Id>): Promise<Reply> {
    return this.context.get(call);
  }

  /** `what` names the thing read, in errors. Titles and names come back as plain text on every version. */
  json<Id extends ReadEndpoint>(
    this: Reader<NoInfer<Id>>,
    id: Id,
    call: Call<operations[Id]>,
    what: Note,
  ): Promise<Answer<operations[Id]>> {
    return this.#json(id, call, what);
  }

  async #json<Id extends ReadEndpoint>(
    id: Id,
    call: Call<operations[Id]>,
    what: Note,
  ): Promise<Answer<operations[Id]>> {
    const reply = await this.context.get(request(id, call));
    const data = jsonOf<Answer<operations[Id]> & object>(reply, what);
    const telltale = TELLTALE[id];
    if (telltale && !(telltale in data))
      throw new GateError('tracker', note('zentao.unexpected', { what }), FOR_THE_USER);
    if (id !== 'getConfigurations') await this.unescape(data);
    return data;
  }

  /** Makes the titles and names in `data` plain text, in place. */
  async unescape(data: object): Promise<void> {
    // The version costs a request, so it is asked only when a text reads differently by version.
    const escaped = escapedTexts(data);
    if (escaped.length > 0 && (await this.site()).dialect.escapesTitles) for (const restore of escaped) restore();
  }

  /** Every row of a list. A page past the end repeats the last one, so the total says when to stop. */
  all<Row>(
    fetchPage: (paging: Paging) => Promise<{ total?: number | string; rows: Row[] }>,
    keyOf: (row: Row) => unknown,
  ): Promise<Row[]> {
    return allRows(async ({ page }) => {
      const { total = 0, rows } = await fetchPage({ limit: PAGE_SIZE, page });
      if (Number(total) > MOST_ROWS) {
        throw new GateError('input', note('zentao.tooManyRows', { total, limit: MOST_ROWS }), 'Narrow it by status.');
      }
      return { total: Number(total), rows };
    }, keyOf);
  }

  /** For people, privileges and the site's settings. Never for bugs, tasks or stories. */
  cached<T>(key: string, load: () => Promise<T>, lifetimeMs?: number): Promise<T> {
    return this.parts.cache.get(key, load, lifetimeMs);
  }

  /** The signed-in user, with their privileges if the site tells them. */
  user(this: Reader<'getMe'>): Promise<Me> {
    const ask = (fields?: string) => this.json('getMe', { query: { fields } }, note('zentao.the.profile'));
    return this.cached('user', async () => (await ask('rights').catch(unlessUnavailable)) ?? ask());
  }

  async me(this: Reader<'getMe'>): Promise<Me['profile']> {
    return (await this.user()).profile;
  }

  site(): Promise<Site> {
    return this.cached('site', async () => {
      const entries = await this.#json('getConfigurations', {}, note('zentao.the.settings')).catch(unlessUnavailable);
      const setting = (name: string) => entries?.find(({ key }) => key === name)?.value?.toString();
      const version = setting('version') ?? (await this.webSettings()).version;
      const locksClosed = { product: setting('CRProduct') === '0', execution: setting('CRExecution') === '0' };
      const language = setting('language');
      return { version, statedZone: setting('timezone'), dialect: dialectOf(version), language, locksClosed };
    });
  }

  /** The zone of the site's clock, which from 21 on ignores the saved one. A profile just read spares a request. */
  timeZone(this: Reader<'getMe'>, fresh?: Me['profile']): Promise<string | undefined> {
    const lastSignIn = async (timeFormat?: 'local') => {
      const asking = this.json('getMe', { query: { timeFormat } }, note('zentao.the.profile'));
      return (await asking.catch(unlessUnavailable))?.profile.last;
    };
    const measure = async () => {
      const { statedZone, version = '' } = await this.site();
      if (Number.parseInt(version, 10) <= 18) return statedZone;
      return zoneOfClock(await lastSignIn('local'), fresh?.last ?? (await lastSignIn()), statedZone);
    };
    return this.cached('zone', measure, ZONE_LIFETIME_MS);
  }

  /** What the site's web side says of itself. Single sign-on may cover that side but not the API. */
  webSettings(): Promise<WebSettings> {
    return this.cached('web', async () => {
      const asking = request('getIndex', { query: { mode: 'getconfig' } });
      return webSettingsIn(await this.context.get(asking).catch(unlessUnavailable));
    });
  }
}

/** Whether a user holds any of a module's privileges. Undefined when the site does not say. */
export function may({ rights }: Me, module: string, methods: string[]): boolean | undefined {
  if (rights?.admin) return true;
  const held = rights?.rights;
  return held ? methods.some((method) => held[module]?.[method]) : undefined;
}
