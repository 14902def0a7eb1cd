import type { Note } from '../../../model/notes.ts';
import type { FieldValue } from '../../../model/value.ts';
import type { Item } from '../lookup/items.ts';
import { itemNote, note, valueNote } from '../messages.ts';

/** Why a change that starts from one of the statuses `from` cannot be made. ZenTao itself would accept most. */
export function obstacleTo(item: Item & { name?: Note }, from?: string[], status?: FieldValue): Note | undefined {
  const { name = itemNote(item) } = item;
  if (item.deleted) return note('zentao.deleted', { item: name });
  if (!from || from.includes(String(status))) return undefined;
  return note('zentao.wrongStatus', {
    item: name,
    status: valueNote('status', String(status)),
    from: from.map((allowed) => valueNote('status', allowed)),
  });
}
