import { type Messages, type Note, notesFrom } from '../../model/notes.ts';
import { access } from './messages/access.ts';
import { bugs } from './messages/bugs.ts';
import { cards } from './messages/cards.ts';
import { findings } from './messages/findings.ts';
import { reads } from './messages/reads.ts';
import { refusals } from './messages/refusals.ts';
import { stored } from './messages/stored.ts';
import { things } from './messages/things.ts';
import { words } from './messages/words.ts';
import { work } from './messages/work.ts';

const sentences = { ...things, ...reads, ...cards, ...bugs, ...refusals, ...findings, ...access, ...work, ...stored };

export const zentaoMessages: Messages = { ...sentences, ...words };

export const note = notesFrom(sentences);
const stockWord = notesFrom(words);

export function itemNote({ kind, id }: { kind: 'bug' | 'task' | 'story'; id: number }): Note {
  return note(`zentao.${kind}`, { id });
}

/** A field's value, as a note's value: our own word for it where we have one. */
export function valueNote(field: string, value: string): Note | string {
  const code = `zentao.value.${field}.${value}`;
  return code in words ? stockWord(code) : value;
}

export function labelOf(field: string): string {
  return words[`zentao.field.${field}`]?.en ?? field;
}
