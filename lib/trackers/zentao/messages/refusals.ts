import type { Messages } from '../../../model/notes.ts';

/** Why a call cannot be carried out. */
export const refusals = {
  'zentao.deleted': { en: 'In ZenTao, {item} is deleted.', zh: '{item} 已被删除。' },
  'zentao.wrongStatus': {
    en: 'The status of {item} is {status}; this works only from: {from}.',
    zh: '{item} 的状态是“{status}”，此操作只适用于：{from}。',
  },
  'zentao.afterPending': {
    en: '{cause} That counts the changes already queued for it.',
    zh: '{cause}这已计入排队中的操作。',
  },

  'zentao.changedSince': {
    en: '{field} of {item} has changed since, so it is not put back.',
    zh: '{item} 的{field}此后已被修改，因此不予恢复。',
  },
  'zentao.noUndo.create': {
    en: 'A new bug cannot be taken back without deleting it. It can be resolved and closed.',
    zh: '不删除就无法撤销新建的 Bug。可以将它解决并关闭。',
  },
  'zentao.noUndo.comment': {
    en: 'A comment cannot be taken back without deleting it. Another comment can correct it.',
    zh: '不删除就无法撤销备注。可以再添加一条备注来更正。',
  },
  'zentao.noUndo.confirm': {
    en: 'ZenTao has no way to unconfirm a bug. It can be assigned back, or given a comment.',
    zh: '禅道无法取消确认。可以重新指派，或添加备注说明。',
  },
  'zentao.noUndo.hours': {
    en: "Logged hours cannot be taken back without deleting them. They can be corrected on the task's page in ZenTao.",
    zh: '不删除就无法撤销已记录的工时。可以在禅道的任务页面中更正。',
  },
  'zentao.noUndo.converted': {
    en: 'Reopening {item} would drop its link to the story or task that it became. It can still be reopened as a new change.',
    zh: '激活 {item} 会丢失它与所转需求或任务的关联。如仍需激活，请另行提交。',
  },
  'zentao.noUndo.resolution': {
    en: 'ZenTao would not take the earlier resolution of {item} again. It can be resolved anew.',
    zh: '禅道不再接受 {item} 原来的解决方案。可以重新解决。',
  },

  'zentao.otherKind': { en: '{given} does not create a {kind}.', zh: '{given} 创建的不是{kind}。' },
  'zentao.needsAssignee': { en: 'The assignee is blank.', zh: '指派对象为空。' },
  'zentao.oneItem': { en: 'The call needs exactly one of {names}.', zh: '{names} 中必须且只能指定一个。' },
  'zentao.otherSite': { en: 'That address is not on {baseUrl}.', zh: '该地址不属于 {baseUrl}。' },
  'zentao.noSite': {
    en: 'That address is not on a ZenTao site that is signed in to.',
    zh: '该地址不属于已登录的禅道站点。',
  },
  'zentao.otherPage': { en: 'That address is not the page of a {kind}.', zh: '该地址不是{kind}的页面。' },
  'zentao.noOption': { en: 'There is no {kind} "{wanted}". {choices}', zh: '没有{kind}“{wanted}”。{choices}' },
  'zentao.ambiguous': {
    en: '"{wanted}" could be more than one {kind}: {found}.',
    zh: '“{wanted}”对应多个{kind}：{found}。',
  },
  'zentao.accountDeleted': { en: 'The account "{account}" is deleted.', zh: '账号“{account}”已被删除。' },
  'zentao.noAccount': {
    en: 'ZenTao shows no account "{account}", and does not list people.',
    zh: '禅道中查不到账号“{account}”，也无法列出用户。',
  },
  'zentao.noProduct': {
    en: 'There is no product {id} that this account may see. {choices}',
    zh: '产品 {id} 不存在，或此账号无权查看。{choices}',
  },
  'zentao.otherProduct': {
    en: "ZenTao answered with another product's bugs instead of those of product {id}.",
    zh: '禅道返回的是其他产品的 Bug，而不是产品 {id} 的。',
  },
  'zentao.noFile': { en: 'File {id} is not on {item}. {choices}', zh: '{item} 中没有文件 {id}。{choices}' },
  'zentao.tooManyRows': {
    en: 'That means reading {total} rows; the limit is {limit}.',
    zh: '需要读取 {total} 条记录，上限为 {limit} 条。',
  },
  'zentao.needsProduct': { en: 'Listing {kind} needs productId.', zh: '列出 {kind} 需要 productId。' },
  'zentao.needsKind': { en: 'offset needs kind, to say which list goes on.', zh: '使用 offset 时须用 kind 指明列表。' },

  'zentao.controlCharacter': {
    en: 'ZenTao drops the control character U+{code}, as in coloured logs.',
    zh: '禅道会丢弃控制字符 U+{code}（常见于彩色日志）。',
  },
  'zentao.textTooLong': { en: 'ZenTao keeps at most 64 KB of a text.', zh: '禅道的一段文本最多保存 64 KB。' },
  'zentao.blankComment': { en: 'The comment is blank.', zh: '备注为空。' },
  'zentao.titleLines': { en: 'The title must be one line of text.', zh: '标题必须是一行文字。' },
  'zentao.titleTooLong': {
    en: 'The title is over {limit} characters once this ZenTao escapes it.',
    zh: '标题经禅道转义后超过 {limit} 个字符。',
  },
  'zentao.notImage': { en: '{path} is not a PNG, JPEG or GIF image.', zh: '{path} 不是 PNG、JPEG 或 GIF 图片。' },
  'zentao.uploadTooLarge': {
    en: "{path} is over this site's upload limit of {limit}.",
    zh: '{path} 超过了此站点 {limit} 的上传限制。',
  },
  'zentao.needsDuplicate': {
    en: 'The resolution duplicate, and no other, needs duplicateBug: the id of another bug.',
    zh: '当且仅当解决方案为“重复Bug”时，须指定另一个 Bug 的编号。',
  },
  'zentao.alreadyAssigned': {
    en: 'In ZenTao, {item} is, or is queued to be, with {account}.',
    zh: '{item} 已指派给 {account}，或该指派已在排队。',
  },
  'zentao.alreadyConfirmed': {
    en: 'In ZenTao, {item} is, or is queued to be, confirmed.',
    zh: '{item} 已确认，或确认操作已在排队。',
  },

  'zentao.onlyWithAction': { en: '{name} goes only with the action {action}.', zh: '{name} 只适用于 {action} 操作。' },
  'zentao.either': { en: '{one} or {other}', zh: '{one} 或 {other}' },
  'zentao.teamTask': {
    en: 'Task #{id} is a team task, whose hours are kept by member.',
    zh: '任务 #{id} 是多人任务，工时按成员分别记录。',
  },
  'zentao.parentTask': {
    en: 'Task #{id} is a parent task: update its children.',
    zh: '任务 #{id} 是父任务，请更新其子任务。',
  },
  'zentao.needsHours': { en: 'Logging needs hours above 0.', zh: '记录的工时必须大于 0。' },
  'zentao.badDay': {
    en: 'The date must be a real day up to today, which is {today} on the site.',
    zh: '日期必须有效，且不晚于站点的今天（{today}）。',
  },
  'zentao.noHoursLeft': {
    en: 'With no hours left ZenTao finishes the task.',
    zh: '预计剩余为 0 时，禅道会直接完成该任务。',
  },
} satisfies Messages;
