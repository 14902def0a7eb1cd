import type { NetworkOptions } from '../../model/options.ts';

export interface JiraOptions {
  baseUrl?: string;
  token?: string;
  username?: string;
  password?: string;
  /** Keys of the only projects that may be read or written. */
  projects?: string[];
  network?: NetworkOptions;
}
