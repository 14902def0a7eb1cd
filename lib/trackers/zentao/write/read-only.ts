// A site can keep closed products and sprints read-only. Its pages obey that, and its API does not.
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import type { Item } from '../lookup/items.ts';
import { note } from '../messages.ts';

const closed = (kind: 'product' | 'execution', id: unknown) =>
  note('zentao.readOnly', { place: note(`zentao.${kind}`, { id: Number(id) }) });

/** Why an item may not be changed. As on ZenTao's pages, a bug or a story goes by its product, and a task by its sprint. */
export async function lockOn(reader: Reader, { kind, raw }: Item): Promise<Note | undefined> {
  const [place, status] =
    kind === 'task' ? (['execution', raw.executionStatus] as const) : (['product', raw.productStatus] as const);
  return status === 'closed' && (await reader.site()).locksClosed[place] ? closed(place, raw[place]) : undefined;
}

/** For a write that makes something in a product or a sprint. */
export async function requireOpen(
  reader: Reader<'getProduct' | 'getExecution'>,
  places: { product?: number; execution?: number },
): Promise<void> {
  const { locksClosed } = await reader.site();
  for (const [kind, endpoint] of [
    ['product', 'getProduct'],
    ['execution', 'getExecution'],
  ] as const) {
    const id = places[kind];
    if (!id || !locksClosed[kind]) continue;
    const place = await reader
      .json(endpoint, { params: { id } }, note(`zentao.${kind}`, { id }))
      .catch(unlessUnavailable);
    if (place?.status === 'closed') throw new GateError('denied', closed(kind, id));
  }
}
