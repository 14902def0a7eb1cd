import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { JiraStandIn } from '../../../lib/sandbox/jira/index.ts';
import { columnOf, type Job, type Table } from './job.ts';
import { englishTitle } from './titles.ts';

const TOOLS = { plan: 'jira_plan_append', log: 'jira_get_execution_log' };
const UPDATE = 'jira_field_update_append';
const INBOX = 'project = SHOP AND labels = inbox';
const PEOPLE = ['dana', 'lin', 'omar'];

function addInbox(jira: JiraStandIn, count: number) {
  return Array.from({ length: count }, (_, n) =>
    jira.addIssue('SHOP', { summary: englishTitle(n), labels: ['inbox'] }),
  );
}

export function epicSteps(name = 'Wish lists'): object[] {
  const create = (issue_type: string, summary: string, more: object) => ({
    tool: 'jira_issue_create_append',
    arguments: { project_key: 'SHOP', issue_type, summary, ...more },
  });
  const stories = ['Save an item', 'Rename a list', 'Share a list', 'Move to the cart', 'Price alerts', 'Sort a list'];
  return [
    { ...create('Epic', name, { extra_fields: { 'Epic Name': name } }), name: 'epic' },
    ...stories.flatMap((story, n) => [
      { ...create('Story', story, { extra_fields: { 'Epic Link': '@epic' } }), name: `s${n}` },
      ...['Build', 'Test'].map((work) => create('Sub-task', `${work}: ${story}`, { parent_key: `@s${n}` })),
    ]),
    ...stories.slice(1).map((_, n) => ({
      tool: 'jira_issuelink_add_append',
      arguments: { issue_key: `@s${n}`, link_type: 'blocks', target_issue_key: `@s${n + 1}` },
    })),
  ];
}

export const jiraJobs: Record<string, Job<JiraStandIn>> = {
  epic: {
    title: 'An epic, 6 stories, 12 sub-tasks, 5 links, and their keys',
    goal: { calls: 2, tokens: 1800, reviews: 1 },
    async run(meter) {
      strictEqual((await meter.carryOut(TOOLS, 'Wish lists', epicSteps())).length, 19);
    },
  },

  triage: {
    title: 'Triage 40 issues: label, priority, assignee',
    goal: { calls: 3, tokens: 2700 },
    async run(meter, jira) {
      addInbox(jira, 40);
      const keys = columnOf(await meter.call<Table>('jira_jql_search', { jql: INBOX, max_results: 40 }), 'key');
      strictEqual(keys.length, 40);
      // Five labels, four priorities and three people: no two issues get the same three.
      const sharing = (values: string[], change: (value: string) => object) =>
        values.map((value, index) => ({
          tool: UPDATE,
          arguments: change(value),
          each: keys.filter((_, n) => n % values.length === index),
        }));
      await meter.carryOut(TOOLS, 'Triage', [
        ...sharing(['payments', 'search', 'mobile', 'reports', 'accounts'], (label) => ({ add: { labels: [label] } })),
        ...sharing(['Highest', 'High', 'Low', 'Lowest'], (priority) => ({ fields: { priority } })),
        ...sharing(PEOPLE, (assignee) => ({ fields: { assignee } })),
      ]);
      const { labels, priority, assignee } = jira.issue(keys[1] ?? '').fields;
      deepStrictEqual([labels, priority, assignee], [['inbox', 'search'], 'High', 'lin']);
    },
  },

  bulk: {
    title: 'One change on 40 issues, and its outcome',
    goal: { calls: 2, tokens: 600, requests: 10 },
    async run(meter, jira) {
      const issues = addInbox(jira, 40);
      const step = { tool: UPDATE, arguments: { fields: { priority: 'Low' } }, each: issues.map(({ key }) => key) };
      await meter.carryOut(TOOLS, 'Lower the inbox', [step]);
      ok(issues.every(({ fields }) => fields.priority === 'Low'));
    },
  },

  standup: {
    title: 'A stand-up: 40 changes among 50 issues',
    goal: { calls: 1, tokens: 1500, requests: 3 },
    async run(meter, jira) {
      const issues = addInbox(jira, 50);
      // Two changes on each of 20 issues.
      for (const [n, issue] of issues.slice(0, 20).entries()) {
        const author = PEOPLE[n % PEOPLE.length] ?? '';
        jira.change(issue, author, n % 2 ? { assignee: author } : { priority: 'High' });
        if (n % 4) jira.change(issue, author, { status: 'In Progress' });
        else jira.addComment(issue.key, author, 'Reproduced on staging; a fix is in review.');
      }
      const told = JSON.stringify(await meter.call('jira_query_history', { jql: INBOX }));
      ok(issues.slice(0, 20).every(({ key }) => told.includes(`"${key}"`)));
    },
  },

  word: {
    title: 'One word in a 3,000-token description, to write',
    goal: { calls: 1, tokens: 150 },
    async run(meter, jira) {
      let description = 'Deliveries leave on Tuesday.';
      for (let n = 0; countTokens(description) < 3000; n++) description += `\n${n}. ${englishTitle(n)}.`;
      const { key } = jira.addIssue('SHOP', { summary: 'Delivery rules', description });
      const replace = { description: [{ find: 'Tuesday', with: 'Thursday' }] };
      await meter.call(UPDATE, { issue_key: key, replace });
    },
  },
};
