import type { Messages } from '../../model/notes.ts';

/** Why a call, a plan or an undo is refused, or queued with a warning. */
export const planningMessages = {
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
  'plan.changesNothing': {
    en: 'This changes nothing: it sets what will be there already.',
    zh: '这不会带来任何变化：要设置的值届时已经是这样。',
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
  'plan.repeatsInDoubt': {
    en: 'This repeats {id}, which was sent, and may have been applied, before it was given up at {time}. Look in the tracker first.',
    zh: '这与 {id} 重复。它曾被发送，可能已经生效，后于 {time} 被放弃。请先到服务器上查看。',
  },
  'plan.landedLate': {
    en: 'Its earlier attempt has landed after all. Approving records that, and does not send that step again.',
    zh: '先前的那次发送最终已经生效。批准只会记录这一结果，不会再次发送该步骤。',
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
  'undo.undoneBefore': { en: 'It has been undone before. {cause}', zh: '它此前已撤销过。{cause}' },
  'undo.oneSite': {
    en: 'Undo the work of one account and site at a time.',
    zh: '一次只能撤销同一站点、同一账号的操作。',
  },
} satisfies Messages;
