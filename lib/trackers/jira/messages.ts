import { type Messages, notesFrom } from '../../model/notes.ts';

export const jiraMessages = {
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

  // Why it was not sent, or not taken
  'jira.refused': { en: 'Jira refused it ({status}): {message}', zh: 'Jira 拒绝了请求（{status}）：{message}' },
  'jira.tokenRejected': {
    en: 'Jira did not accept the token. It may have expired.',
    zh: 'Jira 未接受令牌，可能已过期。',
  },
  'jira.passwordRejected': {
    en: 'Jira did not accept the password of {account}. Correct it, or use a token, and restart the server.',
    zh: 'Jira 未接受 {account} 的密码。请更正密码或改用令牌，然后重启服务。',
  },
  'jira.captcha': {
    en: 'Jira wants a CAPTCHA from {account}. Sign in once in a browser, and restart the server.',
    zh: 'Jira 要求 {account} 输入验证码。请先在浏览器中登录一次，然后重启服务。',
  },
  'jira.transitionGone': {
    en: 'The issue is {status}, and {name} is not available from there as approved. Available: {choices}.',
    zh: '问题当前状态为“{status}”，无法按批准的内容执行“{name}”。可用的流转：{choices}。',
  },
  'jira.noTransitions': {
    en: 'The issue is {status}, and this account has no transition from there.',
    zh: '问题当前状态为“{status}”，此账号没有可用的流转。',
  },
  'jira.transitionUnclear': {
    en: 'From {status}, more than one transition fits {name}. Available: {choices}.',
    zh: '在状态“{status}”下有多个流转符合“{name}”。可用的流转：{choices}。',
  },
  'jira.transitionNeeds': { en: '{name} requires {fields}.', zh: '“{name}”要求填写{fields}。' },
  'jira.transitionLacks': { en: 'The screen of {name} does not have {fields}.', zh: '“{name}”的界面上没有{fields}。' },

  // What a read-back saw
  'jira.fieldsTook': { en: 'Now as proposed: {fields}.', zh: '已与提议一致：{fields}。' },
  'jira.fieldReads': {
    en: '{field} is not as proposed: it reads "{value}".',
    zh: '{field}与提议不一致，当前为“{value}”。',
  },
  'jira.fieldEmpty': { en: '{field} is not as proposed: it is empty.', zh: '{field}与提议不一致，当前为空。' },
  'jira.fieldHidden': {
    en: 'Jira hides the field {field} of this issue. Look at the issue before deciding.',
    zh: 'Jira 隐藏了该问题的“{field}”字段。请先查看问题再做判断。',
  },
  'jira.transitionSeen': {
    en: 'The history shows this status change by you at {time}. The issue is now {status}.',
    zh: '历史记录显示你于 {time} 做了这次状态变更，当前状态为“{status}”。',
  },
  'jira.statusNow': { en: 'The issue is now {status}.', zh: '问题当前状态为“{status}”。' },
  'jira.statusStill': { en: 'The issue is still {status}.', zh: '问题状态仍为“{status}”。' },
  'jira.statusUnexplained': {
    en: 'The issue is {status}, but its history does not show this status change by you.',
    zh: '问题当前状态为“{status}”，但历史记录中没有你做的这次状态变更。',
  },
  'jira.commentSeen': {
    en: 'A comment by you with this text appeared at {time}.',
    zh: '{time} 出现了一条你发表的评论，内容一致。',
  },
  'jira.commentDiffers': {
    en: 'A comment by you appeared at {time}, but its text or visibility differs.',
    zh: '{time} 出现了一条你发表的评论，但内容或可见范围不同。',
  },
  'jira.commentMissing': { en: 'The issue has no new comment by you.', zh: '该问题下没有你新发表的评论。' },
  'jira.commentArrived': { en: 'The comment arrived with the status change.', zh: '评论已随状态变更一并提交。' },
  'jira.commentArrivedAltered': {
    en: 'The comment arrived with the status change, though Jira changed some of its symbols or spacing.',
    zh: '评论已随状态变更一并提交，但 Jira 改动了其中的部分符号或空白。',
  },
  'jira.worklogSeen': {
    en: 'A worklog of {spent} by you appeared at {time}.',
    zh: '{time} 出现了一条你登记的 {spent} 工时。',
  },
  'jira.worklogDiffers': {
    en: 'A worklog of {spent} by you appeared at {time}, but its length, start or comment differs.',
    zh: '{time} 出现了一条你登记的 {spent} 工时，但时长、开始时间或说明不同。',
  },
  'jira.worklogMissing': { en: 'The issue has no new worklog by you.', zh: '该问题下没有你新登记的工时。' },
  'jira.fileSeen': {
    en: '{name} ({size} bytes) was attached by you at {time}.',
    zh: '你于 {time} 上传了 {name}（{size} 字节）。',
  },
  'jira.fileDiffers': {
    en: 'A file was attached by you at {time}, but as {name} with {size} bytes.',
    zh: '你于 {time} 上传了一个附件，但名称为 {name}，大小为 {size} 字节。',
  },
  'jira.fileMissing': { en: 'The issue has no new file {name} from you.', zh: '该问题下没有你新上传的 {name}。' },
  'jira.linkSeen': { en: 'The link is on the issue.', zh: '该链接已存在于问题上。' },
  'jira.linkExists': { en: 'The link was there already, so it was not sent.', zh: '该链接已存在，因此未发送。' },
  'jira.linkMissing': { en: 'The issue does not have this link.', zh: '该问题上没有这条链接。' },
  'jira.createSeen': { en: '{key} was created by you at {time}.', zh: '你于 {time} 创建了 {key}。' },
  'jira.createUnseen': {
    en: "A search finds no such new issue, but Jira's search can lag. Look in the project before deciding.",
    zh: '搜索不到这个新问题，但 Jira 的搜索可能有延迟。请先到项目中查看再做判断。',
  },
  'jira.createTwins': {
    en: 'Several new issues by you have this summary: {keys}.',
    zh: '你新建的多个问题都使用这个概要：{keys}。',
  },
  'jira.createUndated': {
    en: '{key} has this summary, but nothing shows whether it was there before. Look at it before deciding.',
    zh: '{key} 的概要一致，但无法确定它是否早已存在。请先查看再做判断。',
  },
  'jira.noSuchIssue': { en: 'Jira has no such issue.', zh: 'Jira 中没有这个问题。' },
  'jira.otherIssue': {
    en: 'That would be an issue of the same project and type, created by you after the request was sent, called "{summary}".',
    zh: '它应当是请求发出后由你创建、项目和类型相同、概要为“{summary}”的问题。',
  },

  'jira.field.summary': { en: 'Summary', zh: '概要' },
  'jira.field.description': { en: 'Description', zh: '描述' },
  'jira.field.environment': { en: 'Environment', zh: '环境' },
  'jira.field.project': { en: 'Project', zh: '项目' },
  'jira.field.issuetype': { en: 'Issue type', zh: '问题类型' },
  'jira.field.parent': { en: 'Parent', zh: '父任务' },
  'jira.field.status': { en: 'Status', zh: '状态' },
  'jira.field.transition': { en: 'Transition', zh: '流转' },
  'jira.field.resolution': { en: 'Resolution', zh: '解决结果' },
  'jira.field.priority': { en: 'Priority', zh: '优先级' },
  'jira.field.security': { en: 'Security level', zh: '安全级别' },
  'jira.field.assignee': { en: 'Assignee', zh: '经办人' },
  'jira.field.reporter': { en: 'Reporter', zh: '报告人' },
  'jira.field.labels': { en: 'Labels', zh: '标签' },
  'jira.field.components': { en: 'Components', zh: '模块' },
  'jira.field.versions': { en: 'Affects versions', zh: '影响版本' },
  'jira.field.fixVersions': { en: 'Fix versions', zh: '修复版本' },
  'jira.field.duedate': { en: 'Due date', zh: '到期日' },
  'jira.field.timeoriginalestimate': { en: 'Original estimate', zh: '初始预估' },
  'jira.field.timeestimate': { en: 'Remaining estimate', zh: '剩余预估' },
  'jira.field.timespent': { en: 'Total time spent', zh: '已耗时间' },
  'jira.field.worklog': { en: 'Time spent', zh: '耗费时间' },
  'jira.field.started': { en: 'Started', zh: '开始时间' },
  'jira.field.comment': { en: 'Comment', zh: '评论' },
  'jira.field.visibility.role': { en: 'Visible only to the role', zh: '仅此角色可见' },
  'jira.field.visibility.group': { en: 'Visible only to the group', zh: '仅此用户组可见' },
  'jira.field.attachment': { en: 'Attachment', zh: '附件' },
  'jira.field.issuelinks': { en: 'Link', zh: '问题链接' },
} satisfies Messages;

export const note = notesFrom(jiraMessages);
