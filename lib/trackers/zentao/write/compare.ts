import { fieldNote, type Note } from '../../../model/notes.ts';
import type { FieldValue } from '../../../model/value.ts';
import { isFiltered } from '../client/web-forms.ts';
import type { Item } from '../lookup/items.ts';
import type { Fields } from '../lookup/values.ts';
import { labelOf, note, valueNote } from '../messages.ts';
import { isSame, Names } from './names.ts';

const EXCERPT = 200;
const FOUR_BYTE = /[\u{10000}-\u{10FFFF}]/gu;

export const nameOfField = (field: string) => fieldNote('zentao', { field, label: labelOf(field) });

/** How a stored text compares with what was typed. Three-byte tables turn each emoji into question marks. */
export function compareText(typed: string, stored: string): 'same' | 'lostEmoji' | 'different' {
  const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
  if (tidy(typed) === tidy(stored)) return 'same';
  const marked = (text: string) => tidy(text).replace(FOUR_BYTE, '?').replace(/\?+/g, '?');
  return typed.search(FOUR_BYTE) >= 0 && marked(typed) === marked(stored) ? 'lostEmoji' : 'different';
}

/** Whether a stored text could be the typed one after a plug-in or a filter has added to it, reworded it or cut it. */
export function resembles(typed: string, stored: string): boolean {
  const [ours, theirs] = [pairsOf(typed), pairsOf(stored)];
  const shared = [...ours].filter((pair) => theirs.has(pair)).length;
  return stored.trim() !== '' && shared >= 0.6 * Math.min(ours.size, theirs.size);
}

function pairsOf(text: string): Set<string> {
  const dense = text.replace(/\s/g, '');
  return new Set(Array.from({ length: dense.length - 1 }, (_, index) => dense.slice(index, index + 2)));
}

/** The part of a long stored text where it begins to differ. */
function excerpt(typed: string, stored: string): string {
  let same = 0;
  while (same < typed.length && typed[same] === stored[same]) same++;
  const start = stored.length > EXCERPT ? Math.max(0, same - EXCERPT / 4) : 0;
  return `${start > 0 ? '…' : ''}${stored.slice(start, start + EXCERPT)}${start + EXCERPT < stored.length ? '…' : ''}`;
}

function isSpacedOut(typed: string, stored: string): boolean {
  const dense = (text: string) => text.normalize('NFKC').replace(/\s/g, '').toLowerCase();
  return isFiltered(typed) && dense(typed) === dense(stored);
}

/** How a text was altered, if it was. Only one that is not there at all has not taken. */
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
      // PHP takes a lone "0" for no text at all.
      if (!stored.trim() && typed.trim() !== '0') return { took: false, notes: [note('zentao.textMissing', values)] };
      return {
        took: true,
        notes: [
          note('zentao.textDiffers', { ...values, stored: excerpt(typed, stored) }),
          ...(isSpacedOut(typed, stored) ? [note('zentao.wasFiltered')] : []),
        ],
      };
  }
}

/** Sorts the fields that a step set by whether they now read as it set them. */
export function fieldsReadBack(sets: Fields, item: Pick<Item, 'raw' | 'fields'>): { took: string[]; misses: Note[] } {
  const names = new Names(item.raw);
  const worded = (field: string, value: FieldValue = null) =>
    !value?.length ? note('zentao.empty') : [value].flat().map((member) => valueNote(field, names.word(field, member)));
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
