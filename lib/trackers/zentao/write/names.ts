import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../../../model/operation.ts';
import { EMPTY, type FieldValue, type Value, type Values } from '../../../model/value.ts';
import type { Option } from '../lookup/options.ts';
import { buildsOf, type Fields, peopleOf, type RawItem } from '../lookup/values.ts';
import { labelOf } from '../messages.ts';

const PERSON_FIELDS = ['assignedTo', 'resolvedBy', 'mailto'];
const BUILD_FIELDS = ['openedBuild', 'resolvedBuild'];

/** Gives accounts and build ids the words that a person reads on a card. */
export class Names {
  readonly #people = new Map<string, string>();
  readonly #builds: Map<string, string>;

  constructor(item: RawItem = { id: 0 }) {
    for (const [id, name] of peopleOf(item)) this.person({ id, name });
    this.#builds = buildsOf(item);
  }

  /** Learns a person's name, and gives their account. */
  person({ id, name }: Option): string {
    this.#people.set(id, name === id ? id : `${name} (${id})`);
    return id;
  }

  /** Learns a build's name, and gives its id. */
  build({ id, name }: Option): string {
    this.#builds.set(id, name);
    return id;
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
    return this.#knownFor(field)?.get(member) ?? member;
  }

  value(field: string, held: FieldValue = null): Value {
    if (!held?.length) return EMPTY;
    if (!Array.isArray(held)) return { raw: held, words: this.word(field, held) };
    const raw = held.toSorted();
    return { raw, words: raw.map((member) => this.word(field, member)) };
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
    if (BUILD_FIELDS.includes(field)) return this.#builds;
    return PERSON_FIELDS.includes(field) ? this.#people : undefined;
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
