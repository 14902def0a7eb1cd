import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { choices } from '../../shared/choices.ts';
import { idOf, type Reader, type ReaderOf } from '../client/reader.ts';
import type { Project } from '../client/types.ts';
import { allValues, boardsOf } from '../lookup/metadata.ts';
import { heldIn, valuesOf } from '../lookup/raw-values.ts';
import { assertBoardInScope, issuesInSprint } from '../lookup/sprints.ts';
import { sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { checkOfNewRecord, checkOnRecord, type NewRecord, type OnRecord } from './checks/on-record.ts';
import type { CarryOverExpectation } from './sprint-carry-over.ts';
import { type ClosingExpectation, planClosing } from './sprint-close.ts';
import {
  loadSprint,
  namedSprint,
  type SprintRecord,
  type SprintRecordReads,
  sprintRecord,
} from './steps/named-sprint.ts';
import { assertUnused, containerOf, idAt, newNameOf, setting } from './steps/records.ts';
import { deniedOn } from './steps/subject.ts';
import { nowOf, timeOf } from './values/time.ts';

type Args = Inputs['jira_sprint_append'];
type SprintReader = ReaderOf<'jira_sprint_append'>;
type Details = { goal?: string; startDate?: string; endDate?: string };

export interface NewSprintExpectation extends NewRecord {
  kind: 'newSprint';
  board: number;
}

export interface StartExpectation extends OnRecord {
  kind: 'sprintStart';
}

export async function planSprint(
  args: Args,
  reader: SprintReader,
  context: PlanContext,
): Promise<
  Plan<
    NewSprintExpectation | StartExpectation | ClosingExpectation | CarryOverExpectation,
    'createSprint' | 'editSprint' | 'putInSprint'
  >
> {
  const { action, goal } = args;
  const unused: (keyof Args)[] = action === 'close' ? ['goal', 'start_date', 'end_date'] : ['move_to'];
  assertUnused(args, unused, action);
  const project = await reader.project(args.project_key);
  if (action === 'close') return { ...(await planClosing(args, project.key, reader, context)), unused };
  const [startDate, endDate] = await Promise.all(
    [args.start_date, args.end_date].map((given) => given && timeOf(given, reader)),
  );
  const details = { goal, startDate, endDate };
  if (action === 'create') return { ...(await creating(args, details, project, reader, context)), unused };
  const sprint = await namedSprint(args.sprint, project.key, reader, context);
  return { ...(await starting(sprint, details, reader, context)), unused };
}

async function creating(
  args: Args,
  details: Details,
  project: Project,
  reader: SprintReader,
  context: PlanContext,
): Promise<Plan<NewSprintExpectation, 'createSprint'>> {
  const [board, denied] = await Promise.all([
    boardCalled(args.board, project.key, reader),
    deniedOn({ projectKey: project.key }, reader),
  ]);
  const permission = 'MANAGE_SPRINTS_PERMISSION';
  if (denied.includes(permission))
    throw new GateError('denied', note('jira.lacksForPlanning', { permission, project: project.key }));
  const name = newNameOf(args.sprint, await openSprintsOn(board.id, project.key, reader), context);
  const fields = { sprint: name, ...details };
  const { changes, wanted } = setting(undefined, fields);
  const step = {
    key: 'create',
    label: note('jira.createSprint', { name, board: board.name }),
    request: request('createSprint', { body: { name, originBoardId: board.id, ...bodyOf(details) } }),
    creates: true,
    expect: { kind: 'newSprint' as const, name, board: board.id, wanted },
  };
  const values = valuesOf({ fields: { ...fields, status: 'future' } });
  const makes = { kind: 'sprint', step: step.key, title: name, values, details: board.id };
  return { target: containerOf(project, reader), summary: step.label, makes, changes, steps: [step] };
}

async function starting(
  sprint: SprintRecord,
  given: Details,
  reader: SprintReader,
  context: PlanContext,
): Promise<Plan<StartExpectation, 'editSprint'>> {
  const { target } = sprint;
  const projected = context.project(target, valuesOf(sprint));
  if (projected.value('status').raw !== 'future')
    throw new GateError('input', note('jira.sprintBegun', { name: target.key }));
  const planned = (field: string) => heldIn(projected.value(field))?.toString();
  const details = {
    goal: given.goal,
    startDate: given.startDate ?? planned('startDate') ?? (await nowOf(context, reader)),
    endDate: given.endDate ?? planned('endDate'),
  };
  if (!details.endDate)
    throw new GateError('input', note('jira.sprintNeedsEnd', { name: target.key }), 'Give end_date.');
  if (!sprint.item) await assertIssuesInScope(target.id, reader);
  const { changes, guards, effects, wanted } = setting(projected, { status: 'active', ...details });
  const step = {
    key: 'start',
    label: note('jira.startSprint', { name: target.key }),
    request: request('editSprint', { params: { sprint: target.id }, body: { state: 'active', ...bodyOf(details) } }),
    references: idAt(sprint, 'params', 'sprint'),
    guards,
    effects,
    expect: { kind: 'sprintStart' as const, wanted },
  };
  const notes = [note('jira.startIsFinal'), ...(await overlapWarnings(sprint, reader, context))];
  return { target, summary: step.label, category: 'structure', changes, notes, steps: [step] };
}

/** Unlike the rest of Jira, the agile API writes an offset with a colon. */
function bodyOf({ goal, startDate, endDate }: Details): Details {
  if (startDate && endDate && Date.parse(endDate) <= Date.parse(startDate))
    throw new GateError('input', note('jira.sprintEndsFirst', { start: startDate, end: endDate }));
  const withColon = (time?: string) => time?.replace(/\d\d$/, ':$&');
  return { goal, startDate: withColon(startDate), endDate: withColon(endDate) };
}

/** It builds on a pending close of the board's active sprint. */
async function overlapWarnings({ target, board }: SprintRecord, reader: SprintReader, context: PlanContext) {
  const sprints = board ? await openSprintsOn(board, target.scope, reader) : [];
  return sprints
    .filter((other) => other.target.id !== target.id)
    .filter((other) => context.project(other.target, valuesOf(other)).value('status').raw === 'active')
    .map((other): Note => note('jira.sprintOverlaps', { name: other.target.key }));
}

async function boardCalled(given: string | undefined, project: string, reader: Reader<'getBoards'>) {
  const boards = await boardsOf(reader, project, 'scrum');
  const [board, ...others] = boards.filter(({ id, name }) => !given || sameName(name, given) || `${id}` === given);
  if (board && others.length === 0) return board;
  if (boards.length === 0) throw new GateError('input', note('jira.noScrumBoard', { project }));
  const offered = boards.map(({ id, name }) => `${name} (${id})`);
  const reason = note('jira.whichBoard', { project, choices: choices(given ?? '', offered) });
  throw new GateError('input', reason, 'Give its name or id in `board`.');
}

async function openSprintsOn(board: number, project: string, reader: Reader<'getSprints' | 'getBoardProjects'>) {
  await assertBoardInScope(board, reader);
  const params = { board: String(board) };
  const sprints = await allValues(
    (page) => reader.json('getSprints', { params, query: { ...page, state: 'active,future' } }),
    idOf,
  );
  return sprints.map((sprint) => sprintRecord({ originBoardId: board, ...sprint }, project, reader));
}

async function assertIssuesInScope(sprint: string, reader: Reader<'getSprintIssues'>): Promise<void> {
  if (reader.scope.members) await issuesInSprint(sprint, ['issuetype'], reader);
}

export const newSprintCheck = checkOfNewRecord<NewSprintExpectation, 'getSprints' | 'getBoardProjects'>(
  ({ scope }, { board }, reader) => openSprintsOn(board, scope, reader),
);

export const startCheck = checkOnRecord<StartExpectation, SprintRecordReads | 'getSprintIssues'>(
  async ({ id, scope }, _, reader) => {
    await assertIssuesInScope(id, reader);
    return loadSprint(id, scope, reader);
  },
);
