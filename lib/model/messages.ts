import { GateError, messageOf } from './errors.ts';
import { type Messages, type Note, notesFrom } from './notes.ts';

export const modelMessages = {
  'gate.closed': { en: 'This gateway is closed.', zh: '此网关已关闭。' },
  'gate.fault': { en: 'A fault in ticketgate, to be reported: {detail}', zh: 'ticketgate 内部出错，请反馈：{detail}' },
} satisfies Messages;

export const note = notesFrom(modelMessages);

export function noteOf(error: unknown): Note {
  return error instanceof GateError ? error.note : note('gate.fault', { detail: messageOf(error) });
}
