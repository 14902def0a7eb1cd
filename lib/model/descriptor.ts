import type { Input } from './input.ts';
import type { NetworkOptions } from './options.ts';
import type { ApiRequest, Endpoint } from './request.ts';
import type { ToolDefinition } from './tool.ts';
import type { Tracker, TrackerHost } from './tracker.ts';

/** What a gateway knows of a kind of tracker before its code loads. Every part is required. */
export interface Descriptor<Options> {
  label: string;
  tools: ToolDefinition[];
  /** Masked from the start, so that one tracker's credential is never written into another. */
  credentials(options: Options): Credentials;
  /** Whether a write's body would delete or replace records. Judged by structure, never by words. */
  deletes(request: ApiRequest): boolean;
  guides(): Promise<Guides>;
  load(): Promise<Adapter<Options>>;
}

export interface Credentials {
  token?: string;
  password?: string;
  network?: NetworkOptions;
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
