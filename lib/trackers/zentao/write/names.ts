import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../../../model/operation.ts';
import { EMPTY, type FieldValue, type Value, type Values } from '../../../model/value.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import type { Option } from '../lookup/options.ts';
import { buildsOf, type Fields, peopleOf, type RawItem } from '../lookup/values.ts';
import { labelOf } from '../messages.ts';

/** Fields whose values are ids, by what they name. */
const NAMED: Record<string, string> = {
  assignedTo: 'person',
  resolvedBy: 'person',
  mailto: 'person',
  ...Object.fromEntries(
    ['finishedBy', 'canceledBy', 'closedBy', 'builder', 'reviewer'].map((field) => [field, 'person']),
  ),
  openedBuild: 'build',
  resolvedBuild: 'build',
  ...Object.fromEntries(
    ['module', 'execution', 'project', 'branch', 'story', 'task', 'case', 'os', 'browser'].map((field) => [
      field,
      field,
    ]),
  ),
};

/** Gives accounts and ids the words that a person reads on a card. */
export class Names {
  readonly #known = new Map(Object.values(NAMED).map((kind) => [kind, new Map<string, string>()]));

  constructor(item: RawItem = { id: 0 }) {
    for (const [id, name] of peopleOf(item)) this.person({ id, name });
    for (const [id, name] of buildsOf(item)) this.build({ id, name });
    const module = item.moduleTitle && `/${item.moduleTitle}`;
    const places = { module, execution: item.executionName, project: item.projectName };
    const links = { story: item.storyTitle, task: item.taskName, case: item.caseTitle };
    for (const [field, name] of Object.entries({ ...places, ...links })) {
      const id = String(Reflect.get(item, field));
      if (name) this.option(field, { id, name: field in links ? `#${id} ${name}` : name });
    }
  }

  /** Learns what a field's value is called, and gives its id. */
  option(field: string, { id, name }: Option): string {
    this.#knownFor(field)?.set(id, name);
    return id;
  }

  person({ id, name }: Option): string {
    return this.option('assignedTo', { id, name: name === id ? id : `${name} (${id})` });
  }

  build(build: Option): string {
    return this.option('openedBuild', build);
  }

  /** Learns the words of values that were worded elsewhere, and gives what they hold. */
  learn(field: string, value: Value = EMPTY): FieldValue {
    const [known, words] = [this.#knownFor(field), [value.words].flat()];
    const raw = rawOf(value);
    for (const [index, member] of [raw ?? []].flat().entries()) {
      if (!known?.has(member)) known?.set(member, words[index] ?? member);
    }
    return raw;
  }

  word(field: string, member: string): string {
    if (field === 'steps' || field === 'desc') return toMarkdown(member);
    const ids = field === 'os' || field === 'browser' ? member.split(',') : [member];
    return ids.map((id) => this.#knownFor(field)?.get(id) ?? id).join(', ');
  }

  value(field: string, held: FieldValue = null): Value {
    if (!held?.length) return EMPTY;
    if (!Array.isArray(held)) return { raw: held, words: this.word(field, held) };
    const raw = held.toSorted();
    const words = raw.map((member) => this.word(field, member));
    return isDeepStrictEqual(raw, held) ? { raw, words } : { raw, words, stored: held };
  }

  values(fields: Fields): Values {
    return Object.fromEntries(Object.entries(fields).map(([field, held]) => [field, this.value(field, held)]));
  }

  /** The fields of `after` that differ from `before`. */
  changes(before: Fields, after: Fields): Change[] {
    return Object.keys(after)
      .filter((field) => !isSame(before[field], after[field]))
      .map((field) => ({
        field,
        label: labelOf(field),
        before: this.value(field, before[field]).words,
        after: this.value(field, after[field]).words,
      }));
  }

  #knownFor(field: string): Map<string, string> | undefined {
    return this.#known.get(NAMED[field] ?? '');
  }
}

/** Every raw value here is a text or a list of texts. What the first release stored as words is in that form too. */
export function rawOf({ raw }: Value = EMPTY): FieldValue {
  return Array.isArray(raw) ? raw.map(String) : (raw?.toString() ?? null);
}

export function fieldsIn(values: Values = {}): Fields {
  return Object.fromEntries(Object.entries(values).map(([field, value]) => [field, rawOf(value)]));
}

/** The order of a list means nothing to ZenTao. */
export function isSame(a: FieldValue | undefined, b: FieldValue | undefined): boolean {
  const members = (value: typeof a) => [value ?? []].flat().sort();
  return isDeepStrictEqual(members(a), members(b));
}
