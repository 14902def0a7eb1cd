import type { FieldValue } from '../../lib/model/value.ts';
import type { DemoCall, StandIn } from '../../lib/sandbox/stand-in.ts';

/** An item as its stand-in holds it, under the names that cards give its fields. */
export type Facts = Record<string, FieldValue>;

export type PlanStep = { tool: string; arguments: Record<string, unknown>; name?: string; each?: string[] };

/** The title of the plans that everyone sees through to their end, so that they must come out whole. */
export const WHOLE_PLAN = 'Must come out whole';

/** One tracker's part in a run: what is asked of it, what colleagues do in it, and how its contents read. */
export interface Work {
  readonly tracker: 'jira' | 'zentao';
  readonly standIn: StandIn;
  readonly tools: { plan: string; retract: string; undo: string };
  /** Lists that only grow. A card shows just the new entry. */
  readonly entries: string[];
  /** Fields that put an item under another. */
  readonly placing: string[];
  /** Fields that may change along with those on a card. */
  readonly reactions: string[];
  /** Those among them that a client cannot foresee, or that lose nothing. */
  readonly unguarded: string[];

  /** For each item, as `kind id`, a number that grows whenever it changes. */
  versions(): Map<string, number>;
  facts(item: string): Facts;
  /** A card's word as `facts` would give it. */
  plain(field: string, word: string): string;
  keyOf(item: string): string;

  /** `created` is the id of a pending create to write to, in place of an item. */
  write(options: { created?: string; canReplace: boolean }): DemoCall;
  plan(): PlanStep[];
  wholePlan(): PlanStep[];
  /** A colleague changes this item, or any that is being worked on. */
  meddle(item?: string): void;
  /** Work moves on to a fresh item. */
  moveOn(): void;
}

export const stepOf = ({ tool, args }: DemoCall, more?: Partial<PlanStep>): PlanStep => ({
  tool,
  arguments: args,
  ...more,
});

/** "Dana Sample (dana)" as "dana". */
export const accountIn = (word: string) => /\((\w+)\)$/.exec(word)?.[1] ?? word;
