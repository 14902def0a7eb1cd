import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Reference } from '../../../model/operation.ts';
import type { NewItem, PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import { type Item, type ItemEndpoints, loadItem } from '../lookup/items.ts';
import type { ItemKind, RawItem } from '../lookup/values.ts';
import { itemNote, note } from '../messages.ts';
import { fieldsIn } from './names.ts';

/** What an argument names. An item that a pending create will make has the id 0 until its request is sent. */
export interface NamedItem<Kind extends ItemKind = ItemKind> extends Item<Kind> {
  name: Note;
  pending?: NewItem;
}

/** The `Making.details` of a create. */
export type NewItemDetails = Pick<RawItem, 'product' | 'execution' | 'openedBy'>;

export async function namedItem<Kind extends ItemKind>(
  reader: Reader<ItemEndpoints[Kind]>,
  context: PlanContext,
  { kind, id: given }: { kind: Kind; id: number | string },
): Promise<NamedItem<Kind>> {
  const pending = context.newItem(given);
  if (pending && pending.kind !== kind) {
    throw new GateError('input', note('zentao.otherKind', { given, kind: note(`zentao.kind.${kind}`) }));
  }
  if (!pending || pending.created) {
    const item = await loadItem(reader, { kind, id: Number(pending?.created?.id ?? given) });
    return { ...item, name: itemNote(item) };
  }
  const { title, values } = pending;
  const raw = { id: 0, ...(pending.details as NewItemDetails) };
  const name = note('zentao.newItem', { kind: note(`zentao.kind.${kind}`), title });
  const product = Number(raw.product);
  return { kind, id: 0, title, product, deleted: false, fields: fieldsIn(values), history: [], raw, name, pending };
}

/** Has the engine put a pending item's id in these places, once it is known. */
export function idReferences(
  { pending }: NamedItem,
  ...places: Pick<Reference, 'at' | 'within' | 'as'>[]
): Reference[] {
  if (!pending) return [];
  const { operation, step } = pending;
  return places.map((place) => ({ kind: 'createdKey', operation, step, as: 'number', ...place }));
}
