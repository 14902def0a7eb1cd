import { zentaoBugs } from './zentao-bugs.ts';
import { zentaoDay } from './zentao-day.ts';
import { zentaoReads } from './zentao-reads.ts';
import { zentaoWork } from './zentao-work.ts';

const { ZENTAO_BASE_URL, ZENTAO_ACCOUNT, ZENTAO_PASSWORD, ZENTAO_TEST_PRODUCT, ZENTAO_HTTP_BACKEND } = process.env;
if (!(ZENTAO_BASE_URL && ZENTAO_ACCOUNT && ZENTAO_PASSWORD && ZENTAO_TEST_PRODUCT)) {
  throw new Error('Set ZENTAO_BASE_URL, ZENTAO_ACCOUNT, ZENTAO_PASSWORD and ZENTAO_TEST_PRODUCT. See docs/zentao.md.');
}

const site = () => ({
  baseUrl: ZENTAO_BASE_URL.replace(/(\/api\.php\/v1)?\/?$/, ''),
  account: ZENTAO_ACCOUNT,
  password: ZENTAO_PASSWORD,
  productId: Number(ZENTAO_TEST_PRODUCT),
  httpBackend: ZENTAO_HTTP_BACKEND,
});

zentaoDay(site);
zentaoBugs(site);
zentaoReads(site);
zentaoWork(site);
