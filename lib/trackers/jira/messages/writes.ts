import type { Messages } from '../../../model/notes.ts';

/** Why a write cannot be queued. */
export const writeMessages = {
  'jira.badFileName': { en: '{name} cannot be a file name in Jira.', zh: '{name} 不能用作 Jira 的附件名。' },
  'jira.attachmentsOff': {
    en: 'Attachments are switched off. A Jira administrator can allow them.',
    zh: '附件功能已关闭，可请 Jira 管理员开启。',
  },
  'jira.uploadTooLarge': {
    en: "{name} has {size} bytes, over this Jira's limit of {limit} ({megabytes}).",
    zh: '{name} 有 {size} 字节，超过了此 Jira 的上限 {limit}（{megabytes}）。',
  },
  'jira.cloneExposes': {
    en: 'A copy of {issue} could not keep its security level, so more people would see it. {problem}',
    zh: '{issue} 的副本无法保留安全级别，会被更多人看到。{problem}',
  },
  'jira.cloneLacks': {
    en: 'A new {type} requires {fields}, which {issue} cannot supply.',
    zh: '新建“{type}”必须填写{fields}，而 {issue} 无法提供。',
  },
  'jira.cloneSubtasks': {
    en: '{issue} has {count} sub-tasks, and a clone takes at most {limit}.',
    zh: '{issue} 有 {count} 个子任务，克隆最多支持 {limit} 个。',
  },
  'jira.cloneFiles': {
    en: 'The attachments come to {size}, and a clone takes at most {limit}.',
    zh: '附件共 {size}，克隆最多支持 {limit}。',
  },
  'jira.noRole': {
    en: '"{name}" is not a role in {project}. {choices}',
    zh: '“{name}”不是 {project} 的项目角色。{choices}',
  },
  'jira.noGroup': {
    en: '"{name}" is not one of this account\'s groups. {choices}',
    zh: '此账号不在用户组“{name}”中。{choices}',
  },
  'jira.blankComment': { en: 'The comment is blank.', zh: '评论内容为空。' },
  'jira.twoDescriptions': {
    en: 'Give description or description_file, not both.',
    zh: 'description 和 description_file 只能提供一个。',
  },
  'jira.lacksInProject': {
    en: 'This account lacks the permission {permission} in {project}. A Jira administrator can grant it.',
    zh: '此账号在 {project} 中没有 {permission} 权限，可请 Jira 管理员授予。',
  },
  'jira.needsParent': { en: 'A {type} needs parent_key.', zh: '“{type}”需要父任务（parent_key）。' },
  'jira.takesNoParent': { en: 'A {type} has no parent.', zh: '“{type}”不能有父任务。' },
  'jira.parentElsewhere': {
    en: "{parent} is not in {project}, and a sub-task lives in its parent's project.",
    zh: '{parent} 不在 {project} 中，而子任务必须与父任务同属一个项目。',
  },
  'jira.parentIsSubtask': {
    en: '{parent} is a sub-task itself, so it cannot have any.',
    zh: '{parent} 本身是子任务，不能再有子任务。',
  },
  'jira.nothingToEdit': {
    en: 'No field is given, so there is nothing to change.',
    zh: '未指定字段，没有可修改的内容。',
  },
  'jira.selfLink': { en: '{issue} cannot be linked to itself.', zh: '{issue} 不能链接到自身。' },
  'jira.linkedAlready': {
    en: 'That link exists already: {issue} {relation} {other}.',
    zh: '该链接已存在：{issue} {relation} {other}。',
  },
  'jira.noLinkType': { en: 'There is no link type "{name}". {choices}', zh: '没有链接类型“{name}”。{choices}' },
  'jira.linkTypeTwins': {
    en: 'Several link types read "{name}": {types}.',
    zh: '有多个链接类型符合“{name}”：{types}。',
  },
  'jira.inProjectAlready': { en: '{issue} is in {project} already.', zh: '{issue} 已在 {project} 中。' },
  'jira.noTransition': {
    en: '{issue} is {status}, and has no transition "{name}" from there. {choices}',
    zh: '{issue} 当前状态为“{status}”，没有流转“{name}”。{choices}',
  },
  'jira.transitionTwins': {
    en: '"{name}" fits several transitions: {transitions}.',
    zh: '有多个流转符合“{name}”：{transitions}。',
  },
  'jira.transitionOption': { en: '{name} (id {id}, to {status})', zh: '{name}（ID {id}，转到“{status}”）' },
  'jira.lacksOnIssue': {
    en: 'This account lacks the permission {permission} on {issue}. A Jira administrator can grant it.',
    zh: '此账号对 {issue} 没有 {permission} 权限，可请 Jira 管理员授予。',
  },
  'jira.needsComment': { en: '"{name}" requires a comment.', zh: '“{name}”要求填写评论。' },
  'jira.typeAlready': {
    en: '{issue} is a {type} already, or will be once what is pending has run.',
    zh: '{issue} 已是“{type}”，或将在前序操作执行后成为该类型。',
  },
  'jira.cannotConvert': {
    en: "Jira's API cannot turn a {from} into a {type}. A person can, with More > Convert at {url}.",
    zh: 'Jira 的 API 无法将“{from}”转换为“{type}”。请在 {url} 使用“更多 > 转换”。',
  },
  'jira.cannotEdit': {
    en: 'This account cannot edit {issue} while it is {status}.',
    zh: '{issue} 处于“{status}”时，此账号无法编辑。',
  },
  'jira.otherWorkflow': {
    en: "A {type} has another workflow or field configuration, which Jira's API cannot cross. A person can, at {url}.",
    zh: '“{type}”使用另一套工作流或字段配置，Jira 的 API 无法切换。请在 {url} 操作。',
  },
  'jira.timeTrackingOff': {
    en: 'Time tracking is switched off. A Jira administrator can switch it on.',
    zh: '时间跟踪已关闭，可请 Jira 管理员开启。',
  },
  'jira.underAMinute': { en: 'Jira logs no less than one minute.', zh: 'Jira 登记的工时不能少于一分钟。' },
  'jira.notYetCreated': {
    en: '{given} is yet to be created, and this needs an issue that exists.',
    zh: '{given} 尚未创建，而此操作需要已存在的问题。',
  },
  'jira.publicAndRestricted': {
    en: 'A comment cannot be both for the customer and restricted.',
    zh: '评论不能既对客户可见又限制可见范围。',
  },
} satisfies Messages;
