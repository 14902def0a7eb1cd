import type { NetworkOptions } from '../../model/options.ts';

export interface ZentaoOptions {
  /** The site's root, or its `…/api.php/v1`. */
  baseUrl?: string;
  account?: string;
  password?: string;
  token?: string;
  /** Ids of the only products that may be read or written. */
  products?: number[];
  httpBackend?: 'builtin' | 'curl';
  network?: NetworkOptions;
}
