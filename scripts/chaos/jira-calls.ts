// What an agent asks of Jira.
import type { DemoCall } from '../../lib/sandbox/stand-in.ts';
import type { Random } from './random.ts';
import { freshText } from './text.ts';
import { type PlanStep, stepOf } from './work.ts';

export const PEOPLE = ['dana', 'lin', 'omar'];
export const PRIORITIES = ['Highest', 'High', 'Medium', 'Low'];
export const LABELS = ['red', 'green', 'blue'];
/** Every description has it once, for `replace` to find. */
export const ANCHOR = 'END';

export function creating(random: Random, more: object = {}): DemoCall {
  const args = { project_key: 'SHOP', issue_type: 'Task', summary: freshText(random), description: ANCHOR, ...more };
  return { tool: 'jira_issue_create_append', args };
}

export function linking(issue_key: string, target_issue_key: string): DemoCall {
  return { tool: 'jira_issuelink_add_append', args: { issue_key, target_issue_key, link_type: 'blocks' } };
}

export function writing(random: Random, issue_key: string, canReplace = true): DemoCall {
  const text = freshText(random);
  const call = (name: string, args: object) => ({ tool: `jira_${name}_append`, args: { issue_key, ...args } });
  const edit = (args: object) => call('field_update', args);
  const move = (transition_name: string, fields?: object) =>
    call('issue_transition', { transition_name, fields, comment: random.chance(0.5) ? text : undefined });
  return random.weighted([
    [3, call('comment_add', { body: text })],
    [3, call('worklog_add', { time_spent: random.pick(['15m', '30m']), comment: text })],
    [2, edit({ fields: { summary: text } })],
    [3, edit({ fields: { priority: random.pick(PRIORITIES) } })],
    [2, edit({ fields: { assignee: random.pick(PEOPLE), priority: random.pick(PRIORITIES) } })],
    [1, edit({ fields: { description: `${text} ${ANCHOR}` } })],
    [3, edit({ append: { description: text } })],
    [canReplace ? 3 : 0, edit({ replace: { description: [{ find: ANCHOR, with: `${text} ${ANCHOR}` }] } })],
    [3, edit({ add: { labels: [random.pick(LABELS)] } })],
    [2, edit({ remove: { labels: [random.pick(LABELS)] } })],
    [1, edit({ fields: { labels: [random.pick(LABELS)] } })],
    [2, move('Start Progress')],
    [3, move('Resolve Issue', { resolution: 'Fixed', assignee: random.chance(0.5) ? random.pick(PEOPLE) : undefined })],
    [1, move('Close Issue')],
    [3, move('Reopen Issue')],
  ]);
}

/** An epic, its stories with two sub-tasks each, and links from each story to the next. */
export function epicPlan(random: Random, stories: number): PlanStep[] {
  const names = Array.from({ length: stories }, (_, index) => `story${index}`);
  return [
    stepOf(creating(random, { issue_type: 'Epic' }), { name: 'epic' }),
    ...names.map((name) =>
      stepOf(creating(random, { issue_type: 'Story', extra_fields: { 'Epic Link': '@epic' } }), { name }),
    ),
    ...[...names, ...names].map((name) => stepOf(creating(random, { issue_type: 'Sub-task', parent_key: `@${name}` }))),
    ...names.slice(1).map((name, index) => stepOf(linking(`@${names[index]}`, `@${name}`))),
  ];
}
