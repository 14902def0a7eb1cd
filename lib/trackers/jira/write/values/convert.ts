import { GateError } from '../../../../model/errors.ts';
import { choices } from '../../../shared/choices.ts';
import { unlessUnavailable } from '../../client/catchers.ts';
import type { ProjectReads, Reader } from '../../client/reader.ts';
import type { Field, Issue, Option } from '../../client/types.ts';
import { kindOf } from '../../lookup/fields.ts';
import { normalisersFor } from '../../lookup/keys.ts';
import { openSprints, type Place, type SprintReads } from '../../lookup/metadata.ts';
import { findPerson, type PeopleReads } from '../../lookup/people.ts';
import { personOf, sameName, wordsOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { quoted, withinLimit } from '../steps/planned-step.ts';
import { asWiki, type Format } from './text.ts';
import { dateOf, timeOf } from './time.ts';

/** One value as Jira takes it, and as it will read back. Without `words`, we cannot tell how it will. */
export interface Converted {
  wire: unknown;
  words?: string;
}

/** Whatever a field's value may need looked up. */
export type ValueReads = 'getIssue' | 'getFields' | 'getConfiguration' | ProjectReads | PeopleReads | SprintReads;

type Shape = Option & { child?: unknown; emailAddress?: string; displayName?: string };

const LONGEST_LINE = 255;
const NAMED_TYPES = ['priority', 'resolution', 'component', 'version', 'securitylevel', 'group'];

export function isLongText({ id, schema }: Field): boolean {
  return id === 'description' || id === 'environment' || kindOf(schema) === 'textarea';
}

/** Turns plain values into Jira's shapes. Jira's own shapes are taken too, and checked alike. */
export class Converter {
  constructor(
    readonly reader: Reader<ValueReads>,
    private readonly place: Place,
    private readonly format?: Format,
  ) {}

  /** A field's whole value, or one member of a list. */
  async one(field: Field, given: unknown): Promise<Converted> {
    try {
      return await this.#convert(field, given);
    } catch (error) {
      if (!(error instanceof GateError) || error.kind !== 'input') throw error;
      throw new GateError('input', note('jira.inField', { field: field.name, problem: error.note }), error.advice);
    }
  }

  async many(field: Field, given: unknown): Promise<Converted[]> {
    return Promise.all(withinLimit([given].flat(), field.name).map((member) => this.one(field, member)));
  }

  /** Another issue that a value names. Loading it checks the scope. */
  issue(given: unknown, fields: string[]): Promise<Issue> {
    const { key, id } = shapeOf(given);
    const idOrKey = key ?? id ?? textOf(given);
    const found = /^\d+$/.test(idOrKey) ? idOrKey : normalisersFor(this.reader.baseUrl).issueKey(String(idOrKey));
    return this.reader.describedIssue(found, fields);
  }

  async #convert(field: Field, given: unknown): Promise<Converted> {
    const kind = kindOf(field.schema);
    const type = field.schema?.items ?? field.schema?.type ?? 'any';
    if (kind === 'gh-sprint') return this.#sprint(given);
    if (kind === 'gh-epic-link') return this.#epic(given);
    if (kind === 'cascadingselect') return cascade(field, given);
    if (type === 'user') return this.#person(field, given);
    if (type === 'project') return this.#project(given);
    if (field.allowedValues || type === 'option' || NAMED_TYPES.includes(type)) {
      return choice(field.allowedValues, given, NAMED_TYPES.includes(type) ? 'name' : 'value');
    }
    if (type === 'date') return plain(dateOf(given));
    if (type === 'datetime') return plain(await timeOf(given, this.reader));
    if (type === 'number') return plain(numberOf(given));
    if (type !== 'string') return { wire: given };
    return plain(isLongText(field) ? await asWiki(textOf(given), this.format) : lineOf(field, textOf(given)));
  }

  async #person({ id }: Field, given: unknown): Promise<Converted> {
    const { name, emailAddress, displayName } = shapeOf(given);
    const user = await findPerson(
      textOf(name ?? emailAddress ?? displayName ?? given),
      this.reader,
      id === 'assignee' ? this.place : undefined,
    );
    return { wire: { name: user.name }, words: personOf(user) };
  }

  async #project(given: unknown): Promise<Converted> {
    const shape = shapeOf(given);
    const { id, key } = await this.reader.project(textOf(shape.key ?? shape.id ?? given).toUpperCase());
    return { wire: { id }, words: key };
  }

  async #sprint(given: unknown): Promise<Converted> {
    const [only, ...more] = [given].flat();
    if (more.length > 0) throw new GateError('input', note('jira.oneSprint'));
    const sprints = await openSprints(this.reader, this.place.project).catch(unlessUnavailable);
    if (!sprints) {
      const id = textOf(shapeOf(only).id ?? shapeOf(only).name ?? only);
      if (/^\d+$/.test(id)) return { wire: Number(id) };
      throw new GateError(
        'input',
        note('jira.sprintsHidden', { project: this.place.project }),
        "Give the sprint's id.",
      );
    }
    const options = sprints.map(({ id, name }) => ({ id: String(id), name }));
    const { id, name } = optionIn(options, only, 'jira.noSprint');
    return { wire: Number(id), words: name };
  }

  async #epic(given: unknown): Promise<Converted> {
    const { key, fields, schema = {} } = await this.issue(given, ['*navigable']);
    // The type's name follows the user's language, so an epic is known by having an Epic Name.
    const hasEpicName = Object.keys(schema).some((id) => kindOf(schema[id]) === 'gh-epic-label' && fields[id]);
    if (hasEpicName || sameName(fields.issuetype?.name, 'Epic')) return plain(key);
    throw new GateError('input', note('jira.notAnEpic', { issue: key, type: fields.issuetype?.name ?? '' }));
  }
}

const plain = (wire: string | number): Converted => ({ wire, words: String(wire) });
const shapeOf = (given: unknown): Shape => (typeof given === 'object' && given !== null ? given : {});

function textOf(given: unknown): string {
  if (typeof given === 'string' || typeof given === 'number' || typeof given === 'boolean') return String(given);
  throw new GateError('input', note('jira.notPlain', { value: quoted(given) }));
}

function numberOf(given: unknown): number {
  if (typeof given === 'number' || /^-?\d{1,15}(\.\d+)?$/.test(textOf(given).trim())) return Number(given);
  throw new GateError('input', note('jira.notANumber', { value: quoted(given) }));
}

function lineOf({ id, schema }: Field, given: string): string {
  const kind = id === 'summary' || id === 'labels' ? id : (kindOf(schema) ?? '');
  if (!['summary', 'labels', 'textfield', 'url', 'gh-epic-label'].includes(kind)) return given;
  const line = given.trim();
  if (line === '') throw new GateError('input', note('jira.blank'));
  if (line.length > LONGEST_LINE)
    throw new GateError('input', note('jira.longLine', { length: line.length, limit: LONGEST_LINE }));
  if (kind === 'labels' && /\s/.test(line))
    throw new GateError('input', note('jira.spacedLabel', { value: quoted(line) }), 'Give several as a list.');
  if (/[\r\n]/.test(line)) throw new GateError('input', note('jira.oneLine'));
  return line;
}

/** Without a list of options, as for a screen that is not yet reachable, the value goes by name. */
function choice(options: Option[] | undefined, given: unknown, nameKey: 'name' | 'value'): Converted {
  if (options) {
    const option = optionIn(options, given);
    return { wire: { id: option.id }, words: wordsOf(option) };
  }
  const { id, name, value } = shapeOf(given);
  if (id && !(value ?? name)) return { wire: { id } };
  const words = textOf(value ?? name ?? given);
  return { wire: { [nameKey]: words }, words };
}

function cascade({ allowedValues }: Field, given: unknown): Converted {
  const isWhole = allowedValues?.some(({ value }) => value === given);
  const path = typeof given === 'string' && !isWhole ? given.split(/-?>/).map((part) => part.trim()) : given;
  const [first, second, ...more] = Array.isArray(path) ? path : [path, shapeOf(path).child];
  if (more.length > 0) throw new GateError('input', note('jira.twoLevels'), 'Write it as "parent > child".');
  const parent = choice(allowedValues, first, 'value');
  if (second === undefined || second === null) return parent;
  const child = choice(allowedValues && (optionIn(allowedValues, first).children ?? []), second, 'value');
  return {
    wire: { ...shapeOf(parent.wire), child: child.wire },
    words: parent.words && child.words && `${parent.words} > ${child.words}`,
  };
}

/** A bare value is a name before it is an id: a version can be called "10". */
function optionIn(all: Option[], given: unknown, ifNone: 'jira.noOption' | 'jira.noSprint' = 'jira.noOption'): Option {
  const options = all.flat().filter((option) => !option.disabled);
  const nameOf = (option: Option) => option.value ?? option.name ?? '';
  const shape = shapeOf(given);
  const wanted = textOf(shape.id ?? shape.value ?? shape.name ?? given);
  const byName = [(option: Option) => nameOf(option) === wanted, (option: Option) => sameName(nameOf(option), wanted)];
  const tests = [...(shape.id ? [] : byName), (option: Option) => option.id === wanted];
  const [found, ...twins] = tests.map((test) => options.filter(test)).find((matches) => matches.length > 0) ?? [];
  if (!found)
    throw new GateError(
      'input',
      note(ifNone, { value: quoted(wanted), choices: choices(wanted, options.map(nameOf)) }),
    );
  if (twins.length === 0) return found;
  throw new GateError(
    'input',
    note('jira.optionTwins', { value: quoted(wanted), ids: [found, ...twins].map(({ id = '' }) => id) }),
    'Use one of their ids.',
  );
}
