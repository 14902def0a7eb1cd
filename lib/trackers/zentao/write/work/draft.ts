import type { Inputs } from '../../../../../generated/zentao/inputs.ts';
import type { EndpointsOf } from '../../../../../generated/zentao/tools.ts';
import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { Reference, Step } from '../../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../../model/planning.ts';
import type { ApiRequest } from '../../../../model/request.ts';
import { choices } from '../../../shared/choices.ts';
import type { Reader } from '../../client/reader.ts';
import { siteTime } from '../../client/site-time.ts';
import { targetOf } from '../../lookup/links.ts';
import { modulesIn, type Option, type Placed, pick } from '../../lookup/options.ts';
import { findPerson } from '../../lookup/people.ts';
import { type Product, requireProduct } from '../../lookup/products.ts';
import { listExecutions } from '../../lookup/projects.ts';
import { requireFields } from '../../lookup/required.ts';
import type { Fields } from '../../lookup/values.ts';
import { pickPriority, pickType, type TypeField } from '../../lookup/work-lists.ts';
import { note } from '../../messages.ts';
import { checkedLine } from '../bug-fields.ts';
import { idReferences, type NamedItem, namedItem } from '../named-item.ts';
import { Names } from '../names.ts';
import { Offers } from '../offers.ts';
import { requirePrivilege } from '../privilege.ts';
import { requireOpen } from '../read-only.ts';
import { mayMerge, wasProposed } from '../repeated-title.ts';
import { emojiWarning, filterWarning } from '../text.ts';
import type { Update } from '../update.ts';
import type { NewWork } from './find.ts';
import type { WorkKind } from './kinds.ts';

type Endpoint = EndpointsOf['createWork'];
export type DraftReader = Reader<Endpoint>;
export type WorkPlan = Plan<NewWork | Update<'story'>, Endpoint>;

/** What one kind's planner has worked out. */
interface Proposal extends Pick<NewWork, 'sets' | 'texts' | 'execution'> {
  request: ApiRequest<Endpoint>;
  /** What the card says besides `sets`. */
  shows: Fields;
  story?: NamedItem<'story'>;
  /** What later operations may count on, besides `sets`. */
  leaves?: Fields;
  details?: object;
  followedBy?: Step<Update<'story'>, Endpoint>[];
}

const MODULES = { task: 'task', story: 'story', build: 'build', case: 'testcase' };

/** What the call could have filled in, under the names by which a site requires it. */
function requirable(kind: WorkKind, given: Fields): Fields {
  const { description = null, acceptance = null, story = null, estimate, ...rest } = given;
  const hours = estimate === undefined ? undefined : { estimate: estimate === '0' ? null : estimate };
  return {
    ...rest,
    ...hours,
    desc: description,
    verify: acceptance,
    ...(['task', 'case'].includes(kind) && { story }),
  };
}

/** A task, story, build or case while it is being planned. ZenTao checks none of its values, so each is looked up. */
export class Draft {
  readonly names = new Names();
  readonly #offers = new Offers();

  private constructor(
    readonly args: Inputs['createWork'],
    readonly reader: DraftReader,
    private readonly context: PlanContext,
    readonly product: Product,
    readonly title: string,
    readonly notes: Note[],
  ) {}

  static async of(args: Inputs['createWork'], reader: DraftReader, context: PlanContext): Promise<Draft> {
    const title = await checkedLine(reader, 'title', args.title);
    const product = await requireProduct(reader, args.productId);
    const warnings = await requirePrivilege(reader, MODULES[args.kind], ['create']);
    return new Draft(args, reader, context, product, title, warnings);
  }

  async today(): Promise<string> {
    return siteTime(this.context.askedAt, await this.reader.timeZone()).slice(0, 10);
  }

  async person(argument: 'assignedTo' | 'reviewer'): Promise<string | undefined> {
    const wanted = this.args[argument];
    if (!wanted) return undefined;
    return this.names.person(await findPerson(this.reader, wanted, undefined, this.#offers.for(argument, 'id')));
  }

  type(field: TypeField, fallback: string): Promise<string> {
    return pickType(this.reader, field, this.args.type ?? fallback, this.#offers.for('type', 'id'));
  }

  priority(): Promise<number> {
    return pickPriority(this.reader, MODULES[this.args.kind], this.args.pri ?? 3);
  }

  /** The module that the call names or, as on ZenTao's forms, its story's. */
  async module(tree: 'story' | 'case', story?: NamedItem): Promise<Placed | undefined> {
    const { module: wanted } = this.args;
    const inherited = story?.fields.module;
    if (!wanted && !inherited) return undefined;
    const modules = this.#offers.for('module')(await modulesIn(this.reader, this.product.id, tree));
    const module = wanted ? pick('module', wanted, modules) : modules.find(({ id }) => id === inherited);
    if (module) this.names.option('module', module);
    return module;
  }

  async execution(): Promise<Option & { project: number }> {
    const { execution: wanted } = this.args;
    const open = this.#offers.for('execution')(await listExecutions(this.reader, this.product.id));
    const chosen = wanted ? pick('execution', wanted, open) : open.length === 1 && open[0];
    if (!chosen) {
      const listed = open.map(({ id, name }) => `${name} (${id})`);
      throw new GateError('input', note('zentao.needsExecution', { choices: choices('', listed) }));
    }
    this.names.option('execution', chosen);
    return chosen;
  }

  async story(): Promise<NamedItem<'story'> | undefined> {
    const { storyId: id } = this.args;
    if (!id) return undefined;
    const story = await namedItem(this.reader, this.context, { kind: 'story', id });
    const values = { item: story.name, product: this.product.name };
    if (story.deleted) throw new GateError('input', note('zentao.deleted', values));
    if (story.product !== this.product.id) throw new GateError('input', note('zentao.otherProductsStory', values));
    if ((story.raw.type ?? 'story') !== 'story') throw new GateError('input', note('zentao.notPlainStory', values));
    if (story.fields.status !== 'active') this.notes.push(note('zentao.storyNotActive', values));
    this.names.option('story', { id: `${story.id}`, name: story.pending?.target.key ?? `#${story.id} ${story.title}` });
    return story;
  }

  async plan({ request, shows, story, leaves, details, followedBy = [], ...made }: Proposal): Promise<WorkPlan> {
    const { reader, names, title, product, args } = this;
    const { kind } = args;
    await requireOpen(reader, { product: product.id, execution: made.execution });
    const sets = { title, ...made.sets, ...(story && { story: String(story.id) }) };
    await requireFields(reader, MODULES[kind], 'create', requirable(kind, { ...sets, ...made.texts }));
    const storyPlaces: Pick<Reference, 'at' | 'within' | 'as'>[] = [
      { at: ['body', 'story'] },
      { at: ['sets', 'story'], within: 'expect', as: 'id' },
    ];
    const summary = note('zentao.createWork', { kind: note(`zentao.kind.${kind}`), product: product.name, title });
    const create: Step<NewWork, Endpoint> = {
      key: 'create',
      label: summary,
      request,
      references: story && idReferences(story, ...storyPlaces),
      creates: true,
      expect: { kind: 'newWork', item: kind, product: product.id, ...made, sets },
    };
    const place = kind === 'task' ? [kind, made.execution, args.storyId] : [kind, product.id];
    if (kind !== 'build' && (await mayMerge(reader, title)) && (await wasProposed(reader, place, args))) {
      this.notes.push(note('zentao.repeatedWorkTitle', { kind: note(`zentao.kind.${kind}`) }));
    }
    const { account, realname } = await reader.me();
    return {
      target: {
        ...(await targetOf(reader, 'product', product.id, product.name)),
        scope: `${product.id}`,
        container: true,
      },
      summary,
      changes: names.changes({}, { ...sets, ...shows }).filter(({ after }) => after !== null),
      steps: [create, ...followedBy],
      notes: [
        ...this.notes,
        ...filterWarning(request),
        ...(await emojiWarning(reader, title, ...Object.values(made.texts))),
      ],
      makes: {
        kind,
        step: 'create',
        title,
        values: names.values({ ...sets, ...leaves }),
        details: { product: product.id, execution: made.execution, openedBy: { account, realname }, ...details },
      },
      choices: this.#offers.choices,
    };
  }
}
