import { httpMessages } from '../http/messages.ts';
import { modelMessages } from '../model/messages.ts';
import { type Language, type Messages, type Note, wordNote } from '../model/notes.ts';
import { policyMessages } from '../policy/messages.ts';
import { storeMessages } from '../store/messages.ts';
import { trackerMessages } from '../trackers/messages.ts';
import { sharedMessages } from '../trackers/shared/messages.ts';
import { queueMessages } from './messages.ts';

export const messages: Messages = Object.assign(
  {},
  modelMessages,
  httpMessages,
  policyMessages,
  storeMessages,
  sharedMessages,
  queueMessages,
  ...Object.values(trackerMessages),
);

/** Words a card's summary, reason or evidence. */
export function describe(note: Note, language: Language = 'en'): string {
  return wordNote(note, { messages, language });
}
