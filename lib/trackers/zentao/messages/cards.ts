import type { Messages } from '../../../model/notes.ts';

/** What a card says will happen. */
export const cards = {
  'zentao.resolveItem': { en: 'Resolve {item} as {resolution}', zh: '解决 {item}，方案为“{resolution}”' },
  'zentao.activateItem': { en: 'Reopen {item}', zh: '激活 {item}' },
  'zentao.assignItem': { en: 'Assign {item} to {person}', zh: '将 {item} 指派给 {person}' },
  'zentao.unassignItem': { en: 'Assign {item} to nobody', zh: '取消 {item} 的指派' },
  'zentao.confirmItem': { en: 'Confirm {item}', zh: '确认 {item}' },
  'zentao.closeItem': { en: 'Close {item}', zh: '关闭 {item}' },
  'zentao.statusBack': { en: 'Put {item} back to {status}', zh: '将 {item} 恢复为“{status}”' },
  'zentao.create': { en: 'Report a bug in {product}: {title}', zh: '在“{product}”中提 Bug：{title}' },
  'zentao.upload': { en: 'Upload {name}', zh: '上传 {name}' },
  'zentao.comment': { en: 'Comment on {item}', zh: '添加备注：{item}' },

  'zentao.risk.resolve': { en: 'Tells the team that the bug is dealt with.', zh: '会告知团队该 Bug 已处理完毕。' },
  'zentao.risk.activate': {
    en: 'Reopens a bug and discards its resolution.',
    zh: '会重新激活 Bug，并作废原解决方案。',
  },
  'zentao.risk.close': { en: "Takes the bug off everyone's list.", zh: '该 Bug 将从所有人的待处理列表中消失。' },
  'zentao.risk.statusBack': { en: "Changes the bug's status.", zh: '会改变 Bug 状态。' },
  'zentao.risk.start': { en: "Changes the task's status.", zh: '会改变任务状态。' },
  'zentao.risk.finish': { en: 'Tells the team that the task is done.', zh: '会告知团队该任务已完成。' },

  'zentao.alsoConfirms': { en: 'ZenTao also marks the bug as confirmed.', zh: '禅道会同时将该 Bug 标为已确认。' },
  'zentao.makesNoStory': { en: 'No story is created; someone has to add it.', zh: '不会自动创建需求，需另行添加。' },
  'zentao.clearsResolution': {
    en: 'ZenTao clears the resolution, its build and the resolver.',
    zh: '禅道会清空解决方案、解决版本和解决者。',
  },
  'zentao.clearsAssignee': { en: 'A closed bug is assigned to nobody.', zh: '关闭后的 Bug 不再指派给任何人。' },
  'zentao.resolvedAnew': {
    en: 'ZenTao records it as resolved by you, today.',
    zh: '禅道会将解决者记为你，解决日期记为当天。',
  },
  'zentao.severalMoves': {
    en: 'ZenTao has no direct way back, so the history will show several actions.',
    zh: '禅道无法直接退回，历史记录中会出现多次操作。',
  },
  'zentao.staysConfirmed': { en: 'The bug stays confirmed.', zh: '该 Bug 仍保持已确认。' },
  'zentao.buildsStay': { en: 'The affected builds stay as they are now.', zh: '影响版本保持现状。' },
  'zentao.commentStays': {
    en: 'The comment stays, since nothing is deleted.',
    zh: '备注会保留，因为不会删除任何内容。',
  },
  'zentao.logStarts': {
    en: 'Logging hours starts the task and assigns it to you.',
    zh: '记录工时会同时开始该任务，并指派给你。',
  },
  'zentao.parentFollows': {
    en: "ZenTao updates the hours and dates of the parent task #{id}. It starts, finishes and reopens with its children, which can change its assignee and its story's stage.",
    zh: '禅道会同步更新父任务 #{id} 的工时和日期。父任务随子任务开始、完成和激活，其指派人和相关需求的阶段可能随之改变。',
  },
  'zentao.parentFollowsAll': {
    en: "ZenTao updates the hours and dates of the parent task #{id}. It starts, pauses, finishes, closes and reopens with its children, which can change its assignee and its story's stage.",
    zh: '禅道会同步更新父任务 #{id} 的工时和日期。父任务随子任务开始、暂停、完成、关闭和激活，其指派人和相关需求的阶段可能随之改变。',
  },
  'zentao.blanksParentStart': {
    en: "This ZenTao version empties the parent's planned or actual start if its first child has none.",
    zh: '如果第一个子任务没有预计开始或实际开始时间，此版本的禅道会清空父任务的对应时间。',
  },
  'zentao.earlierDay': {
    en: 'If a later day already has hours, ZenTao keeps the hours left as they are.',
    zh: '如果更晚的日期已有工时记录，禅道不会更新预计剩余。',
  },
  'zentao.privilegeUnchecked': {
    en: 'The site does not say whether {account} has the privilege {privilege}.',
    zh: '此站点未提供权限信息，无法确认 {account} 是否有 {privilege} 权限。',
  },
  'zentao.mayLoseEmoji': {
    en: 'This ZenTao version may store emoji and rare characters as question marks.',
    zh: '此版本的禅道可能把表情符号和生僻字存成问号。',
  },
} satisfies Messages;
