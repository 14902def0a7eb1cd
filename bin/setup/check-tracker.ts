import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Agent } from '../../lib/agent/agent.ts';
import { createGateway } from '../../lib/gateway.ts';
import type { Listing } from '../../lib/model/descriptor.ts';
import { type ErrorKind, messageOf } from '../../lib/model/errors.ts';
import { descriptors, type GatewayOptions, type OptionsOf, type TrackerName } from '../../lib/trackers/registry.ts';
import { type Site, siteOf } from '../settings/sites.ts';
import { checkSite } from './check-site.ts';
import type { Fault, Finding } from './finding.ts';

const FAULTS: Partial<Record<ErrorKind, Fault>> = {
  config: 'settings',
  auth: 'sign-in',
  denied: 'privilege',
  network: 'connection',
};

/** Signs in once, the way that the server would, and says what failed first. */
export async function checkTracker<Name extends TrackerName>(tracker: Name, options: GatewayOptions): Promise<Finding> {
  const site = siteOf(tracker);
  const { rootOf, probe } = await descriptors[tracker].setup();
  const trackers: Partial<OptionsOf> = options;
  const own = trackers[tracker];
  let baseUrl: string;
  try {
    baseUrl = rootOf(own?.baseUrl ?? '', site.url);
  } catch (error) {
    return { fault: 'address', text: messageOf(error) };
  }
  const http = own ? probe.httpOptions(own) : {};
  const { requestTimeoutMs } = options;
  const { isReachable, obstacle } = await checkSite(site, baseUrl, { whoAmI: probe.whoAmI, http, requestTimeoutMs });
  if (obstacle && !isReachable) return obstacle;
  // Some gateways turn strangers away and let a token through, so an obstacle counts only if the sign-in fails too.
  const finding = await withAgent(options, async (agent) => {
    const signedIn = await signIn(agent, site, probe.listing, baseUrl);
    return signedIn.fault || !probe.limits ? signedIn : { text: signedIn.text + (await limitsOf(agent, probe.limits)) };
  });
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

async function limitsOf(agent: Agent, tool: string): Promise<string> {
  const { content } = await agent.callTool(tool, {});
  const { version = 'unknown', cannot }: { version?: string; cannot?: string[] } = JSON.parse(
    (content[0] as { text: string }).text,
  );
  return cannot ? `. On this version (${version}), ticketgate cannot: ${cannot.join('; ')}` : '';
}

async function signIn(agent: Agent, site: Site, { tool, args, noun }: Listing, baseUrl: string): Promise<Finding> {
  const { content, isError } = await agent.callTool(tool, args);
  const reply: { total: number; error: string; kind: ErrorKind } = JSON.parse((content[0] as { text: string }).text);
  if (isError) {
    return { fault: FAULTS[reply.kind] ?? 'tracker', text: reply.error };
  }
  if (reply.total > 0) return { text: `signed in to ${baseUrl}; ${noun} in view: ${reply.total}` };
  return {
    fault: 'privilege',
    text: `Signed in to ${baseUrl}, but no ${noun} are in view.`,
    fix: `Ask the administrator for access, and check ${site.scope.name} if it is set.`,
  };
}
