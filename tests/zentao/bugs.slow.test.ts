import { beforeAll, describe } from 'vitest';
import { serveOnLoopback } from '../../bin/demo/loopback.ts';
import { Site } from '../../lib/sandbox/site.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { zentaoBugs } from '../live/zentao-bugs.ts';

describe.each([
  ['22.4', 'PATH_INFO'],
  ['21.7.5', 'GET'],
  ['18.10', 'GET'],
  ['17.8', 'PATH_INFO'],
])('the live suite for bugs on the stand-in for %s, with %s addresses', (version, urlStyle) => {
  let baseUrl: string;
  beforeAll(async () => {
    const zentao = Object.assign(new ZentaoStandIn({ version }), { urlStyle });
    const { origin, close } = await serveOnLoopback(new Site(zentao));
    baseUrl = `${origin}/zentao`;
    return close;
  });
  zentaoBugs(() => ({ baseUrl, ...zentaoAccount, productId: 1 }));
});
