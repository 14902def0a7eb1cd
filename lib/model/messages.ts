import { GateError, messageOf } from './errors.ts';
import { type Messages, type Note, notesFrom } from './notes.ts';

export const modelMessages = {
  'gate.closed': { en: 'This gateway is closed.', zh: '此网关已关闭。' },
  'gate.fault': { en: 'A fault in ticketgate, to be reported: {detail}', zh: 'ticketgate 内部出错，请反馈：{detail}' },

  'gate.replyTooLong': { en: 'The reply would be over 20 KB.', zh: '回复将超过 20 KB。' },
  'gate.noSuchGuide': { en: 'There is no such {what}. Choices: {choices}.', zh: '没有这个 {what}。可选：{choices}。' },

  'input.unknownArgument': { en: 'Unknown argument "{name}".', zh: '没有“{name}”这个参数。' },
  'input.promptNeeds': { en: '{prompt} needs {name}: {meaning}.', zh: '{prompt} 需要 {name}：{meaning}。' },
  'input.at': { en: '{field}: {problem}', zh: '{field}：{problem}' },
  'input.several': { en: '{first}; {rest}', zh: '{first}；{rest}' },
  'input.required': { en: 'is required', zh: '必须填写' },
  'input.invalid': { en: 'Invalid input', zh: '内容无效' },
  'input.wrongType': {
    en: 'Invalid input: expected {expected}, received {received}',
    zh: '类型应为 {expected}，实际是 {received}',
  },
  'input.notAChoice': { en: 'Invalid option: expected one of {choices}', zh: '只能是 {choices} 之一' },
  'input.wrongPattern': { en: 'Invalid string: must match pattern {pattern}', zh: '格式应符合 {pattern}' },
  'input.unknownKey': { en: 'Unrecognized key: {keys}', zh: '没有 {keys} 这一项' },
  'input.unknownKeys': { en: 'Unrecognized keys: {keys}', zh: '没有 {keys} 这几项' },
  'input.tooBig.string': { en: 'Too big: expected string to have <={limit} characters', zh: '最多 {limit} 个字符' },
  'input.tooBig.array': { en: 'Too big: expected array to have <={limit} items', zh: '最多 {limit} 项' },
  'input.tooBig.number': { en: 'Too big: expected number to be <={limit}', zh: '不能大于 {limit}' },
  'input.tooSmall.string': { en: 'Too small: expected string to have >={limit} characters', zh: '至少 {limit} 个字符' },
  'input.tooSmall.array': { en: 'Too small: expected array to have >={limit} items', zh: '至少 {limit} 项' },
  'input.tooSmall.number': { en: 'Too small: expected number to be >={limit}', zh: '不能小于 {limit}' },
  'gate.serverFault': {
    en: "A fault in ticketgate. The server's log has the details.",
    zh: 'ticketgate 内部出错，详情见服务日志。',
  },
  'gate.requestRefused': {
    en: 'The server did not accept that request (status {status}). Reload the page, or open a new link.',
    zh: '服务未接受该请求（状态 {status}）。请刷新页面，或打开新的链接。',
  },
  'gate.upgraded': {
    en: 'ticketgate was upgraded or removed while it was running. Restart it, or the program that started it. Nothing in the queue is lost.',
    zh: 'ticketgate 在运行期间被升级或移除。请重启它，或重启启动它的程序。队列中的内容不会丢失。',
  },
} satisfies Messages;

export const note = notesFrom(modelMessages);

/** Code loads on first use, and by then an upgrade may have taken its file away. Other errors pass as they are. */
export function explainUpgrade(error: unknown): unknown {
  const isCodeGone = error instanceof Error && 'code' in error && error.code === 'ERR_MODULE_NOT_FOUND';
  return isCodeGone ? new GateError('config', note('gate.upgraded'), 'Only the user can do that.') : error;
}

export function noteOf(thrown: unknown): Note {
  const error = explainUpgrade(thrown);
  return error instanceof GateError ? error.note : note('gate.fault', { detail: messageOf(error) });
}
