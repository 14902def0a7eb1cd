import type { DemoCall } from '../../lib/sandbox/stand-in.ts';
import { ZentaoStandIn } from '../../lib/sandbox/zentao/index.ts';
import type { Bug, Task, Version } from '../../lib/sandbox/zentao/state.ts';
import type { Random } from './random.ts';
import { freshText } from './text.ts';
import { accountIn, type Facts, type PlanStep, stepOf, type Work } from './work.ts';
import { filing, onBug, onTask, PEOPLE } from './zentao-calls.ts';

const COLLEAGUE = 'marco';

export class ZentaoWork implements Work {
  readonly tracker = 'zentao';
  readonly standIn: ZentaoStandIn;
  readonly tools = { plan: 'queuePlan', retract: 'retractOperations', undo: 'undoOperations' };
  readonly entries = ['comment'];
  readonly placing = [];
  readonly reactions = ['assignedTo', 'resolution', 'confirmed', 'rows'];
  readonly unguarded = ['confirmed', 'rows'];
  #bugs: number[] = [];
  #task = 0;

  constructor(
    private readonly random: Random,
    version: Version = '22.4',
  ) {
    this.standIn = new ZentaoStandIn({ version });
    this.moveOn();
    this.moveOn();
  }

  moveOn(): void {
    this.#bugs = [...this.#bugs.slice(-1), this.standIn.addBug({ assignedTo: 'chenxi', mailto: ['luhang'] }).id];
    this.#task = this.standIn.addTask({ assignedTo: 'chenxi', estimate: 40, left: 40 }).id;
  }

  versions(): Map<string, number> {
    const of = (kind: string, items: Map<number, Bug | Task>) =>
      [...items.values()].map(({ id, history }) => [`${kind} ${id}`, history.length] as const);
    return new Map([...of('bug', this.standIn.bugs), ...of('task', this.standIn.tasks)]);
  }

  facts(name: string): Facts {
    const item = this.#item(name);
    const { title, status, pri, assignedTo, mailto, history } = item;
    const own: Facts =
      'consumed' in item
        ? { consumed: `${item.consumed}`, left: `${item.left}` }
        : { resolution: item.resolution, confirmed: item.confirmed ? 'yes' : 'no' };
    return {
      ...own,
      title,
      status,
      pri: `${pri}`,
      assignedTo: assignedTo === 'closed' ? null : assignedTo,
      mailto: [...mailto],
      comment: history.flatMap(({ comment }) => comment || []),
      rows: `${history.length}`,
    };
  }

  plain(field: string, word: string): string {
    return field === 'assignedTo' || field === 'mailto' ? accountIn(word) : word;
  }

  keyOf(item: string): string {
    return `${this.#item(item).id}`;
  }

  write({ created }: { created?: string }): DemoCall {
    const { random } = this;
    return random.weighted([
      [7, onBug(random, created ?? random.pick(this.#bugs))],
      [3, onTask(random, this.#task)],
      [1, filing(random)],
    ]);
  }

  plan(): PlanStep[] {
    const { random } = this;
    const on = (bug: number | string, more?: Partial<PlanStep>) => stepOf(onBug(random, bug), more);
    const [one = 0] = this.#bugs;
    const create = stepOf(filing(random), { name: 'new' });
    return random.pick([
      [on(one, { each: this.#bugs.map(String) })],
      [on(one), on(one), stepOf(onTask(random, this.#task)), stepOf(onTask(random, this.#task))],
      [create, on('@new'), on('@new')],
      [create, on(one, { each: ['@new', `${one}`] })],
    ]);
  }

  wholePlan(): PlanStep[] {
    return [
      stepOf(filing(this.random), { name: 'new' }),
      { tool: 'assignBug', arguments: { bugId: '@new', assignedTo: 'tangning' } },
      { tool: 'addComment', arguments: { bugId: '@new', comment: freshText(this.random) } },
    ];
  }

  meddle(name?: string): void {
    const { random, standIn } = this;
    const item = this.#item(name ?? random.pick([...this.#bugs.map((id) => `bug ${id}`), `task ${this.#task}`]));
    const edits: [verb: string, fields: Partial<Bug & Task>][] = [
      ['commented', {}],
      ['edited', { mailto: [random.pick(PEOPLE)], pri: 1 + random.below(4) }],
    ];
    if (item.status !== 'closed') edits.push(['assigned', { assignedTo: random.pick(PEOPLE) }]);
    if ('consumed' in item) {
      const verb = standIn.isOld ? 'recordestimate' : 'recordworkhour';
      edits.push([
        verb,
        { status: 'doing', consumed: item.consumed + 2, left: 30, realStarted: item.realStarted ?? 1e12 },
      ]);
    } else if (item.status === 'active') {
      edits.push(['resolved', { status: 'resolved', resolution: 'notrepro', resolvedBy: COLLEAGUE, confirmed: 1 }]);
    } else {
      const cleared = { resolution: '', resolvedBuild: '', resolvedBy: '' };
      edits.push(['activated', { status: 'active', assignedTo: COLLEAGUE, ...cleared }]);
    }
    const [action, fields] = random.pick(edits);
    standIn.record(Object.assign(item, fields), {
      actor: COLLEAGUE,
      action,
      comment: `colleague${item.history.length}`,
    });
  }

  #item(name: string): Bug | Task {
    const [kind = '', id] = name.split(' ');
    return this.standIn.item(kind, Number(id)) as Bug | Task;
  }
}
