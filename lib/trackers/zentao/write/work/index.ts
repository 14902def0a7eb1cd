import type { Inputs } from '../../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../../model/errors.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import { note } from '../../messages.ts';
import { noInverse } from '../undoing.ts';
import { planBuild } from './build.ts';
import { planCase } from './case.ts';
import { Draft, type DraftReader } from './draft.ts';
import { planStory } from './story.ts';
import { planTask } from './task.ts';

type Argument = keyof Inputs['createWork'];

const SHARED: Argument[] = ['kind', 'productId', 'title', 'description'];
const KINDS = {
  task: {
    plan: planTask,
    takes: ['format', 'execution', 'storyId', 'assignedTo', 'type', 'pri', 'module', 'estimate', 'deadline'],
  },
  story: {
    plan: planStory,
    takes: ['format', 'acceptance', 'reviewer', 'assignedTo', 'type', 'pri', 'module', 'estimate'],
  },
  build: { plan: planBuild, takes: ['format', 'execution', 'branch'] },
  case: { plan: planCase, takes: ['steps', 'storyId', 'type', 'pri', 'module'] },
} satisfies Record<string, { plan: unknown; takes: Argument[] }>;

export async function planCreateWork(args: Inputs['createWork'], reader: DraftReader, context: PlanContext) {
  const { plan, takes } = KINDS[args.kind];
  const known = new Set<string>([...SHARED, ...takes]);
  const names = Object.keys(args).filter((name) => !known.has(name));
  if (names.length > 0) {
    throw new GateError('input', note('zentao.notForKind', { kind: note(`zentao.kind.${args.kind}`), names, takes }));
  }
  const unused = Object.values(KINDS).flatMap((other) => other.takes.filter((name) => !known.has(name)));
  return { ...(await plan(await Draft.of(args, reader, context))), unused: [...new Set(unused)] };
}

export const undoCreateWork = noInverse(note('zentao.noUndo.work'));
