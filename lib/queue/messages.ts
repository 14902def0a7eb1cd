import { type Messages, notesFrom } from '../model/notes.ts';

export const queueMessages = {
  // Only in what the first release stored.
  'queue.text': { en: '{text}', zh: '{text}' },

  'queue.sending': { en: 'Sending: {step}', zh: '正在发送：{step}' },
  'queue.cancelled': { en: 'Cancelled by the reviewer.', zh: '审核人已取消。' },
  'queue.cancelledBecause': { en: 'Cancelled by the reviewer: {text}', zh: '审核人已取消：{text}' },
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
  'queue.drift': {
    en: 'The tracker changed after this was queued, so it was not sent.',
    zh: '排队之后服务器上的内容有变化，因此未发送。',
  },
  'queue.behindTarget': {
    en: 'Not sent, because an earlier change to {target} did not go through.',
    zh: '{target} 的前一项操作未完成，因此未发送。',
  },
  'queue.behindUnknown': {
    en: 'Not sent, because the outcome of a change to {target} is unknown.',
    zh: '{target} 上有一项操作结果未知，因此未发送。',
  },
  'queue.noSender': {
    en: 'Not sent: for 15 minutes no server that may send it was signed in as {account}.',
    zh: '未发送：15 分钟内没有以 {account} 登录且有权发送它的服务。',
  },
  'queue.notSent': { en: 'Not sent. {cause}', zh: '未发送。{cause}' },
  'queue.toolOff': { en: "{tool} is switched off by this server's settings.", zh: '本服务的设置停用了 {tool}。' },
  'queue.outOfScope': {
    en: '{scope} is outside {setting} on this server.',
    zh: '{scope} 不在本服务的 {setting} 范围内。',
  },
  'queue.unknownValue': { en: 'The {name} that this step needs is unknown.', zh: '此步骤所需的 {name} 未知。' },
  'queue.tampered': {
    en: 'Not sent: what is stored is not what was approved.',
    zh: '未发送：存储的内容与批准的内容不一致。',
  },
  'queue.diedSending': {
    en: 'The server stopped, or could not save, while sending, so the tracker may or may not have it.',
    zh: '服务在发送途中停止或无法保存，无法确定是否已生效。',
  },
  'queue.diedVerifying': {
    en: 'The tracker accepted it, but the server stopped before checking. Resuming checks it, and does not send it again.',
    zh: '服务器已受理，但核对之前服务停止了。继续只会核对结果，不会再次发送。',
  },
  'queue.diedBetween': {
    en: 'The server stopped between steps. Nothing is in doubt, and it can go on.',
    zh: '服务在两步之间停止。没有结果未知的步骤，可以继续。',
  },
  'queue.diedAfterFailure': { en: 'A step failed, and then the server stopped.', zh: '有一步失败，随后服务停止。' },
  'queue.replyLost': { en: 'It may or may not have been applied. {cause}', zh: '无法确定是否已生效。{cause}' },
  'queue.unverified': {
    en: 'The tracker answered, but the result could not be read back. {cause}',
    zh: '服务器已应答，但无法读回结果。{cause}',
  },
  'queue.didNotTake': { en: 'The tracker answered, but did not apply it.', zh: '服务器已应答，但并未生效。' },
  'queue.tookPartly': { en: 'The tracker applied only part of it.', zh: '只有一部分生效。' },
  'queue.noEvidence': { en: 'The tracker could not be read. {cause}', zh: '无法读取服务器。{cause}' },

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

export const note = notesFrom(queueMessages);
