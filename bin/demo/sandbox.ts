import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ToolResult } from '../../lib/agent/agent.ts';
import { JiraStandIn, jiraAccount, jiraDemoCalls } from '../../lib/sandbox/jira/index.ts';
import { Site } from '../../lib/sandbox/site.ts';
import type { DemoCall } from '../../lib/sandbox/stand-in.ts';
import { ZentaoStandIn, zentaoAccount, zentaoDemoCalls } from '../../lib/sandbox/zentao/index.ts';
import { readSettings, type Settings } from '../settings/index.ts';
import type { CommonName, Texts } from '../settings/names.ts';
import { saveConfig } from '../setup/save-config.ts';
import { jiraView, withItemPages, zentaoView } from './item-pages.ts';
import { serveOnLoopback } from './loopback.ts';
import { triagePlan } from './triage-plan.ts';

/** All that the demo takes from the user's environment: how to serve, and nothing about trackers or data. */
const KEPT: CommonName[] = [
  'MCP_TRANSPORT',
  'HTTP_PORT',
  'TICKETGATE_HTTP_HOST',
  'TICKETGATE_HTTP_TOKEN',
  'TICKETGATE_REVIEW_PORT',
  'LOG_LEVEL',
  'BROWSER',
];

export interface Sandbox {
  settings: Settings;
  /** Points another ticketgate process at the same trackers and queue. */
  configFile: string;
}

/** Runs `use` beside both imitation trackers, then removes every trace. */
export async function withSandbox(env: Texts, use: (sandbox: Sandbox) => Promise<void>): Promise<void> {
  const [zentaoSite, jiraSite] = [new Site(new ZentaoStandIn()), new Site(new JiraStandIn())];
  const zentao = await serveOnLoopback(withItemPages(zentaoSite, (url) => zentaoView(zentaoSite.tracker, url)));
  const jira = await serveOnLoopback(withItemPages(jiraSite, (url) => jiraView(jiraSite.tracker, url)));
  const directory = await mkdtemp(join(tmpdir(), 'ticketgate-demo-'));
  try {
    const configFile = join(directory, 'demo.env');
    const saved = {
      ZENTAO_BASE_URL: zentao.origin,
      ZENTAO_ACCOUNT: zentaoAccount.account,
      ZENTAO_PASSWORD: zentaoAccount.password,
      JIRA_URL: jira.origin,
      JIRA_PERSONAL_TOKEN: jiraAccount.token,
      TICKETGATE_DATA_DIR: join(directory, 'data'),
    };
    saveConfig(configFile, saved);
    const kept = Object.fromEntries(KEPT.map((name) => [name, env[name]]));
    const settings = { ...readSettings(kept, saved, configFile), reviewCommand: 'ticketgate review --demo' };
    await use({ settings, configFile });
  } finally {
    await Promise.all([zentao.close(), jira.close(), rm(directory, { recursive: true, force: true })]);
  }
}

export async function queueDemoBatch(callTool: (tool: string, args: Record<string, unknown>) => Promise<ToolResult>) {
  const calls = [triagePlan, ...jiraDemoCalls, ...zentaoDemoCalls];
  const isPlan = ({ args }: DemoCall) => Array.isArray(args.steps);
  // Plans come first, so that the first screen shows them.
  for (const { tool, args } of [...calls.filter(isPlan), ...calls.filter((call) => !isPlan(call))]) {
    const { isError, content } = await callTool(tool, args);
    if (isError) throw new Error(`The demo's ${tool} was refused: ${JSON.stringify(content)}`);
  }
}
