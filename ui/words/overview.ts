import type { Messages } from '../../lib/model/notes.ts';

export const overviewWords = {
  'plan.label': { en: 'A plan, titled by the agent', zh: '计划（标题由智能体撰写）' },
  'plan.undo': { en: 'An undo', zh: '撤销' },
  'plan.undoOf': { en: 'An undo of the plan that the agent titled', zh: '撤销以下计划（标题由智能体撰写）' },
  'plan.undoTitle': { en: 'Take back what was applied', zh: '恢复已生效的变更' },
  'plan.select': { en: 'Select the plan {title}', zh: '选择计划 {title}' },
  'plan.changes': { en: '{n} change|{n} changes', zh: '{n} 项变更，' },
  'plan.partOf': { en: '{n} of its {total} changes', zh: '{total} 项变更中的 {n} 项，' },

  'count.creates': { en: '{n} new item|{n} new items', zh: '新建 {n} 项' },
  'count.fields': { en: '{n} field edit|{n} field edits', zh: '修改字段 {n} 项' },
  'count.workflow': { en: '{n} status change|{n} status changes', zh: '状态变更 {n} 项' },
  'count.attachments': { en: '{n} attachment|{n} attachments', zh: '附件 {n} 个' },
  'count.comments': { en: '{n} comment|{n} comments', zh: '评论 {n} 条' },
  'count.worklogs': { en: '{n} work log|{n} work logs', zh: '工时 {n} 条' },
  'count.loose': { en: '{n} other change|{n} other changes', zh: '其他变更 {n} 项' },
  'count.links': { en: '{n} link|{n} links', zh: '关联 {n} 项' },
  'count.structure': { en: '{n} move or type change|{n} moves or type changes', zh: '移动或改类型 {n} 项' },

  'table.select': { en: 'Select {title}', zh: '选择：{title}' },
  'table.open': { en: 'Show the whole card: {summary}', zh: '显示完整卡片：{summary}' },
  'table.inAll': { en: 'in all {n}', zh: '全部 {n} 项相同' },
  'table.inSome': { en: 'in {n} of {total}', zh: '{total} 项中的 {n} 项' },
  'table.differ': { en: '{n} differs|{n} differ', zh: '{n} 项不同' },
  'table.asAbove': { en: 'as above', zh: '同上' },
  'table.untouched': { en: 'left as it is', zh: '不修改' },
  'tree.in': { en: 'in {place}', zh: '位于 {place}' },
  'tree.from': { en: 'from {place}', zh: '来自 {place}' },
} satisfies Messages;
