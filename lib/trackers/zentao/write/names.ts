import { isDeepStrictEqual } from 'node:util';
import type { Change, FieldValues } from '../../../model/operation.ts';
import type { FieldValue } from '../../../model/value.ts';
import type { Option } from '../lookup/options.ts';
import { buildsOf, peopleOf, type RawItem } from '../lookup/values.ts';
import { labelOf } from '../messages.ts';

const PERSON_FIELDS = ['assignedTo', 'resolvedBy', 'mailto'];
const BUILD_FIELDS = ['openedBuild', 'resolvedBuild'];

/** Turns accounts and build ids into what a person reads on a card. */
export class Names {
  readonly #people: Map<string, string>;
  readonly #builds: Map<string, string>;

  constructor(item: RawItem = { id: 0 }) {
    this.#people = peopleOf(item);
    this.#builds = buildsOf(item);
  }

  /** Learns a person's name, and gives their account. */
  person({ id, name }: Option): string {
    this.#people.set(id, name);
    return id;
  }

  /** Learns a build's name, and gives its id. */
  build({ id, name }: Option): string {
    this.#builds.set(id, name);
    return id;
  }

  word(field: string, value: string): string {
    if (BUILD_FIELDS.includes(field)) return this.#builds.get(value) ?? value;
    const name = PERSON_FIELDS.includes(field) ? this.#people.get(value) : undefined;
    return name && name !== value ? `${name} (${value})` : value;
  }

  shown(field: string, value: FieldValue = null): FieldValue {
    return Array.isArray(value) ? value.map((member) => this.word(field, member)) : value && this.word(field, value);
  }

  /** The fields of `after` that differ from `before`. */
  changes(before: FieldValues, after: FieldValues): Change[] {
    return Object.keys(after)
      .filter((field) => !isSame(before[field], after[field]))
      .map((field) => ({
        field,
        label: labelOf(field),
        before: this.shown(field, before[field]),
        after: this.shown(field, after[field]),
      }));
  }
}

/** The order of a list means nothing to ZenTao. */
export function isSame(a: FieldValue | undefined, b: FieldValue | undefined): boolean {
  const members = (value: typeof a) => [value ?? []].flat().sort();
  return isDeepStrictEqual(members(a), members(b));
}
