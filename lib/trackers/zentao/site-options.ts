import type { TrackerSettings } from '../../model/descriptor.ts';
import type { HttpOptions, NetworkOptions } from '../../model/options.ts';
import { choice, ids } from '../../model/setting.ts';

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

const products = { name: 'ZENTAO_PRODUCTS', read: ids };
const backend = { name: 'ZENTAO_HTTP_BACKEND', read: choice({ builtin: 'builtin', axios: 'builtin', curl: 'curl' }) };

export const settings: TrackerSettings<ZentaoOptions> = {
  prefix: 'ZENTAO',
  url: 'ZENTAO_BASE_URL',
  signIn: { user: 'ZENTAO_ACCOUNT', password: 'ZENTAO_PASSWORD', token: 'ZENTAO_TOKEN' },
  scope: products,
  connection: [backend],
  toOptions: ({ user, ...site }, given) => ({
    ...site,
    account: user,
    products: given(products),
    httpBackend: given(backend) ?? 'builtin',
  }),
};

export function httpOptionsOf({ network, httpBackend }: ZentaoOptions): HttpOptions {
  return { network, backend: httpBackend && { kind: httpBackend, setting: backend.name } };
}
