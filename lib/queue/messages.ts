import { type Messages, notesFrom } from '../model/notes.ts';

export const queueMessages = {
  // Only in what the first release stored.
  'queue.text': { en: '{text}', zh: '{text}' },

  'queue.sending': { en: 'Sending: {step}', zh: '正在发送：{step}' },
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

  'file.missing': { en: 'There is no file {path}.', zh: '文件 {path} 不存在。' },
  'file.unreadable': { en: 'Cannot read {path} ({code}).', zh: '无法读取 {path}（{code}）。' },
  'file.notRegular': { en: '{path} is not a regular file.', zh: '{path} 不是普通文件。' },
  'file.empty': { en: '{path} is empty.', zh: '{path} 是空文件。' },
  'file.changing': {
    en: '{path} changed while it was read. Use a copy of it.',
    zh: '读取期间 {path} 发生了变化。请使用它的副本。',
  },
  'file.overLimit': {
    en: '{name} is {size}, over the limit of {limit} a file.',
    zh: '{name} 有 {size}，超过了单个文件 {limit} 的上限。',
  },
  'file.frozenMissing': { en: 'The frozen copy of {path} is missing.', zh: '{path} 的冻结副本已丢失。' },

  'plan.credentialInFile': {
    en: "{name} holds one of ticketgate's own credentials, so it was not queued. Take it out.",
    zh: '{name} 含有 ticketgate 自己的凭据，因此未排队。请先删去。',
  },
  'plan.credentialInText': {
    en: "This change, or the text that it changes, holds one of ticketgate's own credentials, so it was not queued. Take it out.",
    zh: '此修改或被修改的文字含有 ticketgate 自己的凭据，因此未排队。请先删去。',
  },
  'plan.tooManyPending': {
    en: '{count} operations are pending, and the limit is {limit}.',
    zh: '已有 {count} 项操作待处理，上限为 {limit}。',
  },
  'plan.tooMuchPending': {
    en: '{limit} of text are pending, which is the limit.',
    zh: '待处理的文字已达 {limit} 的上限。',
  },
  'plan.tooLong': {
    en: 'That is {count} operations, and a plan takes at most {limit}.',
    zh: '共 {count} 项操作，而一个计划最多 {limit} 项。',
  },
  'plan.faulty': { en: 'Nothing was queued.', zh: '没有任何操作进入队列。' },
  'plan.notAStep': {
    en: '{tool} is no write tool of this tracker, or is switched off. {choices}',
    zh: '{tool} 不是此系统的写入工具，或已被停用。{choices}',
  },
  'plan.badName': {
    en: '{name} cannot be its name. A name is one word, used once, on a step without `each`.',
    zh: '不能命名为 {name}。名称应是一个不重复的词，且该步骤不能带 `each`。',
  },
  'plan.emptyEach': { en: '`each` is empty.', zh: '`each` 为空。' },
  'plan.noSubject': { en: '{tool} has no subject to repeat it on.', zh: '{tool} 没有可供重复的对象。' },
  'plan.afterFaulty': { en: 'It builds on {name}, which is faulty.', zh: '它依赖的 {name} 有误。' },
  'plan.noSuchCreate': {
    en: '{given} names no earlier create on this site.',
    zh: '此站点上没有 {given} 所指的、排在前面的新建操作。',
  },
  'plan.createsNothing': {
    en: '{given} creates nothing that can be built on.',
    zh: '{given} 不会新建可供引用的内容。',
  },
  'plan.neverMade': { en: '"{title}" will not be created.', zh: '“{title}”不会被创建。' },
  'plan.undoesPendingEdit': {
    en: 'Replacing the whole of {field} would undo {id}, a pending edit of it.',
    zh: '整体替换 {field} 会抹掉尚未执行的修改 {id}。',
  },
  'plan.behindFirstRelease': {
    en: 'An earlier ticketgate queued a change to {field}. That must be sent or cancelled first.',
    zh: '旧版 ticketgate 已排队一项对{field}的修改，请先发送或取消它。',
  },
  'plan.callCancelled': { en: 'The call was cancelled, so nothing was queued.', zh: '调用已取消，因此未排队。' },
  'plan.keptChanging': {
    en: 'The queue kept changing while this was planned. Try again.',
    zh: '生成期间队列不断变化，请重试。',
  },
  'plan.repeatsLanded': {
    en: 'This repeats {id}, which was applied at {time}. Make sure that it is wanted twice.',
    zh: '这与 {time} 已生效的 {id} 重复。请确认确实需要再做一次。',
  },
  'plan.repeatsCreate': {
    en: 'This repeats {id}, which created {key} at {time}. Make sure that a second is wanted.',
    zh: '这与 {id} 重复，后者已于 {time} 创建了 {key}。请确认确实需要再建一个。',
  },
  'plan.repeatsPending': { en: 'This repeats {id}, which is still pending.', zh: '这与尚未执行的 {id} 重复。' },

  'undo.unfinished': {
    en: '{id} has not finished, so there is nothing to undo yet.',
    zh: '{id} 尚未完成，还无法撤销。',
  },
  'undo.nothingLanded': { en: '{id} changed nothing in the tracker.', zh: '{id} 没有改动任何内容。' },
  'undo.firstRelease': {
    en: '{id} was sent by the first release of ticketgate, which kept no raw values to restore.',
    zh: '{id} 由初版 ticketgate 发送，当时没有保存可供恢复的原始值。',
  },
  'undo.unseen': {
    en: 'What {id} changed was never read back, so there are no raw values to restore.',
    zh: '{id} 的改动从未被读回，因此没有可供恢复的原始值。',
  },
  'undo.changedSince': {
    en: '{fields} of {target} has changed since, or is about to, so undoing would overwrite that.',
    zh: '{target} 的{fields}此后已有改动或即将改动，撤销会覆盖它。',
  },
  'undo.oneSite': {
    en: 'Undo the work of one account and site at a time.',
    zh: '一次只能撤销同一站点、同一账号的操作。',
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

export const note = notesFrom(queueMessages);
