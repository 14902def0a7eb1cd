import type { Messages } from '../../lib/model/notes.ts';

export const queueWords = {
  'list.title': { en: 'Waiting for your approval', zh: '等待你批准' },
  'list.empty': { en: 'Nothing to review', zh: '没有待审核的变更' },
  'list.emptyWhy': {
    en: 'When an agent proposes a change, it appears here. Nothing is sent until you approve it.',
    zh: '智能体提出的变更会出现在这里。在你批准之前不会发送任何内容。',
  },
  'list.new': { en: 'New', zh: '新' },
  'list.pulledOut': { en: 'Pulled out', zh: '已移出' },

  'filter.text': { en: 'Filter changes', zh: '筛选变更' },
  'filter.tracker': { en: 'Tracker', zh: '系统' },
  'filter.anyTracker': { en: 'Any tracker', zh: '全部系统' },
  'filter.anyRisk': { en: 'Any risk', zh: '全部风险' },
  'filter.notHigh': { en: 'Low or medium', zh: '低或中风险' },
  'filter.kind': { en: 'Kind', zh: '类型' },
  'filter.anyKind': { en: 'Any kind', zh: '全部类型' },
  'filter.none': { en: 'Nothing matches the filter', zh: '没有符合筛选条件的变更' },
  'filter.clear': { en: 'Clear the filter', zh: '清除筛选' },

  'kind.fields': { en: 'Fields', zh: '标准字段' },
  'kind.customFields': { en: 'Custom fields', zh: '自定义字段' },
  'kind.workflow': { en: 'Status', zh: '状态' },
  'kind.attachments': { en: 'Attachments', zh: '附件' },
  'kind.comments': { en: 'Comments', zh: '评论' },
  'kind.worklogs': { en: 'Work logs', zh: '工时' },
  'kind.loose': { en: 'Creates and links', zh: '新建与关联' },
  'kind.structure': { en: 'Moves and types', zh: '移动与类型' },

  'select.all': { en: 'Select all {n}', zh: '全选 {n} 项' },
  'select.matching': { en: 'Select {n} matching', zh: '选择匹配的 {n} 项' },
  'select.group': { en: 'Select this group on {key}', zh: '选择 {key} 的这组变更' },
  'select.hint': { en: 'Select what you want to send.', zh: '请选择要发送的变更。' },
  'select.count': { en: '{n} selected', zh: '已选 {n} 项' },
  'select.high': { en: '{n} high risk', zh: '{n} 项高风险' },
  'select.hidden': { en: '{n} hidden by the filter', zh: '{n} 项被筛选隐藏' },
  'select.clear': { en: 'Clear the selection', zh: '清除选择' },

  'approve.button': { en: 'Approve', zh: '批准' },
  'approve.count': { en: 'Approve {n} change|Approve {n} changes', zh: '批准 {n} 项变更' },
  'approve.done': { en: 'Approved {n} change.|Approved {n} changes.', zh: '已批准 {n} 项变更。' },
  'approve.title': { en: 'Confirm {n} high-risk change|Confirm {n} high-risk changes', zh: '确认 {n} 项高风险变更' },
  'approve.why': {
    en: 'This is hard to undo once it is sent.|These are hard to undo once they are sent.',
    zh: '这些变更一经发送便难以撤销。',
  },
  'approve.unseenTitle': {
    en: 'Check {n} change that is out of sight|Check {n} changes that are out of sight',
    zh: '查看 {n} 项未显示的变更',
  },
  'approve.unseen': {
    en: 'This is hidden by the filter, or arrived out of view.|These are hidden by the filter, or arrived out of view.',
    zh: '以下变更被筛选隐藏，或在审核期间加入、尚未显示过。',
  },
  'approve.others': {
    en: '{n} selected change goes too, besides what is below.|{n} selected changes go too, besides what is below.',
    zh: '除以下变更外，另有 {n} 项已选变更将一并发送。',
  },

  'cancel.button': { en: 'Cancel…', zh: '取消变更…' },
  'cancel.count': { en: 'Cancel {n} change|Cancel {n} changes', zh: '取消 {n} 项变更' },
  'cancel.why': {
    en: 'It leaves the queue and is never sent.|They leave the queue and are never sent.',
    zh: '它们将移出队列，不会发送。',
  },
  'cancel.reason': { en: 'Tell the agent why (optional)', zh: '告诉智能体原因（选填）' },
  'cancel.done': { en: 'Cancelled {n} change.|Cancelled {n} changes.', zh: '已取消 {n} 项变更。' },

  'move.drag': { en: 'Drag to reorder', zh: '拖动以调整顺序' },
  'move.up': { en: 'Move up', zh: '上移' },
  'move.down': { en: 'Move down', zh: '下移' },
  'move.out': { en: 'Pull out of its group', zh: '移出分组' },
  'move.back': { en: 'Put back in its group', zh: '放回分组' },
  'move.done': { en: 'Moved to place {place} of {total}.', zh: '已移到第 {place} 位，共 {total} 项。' },
  'move.edge': { en: 'It can go no further.', zh: '无法再移动。' },
  'move.groupEdge': { en: 'Pull it out of its group to move it further.', zh: '要继续移动，请先将它移出分组。' },
  'move.filtered': { en: 'Clear the filter to reorder.', zh: '请先清除筛选再调整顺序。' },
} satisfies Messages;
