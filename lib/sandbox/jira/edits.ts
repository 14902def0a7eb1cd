import type { JiraDatabase } from './database.ts';
import { PLUGIN_FIELDS } from './plug-ins.ts';
import { CHECKLIST, EPIC_LINK, type Field, SPRINT } from './scheme.ts';
import { type Project, Rejection, stamp, type Value } from './state.ts';
import { operationsOf, optionId } from './views.ts';

export interface EditBody {
  fields?: Record<string, unknown>;
  update?: Record<string, Record<string, unknown>[]>;
}

type Values = Record<string, Value>;
type Shape = { id?: unknown; key?: unknown; name?: unknown; value?: unknown; child?: unknown };

export const JIRA_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d{4}$/;

/** Reads the `fields` and `update` of a request as strictly as Jira does. */
export class Edits {
  constructor(
    private readonly db: JiraDatabase,
    private readonly project: Project,
    private readonly current: Values,
  ) {}

  /** The new values by field id. Nothing is changed yet. */
  read({ fields = {}, update = {} }: EditBody, screen: string[]): Values {
    const values: Values = {};
    const onScreen = (id: string) => {
      if (screen.includes(id)) return this.db.field(id);
      throw invalid(id, `Field '${id}' cannot be set. It is not on the appropriate screen, or unknown.`);
    };
    for (const [id, given] of Object.entries(fields)) {
      const field = onScreen(id);
      if (id in update) throw invalid(id, `Field '${id}' cannot appear in both 'fields' and 'update'.`);
      // A field that has no `set` is ignored without a word.
      if (operationsOf(field).includes('set')) Object.assign(values, this.#set(field, given));
    }
    for (const [id, verbs] of Object.entries(update)) {
      const field = onScreen(id);
      for (const [verb, given] of verbs.flatMap(Object.entries)) {
        if (!operationsOf(field).includes(verb)) throw invalid(id, `Field does not support the operation '${verb}'.`);
        if (verb === 'set' || verb === 'edit') Object.assign(values, this.#set(field, given));
        else {
          const member = String(this.#member(field, given));
          const others = listOf(values[id] ?? this.current[id]).filter((other) => other !== member);
          values[id] = verb === 'add' ? [...others, member].sort() : others;
        }
      }
    }
    return Object.fromEntries(Object.entries(values).map(([id, value]) => [id, this.db.rewritten(value, id)]));
  }

  /** An issue is in one open sprint at most, and stays listed in the closed ones. */
  sprints(id: unknown): string[] {
    const stateOf = (wanted: unknown) => this.db.sprints.find((sprint) => sprint.id === wanted)?.state;
    const closed = listOf(this.current[SPRINT]).filter((old) => stateOf(Number(old)) === 'closed');
    if (id === null) return closed;
    if (typeof id !== 'number') throw invalid(SPRINT, 'Number value expected as the Sprint id.');
    if ((stateOf(id) ?? 'closed') === 'closed')
      throw invalid(SPRINT, 'Issues can only join an active or future sprint.');
    return [...closed, String(id)];
  }

  epic(key: unknown): string {
    const epic = typeof key === 'string' ? this.db.findIssue(key) : undefined;
    if (epic?.fields.issuetype !== 'Epic') throw invalid(EPIC_LINK, 'The epic was not found.');
    return epic.key;
  }

  #set(field: Field, given: unknown): Values {
    const { id } = field;
    if (id === SPRINT) return { [id]: this.sprints(given) };
    if (id === 'timetracking') return this.#estimates(given ?? {});
    if (given === null) return { [id]: null };
    if (field.type !== 'array') return { [id]: this.#member(field, given) };
    if (!Array.isArray(given)) throw invalid(id, 'data was not an array');
    const members = given.map((member) => String(this.#member(field, member)));
    return { [id]: id === CHECKLIST ? members : members.sort() };
  }

  #member(field: Field, given: unknown): Value {
    const { id } = field;
    const shape: Shape = typeof given === 'object' && given ? given : {};
    const options = this.db.optionsOf(field, this.project);
    if (options) {
      const parent = this.#option(field, options, shape);
      if (!field.children) return parent;
      return shape.child ? [parent, this.#option(field, field.children[parent] ?? [], shape.child, 200)] : [parent];
    }
    if (id === EPIC_LINK) return this.epic(given);
    const valid = <T>(value: T | false | undefined, message: string): T => {
      if (value === false || value === undefined) throw invalid(id, message);
      return value;
    };
    const text = typeof given === 'string' ? given : undefined;
    const plugin = PLUGIN_FIELDS[id];
    if (plugin) return valid(plugin.store(shape, text), 'The plug-in does not know this value.');
    switch (field.items ?? field.type) {
      case 'user': {
        const user = this.db.user(shape.name);
        const fits = user?.active && !(id === 'assignee' && user.lacks.includes('ASSIGNABLE_USER'));
        return valid(fits && user.name, `User '${shape.name}' does not exist or cannot be chosen.`);
      }
      case 'issuelink':
        return valid(this.db.findIssue(String(shape.key ?? shape.id))?.key, 'Could not find issue by id or key.');
      case 'number':
        return valid(typeof given === 'number' && given, 'Operation value must be a number');
      case 'date':
        return valid(/^\d{4}-\d\d-\d\d$/.test(text ?? '') && text, 'Error parsing date string');
      case 'datetime':
        return stamp(valid(JIRA_TIME.test(text ?? '') && text, 'Error parsing time'));
      default:
        return this.#text(field, valid(text, 'Operation value must be a string'));
    }
  }

  #text({ id, name, items, custom }: Field, text: string): string {
    const isLong = ['description', 'environment'].includes(id) || custom?.endsWith('textarea');
    const limit = isLong ? this.db.settings.textLimit : 255;
    if (text.length > limit) throw invalid(id, `${name} must be less than ${limit} characters.`);
    if (items && /\s/.test(text)) throw invalid(id, `The label '${text}' contains spaces which is invalid.`);
    if (id === 'summary' && text.includes('\n')) throw invalid(id, 'The summary contains newline characters.');
    return isLong ? text : text.trim();
  }

  #option(field: Field, options: string[], shape: Shape, base = this.db.firstIdOf(options)): string {
    const name = field.custom ? shape.value : shape.name;
    const found = options.find((option) => (shape.id ? optionId(options, option, base) === shape.id : option === name));
    if (found === undefined) throw invalid(field.id, `Could not find valid 'id' or 'value' in the option object.`);
    return found;
  }

  #estimates({
    originalEstimate,
    remainingEstimate,
  }: {
    originalEstimate?: unknown;
    remainingEstimate?: unknown;
  }): Values {
    const seconds = (text: unknown) => (text === undefined ? undefined : secondsIn(this.db, text, 'timetracking'));
    const original = seconds(originalEstimate) ?? this.current.timeoriginalestimate ?? null;
    return {
      timeoriginalestimate: original,
      timeestimate: seconds(remainingEstimate) ?? this.current.timeestimate ?? original,
    };
  }
}

export function secondsIn({ settings }: JiraDatabase, text: unknown, field: string): number {
  const day = settings.hoursPerDay * 3600;
  const units: Record<string, number> = { w: 5 * day, d: day, h: 3600, m: 60 };
  if (!/^(\d+[wdhm] ?)+$/.test(String(text))) throw invalid(field, 'Invalid time duration entered.');
  const parts = [...String(text).matchAll(/(\d+)(\w)/g)];
  return parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (units[unit] ?? 0), 0);
}

export const invalid = (field: string, message: string) => new Rejection(400, { [field]: message });

const listOf = (value: Value | undefined) => (Array.isArray(value) ? value : []);
