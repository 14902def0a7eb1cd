import { GateError } from '../../../../model/errors.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import { unlessMissing, unlessUnavailable } from '../../client/catchers.ts';
import type { ProjectReads, Reader } from '../../client/reader.ts';
import type { Field } from '../../client/types.ts';
import { isEpic, kindOf } from '../../lookup/fields.ts';
import { normalisersFor } from '../../lookup/keys.ts';
import { openSprints, type Place, type SprintReads } from '../../lookup/metadata.ts';
import { findPerson, type PeopleReads } from '../../lookup/people.ts';
import { partsOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { willBeClosed } from '../steps/closing-sprints.ts';
import { type NamedIssue, namedIssue, newItemOf } from '../steps/named-issue.ts';
import { withinLimit } from '../steps/planned-step.ts';
import { assertIn } from '../steps/records.ts';
import { AwaitedKey } from '../steps/references.ts';
import { cascade, choice, optionIn } from './options.ts';
import { type Converted, lineOf, numberOf, plain, shapeOf, textOf } from './plain.ts';
import { issueKeysIn, PARENT_LINK, pluginWire, takesBareId } from './plug-ins.ts';
import { asWiki, type Format } from './text.ts';
import { dateOf, timeOf } from './time.ts';

/** Whatever a field's value may need looked up. */
export type ValueReads = 'getIssue' | 'getFields' | 'getConfiguration' | ProjectReads | PeopleReads | SprintReads;

const NAMED_TYPES = ['priority', 'resolution', 'component', 'version', 'securitylevel', 'group'];

export function isLongText({ id, schema }: Field): boolean {
  return id === 'description' || id === 'environment' || kindOf(schema) === 'textarea';
}

/** Turns plain values into Jira's shapes. Jira's own shapes are taken too, and checked alike. */
export class Converter {
  constructor(
    readonly reader: Reader<ValueReads>,
    private readonly context: PlanContext,
    private readonly place: Place,
    readonly format?: Format,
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
  issue(given: unknown, fields: string[]): Promise<NamedIssue> {
    const { key, id } = shapeOf(given);
    const { reader } = this;
    return namedIssue(textOf(key ?? id ?? given), this.context, (named) =>
      reader.describedIssue(/^\d+$/.test(named) ? named : normalisersFor(reader.baseUrl).issueKey(named), fields),
    );
  }

  async #convert(field: Field, given: unknown): Promise<Converted> {
    const kind = kindOf(field.schema);
    const type = field.schema?.items ?? field.schema?.type ?? 'any';
    if (kind === 'gh-sprint') return this.#sprint(given);
    if (kind === 'gh-epic-link') return this.#epic(given);
    if (kind === PARENT_LINK) return { wire: keyOf(await this.issue(partsOf(given).data ?? given, ['summary'])) };
    if (type === 'issuelink') return { wire: { key: keyOf(await this.issue(given, ['summary'])) } };
    await this.#assertIssuesInScope(field, given);
    const known = this.#forPlugin(field, given) ?? (type === 'version' ? this.#newVersion(field, given) : undefined);
    if (known) return known;
    if (kind === 'cascadingselect') return cascade(field, given);
    if (type === 'user') return this.#person(field, given);
    if (type === 'project') return this.#project(given);
    if (type === 'version') return choice(field.allowedValues, given, 'name', type);
    if (field.allowedValues || type === 'option' || NAMED_TYPES.includes(type)) {
      return choice(field.allowedValues, given, NAMED_TYPES.includes(type) ? 'name' : 'value');
    }
    if (type === 'date') return plain(dateOf(given));
    if (type === 'datetime') return plain(await timeOf(given, this.reader));
    if (type === 'number') return plain(numberOf(given));
    if (type !== 'string') return { wire: given };
    return plain(isLongText(field) ? await asWiki(textOf(given), this.format) : lineOf(field, textOf(given)));
  }

  /** Reading an issue checks the scope. What only looks like a key finds none. */
  async #assertIssuesInScope(field: Field, given: unknown): Promise<void> {
    const keys = this.reader.scope.members ? withinLimit(issueKeysIn(field, given), field.name) : [];
    await Promise.all(keys.map((key) => this.reader.issue(key, ['summary']).catch(unlessMissing)));
  }

  #forPlugin(field: Field, given: unknown): Converted | undefined {
    const options = takesBareId(field) && field.allowedValues?.map((option) => ({ ...option, id: String(option.id) }));
    const wire = pluginWire(field, options && options.length > 0 ? optionIn(options, given) : given);
    if (wire === undefined) return undefined;
    // A value that was read from Jira will read the same again.
    return {
      wire,
      held: shapeOf(given).name || (typeof given === 'string' && !takesBareId(field)) ? given : undefined,
    };
  }

  /** It goes by its name, which is known before its id is. */
  #newVersion({ allowedValues }: Field, given: unknown): Converted | undefined {
    const item = allowedValues?.some(({ name }) => name === given)
      ? undefined
      : newItemOf('version', given, this.context);
    if (item) assertIn(this.place.project, item);
    return item && { wire: { name: item.title } };
  }

  async #person({ id }: Field, given: unknown): Promise<Converted> {
    const { name, key, emailAddress, displayName } = shapeOf(given);
    const user = await findPerson(
      textOf(name ?? key ?? emailAddress ?? displayName ?? given),
      this.reader,
      id === 'assignee' ? this.place : undefined,
    );
    return { wire: { name: user.name }, held: { name: user.name, displayName: user.displayName } };
  }

  async #project(given: unknown): Promise<Converted> {
    const shape = shapeOf(given);
    const { id, key } = await this.reader.project(textOf(shape.key ?? shape.id ?? given).toUpperCase());
    return { wire: { id }, held: { id, key } };
  }

  async #sprint(given: unknown): Promise<Converted> {
    const [only, ...more] = [given].flat();
    if (more.length > 0) throw new GateError('input', note('jira.oneSprint'));
    const item = newItemOf('sprint', only, this.context);
    if (item) {
      const { operation, step, target, created, title: name } = item;
      const id = Number(created?.id ?? 0);
      const wire = created ? id : new AwaitedKey({ ...target, awaited: { operation, step } }, 'number');
      return { wire, held: { id, name, state: 'future' } };
    }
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
    const { id, name } = optionIn(options, only, 'sprint');
    if (willBeClosed(Number(id), this.context))
      throw new GateError('input', note('jira.closedByThen', { name: name ?? '' }));
    return { wire: Number(id), held: { id: Number(id), name, state: 'future' } };
  }

  async #epic(given: unknown): Promise<Converted> {
    const epic = await this.issue(given, ['*navigable']);
    const { key, fields } = epic;
    if (isEpic(epic)) return epic.awaited ? { wire: keyOf(epic) } : plain(key);
    throw new GateError('input', note('jira.notAnEpic', { issue: key, type: fields.issuetype?.name ?? '' }));
  }
}

const keyOf = ({ id, key, awaited }: NamedIssue) => (awaited ? new AwaitedKey({ id, key, awaited }) : key);
