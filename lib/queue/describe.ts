import { httpMessages } from '../http/messages.ts';
import { jiraMessages } from '../trackers/jira/messages.ts';
import { type Language, type Messages, type Note, wordNote } from '../model/notes.ts';
import { queueMessages } from './messages.ts';
import { storeMessages } from '../store/messages.ts';
import { zentaoMessages } from '../trackers/zentao/messages.ts';

export const messages: Messages = {
  ...queueMessages,
  ...storeMessages,
  ...httpMessages,
  ...jiraMessages,
  ...zentaoMessages,
};

/** Words a card's summary, reason or evidence. */
export function describe(note: Note, language: Language = 'en'): string {
  return wordNote(note, { messages, language });
}
