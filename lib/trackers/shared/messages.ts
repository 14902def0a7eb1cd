import { type Messages, notesFrom } from '../../model/notes.ts';

export const sharedMessages = {
  'queue.checkedLater': {
    en: 'Depends on an earlier change that is still pending, so it is checked when it runs.',
    zh: '依赖尚未执行的前序操作，将在执行时检查。',
  },

  'choices.none': { en: 'There are none to choose from.', zh: '没有可选项。' },
  'choices.all': { en: 'Choices: {choices}.', zh: '可选：{choices}。' },
  'choices.nearest': { en: 'Nearest of {count} choices: {choices}.', zh: '{count} 个可选项中最接近的是：{choices}。' },

  'file.tooLarge': { en: '{name} is over the limit of {limit} a file.', zh: '{name} 超过了单个文件 {limit} 的上限。' },
  'file.imageTooLarge': {
    en: '{name} is over the limit of {limit} an image.',
    zh: '{name} 超过了单张图片 {limit} 的上限。',
  },
  'file.unviewable': { en: '{name} is neither an image nor text.', zh: '{name} 既不是图片，也不是文本。' },
  'file.binary': {
    en: '{name} is neither an image nor text: it holds NUL bytes.',
    zh: '{name} 含有 NUL 字节，既不是图片，也不是文本。',
  },
  'file.unknownEncoding': { en: '"{encoding}" is not a known encoding.', zh: '无法识别编码“{encoding}”。' },

  'markdown.tooDeep': { en: 'The Markdown is nested too deeply to convert.', zh: 'Markdown 嵌套过深，无法转换。' },
} satisfies Messages;

export const note = notesFrom(sharedMessages);

export const CHECKED_LATER = note('queue.checkedLater');
