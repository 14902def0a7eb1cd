import { beforeAll, describe } from 'vitest';
import { serveOnLoopback } from '../../bin/demo/loopback.ts';
import { Site } from '../../lib/sandbox/site.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { zentaoDay } from '../live/zentao-day.ts';
import { VERSIONS } from './support.ts';

describe.each(VERSIONS)('the live suite on the stand-in for %s', (version) => {
  let baseUrl: string;
  beforeAll(async () => {
    const { origin, close } = await serveOnLoopback(new Site(new ZentaoStandIn({ version })));
    baseUrl = `${origin}/zentao`;
    return close;
  });
  zentaoDay(() => ({ baseUrl, ...zentaoAccount, productId: 1 }));
});
