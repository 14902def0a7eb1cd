import type { Messages } from '../../../model/notes.ts';

/** What a card says of a write. */
export const cardMessages = {
  // What will happen
  'jira.create': { en: 'Create a new {type} in {project}: {summary}', zh: '在 {project} 中新建“{type}”：{summary}' },
  'jira.clone': { en: 'Clone {issue} as: {summary}', zh: '将 {issue} 克隆为：{summary}' },
  'jira.move': { en: 'Move {issue} to project {project}', zh: '将 {issue} 移动到项目 {project}' },
  'jira.changeType': { en: 'Change the type of {issue} to {type}', zh: '将 {issue} 的类型改为 {type}' },
  'jira.transition': { en: 'Set {issue} to {status} ({name})', zh: '将 {issue} 流转到“{status}”（{name}）' },
  'jira.transitionByName': { en: 'Run the transition {name} on {issue}', zh: '对 {issue} 执行流转“{name}”' },
  'jira.afterTransition': {
    en: 'Finish the status change of {issue}, which Jira has already made',
    zh: '完成 {issue} 状态流转的剩余步骤（状态已变更）',
  },
  'jira.edit': { en: 'Edit {issue}: {fields}', zh: '修改 {issue} 的字段：{fields}' },
  'jira.editNew': { en: 'Edit the new issue: {fields}', zh: '设置新问题的字段：{fields}' },
  'jira.attach': { en: 'Attach {name} to {issue}', zh: '为 {issue} 上传附件 {name}' },
  'jira.attachToNew': { en: 'Attach {name} to the new issue', zh: '为新问题上传附件 {name}' },
  'jira.comment': { en: 'Comment on {issue}', zh: '评论 {issue}' },
  'jira.logWork': { en: 'Log {time} of work on {issue}', zh: '为 {issue} 登记工时 {time}' },
  'jira.link': { en: 'Link: {issue} {relation} {other}', zh: '添加链接：{issue} {relation} {other}' },
  'jira.linkNew': { en: 'Link the new issue to {other}', zh: '将新问题链接到 {other}' },

  // Risks and side effects
  'jira.risk.finishes': { en: 'Resolves or closes the issue.', zh: '会解决或关闭该问题。' },
  'jira.risk.reopens': { en: 'Reopens an issue that is finished by then.', zh: '会重新打开已完成的问题。' },
  'jira.risk.unknownStatus': {
    en: 'The status that it leads to is known only when it runs, so it may resolve, close or reopen the issue.',
    zh: '目标状态要到执行时才能确定，可能会解决、关闭或重新打开该问题。',
  },
  'jira.risk.move': {
    en: 'A move changes the key, and can change the workflow and fields.',
    zh: '移动会改变问题编号，也可能改变工作流和字段。',
  },
  'jira.risk.type': {
    en: 'Another type can have other screens, and hide some fields.',
    zh: '更换类型后界面可能不同，部分字段可能不再显示。',
  },
  'jira.cannotMove': {
    en: "Jira's API cannot move an issue, so nothing is sent and this ends as failed. Use Jira's Move page.",
    zh: 'Jira 的 API 无法移动问题，因此不会发送任何请求，此操作将以失败结束。请使用 Jira 的“移动”页面。',
  },
  'jira.subtaskType': {
    en: 'Some Jira versions ignore a change from one sub-task type to another. The result will say.',
    zh: '部分 Jira 版本会忽略子任务类型之间的变更，请以执行结果为准。',
  },
  'jira.setsResolution': { en: 'The workflow may also set a resolution.', zh: '工作流可能同时设置解决结果。' },
  'jira.clearsResolution': { en: 'The workflow may also clear the resolution.', zh: '工作流可能同时清除解决结果。' },
  'jira.lowersEstimate': {
    en: 'Jira lowers the remaining estimate by the time logged.',
    zh: 'Jira 会从剩余预估中扣除所登记的工时。',
  },
  'jira.dropsMembers': {
    en: 'Replaces the whole of {field}, which removes {members}.',
    zh: '会整体替换{field}，{members} 将被移除。',
  },
  'jira.longText': {
    en: 'A text has {length} characters. Unless its administrator raised the limit of {limit}, Jira will refuse it.',
    zh: '有一段文字长 {length} 个字符。除非管理员调高了 {limit} 的上限，否则 Jira 会拒绝。',
  },
  'jira.sameFileName': {
    en: 'The issue already has a file called {name}. Both will be kept.',
    zh: '该问题已有名为 {name} 的附件，两份都会保留。',
  },
  'jira.notCopied': {
    en: 'Not copied from {issue}, since a new issue cannot take them: {fields}.',
    zh: '以下字段无法写入新问题，不会从 {issue} 复制：{fields}。',
  },
  'jira.cloneUnlinked': {
    en: 'The copy will not be linked: Jira has no Cloners link type, or this account may not link.',
    zh: '副本不会与原问题链接：Jira 没有 Cloners 链接类型，或此账号无权添加链接。',
  },
  'jira.cloneAsItIs': {
    en: 'Copies {issue} as it is now, without its pending changes.',
    zh: '按 {issue} 当前的内容复制，不含尚未执行的修改。',
  },
  'jira.risk.customer': {
    en: 'The customer will read this comment, and may get it by e-mail.',
    zh: '客户将看到这条评论，并可能收到邮件通知。',
  },
  'jira.risk.both': { en: '{reasons}', zh: '{reasons}' },
  'jira.internalComment': {
    en: 'This is an internal comment: the customer will not see it.',
    zh: '这是内部评论，客户看不到。',
  },
} satisfies Messages;
