import type { Card, ToolResult } from '../../lib/index.ts';
import type { Ledger } from './ledger.ts';
import type { Random } from './random.ts';
import { freshText } from './text.ts';
import { WHOLE_PLAN, type Work } from './work.ts';

export type CallTool = (name: string, args: Record<string, unknown>) => Promise<ToolResult>;

/** Calls are drawn without regard to the item's state, and the network is bad. Any other error is a fault. */
const FAIR_REFUSALS = ['input', 'conflict', 'not_found', 'network', 'tracker', 'auth'];

/** Proposes, retracts and undoes on one tracker. */
export class Agent {
  constructor(
    private readonly work: Work,
    private readonly callTool: CallTool,
    private readonly ledger: Ledger,
    private readonly random: Random,
    /** The first release has no plans, references, `replace`, retracting or undo. */
    private readonly hasPlans = true,
  ) {}

  /** `queue` and `finished` are what it has proposed so far. */
  async act(queue: Card[], finished: Card[]): Promise<void> {
    const { random, work, hasPlans } = this;
    const isOpen = (card: Card) => card.connection.tracker === work.tracker && card.plan?.title !== WHOLE_PLAN;
    const [pending, done] = [queue.filter(isOpen), finished.filter(isOpen)];
    const creates = pending.filter(({ makes }) => makes);
    const idOf = ({ id, plan }: Card) => [plan && random.chance(0.5) ? plan.id : id];
    const write = (created?: string) => {
      const { tool, args } = work.write({ created, canReplace: hasPlans });
      return this.#call(tool, args);
    };
    const { plan, retract, undo } = work.tools;
    if (!hasPlans) return write();
    await random.weighted([
      [12, () => write()],
      [creates.length > 0 ? 3 : 0, () => write(random.pick(creates).id)],
      [3, () => this.#call(plan, { title: freshText(random), steps: work.plan() })],
      [pending.length > 0 ? 2 : 0, () => this.#call(retract, { operation_ids: idOf(random.pick(pending)) })],
      [done.length > 0 ? 2 : 0, () => this.#call(undo, { operation_ids: idOf(random.pick(done)) })],
    ])();
  }

  async planWhole(): Promise<void> {
    if (this.hasPlans) await this.#call(this.work.tools.plan, { title: WHOLE_PLAN, steps: this.work.wholePlan() });
  }

  async #call(tool: string, args: Record<string, unknown>): Promise<void> {
    const [reply] = (await this.callTool(tool, JSON.parse(JSON.stringify(args)))).content;
    const { operation_id, operation_ids = [], kind, error } = JSON.parse(reply?.type === 'text' ? reply.text : '');
    if (error && !FAIR_REFUSALS.includes(kind)) throw new Error(`${tool}: ${error}`);
    for (const id of [operation_id ?? [], operation_ids].flat()) this.ledger.promised.add(id);
  }
}
