import type { operations } from '../../../generated/zentao/api.ts';
import { type ReadEndpoint, request } from '../../../generated/zentao/client.ts';
import { englishOnly, GateError } from '../../model/errors.ts';
import type { Answer, Call } from '../../model/request.ts';
import type { Context, Scope } from '../../model/tracker.ts';
import { escapedTexts } from './escaped-text.ts';
import { note } from './messages.ts';
import { jsonOf, unlessUnavailable } from './replies.ts';
import { type Dialect, dialectOf } from './versions.ts';
import { webSettings } from './web-settings.ts';

export type Memory = Map<string, { value: Promise<unknown>; until: number }>;
export type Me = Answer<operations['getMe']>;

export interface Paging {
  limit: number;
  page: number;
}

export interface Site {
  version: string | undefined;
  timeZone: string | undefined;
  dialect: Dialect;
}

const PAGE_SIZE = 1000;
const MOST_ROWS = 20_000;
/** How long people, privileges and the site's settings are remembered. Bugs, tasks and stories never are. */
const MEMORY_MS = 60_000;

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
};

/** Typed reads for one tool call. */
export class Reader {
  constructor(
    readonly context: Context,
    readonly baseUrl: string,
    readonly scope: Scope,
    private readonly memory: Memory,
  ) {}

  /** `what` names the thing read, in errors. Titles and names come back as plain text on every version. */
  async json<Id extends ReadEndpoint>(
    id: Id,
    call: Call<operations[Id]>,
    what: string,
  ): Promise<Answer<operations[Id]>> {
    const reply = await this.context.get(request(id, call));
    const data = jsonOf<Answer<operations[Id]> & object>(reply, what);
    const telltale = TELLTALE[id];
    if (telltale && !(telltale in data)) throw new GateError('tracker', note('zentao.unexpected', { what }));
    // The version costs a request, so it is asked only when a text reads differently by version.
    const escaped = id === 'getConfigurations' ? [] : escapedTexts(data);
    if (escaped.length > 0 && (await this.site()).dialect.escapesTitles) for (const restore of escaped) restore();
    return data;
  }

  /** Every row of a list. A page past the end repeats the last one, so the total says when to stop. */
  async all<Row>(
    fetchPage: (paging: Paging) => Promise<{ total?: number | string; rows: Row[] }>,
    keyOf: (row: Row) => unknown,
  ): Promise<Row[]> {
    const found = new Map<unknown, Row>();
    for (let page = 1; ; page++) {
      const { total = 0, rows } = await fetchPage({ limit: PAGE_SIZE, page });
      if (Number(total) > MOST_ROWS) {
        throw englishOnly('input', `That means reading ${total} rows; the limit is ${MOST_ROWS}. Narrow it by status.`);
      }
      const known = found.size;
      for (const row of rows) found.set(keyOf(row), row);
      if (found.size >= Number(total) || found.size === known) return [...found.values()];
    }
  }

  remember<T>(key: string, load: () => Promise<T>, forMs = MEMORY_MS): Promise<T> {
    const kept = this.memory.get(key);
    if (kept && kept.until > Date.now()) return kept.value as Promise<T>;
    const value = load();
    this.memory.set(key, { value, until: Date.now() + forMs });
    value.catch(() => this.memory.delete(key));
    return value;
  }

  /** The signed-in user, with their privileges if the site tells them. */
  user(): Promise<Me> {
    const ask = (fields?: string) => this.json('getMe', { query: { fields } }, 'your profile');
    return this.remember('user', async () => (await ask('rights').catch(unlessUnavailable)) ?? ask());
  }

  async me(): Promise<Me['profile']> {
    return (await this.user()).profile;
  }

  site(): Promise<Site> {
    return this.remember('site', async () => {
      const entries = await this.json('getConfigurations', {}, "the site's settings").catch(unlessUnavailable);
      const setting = (name: string) => entries?.find(({ key }) => key === name)?.value?.toString();
      const version = setting('version') ?? (await webSettings(this)).version;
      return { version, timeZone: setting('timezone'), dialect: dialectOf(version) };
    });
  }
}

/** Whether a user holds any of a module's privileges. Undefined when the site does not say. */
export function may({ rights }: Me, module: string, methods: string[]): boolean | undefined {
  if (rights?.admin) return true;
  const held = rights?.rights;
  return held ? methods.some((method) => held[module]?.[method]) : undefined;
}
