import { dirname, resolve } from 'node:path';
import { englishOnly } from '../../lib/model/errors.ts';
import type { NetworkOptions } from '../../lib/model/options.ts';
import type { GatewayOptions } from '../../lib/trackers/registry.ts';
import { commandLine } from '../command-line.ts';
import { parseConfig, readConfigText, userPaths } from './config-file.ts';
import { mergeLayers } from './layers.ts';
import { SITES, type SiteNames, type Texts, type Values } from './names.ts';
import { checkUnknownNames } from './unknown-names.ts';
import { path } from './values.ts';

export interface HttpSettings {
  host: string;
  port: number;
  token?: string;
}

export interface Settings {
  gateway: GatewayOptions;
  transport: 'stdio' | 'http';
  http: HttpSettings;
  logLevel: NonNullable<Values['LOG_LEVEL']>;
  reviewPort?: number;
  browser?: string;
  warnings: string[];
}

/** The file that `--config` names, else the user's own. Never one that merely lies in the working directory. */
export function configFileOf(given: string | undefined): string {
  return given === undefined ? userPaths().configFile : path(given, '.');
}

export function loadSettings(env: Texts, givenFile?: string): Settings {
  const file = configFileOf(givenFile);
  const content = readConfigText(file);
  if (content === undefined && givenFile !== undefined) throw englishOnly('config', `There is no file ${file}.`);
  return readSettings(env, parseConfig(content ?? '', file), file);
}

export function readSettings(env: Texts, saved: Texts, file: string): Settings {
  const environment = { source: 'the environment', texts: env, directory: resolve() };
  const config = { source: file, texts: saved, directory: dirname(file) };
  const { values, warnings } = mergeLayers(environment, config);
  return {
    gateway: gatewayOptions(values, file),
    transport: values.MCP_TRANSPORT ?? 'stdio',
    http: {
      host: values.TICKETGATE_HTTP_HOST ?? '127.0.0.1',
      port: values.HTTP_PORT ?? 3000,
      token: values.TICKETGATE_HTTP_TOKEN,
    },
    logLevel: values.LOG_LEVEL ?? 'info',
    reviewPort: values.TICKETGATE_REVIEW_PORT,
    browser: values.BROWSER,
    warnings: [...warnings, ...checkUnknownNames(environment, config)],
  };
}

function gatewayOptions(values: Values, file: string): GatewayOptions {
  const { configDir, dataDir } = userPaths();
  // Half a sign-in counts, so that the tracker's tools appear and say what is missing.
  const isSetUp = ({ url, password, token }: SiteNames) => Boolean(values[url] ?? values[password] ?? values[token]);
  const common = (site: SiteNames) => ({
    baseUrl: values[site.url],
    password: values[site.password],
    token: values[site.token],
    network: networkOptions(values, site),
  });
  const zentao = {
    ...common(SITES.zentao),
    account: values.ZENTAO_ACCOUNT,
    products: values.ZENTAO_PRODUCTS,
    httpBackend: values.ZENTAO_HTTP_BACKEND ?? 'builtin',
  };
  const jira = { ...common(SITES.jira), username: values.JIRA_USERNAME, projects: values.JIRA_PROJECTS };
  const keyFiles = Object.values(SITES).flatMap((site) => values[site.keyFile] ?? values[site.certFile] ?? []);
  return {
    // With no tracker set up, the scope and the proxy still bind whatever `initZentao` signs in to.
    zentao: isSetUp(SITES.zentao) || !isSetUp(SITES.jira) ? zentao : undefined,
    jira: isSetUp(SITES.jira) ? jira : undefined,
    dataDir: values.TICKETGATE_DATA_DIR ?? dataDir,
    secrets: values.TICKETGATE_HTTP_TOKEN ? [values.TICKETGATE_HTTP_TOKEN] : undefined,
    tools: values.TICKETGATE_TOOLS,
    readOnly: values.TICKETGATE_READ_ONLY,
    fileRoots: values.TICKETGATE_FILE_ROOTS,
    protectedPaths: [file, configDir, dataDir, ...keyFiles],
    requestTimeoutMs: values.REQUEST_TIMEOUT_MS,
    retryCount: values.RETRY_COUNT,
    reviewHint: reviewHint(file, values.TICKETGATE_DATA_DIR),
  };
}

/** A terminal has neither this server's arguments nor its environment, and must find the same queue. */
function reviewHint(file: string, dataDir: string | undefined): string {
  const config = file === userPaths().configFile ? [] : ['--config', file];
  const command = commandLine(['ticketgate', 'review', ...config, ...(dataDir ? ['--data-dir', dataDir] : [])]);
  return `Ask the user to run \`${command}\` in a terminal.`;
}

function networkOptions(values: Values, site: SiteNames): NetworkOptions {
  return {
    httpProxy: values.HTTP_PROXY,
    httpsProxy: values.HTTPS_PROXY,
    noProxy: values.NO_PROXY,
    caFile: values[site.caFile],
    // These are credentials, and without a configured site the agent chooses where requests go.
    ...(values[site.url] && {
      certFile: values[site.certFile],
      keyFile: values[site.keyFile],
      headers: values[site.headers],
    }),
  };
}
