import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Agent } from '../../lib/agent/agent.ts';
import { createGateway } from '../../lib/gateway.ts';
import { siteUrl } from '../../lib/http/site-url.ts';
import { type ErrorKind, messageOf } from '../../lib/model/errors.ts';
import type { GatewayOptions } from '../../lib/trackers/registry.ts';
import { rootOf } from '../../lib/trackers/zentao/settings.ts';
import { SITES, type TrackerName } from '../settings/names.ts';
import { checkSite } from './check-site.ts';
import type { Fault, Finding } from './finding.ts';

/** The read that proves a sign-in, and that the account can see something. */
const LISTS = {
  zentao: { tool: 'getProducts', args: {}, noun: 'products', scope: 'ZENTAO_PRODUCTS' },
  jira: { tool: 'jira_query_meta', args: { kind: 'projects' }, noun: 'projects', scope: 'JIRA_PROJECTS' },
};

const FAULTS: Partial<Record<ErrorKind, Fault>> = {
  config: 'settings',
  auth: 'sign-in',
  denied: 'privilege',
  network: 'connection',
};

/** Signs in once, the way that the server would, and says what failed first. */
export async function checkTracker(tracker: TrackerName, options: GatewayOptions): Promise<Finding> {
  const { url } = SITES[tracker];
  let baseUrl: string;
  try {
    baseUrl = (tracker === 'zentao' ? rootOf : siteUrl)(options[tracker]?.baseUrl ?? '', url);
  } catch (error) {
    return { fault: 'address', text: messageOf(error) };
  }
  const { isReachable, obstacle } = await checkSite(tracker, baseUrl, options);
  if (obstacle && !isReachable) return obstacle;
  // Some gateways turn strangers away and let a token through, so an obstacle counts only if the sign-in fails too.
  const finding = await withAgent(options, (agent) => signIn(agent, tracker, baseUrl));
  return obstacle && finding.fault ? obstacle : finding;
}

/** On data of its own, because a gateway sends whatever is approved in the queue that it shares. */
async function withAgent(options: GatewayOptions, use: (agent: Agent) => Promise<Finding>): Promise<Finding> {
  const dataDir = await mkdtemp(join(tmpdir(), 'ticketgate-check-'));
  const gateway = createGateway({ ...options, dataDir, tools: undefined, retryCount: 0 });
  try {
    return await use(gateway.agent);
  } finally {
    await gateway.close();
    await rm(dataDir, { recursive: true, force: true });
  }
}

async function signIn(agent: Agent, tracker: TrackerName, baseUrl: string): Promise<Finding> {
  const { tool, args, noun, scope } = LISTS[tracker];
  const { content, isError } = await agent.callTool(tool, args);
  const reply: { total: number; error: string; kind: ErrorKind } = JSON.parse((content[0] as { text: string }).text);
  if (isError) {
    return { fault: FAULTS[reply.kind] ?? 'tracker', text: reply.error };
  }
  if (reply.total > 0) return { text: `signed in to ${baseUrl}; ${noun} in view: ${reply.total}` };
  return {
    fault: 'privilege',
    text: `Signed in to ${baseUrl}, but no ${noun} are in view.`,
    fix: `Ask the administrator for access, and check ${scope} if it is set.`,
  };
}
