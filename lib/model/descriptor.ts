import type { Input } from './input.ts';
import type { HttpOptions, NetworkOptions } from './options.ts';
import type { ApiRequest, Endpoint } from './request.ts';
import type { Setting } from './setting.ts';
import type { ToolDefinition } from './tool.ts';
import type { Tracker, TrackerHost } from './tracker.ts';

/** What a gateway knows of a kind of tracker before its code loads. Every part is required. */
export interface Descriptor<Options> {
  label: string;
  tools: ToolDefinition[];
  settings: TrackerSettings<Options>;
  /** Masked from the start, so that one tracker's credential is never written into another. */
  credentials(options: Options): Credentials;
  /** Whether a write's body would delete or replace records. Judged by structure, never by words. */
  deletes(request: ApiRequest): boolean;
  guides(): Promise<Guides>;
  setup(): Promise<Setup<Options>>;
  load(): Promise<Adapter<Options>>;
}

export interface Credentials {
  token?: string;
  password?: string;
  network?: NetworkOptions;
}

/** The settings that the command takes for a tracker. Only the command reads them. */
export interface TrackerSettings<Options> {
  /** `X` also gives the tracker `X_CA_FILE`, `X_CERT_FILE`, `X_KEY_FILE` and `X_HEADERS`. */
  prefix: string;
  /** The setting that says where the site is. */
  url: string;
  /** The settings that say who we are. They are never used for another site, or passed on to a browser. */
  signIn: { user: string; password: string; token: string };
  /** Lists the only projects or products that may be read or written. */
  scope: Setting<string[] | number[]>;
  /** Its other ways to reach the site. `init` saves them from the shell, as it does the proxy. */
  connection: Setting<unknown>[];
  toOptions(site: SiteValues, given: <T>(setting: Setting<T>) => T | undefined): Options;
}

/** What the settings that every tracker has come to. */
export interface SiteValues extends Credentials {
  baseUrl?: string;
  user?: string;
}

/** What `init` and `doctor` need. */
export interface Setup<Options> {
  /** The site's root, as the adapter reads it from a setting. */
  rootOf(address: string, setting: string): string;
  /** The same from the address of a page of the site, which is what people paste. */
  rootOfPasted(address: string, setting: string): string;
  /** Where a person makes a token. With none, `init` asks only for a password. */
  tokenHint: string | undefined;
  probe: {
    /** So that the probe travels as the adapter's requests do. */
    httpOptions(options: Options): HttpOptions;
    /** Asked without credentials, the tracker answers 401. Any other answer comes from something in its way. */
    whoAmI: ApiRequest;
    listing: Listing;
    /** A read whose reply has the site's `version` and, as `cannot`, the writes that it lacks. */
    limits?: string;
  };
}

/** The read that proves a sign-in. Its reply's `total` counts the `noun` that the account can see. */
export interface Listing {
  tool: string;
  args: Record<string, unknown>;
  noun: string;
}

export type PromptName = 'triage_my_work' | 'fix_bug' | 'create_issue_with_followups' | 'log_work';

export interface Guides {
  /** Its section of the field guide, in Markdown. */
  fields: string;
  /** Which tools do the job of each prompt. */
  prompts: Record<PromptName, string>;
}

export interface Adapter<Options> {
  endpoints: Record<string, Endpoint>;
  inputs: Record<string, Input<object>>;
  createTracker(options: Options | undefined, host: TrackerHost): Tracker;
}
