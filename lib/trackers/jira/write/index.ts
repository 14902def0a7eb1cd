import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { EndpointsOf, WriteTool } from '../../../../generated/jira/tools.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Arguments } from '../../../model/operation.ts';
import type { Finished, PlanContext } from '../../../model/planning.ts';
import type { StepRun } from '../../../model/sending.ts';
import type { Check, Checkable, Planner } from '../../shared/handlers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { note } from '../messages.ts';
import { attachmentCheck, planAttachment } from './attachment.ts';
import type { Baseline } from './checks/baseline.ts';
import { readTarget } from './checks/on-issue.ts';
import type { RecordCheck } from './checks/on-record.ts';
import { planClone } from './clone.ts';
import { planComment } from './comment.ts';
import { commentCheck } from './comment-check.ts';
import { planCreate } from './create.ts';
import { createCheck } from './create-check.ts';
import { fieldsCheck, planEdit, undoEdit } from './edit.ts';
import { entryCheck, planEntryEdit, undoEntryEdit } from './entry-edit.ts';
import { linkCheck, planLink } from './link.ts';
import { planMove } from './move.ts';
import { planRank, rankCheck, undoRank } from './rank.ts';
import { newSprintCheck, planSprint, startCheck } from './sprint.ts';
import { carryOverCheck } from './sprint-carry-over.ts';
import { closingCheck } from './sprint-close.ts';
import { planTransition, undoTransition } from './transition.ts';
import { transitionCheck } from './transition-check.ts';
import { planTypeChange } from './type-change.ts';
import { newVersionCheck, planVersion, undoRelease, versionCheck } from './version.ts';
import { watcherCheck } from './watcher.ts';
import { planWebLink, webLinkCheck } from './web-link.ts';
import { planWorklog, worklogCheck } from './worklog.ts';

const checks = {
  create: createCheck,
  fields: fieldsCheck,
  transition: transitionCheck,
  comment: commentCheck,
  worklog: worklogCheck,
  attachment: attachmentCheck,
  link: linkCheck,
  entry: entryCheck,
  webLink: webLinkCheck,
  watcher: watcherCheck,
  newVersion: newVersionCheck,
  version: versionCheck,
  newSprint: newSprintCheck,
  sprintStart: startCheck,
  sprintClose: closingCheck,
  carryOver: carryOverCheck,
  rank: rankCheck,
};

/** A tool reads and writes only its own endpoints, and plans only steps that can be checked through them. */
type PlannerOf<Tool extends WriteTool> = Planner<
  Inputs[Tool],
  ReaderOf<Tool>,
  Checkable<typeof checks, Baseline, ReaderOf<Tool>>,
  EndpointsOf[Tool]
>;

const planners: { [Tool in WriteTool]: PlannerOf<Tool> } = {
  jira_issue_create_append: planCreate,
  jira_issue_clone_append: planClone,
  jira_issue_move_append: planMove,
  jira_issue_type_change_append: planTypeChange,
  jira_issue_transition_append: planTransition,
  jira_field_update_append: planEdit,
  jira_customfield_update_append: ({ custom_fields: fields, ...args }, reader, context) =>
    planEdit({ ...args, fields }, reader, context, 'custom_fields'),
  jira_attachment_add_append: planAttachment,
  jira_comment_add_append: planComment,
  jira_worklog_add_append: planWorklog,
  jira_issuelink_add_append: planLink,
  jira_comment_worklog_edit_append: planEntryEdit,
  jira_weblink_add_append: planWebLink,
  jira_version_append: planVersion,
  jira_sprint_append: planSprint,
  jira_issue_rank_append: planRank,
};

export type Expectation = Checkable<typeof checks, Baseline, Reader<string>>;

type Inverse = Planner<
  Finished<Expectation, Baseline>,
  ReaderOf<'jira_undo_append'>,
  Checkable<typeof checks, Baseline, ReaderOf<'jira_undo_append'>>,
  EndpointsOf['jira_undo_append']
>;

const noWayBack = noInverse(
  note('jira.undo.sprintState'),
  'Move issues between sprints with jira_field_update_append.',
);

/** By the kind of an operation's step, so that an undo can be undone too. The first that fits is taken. */
const inverses: Record<Expectation['kind'], Inverse> = {
  create: noInverse(note('jira.undo.create'), 'Close it with jira_issue_transition_append.'),
  transition: undoTransition,
  fields: undoEdit,
  comment: noInverse(note('jira.undo.comment'), 'Correct it with jira_comment_worklog_edit_append.'),
  worklog: noInverse(
    note('jira.undo.worklog'),
    'Correct it with jira_comment_worklog_edit_append, and Remaining Estimate with jira_field_update_append.',
  ),
  attachment: noInverse(note('jira.undo.attachment'), 'Say which file counts with jira_comment_add_append.'),
  link: noInverse(note('jira.undo.link'), 'Say that it is wrong with jira_comment_add_append.'),
  entry: undoEntryEdit,
  webLink: noInverse(note('jira.undo.link'), 'Say that it is wrong with jira_comment_add_append.'),
  watcher: noInverse(note('jira.undo.watcher'), 'Tell the user.'),
  newVersion: noInverse(note('jira.undo.newVersion'), 'Tell the user.'),
  version: undoRelease,
  newSprint: noInverse(note('jira.undo.newSprint'), 'Tell the user.'),
  sprintStart: noWayBack,
  sprintClose: noWayBack,
  carryOver: noWayBack,
  rank: undoRank,
};

function noInverse(reason: Note, advice: string): Inverse {
  return () => Promise.reject(new GateError('input', reason, advice));
}

export async function undo(finished: Finished<Expectation, Baseline>, reader: Reader<string>, context: PlanContext) {
  const { steps } = finished.operation;
  const [, inverse] = Object.entries(inverses).find(([kind]) => steps.some(({ expect }) => expect.kind === kind)) ?? [];
  if (!inverse) throw new GateError('input', note('jira.undo.nothingChanged'));
  return inverse(finished, reader, context);
}

export function plan(tool: WriteTool, args: Arguments, reader: Reader<string>, context: PlanContext) {
  const planner = planners[tool] as Planner<Arguments, Reader<string>, Expectation, string>;
  return planner(args, reader, context);
}

export function checkFor({ kind }: Expectation) {
  return checks[kind] as Check<Expectation, Baseline, Reader<string>>;
}

export function readAgain(run: StepRun<Expectation, Baseline>, reader: Reader<string>) {
  const check: Partial<RecordCheck<Expectation, string>> = checkFor(run.step.expect);
  return check.readAgain?.(run, reader) ?? readTarget(run.operation.target, reader);
}
