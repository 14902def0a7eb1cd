import { deepStrictEqual } from 'node:assert';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Review, ToolResult } from '../../../lib/index.ts';
import type { Site } from '../../../lib/sandbox/site.ts';
import { approveAll, textOf } from '../desk.ts';

export interface Cost {
  calls: number;
  /** Arguments and replies, in o200k. */
  tokens: number;
  /** To the tracker, until the first review. */
  requests: number;
  reviews: number;
}

/** A whole piece of work, as an agent that knows the tools would do it. It throws unless the work got done. */
export interface Job<Setting> {
  title: string;
  goal: Partial<Cost>;
  run(meter: Meter, setting: Setting): Promise<void>;
}

export interface Workplace {
  callTool(tool: string, args: Record<string, unknown>): Promise<ToolResult>;
  review: Pick<Review, 'overview' | 'submit'>;
  /** Absent for a real tracker, whose requests are not counted. */
  site?: Pick<Site, 'visits'>;
}

const NOTHING: Cost = { calls: 0, tokens: 0, requests: 0, reviews: 0 };

/** Counts what a job costs. */
export class Meter {
  cost = { ...NOTHING };

  constructor(private readonly place: Workplace) {}

  /** What came before was preparation. */
  reset(): void {
    this.cost = { ...NOTHING };
  }

  async call<Reply>(tool: string, args: Record<string, unknown>): Promise<Reply> {
    const requests = () => this.place.site?.visits.length ?? 0;
    const before = requests();
    const text = textOf(tool, await this.place.callTool(tool, args));
    this.cost.calls++;
    this.cost.tokens += countTokens(JSON.stringify(args)) + countTokens(text);
    if (this.cost.reviews === 0) this.cost.requests += requests() - before;
    return JSON.parse(text);
  }

  /** Queues a plan, has a person approve it, and reads its line in the log. */
  async carryOut(tools: { plan: string; log: string }, title: string, steps: object[]): Promise<string[]> {
    const { plan_id } = await this.call<{ plan_id: string }>(tools.plan, { title, steps });
    await approveAll(this.place.review);
    this.cost.reviews++;
    const log = await this.call<Table>(tools.log, { operation_ids: [plan_id], wait_seconds: 45 });
    deepStrictEqual(columnOf(log, 'state'), ['success']);
    return columnOf<string[] | undefined>(log, 'created')[0] ?? [];
  }
}

export interface Table {
  columns: string[];
  rows: unknown[][];
}

export function columnOf<Cell = string>({ columns, rows }: Table, name: string): Cell[] {
  return rows.map((row) => row[columns.indexOf(name)] as Cell);
}
