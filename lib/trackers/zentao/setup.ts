import { request } from '../../../generated/zentao/client.ts';
import type { Setup } from '../../model/descriptor.ts';
import { rootOf } from './settings.ts';
import { httpOptionsOf, type ZentaoOptions } from './site-options.ts';

export const setup: Setup<ZentaoOptions> = {
  rootOf,
  rootOfPasted: rootOf,
  tokenHint: undefined,
  probe: {
    httpOptions: httpOptionsOf,
    whoAmI: request('getMe', {}),
    listing: { tool: 'getProducts', args: {}, noun: 'products' },
    limits: 'healthCheck',
  },
};
