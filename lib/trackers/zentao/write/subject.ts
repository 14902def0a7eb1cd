import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Target } from '../../../model/operation.ts';
import type { Plan, PlanContext, Projection } from '../../../model/planning.ts';
import type { FieldValue } from '../../../model/value.ts';
import { choices } from '../../shared/choices.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { Reader } from '../client/reader.ts';
import type { BuildEndpoint } from '../lookup/builds.ts';
import type { ItemEndpoints } from '../lookup/items.ts';
import { targetOf } from '../lookup/links.ts';
import { findPerson, isDeleted, knownPeople, type PersonEndpoint, personOption } from '../lookup/people.ts';
import type { Fields, ItemKind } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { type Action, stepsOf } from './action.ts';
import type { Holder } from './attach.ts';
import { namedBuilds, requireBranch } from './branches.ts';
import { type NamedItem, namedItem } from './named-item.ts';
import { isSame, Names, rawOf } from './names.ts';
import { obstacleTo } from './obstacle.ts';
import { Offers } from './offers.ts';
import { PendingLinks } from './pending-links.ts';
import { requireBugActions, requirePrivilege } from './privilege.ts';
import { lockOn } from './read-only.ts';
import { emojiWarning, filterWarning } from './text.ts';
import type { Update } from './update.ts';

/** What a card says besides what its actions set. Without a summary, it takes the first action's label. */
export interface Card extends Partial<Pick<Plan, 'summary' | 'notes' | 'risk' | 'category'>> {
  shows?: Fields;
}

/** The bug, task or story that a write is about, as the pending operations will leave it. */
export class Subject<Kind extends ItemKind> {
  readonly names: Names;
  readonly projection: Projection;
  readonly offers = new Offers();
  readonly links: PendingLinks;
  readonly #warnings: Note[] = [];
  #isCheckedLater = false;

  private constructor(
    private readonly reader: Reader<'getMe'>,
    context: PlanContext,
    readonly item: NamedItem<Kind>,
    private readonly target: Target,
  ) {
    this.names = new Names(item.raw);
    this.links = new PendingLinks(context);
    this.projection = context.project(target, item.pending?.values ?? this.names.values(item.fields));
  }

  static async of<Kind extends ItemKind>(
    reader: Reader<ItemEndpoints[NoInfer<Kind>] | 'getMe'>,
    context: PlanContext,
    given: { kind: Kind; id: number | string },
  ): Promise<Subject<Kind>> {
    const item = await namedItem<Kind>(reader, context, given);
    const lock = await lockOn(reader, item);
    if (lock) throw new GateError('denied', lock);
    const { kind, id, title, product = '', pending } = item;
    const target = pending?.target ?? { ...(await targetOf(reader, kind, id, title)), scope: String(product) };
    return new Subject(reader, context, item, target);
  }

  /** Refuses unless the item will be in one of the statuses `from`, and the account holds one of the privileges. */
  async require(from: string[] | undefined, module: string, methods: string[]): Promise<void> {
    if (module === 'bug') await requireBugActions(this.reader);
    const status = this.peek('status');
    const isAfterPending = from !== undefined && !isSame(status, this.item.fields.status);
    const obstacle = obstacleTo(this.item, from, status);
    if (obstacle) {
      throw new GateError('input', isAfterPending ? note('zentao.afterPending', { cause: obstacle }) : obstacle);
    }
    this.#isCheckedLater ||= isAfterPending;
    this.#warnings.push(...(await requirePrivilege(this.reader, module, methods)));
  }

  /** The operation builds on whichever pending one leaves a field that it asks for. */
  value(field: string): FieldValue {
    return this.names.learn(field, this.projection.value(field));
  }

  text(field: string): string | undefined {
    return this.value(field)?.toString();
  }

  list(field: string): string[] {
    return [this.value(field) ?? []].flat();
  }

  /** Like `value`, without building on the pending change that sets it. */
  peek(field: string): FieldValue {
    return rawOf(this.projection.peek(field));
  }

  /** The account of the person that an argument names. */
  async person(reader: Reader<PersonEndpoint>, wanted: string | undefined, argument = 'assignedTo') {
    if (!wanted) return undefined;
    return this.names.person(await findPerson(reader, wanted, this.item.raw, this.offers.for(argument, 'id')));
  }

  /** Whom ZenTao would hand the item to by itself. Refuses, with choices, if they have been deleted. */
  async defaultPerson<Account extends string | null | undefined>(
    reader: Reader<PersonEndpoint>,
    account: Account,
    argument = 'assignedTo',
  ): Promise<Account> {
    if (!account || !(await isDeleted(reader, account))) return account;
    const people = ((await knownPeople(reader)) ?? []).map(({ id, name }) => `${name} (${id})`);
    const values = {
      item: this.item.name,
      person: this.names.word('assignedTo', account),
      choices: choices('', people),
    };
    throw new GateError('input', note('zentao.goesToDeleted', values), `Name somebody in ${argument}.`);
  }

  /** Undefined is the main one. No write moves a bug to another. */
  get branch(): string | undefined {
    return this.peek('branch')?.toString();
  }

  /** The ids of the builds that an argument names. */
  async builds(reader: Reader<BuildEndpoint>, wanted: string[], argument: string): Promise<string[]> {
    const place = { product: Number(this.item.product), links: this.links, offer: this.offers.for(argument) };
    const builds = await namedBuilds(reader, wanted, place);
    requireBranch(builds, this.branch);
    return builds.map((build) => this.names.build(build));
  }

  /** The item as the holder of files, with the fields that it will have once `sets` is sent. */
  holder(sets: Fields = {}): Holder<Kind> {
    const { kind, id, pending } = this.item;
    const now = Object.fromEntries(['status', 'assignedTo', 'confirmed'].map((field) => [field, this.peek(field)]));
    return {
      kind,
      id,
      madeBy: pending && { operation: pending.operation, step: pending.step },
      fields: { ...now, ...sets },
    };
  }

  async myself(): Promise<string> {
    return this.names.person(personOption(await this.reader.me()));
  }

  /** For an operation whose steps change none of the item's fields. */
  emptyPlan(summary: Note): Plan<never, never> {
    const notes = [...this.#warnings, ...(this.item.pending ? [CHECKED_LATER] : [])];
    return { target: this.target, summary, changes: [], steps: [], notes };
  }

  async plan<Endpoint extends string>(
    actions: [Action<Endpoint>, ...Action<Endpoint>[]],
    { summary = actions[0].label, shows, notes = [], risk, category }: Card = {},
  ): Promise<Plan<Update<Kind>, Endpoint>> {
    const after: Fields = Object.assign({}, ...actions.map(({ sets }) => sets), shows);
    const before = Object.fromEntries(Object.keys(after).map((field) => [field, this.value(field)]));
    const steps = stepsOf(actions, this);
    for (const step of steps) step.references?.push(...this.links.referencesIn(step.request, step.expect.sets));
    const comment = actions.find((action) => action.comment?.typed)?.comment?.typed;
    const references = steps.flatMap((step) => step.references ?? []);
    const isCheckedLater = this.#isCheckedLater || references.some(({ kind }) => kind === 'createdKey');
    return {
      target: this.target,
      summary,
      changes: this.names.changes(before, { ...after, comment: comment ?? null }),
      steps,
      notes: [
        ...notes,
        ...this.#warnings,
        ...(await emojiWarning(this.reader, comment)),
        ...filterWarning(...actions.map(({ request }) => request)),
        ...(isCheckedLater ? [CHECKED_LATER] : []),
      ],
      risk,
      category,
      choices: this.offers.choices,
    };
  }
}
