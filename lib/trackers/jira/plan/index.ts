import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { WriteTool } from '../../../../generated/jira/tools.ts';
import type { Arguments } from '../../../model/operation.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import type { Reader } from '../reader.ts';
import { planAttachment } from './attachment.ts';
import { planClone } from './clone.ts';
import { planComment } from './comment.ts';
import { planCreate } from './create.ts';
import { planEdit } from './edit.ts';
import { planLink } from './link.ts';
import { planMove } from './move.ts';
import type { JiraPlan } from './parts.ts';
import { planTransition } from './transition.ts';
import { planTypeChange } from './type-change.ts';
import { planWorklog } from './worklog.ts';

type Planner<Args> = (args: Args, reader: Reader, context: PlanContext) => Promise<JiraPlan>;

const planners: { [Tool in WriteTool]: Planner<Inputs[Tool]> } = {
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

export function plan<Tool extends WriteTool>(
  tool: Tool,
  args: Arguments,
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  return planners[tool](args as Inputs[Tool], reader, context);
}
