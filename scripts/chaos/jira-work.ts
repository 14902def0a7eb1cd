import type { JiraStandIn } from '../../lib/sandbox/jira/index.ts';
import type { Visit } from '../../lib/sandbox/site.ts';
import type { DemoCall } from '../../lib/sandbox/stand-in.ts';

/** One write of each shape: an addition, an overwrite, a list edit, a create, and one of two steps. */
export const JIRA_WRITES: ((issue_key: string, mark: string) => DemoCall)[] = [
  (issue_key, body) => ({ tool: 'jira_comment_add_append', args: { issue_key, body } }),
  (issue_key, comment) => ({ tool: 'jira_worklog_add_append', args: { issue_key, time_spent: '5m', comment } }),
  (issue_key, summary) => ({ tool: 'jira_field_update_append', args: { issue_key, fields: { summary } } }),
  (issue_key, label) => ({ tool: 'jira_field_update_append', args: { issue_key, add: { labels: [label] } } }),
  (_, summary) => ({ tool: 'jira_issue_create_append', args: { project_key: 'SHOP', issue_type: 'Task', summary } }),
  (_, summary) => ({ tool: 'jira_issue_clone_append', args: { issue_key: 'SHOP-8', summary } }),
];

/** A clone's link names no mark, but the clone that it starts from does. */
export function summaryBehind(jira: JiraStandIn, visit: Visit): string {
  const [, key = ''] = /"inwardIssue":\{"\w+":"([^"]+)"/.exec(visit.body.toString()) ?? [];
  return String(jira.findIssue(key)?.fields.summary);
}

export function keyCreatedWith(jira: JiraStandIn, mark: string): string | undefined {
  return jira.issues.find((issue) => issue.fields.summary === mark)?.key;
}
