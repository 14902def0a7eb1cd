import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { EndpointsOf, WriteTool } from '../../../../generated/jira/tools.ts';
import type { Arguments } from '../../../model/operation.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Check, Checkable, Planner } from '../../shared/handlers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { attachmentCheck, planAttachment } from './attachment.ts';
import type { Baseline } from './checks/baseline.ts';
import { planClone } from './clone.ts';
import { commentCheck, planComment } from './comment.ts';
import { createCheck, planCreate } from './create.ts';
import { fieldsCheck, planEdit } from './edit.ts';
import { linkCheck, planLink } from './link.ts';
import { planMove } from './move.ts';
import { planTransition, transitionCheck } from './transition.ts';
import { planTypeChange } from './type-change.ts';
import { planWorklog, worklogCheck } from './worklog.ts';

const checks = {
  create: createCheck,
  fields: fieldsCheck,
  transition: transitionCheck,
  comment: commentCheck,
  worklog: worklogCheck,
  attachment: attachmentCheck,
  link: linkCheck,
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
    planEdit({ ...args, fields }, reader, context),
  jira_attachment_add_append: planAttachment,
  jira_comment_add_append: planComment,
  jira_worklog_add_append: planWorklog,
  jira_issuelink_add_append: planLink,
};

export type Expectation = Checkable<typeof checks, Baseline, Reader<string>>;

export function plan(tool: WriteTool, args: Arguments, reader: Reader<string>, context: PlanContext) {
  const planner = planners[tool] as Planner<Arguments, Reader<string>, Expectation, string>;
  return planner(args, reader, context);
}

export function checkFor({ kind }: Expectation) {
  return checks[kind] as Check<Expectation, Baseline, Reader<string>>;
}
