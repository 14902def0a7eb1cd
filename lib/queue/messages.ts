import { notesFrom } from '../model/notes.ts';
import { planningMessages } from './messages/planning.ts';
import { reviewingMessages } from './messages/reviewing.ts';
import { sendingMessages } from './messages/sending.ts';

export const queueMessages = { ...planningMessages, ...reviewingMessages, ...sendingMessages };

export const note = notesFrom(queueMessages);
