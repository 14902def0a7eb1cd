import type { Messages } from '../../model/notes.ts';

/** Why an approved operation waits, and how it ended. */
export const sendingMessages = {
  // Only in what the first release stored.
  'queue.text': { en: '{text}', zh: '{text}' },

  'queue.sending': { en: 'Sending: {step}', zh: '正在发送：{step}' },
  'queue.drift': {
    en: 'The tracker changed after this was queued, so it was not sent.',
    zh: '排队之后服务器上的内容有变化，因此未发送。',
  },
  'queue.behindTarget': {
    en: 'Not sent, because an earlier change to {target} did not go through.',
    zh: '{target} 的前一项操作未完成，因此未发送。',
  },
  'queue.behindPending': {
    en: 'Not sent: it waits for an earlier change to {target}, which is pending again.',
    zh: '未发送：它排在 {target} 的前一项操作之后，而那项操作又在等待处理。',
  },
  'queue.behindDecided': {
    en: 'It was held while the outcome of a change to {target} was unknown. That is decided, so it can go on.',
    zh: '它此前因 {target} 的一项操作结果未知而暂停。该项现已判定，可以继续。',
  },
  'queue.behindApplied': {
    en: 'It was held behind a change to {target} that has since been applied. It can go on.',
    zh: '它此前因 {target} 的一项操作而暂停，那项操作现已生效，可以继续。',
  },
  'queue.outdated': {
    en: 'Not sent: what it builds on has changed, so it must be planned again.',
    zh: '未发送：它所依赖的操作已有变化，需要重新生成。',
  },
  'queue.lockHeldBy': {
    en: 'Waiting for the ticketgate server with process id {pid}, which has been sending since {time}. If that is suspended, resume or end it.',
    zh: '正在等待进程号为 {pid} 的 ticketgate 服务，它从 {time} 起一直在发送。如果它已被挂起，请恢复或结束它。',
  },
  'queue.lockHeld': {
    en: 'Waiting for another process, which has held the sending lock since {time}. If that is suspended, resume or end it.',
    zh: '正在等待另一个进程，它从 {time} 起一直占用发送锁。如果它已被挂起，请恢复或结束它。',
  },
  'queue.guardsWentStale': {
    en: 'Not sent yet: its checks had gone stale, and are made again.',
    zh: '暂未发送：检查结果已过时，正在重新检查。',
  },
  'queue.keptWaiting': {
    en: 'Not sent: each time it was ready, something delayed it until its checks were stale.',
    zh: '未发送：每次准备就绪后都遇到延误，检查结果因此过时。',
  },
  'queue.behindUnknown': {
    en: 'Not sent, because the outcome of a change to {target} is unknown.',
    zh: '{target} 上有一项操作结果未知，因此未发送。',
  },
  'queue.noSender': {
    en: 'Not sent: for 15 minutes no server that may send it was signed in as {account}.',
    zh: '未发送：15 分钟内没有以 {account} 登录且有权发送它的服务。',
  },
  'queue.resendsCredential': {
    en: "The item's own text would be sent back with this change, and it holds one of ticketgate's credentials. Take that out in the tracker.",
    zh: '此修改需要把条目原有的文字一并发回，而其中含有 ticketgate 自己的凭据。请先在服务器上删去。',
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
  'queue.partlyApplied': {
    en: 'Partly applied. In the tracker now: {landed}. {cause}',
    zh: '部分生效。已写入：{landed}。{cause}',
  },
  'queue.partOf': { en: 'part of "{step}"', zh: '“{step}”的一部分' },
  'queue.turnedDown': {
    en: 'It was refused, and is not in the tracker: {message}',
    zh: '请求被拒绝，未生效：{message}',
  },
  'queue.answered': { en: 'The answer was "{message}".', zh: '应答为“{message}”。' },
  'queue.unseen': {
    en: 'The tracker said that it made it, but does not show it yet. {cause}',
    zh: '服务器称已创建，但尚未读到。{cause}',
  },
  'queue.landedEarlier': {
    en: 'An earlier attempt had landed, so it was not sent again.',
    zh: '先前的一次发送已经生效，因此没有再次发送。',
  },
  'queue.landedAnyway': { en: '{cause} It was applied all the same.', zh: '{cause}但操作仍已生效。' },
  'queue.newSigns': {
    en: 'Not sent again: something has appeared that may be the earlier attempt. {cause}',
    zh: '没有再次发送：出现了可能来自先前那次发送的内容。{cause}',
  },
  'queue.noEvidence': { en: 'The tracker could not be read. {cause}', zh: '无法读取服务器。{cause}' },
} satisfies Messages;
