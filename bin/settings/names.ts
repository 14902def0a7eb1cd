import { choice, exact, flag, headers, integer, text, words } from '../../lib/model/setting.ts';
import { descriptors, trackerNames } from '../../lib/trackers/registry.ts';
import { path, paths } from './paths.ts';
import { SITES, type Site } from './sites.ts';

/** `directory` is what a relative path starts from. */
type Readers = Record<string, (text: string, directory: string) => unknown>;
type ValuesOf<R extends Readers> = { [Name in keyof R]?: ReturnType<R[Name]> };

const SOME_TOOLS = trackerNames.flatMap((name) => descriptors[name].tools[0]?.listing.name ?? []).join();

const port = integer(0, 65_535);

const commonReaders = {
  HTTPS_PROXY: text,
  HTTP_PROXY: text,
  NO_PROXY: text,
  REQUEST_TIMEOUT_MS: integer(1, 3_600_000),
  RETRY_COUNT: integer(0, 100),

  MCP_TRANSPORT: choice({ stdio: 'stdio', http: 'http', 'streamable-http': 'http' }),
  HTTP_PORT: port,
  TICKETGATE_HTTP_HOST: text,
  TICKETGATE_HTTP_TOKEN: text,
  // Other programs read this name too, so their usual words pass.
  LOG_LEVEL: choice({
    trace: 'debug',
    debug: 'debug',
    info: 'info',
    warn: 'warn',
    warning: 'warn',
    error: 'error',
    fatal: 'error',
    silent: 'silent',
  }),

  TICKETGATE_DATA_DIR: path,
  TICKETGATE_TOOLS: words(SOME_TOOLS),
  TICKETGATE_READ_ONLY: flag,
  TICKETGATE_FILE_ROOTS: paths,
  TICKETGATE_REVIEW_PORT: port,
  BROWSER: text,
};

/** The settings that every tracker has, each under a name of its own. */
const siteReaders = {
  url: text,
  user: text,
  password: exact,
  token: text,
  caFile: path,
  certFile: path,
  keyFile: path,
  headers,
};
const ROLES = Object.keys(siteReaders) as (keyof typeof siteReaders)[];

/** Every setting, and how its text is read. `.env.example` and the manual are tested against this. */
export const readers: Readers = Object.assign({}, ...SITES.map(readersOf), commonReaders);

export const NAMES = Object.keys(readers);

export type CommonName = keyof typeof commonReaders;
export type Values = ValuesOf<typeof commonReaders> & Record<string, unknown>;

/** Settings as they were written, by name. */
export type Texts = Record<string, string | undefined>;

/** How a name starts when it may have been meant for us. */
export const FAMILIAR = new RegExp(`^(${SITES.map(({ prefix }) => prefix).join('|')}|TICKETGATE)_`);

export function siteValues(values: Values, site: Site): ValuesOf<typeof siteReaders> {
  return Object.fromEntries(ROLES.map((role) => [role, values[site[role]]]));
}

function readersOf(site: Site): Readers {
  const shared = ROLES.map((role) => [site[role], siteReaders[role]]);
  const own = [site.scope, ...site.connection].map(({ name, read }) => [name, read]);
  return Object.fromEntries([...shared, ...own]);
}
