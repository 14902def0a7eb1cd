import { describe } from 'vitest';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { zentaoReads } from '../live/zentao-reads.ts';
import { useMsw } from '../support/sites.ts';
import { VERSIONS } from './support.ts';

const serve = useMsw();

describe.each(VERSIONS)('the live reports on the stand-in for %s', (version) => {
  zentaoReads(() => {
    const zentao = new ZentaoStandIn({ version });
    const { account } = zentaoAccount;
    zentao.addStory({ title: '结算更快', isRequirement: true, assignedTo: account });
    zentao.record(zentao.tasks.get(42), { actor: account, action: 'started' });
    zentao.tasks.get(42).efforts = [{ account, date: '2026-09-01', consumed: 2, work: '' }];
    return { baseUrl: `${serve(zentao).origin}/zentao`, ...zentaoAccount, productId: 1 };
  });
});
