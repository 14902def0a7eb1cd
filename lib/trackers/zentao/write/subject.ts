import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Target } from '../../../model/operation.ts';
import type { Plan, PlanContext, Projection } from '../../../model/planning.ts';
import type { FieldValue } from '../../../model/value.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { Reader } from '../client/reader.ts';
import { type BuildEndpoint, findBuilds } from '../lookup/builds.ts';
import type { ItemEndpoints } from '../lookup/items.ts';
import { targetOf } from '../lookup/links.ts';
import { findPerson, type PersonEndpoint, personOption } from '../lookup/people.ts';
import type { Fields, ItemKind } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { type Action, stepsOf } from './action.ts';
import { type NamedItem, namedItem } from './named-item.ts';
import { isSame, Names, rawOf } from './names.ts';
import { obstacleTo } from './obstacle.ts';
import { Offers } from './offers.ts';
import { requirePrivilege } from './privilege.ts';
import { emojiWarning } from './text.ts';
import type { Update } from './update.ts';

/** What a card says besides what its actions set. Without a summary, it takes the first action's label. */
export interface Card extends Partial<Pick<Plan, 'summary' | 'notes' | 'risk' | 'category'>> {
  shows?: Fields;
}

/** The bug, task or story that a write is about, as the pending operations will leave it. */
export class Subject<Kind extends ItemKind> {
  readonly names: Names;
  readonly projection: Projection;
  readonly #offers = new Offers();
  readonly #warnings: Note[] = [];
  #isCheckedLater = false;

  private constructor(
    private readonly reader: Reader<'getMe'>,
    context: PlanContext,
    readonly item: NamedItem<Kind>,
    private readonly target: Target,
  ) {
    this.names = new Names(item.raw);
    this.projection = context.project(target, item.pending?.values ?? this.names.values(item.fields));
  }

  static async of<Kind extends ItemKind>(
    reader: Reader<ItemEndpoints[NoInfer<Kind>] | 'getMe'>,
    context: PlanContext,
    given: { kind: Kind; id: number | string },
  ): Promise<Subject<Kind>> {
    const item = await namedItem<Kind>(reader, context, given);
    const { kind, id, title, product = '', pending } = item;
    const target = pending?.target ?? { ...(await targetOf(reader, kind, id, title)), scope: String(product) };
    return new Subject(reader, context, item, target);
  }

  /** Refuses unless the item will be in one of the statuses `from`, and the account holds one of the privileges. */
  async require(from: string[] | undefined, module: string, methods: string[]): Promise<void> {
    const status = rawOf(this.projection.peek('status'));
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

  /** The account of the person that an argument names. */
  async person(reader: Reader<PersonEndpoint>, wanted: string | undefined, argument = 'assignedTo') {
    if (!wanted) return undefined;
    return this.names.person(await findPerson(reader, wanted, this.item.raw, this.#offers.for(argument, 'id')));
  }

  /** The ids of the builds that an argument names. */
  async builds(reader: Reader<BuildEndpoint>, wanted: string[], argument: string): Promise<string[]> {
    const builds = await findBuilds(reader, Number(this.item.product), wanted, this.#offers.for(argument));
    return builds.map((build) => this.names.build(build));
  }

  async myself(): Promise<string> {
    return this.names.person(personOption(await this.reader.me()));
  }

  async plan<Endpoint extends string>(
    actions: [Action<Endpoint>, ...Action<Endpoint>[]],
    { summary = actions[0].label, shows, notes = [], risk, category }: Card = {},
  ): Promise<Plan<Update<Kind>, Endpoint>> {
    const after: Fields = Object.assign({}, ...actions.map(({ sets }) => sets), shows);
    const before = Object.fromEntries(Object.keys(after).map((field) => [field, this.value(field)]));
    const steps = stepsOf(actions, this);
    const comment = actions.find((action) => action.comment?.typed)?.comment?.typed;
    const isCheckedLater = this.#isCheckedLater || steps.some(({ references }) => references?.length);
    return {
      target: this.target,
      summary,
      changes: this.names.changes(before, { ...after, comment: comment ?? null }),
      steps,
      notes: [
        ...notes,
        ...this.#warnings,
        ...(await emojiWarning(this.reader, comment)),
        ...(isCheckedLater ? [CHECKED_LATER] : []),
      ],
      risk,
      category,
      choices: this.#offers.choices,
    };
  }
}
