import { type Messages, notesFrom } from '../model/notes.ts';

export const policyMessages = {
  'risk.low': { en: 'Only adds to the record.', zh: '只追加记录。' },
  'risk.medium': { en: 'Changes or creates something that others rely on.', zh: '会修改或新建他人依赖的内容。' },
  'risk.high': { en: 'Hard to undo.', zh: '难以撤销。' },
  'risk.clears': { en: 'Clears {field}.', zh: '会清空{field}。' },
  'risk.cuts': { en: 'Removes most of the text of {field}.', zh: '会删去{field}的大部分文字。' },
  'risk.password': {
    en: "It contains a password from ticketgate's settings. Make sure that this is chance.",
    zh: '内容中含有 ticketgate 设置里的某个密码。请确认这只是巧合。',
  },
  'risk.hiddenFile': {
    en: '{path} is a hidden file, or in a hidden folder.',
    zh: '{path} 是隐藏文件，或位于隐藏目录中。',
  },
  'risk.distantFile': {
    en: '{path} is outside the working and temporary directories.',
    zh: '{path} 不在工作目录或临时目录中。',
  },

  'policy.outOfScope': {
    en: '{what} is outside {setting} ({allowed}).',
    zh: '{what} 不在 {setting}（{allowed}）的范围内。',
  },
  'policy.toolOff': {
    en: "{tool} is unknown, or switched off by the user's settings.",
    zh: '没有 {tool} 这个工具，或设置已将它停用。',
  },
  'policy.mayNotRead': {
    en: '{tool} may not read with {method} {path}.',
    zh: '{tool} 不允许通过 {method} {path} 读取。',
  },
  'policy.mayNotWrite': {
    en: '{tool} may not write with {method} {path}.',
    zh: '{tool} 不允许通过 {method} {path} 写入。',
  },
  'policy.deletes': {
    en: '{tool} would delete or replace records, and ticketgate never does. A person can, in the tracker.',
    zh: '{tool} 会删除或替换记录，而 ticketgate 从不这样做。如有需要，请直接在系统中操作。',
  },
  'policy.ownFile': {
    en: "{path} is ticketgate's own configuration or data, and is never sent.",
    zh: '{path} 是 ticketgate 自己的配置或数据，永远不会被发送。',
  },
  'policy.outsideRoots': {
    en: '{path} is outside TICKETGATE_FILE_ROOTS ({roots}).',
    zh: '{path} 不在 TICKETGATE_FILE_ROOTS（{roots}）的范围内。',
  },
  'policy.tooDeep': { en: '{name} is nested more than {levels} levels deep.', zh: '{name} 的嵌套超过了 {levels} 层。' },
  'policy.textTooLong': {
    en: '{name} is over the limit of {limit} a text.',
    zh: '{name} 超过了单段文字 {limit} 的上限。',
  },
  'policy.brokenText': { en: '{name} holds half of a Unicode character.', zh: '{name} 含有不完整的 Unicode 字符。' },
  'policy.cutText': {
    en: '{name} holds text that a reply cut short; writing it back would lose the rest.',
    zh: '{name} 含有被截断的文字，写回会丢失其余部分。',
  },
} satisfies Messages;

export const note = notesFrom(policyMessages);
