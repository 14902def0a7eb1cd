// The shapes that every adapter's tools have. `Reader` is the adapter's own, limited by type to one tool's endpoints.

import type { Plan, PlanContext } from '../../model/planning.ts';
import type { Inspection, Preparation, StepInspection, StepRun } from '../../model/sending.ts';
import type { ToolOutput } from '../../model/tool.ts';

export type Read<Args, Reader> = (args: Args, reader: Reader) => Promise<ToolOutput>;

/** Turns a call into requests, with their guards and what a read-back should find. It sends nothing. */
export type Planner<Args, Reader, Expectation, Endpoint extends string> = (
  args: Args,
  reader: Reader,
  context: PlanContext,
) => Promise<Plan<Expectation, Endpoint>>;

/** How one kind of step is prepared for, and then recognised. */
export interface Check<Expected, Baseline, Reader> {
  prepare: (run: StepRun<Expected, Baseline>, reader: Reader) => Promise<Preparation<Baseline>>;
  inspect: (run: StepInspection<Expected, Baseline>, reader: Reader) => Promise<Inspection>;
}

/** The expectations whose checks make do with `Reader`, and so the only ones that its tool may plan. */
export type Checkable<Checks, Baseline, Reader> = {
  [Kind in keyof Checks]: Checks[Kind] extends Check<infer Expected, Baseline, Reader> ? Expected : never;
}[keyof Checks];
