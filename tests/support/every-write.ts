import { fileWith } from '../jira/support.ts';

const step = (tool, args, name?) => ({ tool, arguments: args, name });

/** One of each write that the demo's batch lacks, as the steps of a plan. Their own texts are all Chinese. */
export function jiraSteps(jira) {
  const comment = jira.addComment('SHOP-3', 'dana', '旧评论');
  const worklog = jira.issues.flatMap(({ key, worklogs }) =>
    worklogs.flatMap(({ id, author }) => (author === 'dana' ? { issue_key: key, worklog_id: Number(id) } : [])),
  )[0];
  const project_key = 'SHOP';
  const end_date = new Date(Date.now() + 14 * 86_400_000).toISOString();
  return [
    step('jira_comment_worklog_edit_append', { issue_key: 'SHOP-3', comment_id: Number(comment.id), body: '新评论' }),
    step('jira_comment_worklog_edit_append', { ...worklog, time_spent: '5h', body: '联调' }),
    step('jira_weblink_add_append', { issue_key: 'SHOP-2', url: 'https://example.com/pull/7', title: '合并请求' }),
    step('jira_field_update_append', { issue_key: 'SHOP-4', add: { watchers: ['lin'] } }),
    step('jira_issue_rank_append', { issue_key: 'SHOP-8', before: 'SHOP-2' }),
    step('jira_version_append', { project_key, action: 'create', version: '3.0', description: '春季' }, 'next'),
    step('jira_field_update_append', { issue_key: 'SHOP-5', add: { fixVersions: ['@next'] } }),
    step('jira_version_append', { project_key, action: 'release', version: '2.4' }),
    step('jira_sprint_append', { project_key, action: 'create', sprint: '春季迭代', goal: '上线' }, 'spring'),
    step('jira_sprint_append', { project_key, action: 'close', sprint: 'Shop Sprint 12', move_to: '@spring' }),
    step('jira_sprint_append', { project_key, action: 'start', sprint: '@spring', end_date }),
  ];
}

export function zentaoSteps(zentao) {
  const path = fileWith('日志', '日志.txt');
  const create = (kind, title, more) => step('createWork', { kind, productId: 1, title, ...more });
  const execution = String(zentao.tasks.get(41).execution);
  const results = zentao.cases
    .get(51)
    .steps.map((_, n) => (n ? { result: 'pass' } : { result: 'fail', actual: '报错' }));
  return [
    step('editBug', {
      bugId: 101,
      fields: { title: '新标题', pri: 4, type: 'config', os: 'linux', deadline: '2030-01-01' },
    }),
    step('editBug', { bugId: 102, files: [path] }),
    create('task', '新任务', { execution, estimate: 3, assignedTo: 'luhang' }),
    create('story', '新需求', { description: '描述', acceptance: '验收', reviewer: 'luhang' }),
    create('build', '新版本', { execution }),
    create('case', '新用例', { description: '已登录', steps: [{ step: '下单', expect: '成功' }] }),
    step('updateTask', { taskId: 41, action: 'edit', title: '改过的任务', pri: 1, estimate: 9 }),
    step('updateTask', { taskId: 41, action: 'assign', assignedTo: 'luhang' }),
    step('updateTask', { taskId: 42, action: 'pause', comment: '等接口' }),
    step('recordResult', { runId: 61, caseId: 51, steps: results }),
  ];
}
