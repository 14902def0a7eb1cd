import type { Messages } from '../../model/notes.ts';

/** What a person or the agent did to an operation, and why a review call is refused. */
export const reviewingMessages = {
  'queue.cancelled': { en: 'Cancelled by the reviewer.', zh: '审核人已取消。' },
  'queue.cancelledBecause': { en: 'Cancelled by the reviewer: {text}', zh: '审核人已取消：{text}' },
  'queue.cancelledInDoubt': {
    en: '{cause} An earlier attempt was judged not to have landed.',
    zh: '{cause}先前的一次发送被判定为未生效。',
  },
  'queue.cancelledWith': { en: 'Cancelled with what it built on. {cause}', zh: '已随它所依赖的操作一并取消。{cause}' },
  'queue.retracted': { en: 'Retracted by the agent.', zh: 'AI 助手已撤回。' },
  'queue.retractedBecause': { en: 'Retracted by the agent: {text}', zh: 'AI 助手已撤回：{text}' },
  'queue.setAside': {
    en: 'Set aside, since it can no longer be planned. {cause}',
    zh: '已无法生成，因此搁置。{cause}',
  },
  'queue.restored': { en: 'Restored by the reviewer.', zh: '审核人已恢复。' },
  'queue.edited': { en: 'The reviewer changed {names}.', zh: '审核人修改了 {names}。' },
  'queue.changed': {
    en: 'Planned again, because what comes before it has changed.',
    zh: '前面的操作有变化，因此已重新生成。',
  },
  'queue.judgedAppliedAgainst': {
    en: 'The reviewer said that it was applied, though the tracker did not show all of it.',
    zh: '审核人判定已生效，但服务器上并未完整显示。',
  },
  'queue.abandoned': { en: 'Abandoned by the reviewer.', zh: '审核人已放弃。' },
  'queue.abandonedUnknown': {
    en: 'Abandoned by the reviewer. It may or may not have been applied.',
    zh: '审核人已放弃。无法确定它是否已生效。',
  },
  'queue.replanned': {
    en: 'Planned again from what the tracker holds now. It needs a new approval.',
    zh: '已按服务器当前内容重新生成，需要再次批准。',
  },
  'queue.judgedApplied': { en: 'The reviewer confirmed that it was applied.', zh: '审核人确认已生效。' },
  'queue.judgedNotApplied': {
    en: 'The reviewer judged that it was not applied. It needs a new approval.',
    zh: '审核人判定未生效，需要再次批准。',
  },
  'queue.judgedNotAppliedAfterReply': {
    en: 'The reviewer judged that it was not applied. The tracker had accepted it, so a new approval only checks it again.',
    zh: '审核人判定未生效。服务器此前已受理，因此再次批准只会重新核对，不会再次发送。',
  },
  'queue.stepsRemain': {
    en: 'One step was confirmed as applied. The rest have not been sent.',
    zh: '已确认其中一步生效，其余步骤尚未发送。',
  },

  'review.noSuchOperation': { en: 'There is no operation {id}.', zh: '没有操作 {id}。' },
  'review.noSuchFile': {
    en: '{id} has no such file, or its bytes have been erased.',
    zh: '{id} 没有这个文件，或其内容已被清除。',
  },
  'review.badTime': {
    en: '{name} must be a UTC day or time, such as 2027-01-31T08:00:00Z.',
    zh: '{name} 应为 UTC 日期或时间，例如 2027-01-31T08:00:00Z。',
  },
  'review.cannotMove': {
    en: 'Both {id} and the operation to put it after must be queued, and differ.',
    zh: '{id} 和它要跟随的操作都必须在队列中，且不能是同一项。',
  },
  'review.notInGroup': {
    en: '{after} is not in the group of {id}. Pull it out first, with detach.',
    zh: '{after} 不在 {id} 所在的分组中。请先把它移出分组。',
  },
  'review.breaksOrder': {
    en: 'A change cannot stand before what it builds on.',
    zh: '一项操作不能排在它所依赖的操作之前。',
  },
  'review.needsParent': {
    en: 'The change to {target} builds on another, which must be approved with it or before it.',
    zh: '{target} 的这项操作依赖另一项操作，必须与它一同批准或在它之后批准。',
  },
  'review.isRetracted': {
    en: 'The change to {target} is retracted. Restore it first.',
    zh: '{target} 的这项操作已撤回，请先恢复。',
  },
  'review.isOutdated': {
    en: 'What the change to {target} builds on has changed. It must be planned again first.',
    zh: '{target} 的这项操作所依赖的内容已有变化，需要先重新生成。',
  },
  'review.earlierFirst': {
    en: 'First decide on the earlier change to {target}.',
    zh: '请先处理 {target} 的前一项操作。',
  },
  'review.notEditable': {
    en: '{name} cannot be changed here. Cancel it, and have it queued anew.',
    zh: '这里不能修改 {name}。请取消后重新排队。',
  },
  'review.partlySent': {
    en: 'It has been sent before, so it can no longer be edited.',
    zh: '它曾被发送过，因此不能再编辑。',
  },
  'review.otherTarget': { en: 'That edit would change what the operation is about.', zh: '这项编辑会改变操作的对象。' },
  'review.stale': { en: 'The list has changed. Look again.', zh: '列表已有变化，请重新查看。' },
  'review.unconfirmed': { en: 'High risk, and not confirmed: {ids}.', zh: '以下高风险操作尚未确认：{ids}。' },
  'review.driftCannotResume': {
    en: '{target} changed after this was queued. Plan it again or abandon it.',
    zh: '{target} 在排队之后有变化，只能重新生成或放弃。',
  },
  'review.verdictFirst': {
    en: 'First decide what became of the change to {target}, whose outcome is unknown.',
    zh: '请先判定 {target} 上结果未知的那项操作。',
  },
  'review.needsKey': { en: 'Enter the key of what it created.', zh: '请填写它所创建内容的编号。' },
  'review.wrongKey': { en: '{key} is not what this step created. {cause}', zh: '{key} 不是这一步创建的内容。{cause}' },
  'review.needsSignIn': {
    en: 'This needs a server that is signed in to {baseUrl} as {account}.',
    zh: '需要一个以 {account} 登录 {baseUrl} 的服务。',
  },
  'review.cannotReplan': { en: '{target} cannot be planned again. {cause}', zh: '{target} 无法重新生成。{cause}' },
} satisfies Messages;
