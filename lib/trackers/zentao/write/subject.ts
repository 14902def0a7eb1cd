import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { FieldValues, Guard } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { ApiRequest } from '../../../model/request.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { Reader } from '../client/reader.ts';
import { type BuildEndpoint, findBuilds } from '../lookup/builds.ts';
import { type Item, type ItemId, loadItem } from '../lookup/items.ts';
import { targetOf } from '../lookup/links.ts';
import { findPerson, type PersonEndpoint, personOption } from '../lookup/people.ts';
import { type ItemKind, only } from '../lookup/values.ts';
import { labelOf, note } from '../messages.ts';
import { isSame, Names } from './names.ts';
import { obstacleTo } from './obstacle.ts';
import { requirePrivilege } from './privilege.ts';
import { emojiWarning } from './text.ts';
import type { Update, UpdateReader } from './update.ts';

export interface Proposal<Endpoint extends string> extends Pick<Plan, 'summary' | 'notes' | 'risk' | 'category'> {
  request: ApiRequest<Endpoint>;
  verbs: string[];
  sets?: FieldValues;
  reactions?: FieldValues;
  /** Fields whose expected value the request repeats, or was worked out from. */
  resends?: string[];
  /** For the card: values that the request holds besides `sets`. */
  shows?: FieldValues;
  comment?: string;
  hours?: number;
}

/** Reactions that lose nothing, whoever has changed the field meanwhile. */
const HARMLESS = ['confirmed'];

/** The bug, task or story that a write is about, while the write is being planned. */
export class Subject<Kind extends ItemKind> {
  /** The item's fields once the operations queued before this one have run. */
  readonly expected: FieldValues;
  readonly names: Names;
  #from: string[] | undefined;
  #warnings: Note[] = [];

  private constructor(
    private readonly reader: Reader<'getMe'>,
    context: PlanContext,
    readonly item: Item<Kind>,
  ) {
    const earlier = context
      .pending({ kind: item.kind, id: String(item.id) })
      .flatMap(({ steps }) => steps.map((step) => step.expect as Update));
    this.expected = Object.assign({}, item.fields, ...earlier.flatMap(({ reactions, sets }) => [reactions, sets]));
    this.names = new Names(item.raw);
  }

  static async of<Kind extends ItemKind>(
    reader: UpdateReader<NoInfer<Kind>>,
    context: PlanContext,
    id: ItemId<Kind>,
  ): Promise<Subject<Kind>> {
    return new Subject(reader, context, await loadItem(reader, id));
  }

  /** Refuses unless the item will be in one of the statuses `from`, and the account holds one of the privileges. */
  async require(from: string[] | undefined, module: string, methods: string[]): Promise<void> {
    this.#from = from;
    const obstacle = obstacleTo(this.item, from, this.expected.status);
    if (obstacle) {
      const reason = this.#differs('status') ? note('zentao.afterPending', { cause: obstacle }) : obstacle;
      throw new GateError('input', reason);
    }
    this.#warnings = await requirePrivilege(this.reader, module, methods);
  }

  text(field: string): string | undefined {
    return this.expected[field]?.toString();
  }

  list(field: string): string[] {
    return [this.expected[field] ?? []].flat();
  }

  /** The account of the person that an argument names. */
  async person(reader: Reader<PersonEndpoint>, wanted: string | undefined): Promise<string | undefined> {
    return wanted ? this.names.person(await findPerson(reader, wanted, this.item.raw)) : undefined;
  }

  /** The ids of the builds that an argument names. */
  async builds(reader: Reader<BuildEndpoint>, wanted: string[]): Promise<string[]> {
    return (await findBuilds(reader, Number(this.item.product), wanted)).map((build) => this.names.build(build));
  }

  async myself(): Promise<string> {
    return this.names.person(personOption(await this.reader.me()));
  }

  async plan<Endpoint extends string>(proposal: Proposal<Endpoint>): Promise<Plan<Update<Kind>, Endpoint>> {
    const { summary, request, verbs, sets = {}, reactions = {}, resends = [], hours, risk, category } = proposal;
    const { kind, id, title, product, fields } = this.item;
    const comment = proposal.comment?.trim() ? proposal.comment : undefined;
    const overwritten = Object.keys({ ...reactions, ...sets }).filter(
      (field) => field in sets || !HARMLESS.includes(field),
    );
    const guards = [...new Set(['status', ...overwritten, ...resends])].map((field): Guard => {
      const exact = resends.includes(field);
      const before = (exact ? this.expected : fields)[field] ?? null;
      return {
        field,
        label: labelOf(field),
        before,
        shown: this.names.shown(field, before),
        exact,
        passedThrough: field === 'status',
      };
    });
    const dependsOnEarlier = (this.#from && this.#differs('status')) || resends.some((field) => this.#differs(field));
    const notes: Note[] = [
      ...(proposal.notes ?? []),
      ...this.#warnings,
      ...(await emojiWarning(this.reader, comment)),
      ...(dependsOnEarlier ? [CHECKED_LATER] : []),
    ];
    const expect: Update<Kind> = {
      kind: 'update',
      item: { kind, id },
      from: this.#from,
      sets,
      reactions,
      verbs,
      comment,
      hours,
    };
    return {
      target: { ...(await targetOf(this.reader, kind, id, title)), scope: String(product ?? '') },
      summary,
      changes: this.names.changes(this.#shownBefore(sets, resends), {
        ...sets,
        ...proposal.shows,
        comment: comment ?? null,
      }),
      steps: [{ key: 'update', label: summary, request, guards, expect }],
      notes,
      risk,
      category,
    };
  }

  /** An earlier operation can be cancelled, so a value that it would also set still counts as a change. */
  #shownBefore(sets: FieldValues, resends: string[]): FieldValues {
    const repeated = Object.keys(sets).filter(
      (field) => !resends.includes(field) && isSame(sets[field], this.expected[field]),
    );
    return { ...this.expected, ...only(this.item.fields, (field) => repeated.includes(field)) };
  }

  #differs(field: string): boolean {
    return !isSame(this.expected[field], this.item.fields[field]);
  }
}
