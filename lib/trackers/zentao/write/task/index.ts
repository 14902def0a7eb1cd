import type { Inputs } from '../../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../../model/errors.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import { hoursOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { Subject } from '../subject.ts';
import { richText } from '../text.ts';
import { edit } from './edit.ts';
import { finish, log, start } from './hours.ts';
import { assign, close, pause, reopen } from './moves.ts';
import { requireSingle, type TaskReader } from './proposal.ts';

type Args = Inputs['updateTask'];

const ACTIONS = { start, log, finish, edit, assign, pause, close, reopen };

const ONLY_FOR: Partial<Record<keyof Args, Args['action'][]>> = {
  hours: ['start', 'log', 'finish'],
  left: ['start', 'log', 'edit', 'assign', 'reopen'],
  date: ['log'],
  assignedTo: ['finish', 'assign', 'reopen'],
  // With a comment, API v2 says that it has edited the task, and does nothing.
  comment: ['start', 'log', 'finish', 'assign', 'pause', 'close', 'reopen'],
  title: ['edit'],
  description: ['edit'],
  pri: ['edit'],
  estimate: ['edit'],
  deadline: ['edit'],
  clear: ['edit'],
};

export async function planUpdateTask(args: Args, reader: TaskReader, context: PlanContext) {
  requireFittingArguments(args);
  const comment = await richText(args.comment, args.format);
  const task = await Subject.of(reader, context, { kind: 'task', id: args.taskId });
  requireSingle(task);
  const work = { ...args, comment, hours: hoursOf(args.hours), askedAt: context.askedAt };
  const proposal = await ACTIONS[args.action](task, work, reader);
  const unused = Object.entries(ONLY_FOR).flatMap(([name, actions]) => (actions.includes(args.action) ? [] : name));
  return { ...(await task.plan([{ comment, ...proposal }], proposal)), unused };
}

function requireFittingArguments(args: Args): void {
  for (const [name, actions] of Object.entries(ONLY_FOR)) {
    const isNothingLeft = name === 'left' && args.left === 0 && args.action === 'finish';
    if (!(name in args) || actions.includes(args.action) || isNothingLeft) continue;
    const others = actions.slice(0, -1);
    const [last = ''] = actions.slice(-1);
    const action = others.length > 0 ? note('zentao.either', { one: others, other: last }) : last;
    throw new GateError('input', note('zentao.onlyWithAction', { name, action }));
  }
}
