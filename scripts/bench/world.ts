import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveOnLoopback } from '../../bin/demo/loopback.ts';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { Site } from '../../lib/sandbox/site.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';

export type World = Awaited<ReturnType<typeof startWorld>>;

/** Both stand-ins on loopback. At scale 10 they hold ten times the issues, bugs and comments. */
export async function startWorld(scale: number) {
  const jira = new Site(new JiraStandIn({ extraIssues: 20 * scale }));
  const zentao = new Site(new ZentaoStandIn({ extraBugs: 75 * (scale - 1) }));
  for (let n = 0; n < 10 * (scale - 1); n++) {
    const comment = `Run ${n}: 在预发环境再次复现，金额仍然不对。 The totals differ by ${n} cents.`;
    jira.tracker.addComment('SHOP-1', 'lin', comment);
    for (const id of [101, 102])
      zentao.tracker.record(zentao.tracker.bugs.get(id) ?? { history: [] }, {
        actor: 'marco',
        action: 'commented',
        comment,
      });
  }
  const [jiraSite, zentaoSite] = await Promise.all([serveOnLoopback(jira), serveOnLoopback(zentao)]);
  const directory = mkdtempSync(join(tmpdir(), 'ticketgate-bench-'));
  const zentaoEnv = {
    ZENTAO_BASE_URL: zentaoSite.origin,
    ZENTAO_ACCOUNT: zentaoAccount.account,
    ZENTAO_PASSWORD: zentaoAccount.password,
  };
  return {
    jira,
    zentao,
    zentaoEnv,
    env: { ...zentaoEnv, JIRA_URL: jiraSite.origin, JIRA_PERSONAL_TOKEN: jiraAccount.token },
    options: {
      jira: { baseUrl: jiraSite.origin, token: jiraAccount.token },
      zentao: { baseUrl: zentaoSite.origin, ...zentaoAccount },
    },
    newHome: () => mkdtempSync(join(directory, 'home-')),
    async close() {
      await Promise.all([jiraSite.close(), zentaoSite.close()]);
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
