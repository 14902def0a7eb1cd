import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from './world.ts';

type Arguments = Record<string, unknown>;

/** For a tool that acts on earlier work. Each gives the id of a new plan. */
export interface Earlier {
  queued(tool: string, args: Arguments): Promise<string>;
  finished(tool: string, args: Arguments): Promise<string>;
}

/** Arguments for every tool but the two that open a browser. Each write gets a fresh target, so none is a repeat. */
export function toolCalls(
  world: World,
  scale: number,
  earlier: Earlier,
): Record<string, () => Arguments | Promise<Arguments>> {
  const text = 'Checked on staging with two coupons; 金额与发票一致。\n'.repeat(4 * scale);
  const file_path = join(world.newHome(), 'run.log');
  writeFileSync(file_path, text.repeat(400));
  const issue = () => ({ issue_key: world.jira.tracker.addIssues(1)[0]?.key });
  const bug = (status = 'active') => ({ bugId: world.zentao.tracker.addBug({ status }).id, comment: text });
  const known = { issue_key: 'SHOP-1' };
  const planOf = (tool: string, args: Arguments, subject: () => unknown) => ({
    title: 'A batch',
    steps: [{ tool, arguments: args, each: Array.from({ length: 5 * scale }, subject) }],
  });
  const jiraPlan = () => planOf('jira_field_update_append', { fields: { priority: 'Low' } }, () => issue().issue_key);
  const zentaoPlan = () =>
    planOf('assignBug', { assignedTo: 'marco' }, () => world.zentao.tracker.addBug({ assignedTo: 'chenxi' }).id);
  const commented = () => {
    const { issue_key = '' } = issue();
    return { issue_key, comment_id: world.jira.tracker.addComment(issue_key, 'dana', 'A draft.').id };
  };
  let count = 0;
  return {
    healthCheck: () => ({}),
    getProducts: () => ({}),
    getMyBugs: () => ({}),
    getProductBugs: () => ({ productId: 1, keyword: '结算' }),
    getBugDetail: () => ({ bugId: 101 }),
    getMyWork: () => ({}),
    getWorkDetail: () => ({ taskId: 41 }),
    getOptions: () => ({ kind: 'builds', productId: 1 }),
    getFile: () => ({ bugId: 101, fileId: 2 }),
    resolveBug: () => ({
      bugId: bug().bugId,
      resolution: { resolution: 'fixed', resolvedBuild: 'v2.4.0', comment: text },
    }),
    activateBug: () => bug('resolved'),
    createBug: () => ({ productId: 1, title: `Total is wrong ${++count}`, steps: text, assignedTo: 'marco' }),
    assignBug: () => ({ ...bug(), assignedTo: 'marco' }),
    confirmBug: () => bug(),
    closeBug: () => bug('resolved'),
    addComment: () => bug(),
    updateTask: () => ({ taskId: world.zentao.tracker.addTask({ assignedTo: 'chenxi' }).id, action: 'start' }),
    getExecutionLog: () => ({}),
    getSprint: () => ({ execution: '3' }),
    getTests: () => ({ runId: 61 }),
    editBug: () => ({ bugId: bug().bugId, fields: { steps: text, pri: 1 } }),
    createWork: () => ({
      kind: 'task',
      execution: '3',
      productId: 1,
      title: `Wish list ${++count}`,
      description: text,
    }),
    recordResult: () => ({
      runId: 61,
      caseId: 52,
      steps: [{ result: 'pass' }, { result: 'fail', actual: `${++count} ${text}` }],
    }),
    queuePlan: zentaoPlan,
    retractOperations: async () => ({ operation_ids: [await earlier.queued('queuePlan', zentaoPlan())] }),
    undoOperations: async () => ({ operation_ids: [await earlier.finished('queuePlan', zentaoPlan())] }),
    jira_query_issue: () => known,
    jira_query_comments: () => known,
    jira_query_worklogs: () => known,
    jira_query_attachments: () => known,
    jira_jql_search: () => ({ jql: 'project = SHOP', max_results: 20 * scale }),
    jira_query_meta: () => ({ kind: 'fields', project_key: 'SHOP', issue_type: 'Bug' }),
    jira_issue_create_append: () => ({
      project_key: 'SHOP',
      issue_type: 'Task',
      summary: `Total ${++count}`,
      description: text,
      assignee: 'lin',
    }),
    jira_issue_clone_append: issue,
    jira_issue_move_append: () => ({ ...issue(), target_project_key: 'OPS' }),
    jira_issue_type_change_append: () => ({ ...issue(), target_issue_type: 'Story' }),
    jira_issue_transition_append: () => ({ ...issue(), transition_name: 'Start Progress', comment: text }),
    jira_field_update_append: () => ({ ...issue(), fields: { description: text, assignee: 'lin' } }),
    jira_customfield_update_append: () => ({ ...issue(), custom_fields: { Sprint: 'Shop Sprint 12' } }),
    jira_attachment_add_append: () => ({ ...issue(), file_path }),
    jira_comment_add_append: () => ({ ...issue(), body: text, format: 'markdown' }),
    jira_worklog_add_append: () => ({ ...issue(), time_spent: '1.5h' }),
    jira_issuelink_add_append: () => ({ ...issue(), link_type: 'blocks', target_issue_key: 'SHOP-8' }),
    jira_get_execution_log: () => ({}),
    jira_query_history: () => ({ jql: 'project = SHOP', since: '-2w' }),
    jira_comment_worklog_edit_append: () => ({ ...commented(), body: text }),
    jira_weblink_add_append: () => ({ ...issue(), url: 'https://example.com/runs/1', title: 'The run' }),
    jira_version_append: () => ({ project_key: 'SHOP', action: 'create', version: `9.${++count}` }),
    jira_sprint_append: () => ({ project_key: 'SHOP', action: 'create', sprint: `Spare sprint ${++count}` }),
    jira_issue_rank_append: () => ({ ...issue(), before: 'SHOP-8' }),
    jira_plan_append: jiraPlan,
    jira_retract_operations: async () => ({ operation_ids: [await earlier.queued('jira_plan_append', jiraPlan())] }),
    jira_undo_append: async () => ({ operation_ids: [await earlier.finished('jira_plan_append', jiraPlan())] }),
    initZentao: () => world.options.zentao,
  };
}
