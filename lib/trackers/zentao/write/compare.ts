import { fieldNote, type Note } from '../../../model/notes.ts';
import type { FieldValues } from '../../../model/operation.ts';
import type { FieldValue } from '../../../model/value.ts';
import type { Item } from '../lookup/items.ts';
import { labelOf, note, valueNote } from '../messages.ts';
import { isSame, Names } from './names.ts';

const FOUR_BYTE = /[\u{10000}-\u{10FFFF}]/gu;

export const nameOfField = (field: string) => fieldNote('zentao', { field, label: labelOf(field) });

/** How a stored text compares with what was typed. Three-byte tables turn each emoji into question marks. */
export function compareText(typed: string, stored: string): 'same' | 'lostEmoji' | 'different' {
  const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
  if (tidy(typed) === tidy(stored)) return 'same';
  const marked = (text: string) => tidy(text).replace(FOUR_BYTE, '?').replace(/\?+/g, '?');
  return typed.search(FOUR_BYTE) >= 0 && marked(typed) === marked(stored) ? 'lostEmoji' : 'different';
}

/** What was lost of a text, if anything, and whether it still counts as stored. */
export function textReadBack(field: string, typed = '', stored = ''): { took: boolean; notes: Note[] } {
  const values = { field: nameOfField(field) };
  switch (compareText(typed, stored)) {
    case 'same':
      return { took: true, notes: [] };
    case 'lostEmoji': {
      const lost = [...new Set(typed.match(FOUR_BYTE))].slice(0, 20).join(' ');
      return { took: true, notes: [note('zentao.lostEmoji', { ...values, lost })] };
    }
    default:
      return { took: false, notes: [note('zentao.textDiffers', { ...values, stored: stored.slice(0, 200) })] };
  }
}

/** Sorts the fields that a step set by whether they now read as it set them. */
export function fieldsReadBack(sets: FieldValues, item: Item): { took: string[]; misses: Note[] } {
  const names = new Names(item.raw);
  const worded = (field: string, value: FieldValue = null) =>
    value === null ? note('zentao.empty') : [value].flat().map((member) => valueNote(field, names.word(field, member)));
  const took = Object.keys(sets).filter((field) => isSame(sets[field], item.fields[field]));
  const misses = Object.keys(sets)
    .filter((field) => !took.includes(field))
    .map((field) =>
      note('zentao.fieldDiffers', {
        field: nameOfField(field),
        now: worded(field, item.fields[field]),
        wanted: worded(field, sets[field]),
      }),
    );
  return { took, misses };
}
