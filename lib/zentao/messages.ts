import { type Messages, notesFrom } from '../notes.ts';

export const zentaoMessages = {} satisfies Messages;

export const note = notesFrom<typeof zentaoMessages>();
