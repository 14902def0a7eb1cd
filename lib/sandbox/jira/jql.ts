import type { JiraDatabase } from './database.ts';
import { RANK, SPRINT, STATUSES } from './scheme.ts';
import { type Issue, projectKeyOf, Rejection, stamp } from './state.ts';

type Test = (issue: Issue) => boolean;

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[!<>]=|!~|&&|\|\||[()=~<>,]|(?:\\.|[^\s()=~<>,!"'])+|\S/gs;
const ALIASES: Record<string, string> = {
  ...{ type: 'issuetype', issuekey: 'key', issue: 'key', component: 'components' },
  ...{ fixversion: 'fixVersions', affectedversion: 'versions', due: 'duedate' },
};
const UNITS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** The common part of JQL, with Jira's precedence: NOT, then AND, then OR. */
export class Query {
  readonly #tokens: string[];

  constructor(
    private readonly db: JiraDatabase,
    private readonly login: string,
    jql: string,
  ) {
    this.#tokens = jql.match(TOKEN) ?? [];
  }

  run(): Issue[] {
    const hasCondition = this.#tokens.length > 0 && this.#tokens[0]?.toLowerCase() !== 'order';
    const test = hasCondition ? this.#or() : () => true;
    const order = this.#take('order') ? this.#order() : [];
    if (this.#tokens.length > 0) throw this.#unexpected();
    const compare = (a: Issue, b: Issue) => order.reduce((result, next) => result || next(a, b), 0);
    return this.db.issues
      .filter((issue) => issue.indexed && test(issue))
      .reverse()
      .sort(compare);
  }

  #order(): ((a: Issue, b: Issue) => number)[] {
    this.#expect('by');
    return this.#list(() => {
      const field = this.#field();
      const sign = this.#take('asc', 'desc') === 'desc' ? -1 : 1;
      const options = this.db.fields.find(({ id }) => id === field)?.options;
      const rank = (issue: Issue) => {
        const [value = ''] = this.#values(issue, field);
        return field === 'key' ? Number(issue.id) : options ? -options.indexOf(String(issue.fields[field])) : value;
      };
      return (a: Issue, b: Issue) => sign * (Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
    });
  }

  #or(): Test {
    const tests = this.#list(() => this.#and(), 'or', '||');
    return (issue) => tests.some((test) => test(issue));
  }

  #and(): Test {
    const tests = this.#list(() => this.#term(), 'and', '&&');
    return (issue) => tests.every((test) => test(issue));
  }

  #term(): Test {
    if (this.#take('not')) return negated(this.#term());
    if (!this.#take('(')) return this.#clause();
    const test = this.#or();
    this.#expect(')');
    return test;
  }

  #clause(): Test {
    const field = this.#field();
    const operator = this.#take('not')
      ? `not ${this.#expect('in')}`
      : this.#expect('=', '!=', '~', '!~', '<', '<=', '>', '>=', 'in', 'is');
    const isNegative = /^(!|not)/.test(operator) || (operator === 'is' && Boolean(this.#take('not')));
    const isList = Boolean(this.#take('('));
    const wanted = (isList ? this.#list(() => this.#operand(field)) : [this.#operand(field)]).flat();
    if (isList) this.#expect(')');
    const matches = (value: string, operand: string) => {
      if (operator.includes('~')) return operand.split(/\s+/).every((word) => value.includes(word.replace(/\*$/, '')));
      if (!/[<>]/.test(operator)) return value === operand;
      const difference =
        field === RANK ? Number(value > operand) - Number(value < operand) : quantity(value) - quantity(operand);
      return (operator.includes('=') && difference === 0) || (operator[0] === '<' ? difference < 0 : difference > 0);
    };
    const test: Test = (issue) => {
      const values = this.#values(issue, field);
      return wanted.some((operand) =>
        operand === 'empty' ? values.length === 0 : values.some((value) => matches(value, operand)),
      );
    };
    return isNegative ? negated(test) : test;
  }

  #operand(field: string): string[] {
    const word = this.#word();
    if (this.#take('(')) {
      this.#expect(')');
      if (word === 'currentuser') return [this.login];
      if (word === 'opensprints')
        return this.db.sprints.filter(({ state }) => state === 'active').map(({ id }) => String(id));
      throw new Rejection(400, `Unable to find JQL function '${word}()'.`);
    }
    if (['empty', 'null', 'unresolved'].includes(word)) return ['empty'];
    const known = { project: this.db.projects.map(({ key }) => key), status: Object.keys(STATUSES) }[field];
    if (known?.every((name) => name.toLowerCase() !== word)) {
      throw new Rejection(400, `The value '${word}' does not exist for the field '${field}'.`);
    }
    return [word];
  }

  #field(): string {
    const word = this.#word();
    const name = ALIASES[word] ?? word.replace(/^cf\[(\d+)\]$/, 'customfield_$1');
    if (['key', 'text', 'statuscategory', 'worklogauthor', 'worklogdate'].includes(name)) return name;
    const field = this.db.fields.find((field) => field.id === name || field.name.toLowerCase() === name);
    if (!field) throw new Rejection(400, `Field '${word}' does not exist or you do not have permission to view it.`);
    return field.id;
  }

  #values(issue: Issue, field: string): string[] {
    const { fields } = issue;
    const derived: Record<string, () => unknown> = {
      project: () => projectKeyOf(issue),
      key: () => [issue.key, ...issue.formerKeys],
      text: () => [fields.summary, fields.description, ...issue.comments.map(({ body }) => body)].join(' '),
      worklogauthor: () => issue.worklogs.map(({ author }) => author),
      worklogdate: () => issue.worklogs.map(({ started }) => stamp(started).slice(0, 10)),
      statuscategory: () =>
        ({ new: 'To Do', indeterminate: 'In Progress', done: 'Done' })[STATUSES[String(fields.status)] ?? 'new'],
      [SPRINT]: () =>
        this.db.sprints
          .filter(({ id }) => [fields[SPRINT]].flat().includes(String(id)))
          .flatMap(({ id, name }) => [id, name]),
    };
    return [derived[field]?.() ?? fields[field] ?? []].flat().map((value) => String(value).toLowerCase());
  }

  #list<T>(item: () => T, ...separators: string[]): T[] {
    const items = [item()];
    while (this.#take(...(separators.length > 0 ? separators : [',']))) items.push(item());
    return items;
  }

  #word(): string {
    const token = this.#tokens[0] ?? ')';
    if (/^[()=~<>,!"']$/.test(token)) throw this.#unexpected();
    this.#tokens.shift();
    return token
      .replace(/^(["'])(.*)\1$/s, '$2')
      .replace(/\\(.)/g, '$1')
      .toLowerCase();
  }

  #take(...words: string[]): string | undefined {
    return words.includes(this.#tokens[0]?.toLowerCase() ?? '') ? this.#tokens.shift()?.toLowerCase() : undefined;
  }

  #expect(...words: string[]): string {
    const word = this.#take(...words);
    if (!word) throw this.#unexpected();
    return word;
  }

  #unexpected(): Rejection {
    return new Rejection(400, `Error in the JQL Query: did not expect '${this.#tokens[0] ?? 'the end of the query'}'.`);
  }
}

const negated =
  (test: Test): Test =>
  (issue) =>
    !test(issue);

/** A number, a date, or a time such as `-7d`. */
function quantity(text: string): number {
  const [, count, unit = ''] = /^(-?\d+)([mhdw])$/.exec(text) ?? [];
  if (count) return Date.now() + Number(count) * (UNITS[unit] ?? 0);
  // A time is in the account's zone.
  if (/^\d{4}-\d\d-\d\d \d\d:\d\d$/.test(text)) return Date.parse(`${text.replace(' ', 'T')}+08:00`);
  return Number.isNaN(Number(text)) ? Date.parse(text.toUpperCase()) : Number(text);
}
