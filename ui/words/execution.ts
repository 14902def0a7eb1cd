import type { Messages } from '../../lib/model/notes.ts';

export const executionWords = {
  'trouble.title': { en: 'Needs your decision', zh: '需要你处理' },
  'trouble.count': { en: '{n} needs you|{n} need you', zh: '{n} 项待处理' },
  'trouble.unknown': { en: 'Did this reach the tracker?', zh: '这项变更生效了吗？' },
  'trouble.drift': { en: 'Someone changed this in the meantime', zh: '期间有人改动过' },
  'trouble.held': { en: 'This is on hold', zh: '这项变更已暂停' },
  'trouble.outage': { en: 'Nothing is getting through to {tracker}', zh: '暂时无法向 {tracker} 发送' },
  'trouble.alsoHeld': {
    en: '{n} more change is held for the same reason|{n} more changes are held for the same reason',
    zh: '另有 {n} 项变更因同一原因暂停',
  },
  'trouble.ahead': { en: 'It waits for:', zh: '它在等待：' },
  'trouble.noNewPlan': { en: 'It cannot be planned again. {cause}', zh: '无法重新生成。{cause}' },
  'trouble.behind': { en: '{n} change waits behind it|{n} changes wait behind it', zh: '有 {n} 项变更在等它' },
  'trouble.earlierQueued': {
    en: 'The earlier change is back in the queue. Resuming now sends this one ahead of it.',
    zh: '前一项变更已回到队列。现在继续，会先于它发送此项。',
  },
  'trouble.earlierEnded': {
    en: 'The earlier change will not be sent again. Resume only if this one makes sense with the tracker as it is.',
    zh: '前一项变更不会再发送。请确认此项在服务器现状下仍然合适，再继续。',
  },

  'drift.field': { en: 'Field', zh: '字段' },
  'drift.was': { en: 'Was', zh: '排队时' },
  'drift.now': { en: 'Is now', zh: '现在' },
  'drift.proposed': { en: 'Proposed', zh: '拟改为' },
  'drift.notSet': { en: 'not set by this change', zh: '此变更不修改' },
  'drift.advice': {
    en: 'Plan it again to review it against what the tracker holds now.',
    zh: '重新生成后，可对照服务器当前内容再次审核。',
  },

  'held.resume': { en: 'Resume|Resume all {n}', zh: '继续发送|继续发送全部 {n} 项' },
  'held.requeue': { en: 'Plan again|Plan all {n} again', zh: '重新生成|重新生成全部 {n} 项' },
  'held.abandon': { en: 'Abandon…', zh: '放弃…' },
  'held.resumeDone': { en: 'Resumed {n} change.|Resumed {n} changes.', zh: '已继续发送 {n} 项变更。' },
  'held.requeueDone': {
    en: '{n} change is back in the queue.|{n} changes are back in the queue.',
    zh: '{n} 项变更已回到队列。',
  },
  'held.abandonDone': { en: 'Abandoned {n} change.|Abandoned {n} changes.', zh: '已放弃 {n} 项变更。' },
  'held.abandonCount': { en: 'Abandon {n} change|Abandon {n} changes', zh: '放弃 {n} 项变更' },
  'held.abandonWhy': {
    en: 'Nothing more of it is sent. What was already applied stays.',
    zh: '其余内容不再发送，已生效的部分保持不变。',
  },
  'held.abandonBehind': {
    en: 'Also abandon the change that waits behind it|Also abandon the {n} changes that wait behind it',
    zh: '同时放弃在等它的 {n} 项变更',
  },

  'evidence.looking': {
    en: 'No evidence yet. You can look in the tracker yourself.',
    zh: '暂无证据，可以自行前往查看。',
  },
  'evidence.applied': { en: 'The tracker suggests that it was applied', zh: '从服务器上看，它已生效' },
  'evidence.not_applied': { en: 'The tracker suggests that it was not applied', zh: '从服务器上看，它未生效' },
  'evidence.unknown': { en: 'The tracker does not settle it', zh: '从服务器上无法判断' },
  'evidence.checkedAt': { en: 'Checked {time}', zh: '核对于 {time}' },
  'evidence.checking': { en: 'Checking again…', zh: '正在重新核对…' },
  'evidence.again': { en: 'Check again', zh: '重新核对' },
  'evidence.old': {
    en: 'It could not be checked just now, so this may be out of date. {cause}',
    zh: '刚才未能核对，以上内容可能已过时。{cause}',
  },
  'evidence.check': { en: 'Check {key} in the tracker', zh: '前往查看 {key}' },

  'verdict.button': { en: 'Decide…', zh: '判定…' },
  'verdict.title': { en: 'What became of this change?', zh: '这项变更的结果如何？' },
  'verdict.step': { en: 'The step in doubt: {step}', zh: '结果未知的步骤：{step}' },
  'verdict.legend': { en: 'Your verdict', zh: '你的判定' },
  'verdict.suggested': { en: 'Suggested', zh: '建议' },
  'verdict.applied': { en: 'It was applied', zh: '已生效' },
  'verdict.appliedWhy': { en: 'It counts as done, and is not sent again.', zh: '记为已完成，不再发送。' },
  'verdict.not_applied': { en: 'It was not applied', zh: '未生效' },
  'verdict.not_appliedWhy': {
    en: 'It goes back to the queue. A new approval sends it again.',
    zh: '放回队列，再次批准后会重新发送。',
  },
  'verdict.onlyChecked': {
    en: 'It goes back to the queue. The tracker had accepted this step, so a new approval only checks it again and does not send it.',
    zh: '放回队列。服务器此前已受理这一步，因此再次批准只会重新核对，不会再次发送。',
  },
  'verdict.abandon': { en: 'Abandon it', zh: '放弃' },
  'verdict.abandonWhy': {
    en: 'The outcome stays unknown, and it is never sent again.',
    zh: '结果保持未知，不再发送。',
  },
  'verdict.duplicate': {
    en: 'The tracker shows it as applied. Sending it again may do it twice.',
    zh: '服务器显示它已生效，再次发送可能造成重复。',
  },
  'verdict.hasSigns': {
    en: 'There are signs that it exists in the tracker. Sending it again may do it twice.',
    zh: '有迹象表明它已存在于服务器上，再次发送可能造成重复。',
  },
  'verdict.against': {
    en: 'The tracker does not show it. It will count as done all the same, and never be sent.',
    zh: '服务器上看不到它。这样判定后，它仍会记为已完成，且不再发送。',
  },
  'verdict.unproven': {
    en: 'The tracker does not show all of it. Whatever is missing will never be sent.',
    zh: '服务器上未能完整看到它。缺少的部分将不再发送。',
  },
  'verdict.key': { en: 'Key or address of what it created', zh: '它所创建内容的编号或网址' },
  'verdict.resume': {
    en: 'Then resume the change that is waiting|Then resume the {n} changes that are waiting',
    zh: '随后继续发送等待中的 {n} 项变更',
  },
  'verdict.stay': {
    en: '{n} later change to {key} stays held, as it may depend on this one.|{n} later changes to {key} stay held, as they may depend on this one.',
    zh: '{key} 的 {n} 项后续变更可能依赖此项，将保持暂停。',
  },
  'verdict.confirm': { en: 'Record the verdict', zh: '确认判定' },
  'verdict.done': { en: 'Verdict recorded.', zh: '已记录判定。' },

  'run.title': { en: 'Sending', zh: '正在发送' },
  'run.stalled': { en: 'Waiting for a sign-in', zh: '等待登录' },
  'run.blocked': { en: 'Waiting for another process', zh: '等待另一个进程' },
  'run.partly': { en: '{n} partly applied', zh: '{n} 项部分生效' },
  'run.results': { en: 'Results', zh: '结果' },
  'run.progress': { en: '{done} of {total} done', zh: '已完成 {done}/{total}' },
  'run.applied': { en: '{n} applied', zh: '{n} 项已生效' },
  'run.failed': { en: '{n} failed', zh: '{n} 项失败' },
  'run.clear': { en: 'Clear results', zh: '清除结果' },
} satisfies Messages;
