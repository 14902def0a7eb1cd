import type { Note } from '../../../model/notes.ts';
import type { FieldValue } from '../../../model/value.ts';
import type { Item } from '../lookup/items.ts';
import { itemNote, note, valueNote } from '../messages.ts';

/** Why a change that starts from one of the statuses `from` cannot be made. ZenTao itself would accept most. */
export function obstacleTo(item: Item, from: string[] | undefined, status: FieldValue | undefined): Note | undefined {
  if (item.deleted) return note('zentao.deleted', { item: itemNote(item) });
  if (!from || from.includes(String(status))) return undefined;
  return note('zentao.wrongStatus', {
    item: itemNote(item),
    status: valueNote('status', String(status)),
    from: from.map((allowed) => valueNote('status', allowed)),
  });
}
