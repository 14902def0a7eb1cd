import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { describe } from '../../lib/index.ts';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { startGateway, tempDir } from '../support/gateway.ts';
import { useMsw } from '../support/sites.ts';

export const withPassword = { token: undefined, username: jiraAccount.username, password: jiraAccount.password };

/** Call once at the top of a test file. The result starts a gateway on a fresh stand-in. */
export function useJira() {
  const serve = useMsw();
  return ({ version, contextPath = '', standIn, gateway, ...options } = {}) => {
    const jira = standIn ?? new JiraStandIn({ version, contextPath });
    const site = serve(jira);
    const baseUrl = site.origin + contextPath;
    const gate = startGateway({ jira: { baseUrl, token: jiraAccount.token, ...options }, retryCount: 0, ...gateway });
    onTestFinished(() => untilQuiet(site));
    return {
      ...gate,
      jira,
      site,
      baseUrl,
      fieldsOf: (key) => jira.issue(key).fields,
      /** Queues a write, and returns its card. */
      queue: async (tool, args) => gate.review.operation((await gate.call(tool, args)).operation_id),
      /** An operation's row in the execution log. */
      async logOf({ id }) {
        const { columns, rows } = await gate.call('jira_get_execution_log', { operation_ids: [id] });
        return Object.fromEntries(columns.map((column, index) => [column, rows[0][index]]));
      },
    };
  };
}

/** A refused call does not wait for the reads that it started beside the one that failed. */
async function untilQuiet({ visits }) {
  for (let seen = -1; seen < visits.length || visits.some(({ endedAt }) => !endedAt); await sleep(15))
    seen = visits.length;
}

export const words = (notes) =>
  [notes]
    .flat()
    .map((note) => describe(note))
    .join(' ');
export const bodyOf = (visit) => JSON.parse(visit.body);
export const statesOf = (operations) => operations.map(({ state }) => state);

export function fileWith(content, name = 'notes.txt') {
  const path = join(tempDir(), name);
  writeFileSync(path, content);
  return path;
}

/** Lets `act` change the tracker right after each write has been handled, as a listener or a colleague would. */
export function afterEachWrite(jira, act) {
  const handle = jira.handle.bind(jira);
  jira.handle = async (request) => {
    const response = await handle(request);
    if (jira.isWrite(request)) act();
    return response;
  };
}

/** Lets `act` change the tracker after a write has been prepared, and before it arrives. */
export function beforeEachWrite(site, act) {
  site.faultFor = ({ isWrite }) => {
    if (isWrite) act();
  };
}
