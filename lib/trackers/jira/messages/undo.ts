import type { Messages } from '../../../model/notes.ts';

/** What an undo cannot take back. */
export const undoMessages = {
  'jira.undo.create': {
    en: 'A new issue cannot be undone, since nothing is ever deleted. It can be closed.',
    zh: '新建的问题无法撤销，因为不会删除任何内容。可以将其关闭。',
  },
  'jira.undo.comment': {
    en: 'A comment cannot be undone, since nothing is ever deleted. Its text can be corrected.',
    zh: '评论无法撤销，因为不会删除任何内容。可以修改其内容。',
  },
  'jira.undo.worklog': {
    en: 'A worklog cannot be undone, since nothing is ever deleted. It can be corrected, and the remaining estimate set back.',
    zh: '工时无法撤销，因为不会删除任何内容。可以修改该记录，并改回剩余预估。',
  },
  'jira.undo.attachment': {
    en: 'An attachment cannot be undone, since nothing is ever deleted. A comment can say to disregard it.',
    zh: '附件无法撤销，因为不会删除任何内容。可以发评论说明。',
  },
  'jira.undo.link': {
    en: 'A link cannot be undone, since nothing is ever deleted. A comment can say to disregard it.',
    zh: '链接无法撤销，因为不会删除任何内容。可以发评论说明。',
  },
  'jira.undo.nothingChanged': {
    en: 'It changed nothing, so there is nothing to put back.',
    zh: '该操作没有改变任何内容，无需恢复。',
  },
  'jira.undo.fieldsLeft': {
    en: 'Not put back, since it cannot be emptied or did not stay as it was set: {fields}.',
    zh: '以下字段无法清空或未保持所设的值，不会恢复：{fields}。',
  },
  'jira.undo.membersChanged': {
    en: 'The same members of {field} on {issue} have been changed since.',
    zh: '{issue} 的{field}中，这些值此后已被修改。',
  },
  'jira.undo.statusChanged': {
    en: 'The status of {issue} has been changed since.',
    zh: '{issue} 的状态此后已被修改。',
  },
  'jira.undo.noWayBack': {
    en: 'No transition leads {issue} straight back to {status}. {choices}',
    zh: '没有流转能让 {issue} 直接回到“{status}”。{choices}',
  },
  'jira.undo.commentStays': {
    en: 'The comment that went with the status change stays.',
    zh: '随状态变更发表的评论会保留。',
  },
} satisfies Messages;
