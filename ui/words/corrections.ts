import type { Messages } from '../../lib/model/notes.ts';

export const correctionWords = {
  'edit.button': { en: 'Edit', zh: '编辑' },
  'edit.save': { en: 'Save', zh: '保存' },
  'edit.discard': { en: 'Discard my edit', zh: '放弃修改' },
  'edit.hint': { en: 'Saving sends nothing. It still needs your approval.', zh: '保存不会发送，仍需你批准。' },
  'edit.lines': { en: 'one to a line', zh: '每行一项' },
  'edit.yes': { en: 'Yes', zh: '是' },
  'edit.no': { en: 'No', zh: '否' },
  'edit.nothing': {
    en: 'Nothing in this change can be edited here. Cancel it, and tell the agent what you want.',
    zh: '这项变更没有可在此编辑的内容。可以取消它，并告诉智能体你的要求。',
  },
  'edit.done': { en: 'Saved. Read it again, then select it.', zh: '已保存。请核对后再选择。' },
  'edit.doneWith': {
    en: 'Saved. {n} change that builds on it was planned again.|Saved. {n} changes that build on it were planned again.',
    zh: '已保存。依赖它的 {n} 项变更已重新生成。',
  },
  'edit.takesOthers': { en: 'This edit cancels other changes', zh: '这项编辑会取消其他变更' },
  'edit.unsaved': {
    en: 'Nothing was approved. First save or discard your edit of: {summary}',
    zh: '未批准任何变更。请先保存或放弃对这一项的编辑：{summary}',
  },

  'argument.body': { en: 'Comment', zh: '评论' },
  'argument.comment': { en: 'Comment', zh: '评论' },
  'argument.add': { en: 'to add', zh: '添加' },
  'argument.remove': { en: 'to remove', zh: '移除' },
  'argument.time_spent': { en: 'Time spent', zh: '耗时' },
  'argument.started': { en: 'Started', zh: '开始时间' },
  'argument.transition_name': { en: 'Transition', zh: '流转' },
  'argument.link_type': { en: 'Link type', zh: '链接类型' },
  'argument.issue_type': { en: 'Issue type', zh: '问题类型' },
  'argument.file_name': { en: 'File name', zh: '文件名' },
  'argument.append': { en: 'to append', zh: '追加' },
  'argument.target_issue_type': { en: 'Issue type', zh: '问题类型' },
  'argument.public': { en: 'Customers can read it', zh: '客户可见' },
  'argument.adjust_estimate': { en: 'Remaining estimate', zh: '剩余预估' },
  'argument.date': { en: 'Date', zh: '日期' },
  'argument.hours': { en: 'Hours', zh: '工时' },

  'followers.looking': {
    en: 'Checking the change that builds on it…|Checking the {n} changes that build on it…',
    zh: '正在检查依赖它的 {n} 项变更…',
  },
  'followers.unknown': {
    en: '{n} change builds on it. It will be planned again, or cancelled too.|{n} changes build on it. They will be planned again, or cancelled too.',
    zh: '有 {n} 项变更依赖它，将重新生成或一并取消。',
  },
  'followers.cancelled': {
    en: '{n} more change cannot stand alone, and is cancelled too.|{n} more changes cannot stand alone, and are cancelled too.',
    zh: '另有 {n} 项变更无法单独执行，将一并取消。',
  },
  'followers.changed': {
    en: '{n} change will be planned again, for you to read again.|{n} changes will be planned again, for you to read again.',
    zh: '{n} 项变更将重新生成，需要你再次查看。',
  },

  'retracted.title': { en: 'Retracted', zh: '已撤回' },
  'retracted.count': {
    en: 'The agent retracted {n} change|The agent retracted {n} changes',
    zh: '智能体撤回了 {n} 项变更',
  },
  'retracted.setAside': {
    en: '{n} change can no longer be planned|{n} changes can no longer be planned',
    zh: '{n} 项变更已无法生成',
  },
  'retracted.restore': { en: 'Restore', zh: '恢复' },
  'retracted.dismiss': { en: 'Dismiss', zh: '移除' },
  'retracted.restoreDone': { en: 'Restored to the queue.', zh: '已恢复到队列。' },
  'retracted.dismissDone': { en: 'Dismissed. Nothing was sent.', zh: '已移除，未发送任何内容。' },

  'undo.button': { en: 'Undo', zh: '撤销' },
  'undo.plan': { en: 'Undo its whole plan', zh: '撤销整个计划' },
  'undo.all': { en: 'Undo|Undo all {n}', zh: '撤销全部 {n} 项' },
  'undo.byReviewer': { en: 'Asked for on this page', zh: '在本页发起' },
  'undo.queued': {
    en: '{n} change that undoes it waits for your approval.|{n} changes that undo it wait for your approval.',
    zh: '已生成 {n} 项用于撤销的变更，等待你批准。',
  },
  'undo.left': { en: '{n} change cannot be undone|{n} changes cannot be undone', zh: '{n} 项变更无法撤销' },
} satisfies Messages;
