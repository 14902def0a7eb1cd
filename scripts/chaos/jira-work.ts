import { secondsIn } from '../../lib/sandbox/jira/edits.ts';
import { JiraStandIn } from '../../lib/sandbox/jira/index.ts';
import { EPIC_LINK, LINK_TYPES } from '../../lib/sandbox/jira/scheme.ts';
import type { Value } from '../../lib/sandbox/jira/state.ts';
import type { DemoCall } from '../../lib/sandbox/stand-in.ts';
import { ANCHOR, creating, epicPlan, LABELS, linking, PEOPLE, PRIORITIES, writing } from './jira-calls.ts';
import type { Random } from './random.ts';
import { freshText, marksIn } from './text.ts';
import { accountIn, type Facts, type PlanStep, stepOf, type Work } from './work.ts';

const COLLEAGUE = 'omar';
const NAMING_ISSUES = ['parent', EPIC_LINK, 'issuelinks'];

export class JiraWork implements Work {
  readonly tracker = 'jira';
  readonly standIn = new JiraStandIn();
  readonly tools = { plan: 'jira_plan_append', retract: 'jira_retract_operations', undo: 'jira_undo_append' };
  readonly entries = ['comment', 'worklog', 'issuelinks'];
  readonly placing = ['parent', EPIC_LINK];
  readonly reactions = ['assignee', 'resolution', 'timeestimate', 'issuelinks'];
  readonly unguarded = this.reactions;
  /** A card names an issue that does not exist yet by its title, so each goes by the mark that it was made with. */
  readonly #names = new Map<string, string>();
  #keys: string[] = [];

  constructor(
    private readonly random: Random,
    private readonly storiesInEpic: number,
  ) {
    this.moveOn();
    this.moveOn();
  }

  moveOn(): void {
    const fields = { summary: 'A task', description: ANCHOR, timeoriginalestimate: 36_000, timeestimate: 36_000 };
    this.#keys = [...this.#keys.slice(-1), this.standIn.addIssue('SHOP', fields).key];
  }

  versions(): Map<string, number> {
    const { issues, links } = this.standIn;
    const linked = new Map<string, number>();
    for (const id of links.flatMap(({ from, to }) => [from, to])) linked.set(id, (linked.get(id) ?? 0) + 1);
    return new Map(
      issues.map(({ id, history, comments }) => [
        `issue ${id}`,
        history.length + comments.length + (linked.get(id) ?? 0),
      ]),
    );
  }

  facts(item: string): Facts {
    const { id, key, fields, comments, worklogs } = this.#issue(item);
    if (!this.#names.has(key)) this.#names.set(key, marksIn(fields.summary)[0] ?? key);
    const texts = ['summary', 'description', 'priority', 'assignee', 'status', 'resolution', 'parent', EPIC_LINK];
    const remarks = [...comments, ...worklogs.map(({ id, comment }) => ({ id, body: comment }))];
    return {
      ...Object.fromEntries(
        texts.map((field) => [field, fields[field] ? this.plain(field, `${fields[field]}`) : null]),
      ),
      labels: [fields.labels ?? []].flat().map(String),
      timeestimate: typeof fields.timeestimate === 'number' ? `${fields.timeestimate / 60}m` : null,
      comment: remarks.sort((a, b) => Number(a.id) - Number(b.id)).flatMap(({ body }) => body ?? []),
      worklog: worklogs.map(({ seconds }) => `${seconds / 60}m`),
      issuelinks: this.standIn.links.flatMap(({ type, from, to }) => {
        if (id !== from && id !== to) return [];
        const relation = LINK_TYPES.find(({ name }) => name === type)?.[id === from ? 'outward' : 'inward'];
        return this.plain('issuelinks', `${relation} ${this.standIn.issue(id === from ? to : from).key}`);
      }),
    };
  }

  plain(field: string, word: string): string {
    if (field === 'assignee') return accountIn(word);
    if (field === 'timeestimate') return `${secondsIn(this.standIn, word, field) / 60}m`;
    if (field === 'transition' || field === 'status')
      return this.standIn.workflow.find(({ name }) => word === name || word === `(after ${name})`)?.to ?? word;
    if (!NAMING_ISSUES.includes(field)) return word;
    const [, relation = '', key = '', title] = /^(.*?)(?:([A-Z]+-\d+)|“(.*?)”)/.exec(word) ?? [];
    return `${relation}${this.#names.get(key) ?? marksIn(title)[0] ?? key}`;
  }

  keyOf(item: string): string {
    return this.#issue(item).key;
  }

  write({ created, canReplace }: { created?: string; canReplace: boolean }): DemoCall {
    const { random } = this;
    const key = created ?? random.pick(this.#keys);
    return random.weighted([
      [20, writing(random, key, canReplace)],
      [2, creating(random)],
      [1, creating(random, { issue_type: 'Sub-task', parent_key: key })],
      [1, linking(key, random.pick(this.standIn.issues).key)],
      [1, { tool: 'jira_issue_clone_append', args: { issue_key: 'SHOP-8', summary: freshText(random) } }],
    ]);
  }

  plan(): PlanStep[] {
    const { random } = this;
    const on = (key: string, more?: Partial<PlanStep>) => stepOf(writing(random, key), more);
    const [one = '', other = ''] = this.#keys;
    const create = stepOf(creating(random), { name: 'new' });
    return random.pick([
      [on(one, { each: this.#keys })],
      [on(one), on(one), on(other)],
      [create, on('@new'), on('@new'), stepOf(linking(one, '@new'))],
      [create, on(one, { each: ['@new', one] })],
      epicPlan(random, 1),
    ]);
  }

  wholePlan(): PlanStep[] {
    return epicPlan(this.random, this.storiesInEpic);
  }

  meddle(item?: string): void {
    const { random, standIn } = this;
    const issue = item ? this.#issue(item) : standIn.issue(random.pick(this.#keys));
    const words = `colleague${standIn.nextId()}`;
    const isOpen = issue.fields.status === 'Open';
    if (random.chance(0.15)) standIn.addComment(issue.id, COLLEAGUE, words);
    const edits: Record<string, Value>[] = [
      { summary: words },
      { description: `${issue.fields.description ?? ''} ${words}` },
      { priority: random.pick(PRIORITIES) },
      { assignee: random.pick(PEOPLE) },
      { labels: [random.pick(LABELS), words].sort() },
      { timeestimate: random.pick([7, 8, 9]) * 3600 },
      { status: isOpen ? 'Resolved' : 'Open', resolution: isOpen ? "Won't Fix" : null },
    ];
    standIn.change(issue, COLLEAGUE, { ...random.pick(edits), ...random.pick(edits) });
  }

  #issue(item: string) {
    return this.standIn.issue(item.replace('issue ', ''));
  }
}
