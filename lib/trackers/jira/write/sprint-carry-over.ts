// Jira sends a closing sprint's open issues to the backlog. To reach another sprint they are moved afterwards, so that
// the sprint's report still counts them as not completed.
import { request } from '../../../../generated/jira/client.ts';
import type { Reference, Step } from '../../../model/operation.ts';
import type { StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import { listOf } from '../lookup/raw-values.ts';
import { agileField, issuesInSprint } from '../lookup/sprints.ts';
import { isClosedSprint, sprintIn } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './checks/baseline.ts';
import type { SprintRecord } from './steps/named-sprint.ts';
import { idAt } from './steps/records.ts';

export type MemberReads = 'getSprintIssues' | 'getFields';

export interface CarryOverExpectation {
  kind: 'carryOver';
  keys: string[];
  sprint: string;
}

const MOST_IN_A_MOVE = 50;

export function expectedIdOf(next: SprintRecord): Reference[] {
  return idAt(next, 'sprint').map((reference) => ({ ...reference, within: 'expect' }));
}

export function carryOverSteps(open: string[], next: SprintRecord): Step<CarryOverExpectation, 'putInSprint'>[] {
  const { id: sprint, key: name } = next.target;
  return Array.from({ length: Math.ceil(open.length / MOST_IN_A_MOVE) }, (_, index) => {
    const keys = open.slice(index * MOST_IN_A_MOVE, (index + 1) * MOST_IN_A_MOVE);
    return {
      key: `move ${index}`,
      label: note('jira.carryOver', { count: keys.length, name }),
      request: request('putInSprint', { params: { sprint }, body: { issues: keys } }),
      references: [...idAt(next, 'params', 'sprint'), ...expectedIdOf(next)],
      expect: { kind: 'carryOver', keys, sprint },
    };
  });
}

/** A closed sprint still lists its issues. `left` are not in the next one yet, and `elsewhere` are in a third. */
async function whereabouts({ operation, step }: StepRun<CarryOverExpectation>, reader: Reader<MemberReads>) {
  const { keys, sprint } = step.expect;
  const field = await agileField('gh-sprint', reader);
  const issues = await issuesInSprint(operation.target.id, [field], reader);
  const sprintOf = (key: string) =>
    sprintIn(listOf(issues.find((issue) => issue.key === key)?.fields[field]).find((held) => !isClosedSprint(held)));
  const left = keys.filter((key) => String(sprintOf(key)?.id) !== sprint);
  return { left, elsewhere: left.filter(sprintOf) };
}

export const carryOverCheck: Check<CarryOverExpectation, Baseline, Reader<MemberReads>> = {
  async prepare(run, reader) {
    const { left, elsewhere } = await whereabouts(run, reader);
    const skip = left.length === 0 ? note('jira.carriedOver', { keys: run.step.expect.keys }) : undefined;
    const blocked = elsewhere.length > 0 ? note('jira.inAnotherSprint', { keys: elsewhere }) : undefined;
    return { values: {}, baseline: {}, skip, blocked };
  },

  async inspect(run, reader) {
    const { keys } = run.step.expect;
    const { left } = await whereabouts(run, reader);
    if (left.length === 0) return { finding: 'applied', notes: [note('jira.carriedOver', { keys })] };
    const finding = left.length < keys.length ? 'partial' : 'not_applied';
    return { finding, notes: [note('jira.notCarriedOver', { keys: left })] };
  },
};
