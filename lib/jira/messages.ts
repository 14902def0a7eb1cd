import { type Messages, notesFrom } from '../notes.ts';

export const jiraMessages = {} satisfies Messages;

export const note = notesFrom<typeof jiraMessages>();
