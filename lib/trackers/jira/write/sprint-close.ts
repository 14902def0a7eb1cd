// Jira sends a closing sprint's open issues to the backlog. To reach another sprint they are moved afterwards, so that
// the sprint's report still counts them as not completed.
import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Step } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { listOf, valuesOf } from '../lookup/raw-values.ts';
import { agileField, doneStatusesOf, issuesInSprint } from '../lookup/sprints.ts';
import { isClosedSprint, sameName, sprintIn } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './checks/baseline.ts';
import { checkOnRecord, type OnRecord } from './checks/on-record.ts';
import { loadSprint, namedSprint, type SprintRecord, type SprintRecordReads } from './steps/named-sprint.ts';
import { addition, isSent } from './steps/planned-step.ts';
import { guardOn, idAt, setting } from './steps/records.ts';
import { subjectOf } from './steps/subject.ts';

type MemberReads = 'getSprintIssues' | 'getFields';
type ClosingReads = SprintRecordReads | MemberReads | 'getBoardColumns';

export interface ClosingExpectation extends OnRecord {
  kind: 'sprintClose';
  /** The keys of the issues that were approved as open. */
  open: string[];
}

export interface CarryOverExpectation {
  kind: 'carryOver';
  keys: string[];
  sprint: string;
}

const MOST_IN_A_MOVE = 50;

export async function planClosing(
  args: Inputs['jira_sprint_append'],
  project: string,
  reader: ReaderOf<'jira_sprint_append'>,
  context: PlanContext,
): Promise<Plan<ClosingExpectation | CarryOverExpectation, 'editSprint' | 'putInSprint'>> {
  // When planning again after it has closed, only the moves are left.
  const [sent] = context.completed as Step<ClosingExpectation>[];
  const sprint =
    sent && !sent.references
      ? await loadSprint(String(sent.request.params?.sprint), project, reader)
      : await namedSprint(args.sprint, project, reader, context);
  const { target } = sprint;
  const name = target.key;
  const next = await destinationOf(args.move_to, sprint, reader, context);
  const open = sent?.expect.open ?? (sprint.item ? [] : await openIssuesOf(sprint, reader, context));
  const projected = context.project(target, valuesOf({ fields: { ...sprint.fields, openIssues: open } }));
  if (!sent && projected.value('status').raw !== 'active')
    throw new GateError('input', note('jira.sprintNotActive', { name }));

  const { changes, guards, effects, wanted } = setting(projected, { status: 'closed' });
  const step = {
    key: 'close',
    label: note('jira.closeSprint', { name }),
    request: request('editSprint', { params: { sprint: target.id }, body: { state: 'closed' } }),
    references: idAt(sprint, 'params', 'sprint'),
    guards: [...guards, guardOn(projected, 'openIssues')],
    effects,
    expect: { kind: 'sprintClose' as const, wanted, open },
  };
  const moves = next ? carryOverSteps(open, next).filter(({ key }) => !isSent(context, key)) : [];
  const moved = moves.flatMap(({ expect }) => expect.keys.map((key) => `${key} → ${next?.target.key}`));
  const whereTo = next
    ? addition('toSprint', 'To another sprint', moved)
    : addition('toBacklog', 'To the backlog', open);
  const count = open.length;
  const reason = next
    ? note('jira.risk.closesInto', { count, name: next.target.key })
    : note('jira.risk.closesToBacklog', { count });
  return {
    target,
    summary: step.label,
    category: 'structure',
    risk: { level: 'high', reason: count > 0 ? reason : note('jira.risk.closesSprint') },
    changes: [...changes, ...(count > 0 ? [whereTo] : [])],
    notes: sprint.item ? [CHECKED_LATER] : [],
    steps: [step, ...moves],
  };
}

async function destinationOf(
  given: string | undefined,
  { target, successor }: SprintRecord,
  reader: ReaderOf<'jira_sprint_append'>,
  context: PlanContext,
): Promise<SprintRecord | undefined> {
  const wanted = given ?? successor?.toString();
  if (successor && sameName(given, 'backlog')) throw new GateError('input', note('jira.sprintHasSuccessor'));
  if (!wanted || sameName(wanted, 'backlog')) return undefined;
  const next = await namedSprint(wanted, target.scope, reader, context);
  const status = context.project(next.target, valuesOf(next)).peek('status').raw;
  if (next.target.id !== target.id && status !== 'closed') return next;
  throw new GateError('input', note('jira.notADestination', { name: next.target.key }));
}

function carryOverSteps(open: string[], next: SprintRecord): Step<CarryOverExpectation, 'putInSprint'>[] {
  const { id: sprint, key: name } = next.target;
  return Array.from({ length: Math.ceil(open.length / MOST_IN_A_MOVE) }, (_, index) => {
    const keys = open.slice(index * MOST_IN_A_MOVE, (index + 1) * MOST_IN_A_MOVE);
    const expected = idAt(next, 'sprint').map((reference) => ({ ...reference, within: 'expect' as const }));
    return {
      key: `move ${index}`,
      label: note('jira.carryOver', { count: keys.length, name }),
      request: request('putInSprint', { params: { sprint }, body: { issues: keys } }),
      references: [...idAt(next, 'params', 'sprint'), ...expected],
      expect: { kind: 'carryOver', keys, sprint },
    };
  });
}

/** Given a context, as pending changes of status and sprint will leave them. Sub-tasks go with their parents. */
async function openIssuesOf({ target, board }: SprintRecord, reader: Reader<ClosingReads>, context?: PlanContext) {
  const [field, doneIds] = await Promise.all([agileField('gh-sprint', reader), doneStatusesOf(board, reader)]);
  const issues = await issuesInSprint(target.id, ['summary', 'status', 'issuetype', 'parent', field], reader);
  const members = issues.flatMap((issue) => {
    const { status, issuetype, parent } = issue.fields;
    const projected = context && subjectOf(issue, reader, context).projected;
    if (projected?.awaits(field) && !listOf(projected.value(field).raw).includes(target.id)) return [];
    const statusId = String(projected?.value('status').raw ?? status?.id);
    const isDone = doneIds?.includes(statusId) ?? status?.statusCategory?.key === 'done';
    return { key: issue.key, isDone, parent: issuetype?.subtask ? parent?.key : undefined };
  });
  const open = members.filter(({ isDone }) => !isDone);
  const stranded = open.filter(({ parent }) => members.some(({ key, isDone }) => key === parent && isDone));
  if (context && stranded.length > 0)
    throw new GateError('input', note('jira.openSubtasks', { keys: stranded.map(({ key }) => key) }));
  return open.filter(({ parent }) => !parent).map(({ key }) => key);
}

export const closingCheck = checkOnRecord<ClosingExpectation, ClosingReads>(async ({ id, scope }, _, reader) => {
  const sprint = await loadSprint(id, scope, reader);
  const openIssues = sprint.fields.status === 'active' ? await openIssuesOf(sprint, reader) : [];
  return { ...sprint, fields: { ...sprint.fields, openIssues } };
});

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
