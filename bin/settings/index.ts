import { dirname, resolve } from 'node:path';
import type { GatewayOptions, TrackerName } from '../../lib/trackers/registry.ts';
import { CommandError } from '../command-error.ts';
import { commandLine } from '../command-line.ts';
import { parseConfig, readConfigText, userPaths } from './config-file.ts';
import { mergeLayers } from './layers.ts';
import { siteValues, type Texts, type Values } from './names.ts';
import { path } from './paths.ts';
import { SITES } from './sites.ts';
import { setUpSites, trackerOptions } from './tracker-options.ts';
import { checkUnknownNames } from './unknown-names.ts';

export interface HttpSettings {
  host: string;
  port: number;
  token?: string;
}

export interface Settings {
  gateway: GatewayOptions;
  /** Those that have an address or a credential. */
  trackers: TrackerName[];
  transport: 'stdio' | 'http';
  http: HttpSettings;
  logLevel: NonNullable<Values['LOG_LEVEL']>;
  reviewPort?: number;
  /** Opens the same queue from a terminal. */
  reviewCommand: string;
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
  if (content === undefined && givenFile !== undefined) throw new CommandError(`There is no file ${file}.`);
  return readSettings(env, parseConfig(content ?? '', file), file);
}

export function readSettings(env: Texts, saved: Texts, file: string): Settings {
  const environment = { source: 'the environment', texts: env, directory: resolve() };
  const config = { source: file, texts: saved, directory: dirname(file) };
  const { values, warnings } = mergeLayers(environment, config);
  return {
    gateway: gatewayOptions(values, file, env.NODE_EXTRA_CA_CERTS || undefined),
    trackers: setUpSites(values).map(({ tracker }) => tracker),
    transport: values.MCP_TRANSPORT ?? 'stdio',
    http: {
      host: values.TICKETGATE_HTTP_HOST ?? '127.0.0.1',
      port: values.HTTP_PORT ?? 3000,
      token: values.TICKETGATE_HTTP_TOKEN,
    },
    logLevel: values.LOG_LEVEL ?? 'info',
    reviewPort: values.TICKETGATE_REVIEW_PORT,
    reviewCommand: reviewCommand(file, values.TICKETGATE_DATA_DIR),
    browser: values.BROWSER,
    warnings: [...warnings, ...checkUnknownNames(environment, config)],
  };
}

function gatewayOptions(values: Values, file: string, nodeExtraCaFile: string | undefined): GatewayOptions {
  const { configDir, dataDir } = userPaths();
  const network = {
    httpProxy: values.HTTP_PROXY,
    httpsProxy: values.HTTPS_PROXY,
    noProxy: values.NO_PROXY,
    nodeExtraCaFile,
  };
  const keyFiles = SITES.map((site) => siteValues(values, site)).flatMap((own) => own.keyFile ?? own.certFile ?? []);
  return {
    ...trackerOptions(values, network),
    dataDir: values.TICKETGATE_DATA_DIR ?? dataDir,
    secrets: values.TICKETGATE_HTTP_TOKEN ? [values.TICKETGATE_HTTP_TOKEN] : undefined,
    tools: values.TICKETGATE_TOOLS,
    readOnly: values.TICKETGATE_READ_ONLY,
    fileRoots: values.TICKETGATE_FILE_ROOTS,
    protectedPaths: [file, configDir, dataDir, ...keyFiles],
    requestTimeoutMs: values.REQUEST_TIMEOUT_MS,
    retryCount: values.RETRY_COUNT,
    reviewHint: `Ask the user to run \`${reviewCommand(file, values.TICKETGATE_DATA_DIR)}\` in a terminal.`,
  };
}

/** A terminal has neither this server's arguments nor its environment, and must find the same queue. */
function reviewCommand(file: string, dataDir: string | undefined): string {
  const config = file === userPaths().configFile ? [] : ['--config', file];
  return commandLine(['ticketgate', 'review', ...config, ...(dataDir ? ['--data-dir', dataDir] : [])]);
}
