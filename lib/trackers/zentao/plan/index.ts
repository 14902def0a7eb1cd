import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { WriteTool } from '../../../../generated/zentao/tools.ts';
import type { Arguments } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/tracker.ts';
import type { Expectation } from '../expectation.ts';
import type { Reader } from '../reader.ts';
import { activateBug, assignBug, closeBug, confirmBug, resolveBug } from './bug.ts';
import { addComment } from './comment.ts';
import { createBug } from './create-bug.ts';
import { updateTask } from './task.ts';

type Planner<Args> = (reader: Reader, context: PlanContext, args: Args) => Promise<Plan<Expectation>>;

const planners: { [Name in WriteTool]: Planner<Inputs[Name]> } = {
  resolveBug,
  activateBug,
  assignBug,
  confirmBug,
  closeBug,
  createBug,
  addComment,
  updateTask,
};

/** The engine has validated `args` against the tool's own schema. */
export function plan(tool: string, args: Arguments, reader: Reader, context: PlanContext): Promise<Plan<Expectation>> {
  return planners[tool as WriteTool](reader, context, args as never);
}
