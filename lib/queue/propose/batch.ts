import pLimit from 'p-limit';
import { GateError } from '../../model/errors.ts';
import type { Arguments } from '../../model/operation.ts';
import { note } from '../messages.ts';
import { type Call, type PlannedCall, planCall } from './plan-call.ts';
import type { Round } from './round.ts';

/** Enough for a tracker to batch their reads, and few enough to keep progress steady and a cancel prompt. */
const AT_ONCE = 100;

export interface Member {
  id: string;
  /** With its `@`. */
  name?: string;
  /** Calls about the same thing are planned in turn. */
  about?: string;
  call: Omit<Call, 'id' | 'names'> | GateError;
  /** Its arguments, where they depend on what the calls that it names turned out to be. */
  argumentsGiven?(names: Record<string, string>): Arguments | undefined;
}

type Result = PlannedCall | GateError;

/** Plans calls as if one after another. Those that seem unrelated are planned at once, and again if they were not. */
export async function planTogether(
  round: Round,
  members: Member[],
  onProgress?: (done: number, total: number) => void,
): Promise<Result[]> {
  const limit = pLimit(AT_ONCE);
  const names: Record<string, string> = {};
  /** The latest planning, by what it is about and by its name. */
  const latest = new Map<string, Promise<Result>>();
  let done = 0;
  let outage: GateError | undefined;

  const planOne = async ({ id, call, argumentsGiven }: Member, known: Record<string, string>): Promise<Result> => {
    if (call instanceof GateError) return call;
    if (outage) throw outage;
    try {
      const planned = await planCall(round, { ...call, args: argumentsGiven?.(known) ?? call.args, id, names: known });
      round.pending.put(planned.operation);
      return planned;
    } catch (error) {
      round.assertWanted();
      round.pending.remove(id);
      if (!(error instanceof GateError)) throw error;
      if (!['network', 'auth', 'config', 'storage'].includes(error.kind)) return error;
      outage = error;
      throw error;
    }
  };

  const plannings = members.map((member) => {
    const { call, name, id, about } = member;
    const known = { ...names };
    const mentioned = call instanceof GateError ? [] : textsIn(call.args).filter((text) => Object.hasOwn(known, text));
    const planning = Promise.all([...mentioned, about ?? ''].map((key) => latest.get(key))).then(async (earlier) => {
      const result = await limit(planOne, member, known);
      onProgress?.(++done, members.length);
      const faulty = mentioned.find((_, index) => earlier[index] instanceof GateError);
      return result instanceof GateError && faulty
        ? new GateError('input', note('plan.afterFaulty', { name: faulty }))
        : result;
    });
    if (about) latest.set(about, planning);
    if (name) latest.set(name, planning);
    if (name) names[name] = id;
    return { member, known, planning };
  });
  await Promise.all(plannings.map(({ planning }) => planning));

  const results: Result[] = [];
  for (const { member, known, planning } of plannings) {
    const result = await planning;
    results.push(result instanceof GateError || result.isCurrent() ? result : await planOne(member, known));
  }
  return results;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value.trim()];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
