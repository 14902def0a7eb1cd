import { notesFrom } from '../../model/notes.ts';
import { cardMessages } from './messages/cards.ts';
import { connectionMessages } from './messages/connection.ts';
import { fieldNameMessages } from './messages/field-names.ts';
import { fieldMessages } from './messages/fields.ts';
import { lookupMessages } from './messages/lookups.ts';
import { planningMessages } from './messages/planning.ts';
import { recordMessages } from './messages/records.ts';
import { reportMessages } from './messages/reports.ts';
import { resultMessages } from './messages/results.ts';
import { undoMessages } from './messages/undo.ts';
import { valueMessages } from './messages/values.ts';
import { writeMessages } from './messages/writes.ts';

export const jiraMessages = {
  ...cardMessages,
  ...connectionMessages,
  ...lookupMessages,
  ...reportMessages,
  ...writeMessages,
  ...fieldMessages,
  ...valueMessages,
  ...resultMessages,
  ...undoMessages,
  ...fieldNameMessages,
  ...recordMessages,
  ...planningMessages,
};

export const note = notesFrom(jiraMessages);
