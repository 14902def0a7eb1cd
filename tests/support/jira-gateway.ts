import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { startGateway } from './gateway.ts';
import { onLoopback } from './sites.ts';

/** A gateway in front of a Jira stand-in on a real socket, for tests of the engine. */
export async function startWithJira(options = {}) {
  const site = await onLoopback(new JiraStandIn());
  const connect = ({ jira, ...more } = {}) =>
    startGateway({ ...options, ...more, jira: { baseUrl: site.origin, token: jiraAccount.token, ...jira } });
  const gate = connect();
  const queue = async (tool, args, through = gate) => (await through.call(tool, args)).operation_id;
  return {
    site,
    jira: site.tracker,
    gate,
    queue,
    /** Another gateway on the same data directory. */
    sibling: (more) => connect({ dataDir: gate.dataDir, ...more }),
    comment: (issue_key, body, through?) => queue('jira_comment_add_append', { issue_key, body }, through),
    edit: (issue_key, change) => queue('jira_field_update_append', { issue_key, ...change }),
  };
}

export const statesOf = (cards) => cards.map(({ state }) => state);
