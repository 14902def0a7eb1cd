import type { Clock } from './clock.ts';

/** How to reach one tracker through a company network. */
export interface NetworkOptions {
  httpProxy?: string;
  httpsProxy?: string;
  /** Hosts to reach directly, in `NO_PROXY` syntax. */
  noProxy?: string;
  /** PEM file of authorities to trust besides the built-in ones, for the site and for an https proxy. */
  caFile?: string;
  /** What `NODE_EXTRA_CA_CERTS` names. Before 22.15, Node forgets those authorities once `caFile` is given. */
  nodeExtraCaFile?: string;
  /** PEM files of a client certificate and its key. */
  certFile?: string;
  keyFile?: string;
  /** Sent with every request to this tracker. All but well-known plain ones are treated as secret. */
  headers?: Record<string, string>;
}

/** How one site's requests travel. */
export interface HttpOptions {
  network?: NetworkOptions;
  /** Given by a tracker that offers the choice, with the setting that makes it, for faults to point to. */
  backend?: { kind: 'builtin' | 'curl'; setting: string };
}

export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** `console` and pino both fit. Secrets are masked before a line gets here. */
export type Logger = Record<LogLevel, (message: string) => void>;

/** The options that no one tracker owns. */
export interface CommonOptions {
  /** Holds the two databases. Gateways that share it share one queue. */
  dataDir: string;
  /** Names of the only tools to offer. */
  tools?: string[];
  /** Offers and sends no writes, whatever `tools` says. */
  readOnly?: boolean;
  /** The only directories that files may be read from. */
  fileRoots?: string[];
  /** Files and directories that are never read, besides `dataDir`. */
  protectedPaths?: string[];
  /** The host's own tokens, to keep out of replies, logs and the tracker like the trackers' own. */
  secrets?: string[];
  requestTimeoutMs?: number;
  retryCount?: number;
  /** Replaces the built-in HTTP client, and with it the proxy and TLS options. */
  fetch?: typeof fetch;
  /** Replaces the system's time and waiting, in tests. */
  clock?: Clock;
  logger?: Logger;
  /** Brings up the host's review interface when the agent asks. Resolves to whether it appeared, or was there. */
  showQueue?(): Promise<boolean | 'already open'>;
  /** What the agent is told when it did not. */
  reviewHint?: string;
}
