import { describe } from 'vitest';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { zentaoWork } from '../live/zentao-work.ts';
import { useMsw } from '../support/sites.ts';

const serve = useMsw();

describe.each([
  ['22.4', 'PATH_INFO'],
  ['21.7.5', 'PATH_INFO'],
  ['18.10', 'PATH_INFO'],
  ['18.3', 'GET'],
  ['17.8', 'PATH_INFO'],
])('the live suite for work on the stand-in for %s, with %s addresses', (version, urlStyle) => {
  zentaoWork(() => {
    const { origin } = serve(Object.assign(new ZentaoStandIn({ version }), { urlStyle }));
    return { baseUrl: `${origin}/zentao`, ...zentaoAccount, productId: 1 };
  });
});
