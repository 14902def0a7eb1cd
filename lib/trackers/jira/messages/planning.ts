import type { Messages } from '../../../model/notes.ts';

/** Versions, sprints and rank. */
export const planningMessages = {
  'jira.one.issue': { en: 'an issue', zh: '问题' },
  'jira.one.version': { en: 'a version', zh: '版本' },
  'jira.one.sprint': { en: 'a sprint', zh: '冲刺' },
  'jira.field.version': { en: 'Version', zh: '版本' },
  'jira.field.releaseDate': { en: 'Release date', zh: '发布日期' },
  'jira.field.sprint': { en: 'Sprint', zh: '冲刺' },
  'jira.field.goal': { en: 'Goal', zh: '目标' },
  'jira.field.startDate': { en: 'Start', zh: '开始时间' },
  'jira.field.endDate': { en: 'End', zh: '结束时间' },
  'jira.field.openIssues': { en: 'Open issues', zh: '未完成的问题' },
  'jira.field.successor': { en: 'Next sprint set in Jira', zh: 'Jira 中设定的下一个冲刺' },
  'jira.field.toBacklog': { en: 'Go to the backlog', zh: '退回待办事项' },
  'jira.field.toSprint': { en: 'Go to another sprint', zh: '移入其他冲刺' },
  'jira.field.rank.before': { en: 'Ranked right before', zh: '排在此问题之前' },
  'jira.field.rank.after': { en: 'Ranked right after', zh: '排在此问题之后' },
  // Arguments that a person may edit
  'jira.field.release_date': { en: 'Release date', zh: '发布日期' },
  'jira.field.start_date': { en: 'Start', zh: '开始时间' },
  'jira.field.end_date': { en: 'End', zh: '结束时间' },
  'jira.field.move_to': { en: 'Open issues go to', zh: '未完成的问题移至' },

  // Cards
  'jira.createVersion': { en: 'Create the version {name} in {project}', zh: '在 {project} 中新建版本 {name}' },
  'jira.release': { en: 'Release the version {name} of {project}', zh: '发布 {project} 的版本 {name}' },
  'jira.unrelease': {
    en: 'Mark the version {name} of {project} as unreleased',
    zh: '取消发布 {project} 的版本 {name}',
  },
  'jira.unresolvedInVersion': {
    en: 'Unresolved issues in it now: {count}. They stay in it.',
    zh: '该版本目前有 {count} 个未解决的问题，它们会留在该版本中。',
  },
  'jira.createSprint': { en: 'Create the sprint {name} on {board}', zh: '在看板“{board}”上新建冲刺 {name}' },
  'jira.startSprint': { en: 'Start the sprint {name}', zh: '开始冲刺 {name}' },
  'jira.closeSprint': { en: 'Close the sprint {name}', zh: '完成冲刺 {name}' },
  'jira.carryOver': { en: 'Move open issues ({count}) to {name}', zh: '将 {count} 个未完成的问题移入 {name}' },
  'jira.startIsFinal': { en: 'Starting a sprint cannot be undone.', zh: '冲刺开始后无法撤销。' },
  'jira.sprintOverlaps': {
    en: '{name} is still active on this board. Jira may refuse, unless it allows parallel sprints.',
    zh: '该看板上的 {name} 仍在进行。除非启用了并行冲刺，否则 Jira 可能会拒绝。',
  },
  'jira.risk.closesSprint': {
    en: 'Closes the sprint, which cannot be undone. It has no open issues.',
    zh: '会完成该冲刺，且无法撤销。其中没有未完成的问题。',
  },
  'jira.risk.closesToBacklog': {
    en: 'Closes the sprint, which cannot be undone. Its open issues ({count}) go to the backlog.',
    zh: '会完成该冲刺，且无法撤销。{count} 个未完成的问题将退回待办事项。',
  },
  'jira.risk.closesInto': {
    en: 'Closes the sprint, which cannot be undone. Its open issues ({count}) go to {name}.',
    zh: '会完成该冲刺，且无法撤销。{count} 个未完成的问题将移入 {name}。',
  },
  'jira.risk.ranks': { en: 'Changes only the order of issues.', zh: '只改变问题的排列顺序。' },
  'jira.rank.before': { en: 'Rank {issue} before {other}', zh: '将 {issue} 排到 {other} 之前' },
  'jira.rank.after': { en: 'Rank {issue} after {other}', zh: '将 {issue} 排到 {other} 之后' },

  // Refusals
  'jira.otherKind': { en: '{given} does not create {kind}.', zh: '{given} 新建的不是{kind}。' },
  'jira.madeElsewhere': {
    en: '{name} is in {other}, not in {project}.',
    zh: '{name} 属于 {other}，不属于 {project}。',
  },
  'jira.notForAction': { en: '{names} cannot go with {action}.', zh: '{names} 不能与 {action} 同时使用。' },
  'jira.notAName': {
    en: '{value} cannot be its name. Give the name that it is to have in Jira, on one line.',
    zh: '{value} 不能用作名称。请给出它在 Jira 中的名称，且不要换行。',
  },
  'jira.nameTaken': { en: '{name} exists already.', zh: '{name} 已存在。' },
  'jira.lacksForPlanning': {
    en: 'That takes the permission {permission} in {project}, which this account lacks.',
    zh: '此操作需要 {project} 的 {permission} 权限，而此账号没有。',
  },
  'jira.noVersion': { en: 'There is no version {name}. {choices}', zh: '没有版本 {name}。{choices}' },
  'jira.releasedAlready': { en: '{name} is released by then.', zh: '{name} 届时已经发布。' },
  'jira.notReleased': { en: '{name} is unreleased by then.', zh: '{name} 届时已是未发布状态。' },
  'jira.noAgile': {
    en: 'This site has no sprints or ranks: it lacks Jira Software.',
    zh: '该站点未安装 Jira Software，没有冲刺和排序。',
  },
  'jira.noScrumBoard': { en: '{project} has no Scrum board.', zh: '{project} 没有 Scrum 看板。' },
  'jira.whichBoard': { en: 'Which board of {project}? {choices}', zh: '请指明 {project} 的哪个看板。{choices}' },
  'jira.boardProject': { en: "The board's project {key}", zh: '该看板包含的项目 {key}' },
  'jira.sprintIssue': { en: "The sprint's issue {key}", zh: '该冲刺中的问题 {key}' },
  'jira.boardUnbounded': {
    en: 'Jira does not say which projects this board spans, so it may reach outside {setting}.',
    zh: 'Jira 未说明该看板涉及哪些项目，因此它可能超出 {setting} 的范围。',
  },
  'jira.sprintBegun': { en: '{name} has been started by then.', zh: '{name} 届时已经开始。' },
  'jira.sprintNotActive': {
    en: '{name} is not active by then, so it cannot be closed.',
    zh: '{name} 届时不在进行中，无法完成。',
  },
  'jira.sprintNeedsEnd': { en: '{name} needs an end before it can start.', zh: '{name} 需要先有结束时间才能开始。' },
  'jira.sprintEndsFirst': {
    en: 'The sprint would end at {end}, which is not after its start at {start}.',
    zh: '冲刺的结束时间 {end} 不晚于开始时间 {start}。',
  },
  'jira.notADestination': {
    en: 'Open issues cannot go to {name}, which is closed by then.',
    zh: '{name} 届时已完成，未完成的问题不能移入其中。',
  },
  'jira.closedByThen': { en: '{name} is closed by then.', zh: '{name} 届时已完成。' },
  'jira.carriedByClose': {
    en: 'The pending close of {name} moves {issue} to another sprint.',
    zh: '待处理的“完成冲刺 {name}”会将 {issue} 移入另一个冲刺。',
  },
  'jira.sprintHasSuccessor': {
    en: 'In Jira, this sprint is set to pass its open issues to another sprint. Change that there first.',
    zh: '该冲刺在 Jira 中已设定将未完成的问题移入另一个冲刺，请先在 Jira 中修改。',
  },
  'jira.openSubtasks': {
    en: 'Jira does not close a sprint while finished issues have open sub-tasks: {keys}.',
    zh: '已完成的问题下仍有未完成的子任务，Jira 不允许完成冲刺：{keys}。',
  },
  'jira.oneSide': { en: 'Give either before or after.', zh: '请提供 before 或 after 之一。' },
  'jira.selfRank': { en: '{issue} cannot be ranked beside itself.', zh: '{issue} 不能相对于自身排序。' },

  // Results
  'jira.recordSeen': { en: '{name} has been created.', zh: '{name} 已创建。' },
  'jira.recordAbsent': { en: 'Jira lists no new {name}.', zh: 'Jira 中没有新建的 {name}。' },
  'jira.recordTwins': { en: 'Jira lists more than one new {name}.', zh: 'Jira 中有多个新建的 {name}。' },
  'jira.carriedOver': { en: 'Now in the next sprint: {keys}.', zh: '已在下一个冲刺中：{keys}。' },
  'jira.notCarriedOver': { en: 'Not in the next sprint: {keys}.', zh: '不在下一个冲刺中：{keys}。' },
  'jira.inAnotherSprint': { en: 'Put in another sprint meanwhile: {keys}.', zh: '其间已被放入其他冲刺：{keys}。' },
  'jira.ranked.before': { en: 'The issue is ranked before {other}.', zh: '该问题已排在 {other} 之前。' },
  'jira.ranked.after': { en: 'The issue is ranked after {other}.', zh: '该问题已排在 {other} 之后。' },
  'jira.rankedElsewhere': { en: 'Its rank has changed, but not as proposed.', zh: '其排序有变化，但与提议不一致。' },
  'jira.rankUnchanged': { en: 'Its rank has not changed.', zh: '其排序没有变化。' },

  // Undo
  'jira.undo.newVersion': {
    en: 'A new version cannot be undone, since nothing is ever deleted. It can be archived in Jira.',
    zh: '新建的版本无法撤销，因为不会删除任何内容。可以在 Jira 中将其归档。',
  },
  'jira.undo.newSprint': {
    en: 'A new sprint cannot be undone, since nothing is ever deleted. It can be left empty.',
    zh: '新建的冲刺无法撤销，因为不会删除任何内容。可以将其留空。',
  },
  'jira.undo.sprintState': {
    en: "Jira's API cannot take back the start or the close of a sprint. A closed one can be reopened from its report in Jira.",
    zh: 'Jira 的 API 无法撤销冲刺的开始或完成。已完成的冲刺可以在 Jira 的冲刺报告中重新打开。',
  },
  'jira.undo.releaseDateStays': { en: 'The release date stays.', zh: '发布日期会保留。' },
  'jira.undo.rank': { en: 'Jira did not show where the issue stood before.', zh: 'Jira 未显示该问题原先的位置。' },
} satisfies Messages;
