import type { Messages } from '../../../model/notes.ts';

/** Why something could not be found or read. */
export const lookupMessages = {
  'jira.project': { en: 'Project {key}', zh: '项目 {key}' },
  'jira.noProject': {
    en: 'There is no project {key}, or it is hidden from this account. {choices}',
    zh: '项目 {key} 不存在，或此账号无权查看。{choices}',
  },
  'jira.wrongDownload': {
    en: 'Jira sent {sent} bytes for {name}, which has {size}; probably a sign-in page. Some sites serve files only to a browser or a password sign-in.',
    zh: '{name} 应有 {size} 字节，Jira 却返回了 {sent} 字节，可能是登录页。部分站点只允许浏览器或密码登录下载附件。',
  },
  'jira.aboutIssue': { en: 'Issue {issue}: {problem}', zh: '问题 {issue}：{problem}' },
  'jira.fieldTwins': { en: '{count} fields are called "{name}": {ids}.', zh: '有 {count} 个字段名为“{name}”：{ids}。' },
  'jira.noField': { en: 'There is no field "{name}". {choices}', zh: '没有字段“{name}”。{choices}' },
  'jira.otherSite': {
    en: 'That address is not on the configured Jira, {url}.',
    zh: '该地址不属于已配置的 Jira（{url}）。',
  },
  'jira.notAKey': {
    en: '"{text}" is not an issue key, such as PROJ-12.',
    zh: '“{text}”不是问题关键字（如 PROJ-12）。',
  },
  'jira.noType': {
    en: '{project} has no issue type "{name}". {choices}',
    zh: '{project} 没有问题类型“{name}”。{choices}',
  },
  'jira.cannotCreate': {
    en: 'This account cannot create a {type} in {project}. A Jira administrator can allow it.',
    zh: '此账号无权在 {project} 中创建“{type}”，可请 Jira 管理员授权。',
  },
  'jira.noBoards': {
    en: 'No board of {project} shows its sprints to this account.',
    zh: '此账号无法查看 {project} 任何面板的冲刺。',
  },
  'jira.unassignable': {
    en: '{person} cannot be assigned in {project}. {choices}',
    zh: '{person} 不能成为 {project} 的经办人。{choices}',
  },
  'jira.noUser': { en: 'There is no user "{name}". {choices}', zh: '没有用户“{name}”。{choices}' },
  'jira.userTwins': {
    en: '{count} people are called "{name}": {people}.',
    zh: '有 {count} 位用户名为“{name}”：{people}。',
  },
  'jira.inactive': { en: '{person} is no longer active.', zh: '{person} 已停用。' },
  'jira.noAttachment': { en: '{issue} has no attachment {name}. {choices}', zh: '{issue} 没有附件 {name}。{choices}' },
  'jira.offsetNeedsLimit': {
    en: 'offset reads on in one entry, so it needs limit 1.',
    zh: 'offset 用于续读单条记录，limit 须为 1。',
  },
  'jira.offsetNeedsField': {
    en: 'offset needs exactly one name in fields.',
    zh: '使用 offset 时，fields 只能有一个字段。',
  },
  'jira.jql.strayBracket': { en: 'the ")" at character {at} closes nothing', zh: '第 {at} 个字符处的“)”没有对应的“(”' },
  'jira.jql.openQuote': { en: 'the {token} at character {at} is left open', zh: '第 {at} 个字符处的 {token} 未闭合' },
  'jira.jql.innerOrder': { en: 'ORDER BY is inside parentheses', zh: 'ORDER BY 位于括号内' },
  'jira.jql.openBracket': { en: 'a "(" is never closed', zh: '有“(”未闭合' },
  'jira.jql.malformed': { en: 'The JQL is malformed: {fault}.', zh: 'JQL 格式有误：{fault}。' },
  'jira.needsIssue': { en: 'transitions needs issue_key.', zh: 'transitions 需要 issue_key。' },
  'jira.needsQuery': {
    en: 'users needs query, project_key or issue_key.',
    zh: 'users 需要 query、project_key 或 issue_key。',
  },
  'jira.needsProject': { en: '{kind} needs project_key or issue_key.', zh: '{kind} 需要 project_key 或 issue_key。' },
  'jira.needsType': { en: 'fields needs issue_type too: {types}.', zh: 'fields 还需要 issue_type：{types}。' },
  'jira.needsColumns': { en: 'Name the columns to show.', zh: '请指定要显示的列。' },
  'jira.jql.confined': {
    en: '{problem} Because of JIRA_PROJECTS, the query was: {jql}',
    zh: '{problem} 因设置了 JIRA_PROJECTS，实际查询为：{jql}',
  },
} satisfies Messages;
