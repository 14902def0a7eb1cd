import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Step } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { listOf, valueIn, valuesOf } from '../lookup/raw-values.ts';
import { agileField, doneStatusesOf, issuesInSprint } from '../lookup/sprints.ts';
import { sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { checkOnRecord, type OnRecord } from './checks/on-record.ts';
import { type CarryOverExpectation, carryOverSteps, expectedIdOf, type MemberReads } from './sprint-carry-over.ts';
import { CARRIED_OVER } from './steps/closing-sprints.ts';
import { loadSprint, namedSprint, type SprintRecord, type SprintRecordReads } from './steps/named-sprint.ts';
import { addition, isSent } from './steps/planned-step.ts';
import { guardOn, idAt, setting } from './steps/records.ts';
import { subjectOf } from './steps/subject.ts';

type ClosingReads = SprintRecordReads | MemberReads | 'getBoardColumns';

export interface ClosingExpectation extends OnRecord {
  kind: 'sprintClose';
  /** The keys of the issues that were approved as open. */
  open: string[];
  /** The id of the sprint that they go to. */
  sprint?: string;
}

export async function planClosing(
  args: Inputs['jira_sprint_append'],
  project: string,
  reader: ReaderOf<'jira_sprint_append'>,
  context: PlanContext,
): Promise<Plan<ClosingExpectation | CarryOverExpectation, 'editSprint' | 'putInSprint'>> {
  // When planning again after it has closed, only the moves are left.
  const [sent] = context.completed as Step<ClosingExpectation>[];
  const sprint =
    sent && !sent.references?.some(({ within }) => !within)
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
    references: [...idAt(sprint, 'params', 'sprint'), ...(next ? expectedIdOf(next) : [])],
    guards: [...guards, guardOn(projected, 'openIssues'), guardOn(projected, 'successor')],
    effects: [...effects, { field: CARRIED_OVER, value: valueIn(CARRIED_OVER, next ? open : []) }],
    expect: { kind: 'sprintClose' as const, wanted, open, sprint: next?.target.id },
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
  { target, fields: { successor } }: SprintRecord,
  reader: ReaderOf<'jira_sprint_append'>,
  context: PlanContext,
): Promise<SprintRecord | undefined> {
  const wanted = given ?? successor?.toString();
  const next =
    !wanted || sameName(wanted, 'backlog') ? undefined : await namedSprint(wanted, target.scope, reader, context);
  if (successor && successor !== next?.target.id) throw new GateError('input', note('jira.sprintHasSuccessor'));
  if (!next) return undefined;
  const status = context.project(next.target, valuesOf(next)).peek('status').raw;
  if (next.target.id !== target.id && status !== 'closed') return next;
  throw new GateError('input', note('jira.notADestination', { name: next.target.key }));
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

const onSprint = checkOnRecord<ClosingExpectation, ClosingReads>(async ({ id, scope }, _, reader) => {
  const sprint = await loadSprint(id, scope, reader);
  const openIssues = sprint.fields.status === 'active' ? await openIssuesOf(sprint, reader) : [];
  return { ...sprint, fields: { ...sprint.fields, openIssues } };
});

export const closingCheck: typeof onSprint = {
  ...onSprint,
  /** A close cannot be taken back, so the sprint that is to take its issues must still be able to. */
  async prepare(run, reader) {
    const { sprint, open } = run.step.expect;
    const next = sprint && open.length > 0 ? await loadSprint(sprint, run.operation.target.scope, reader) : undefined;
    const blocked =
      next?.fields.status === 'closed' ? note('jira.notADestination', { name: next.target.key }) : undefined;
    return { ...(await onSprint.prepare(run, reader)), blocked };
  },
};
