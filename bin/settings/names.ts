import { choice, exact, flag, headers, ids, integer, path, paths, text, words } from './values.ts';

const port = integer(0, 65_535);

/** Every setting, and how its text is read. `.env.example` and docs/settings.md are tested against this. */
export const readers = {
  ZENTAO_BASE_URL: text,
  ZENTAO_ACCOUNT: text,
  ZENTAO_PASSWORD: exact,
  ZENTAO_TOKEN: text,
  ZENTAO_PRODUCTS: ids,
  ZENTAO_HTTP_BACKEND: choice({ builtin: 'builtin', axios: 'builtin', curl: 'curl' }),
  ZENTAO_CA_FILE: path,
  ZENTAO_CERT_FILE: path,
  ZENTAO_KEY_FILE: path,
  ZENTAO_HEADERS: headers,

  JIRA_URL: text,
  JIRA_PERSONAL_TOKEN: text,
  JIRA_USERNAME: text,
  JIRA_PASSWORD: exact,
  JIRA_PROJECTS: words('WEB,OPS'),
  JIRA_CA_FILE: path,
  JIRA_CERT_FILE: path,
  JIRA_KEY_FILE: path,
  JIRA_HEADERS: headers,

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
    ...{ trace: 'debug', debug: 'debug', info: 'info', warn: 'warn', warning: 'warn' },
    ...{ error: 'error', fatal: 'error', silent: 'silent' },
  } as const),

  TICKETGATE_DATA_DIR: path,
  TICKETGATE_TOOLS: words('getMyBugs,getBugDetail'),
  TICKETGATE_READ_ONLY: flag,
  TICKETGATE_FILE_ROOTS: paths,
  TICKETGATE_REVIEW_PORT: port,
  BROWSER: text,
};

export type Name = keyof typeof readers;
export type Values = { [N in Name]?: ReturnType<(typeof readers)[N]> };

/** Settings as they were written, by name. */
export type Texts = Record<string, string | undefined>;

export const NAMES = Object.keys(readers) as Name[];

/** How a name starts when it may have been meant for us. */
export const FAMILIAR = /^(ZENTAO|JIRA|TICKETGATE)_/;

/** Which settings say where a tracker is, and which prove who we are to it. */
export const SITES = {
  zentao: {
    label: 'ZenTao',
    url: 'ZENTAO_BASE_URL',
    user: 'ZENTAO_ACCOUNT',
    password: 'ZENTAO_PASSWORD',
    token: 'ZENTAO_TOKEN',
    caFile: 'ZENTAO_CA_FILE',
    certFile: 'ZENTAO_CERT_FILE',
    keyFile: 'ZENTAO_KEY_FILE',
    headers: 'ZENTAO_HEADERS',
  },
  jira: {
    label: 'Jira',
    url: 'JIRA_URL',
    user: 'JIRA_USERNAME',
    password: 'JIRA_PASSWORD',
    token: 'JIRA_PERSONAL_TOKEN',
    caFile: 'JIRA_CA_FILE',
    certFile: 'JIRA_CERT_FILE',
    keyFile: 'JIRA_KEY_FILE',
    headers: 'JIRA_HEADERS',
  },
} as const;

export type TrackerName = keyof typeof SITES;
export type SiteNames = (typeof SITES)[TrackerName];

export function credentialNames({ user, password, token, certFile, keyFile, headers }: SiteNames): Name[] {
  return [user, password, token, certFile, keyFile, headers];
}
