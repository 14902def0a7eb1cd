import { GateError } from '../../model/errors.ts';
import type { Placement } from '../../store/entry.ts';
import { note } from '../messages.ts';
import { type Block, layOut, standsAlone } from '../propose/order.ts';

/**
 * Puts `id` after `after`, and nothing else moves. It pins the whole queue as it then stands, so that the order
 * survives whatever leaves. Gives the items whose placement changes.
 */
export function arrange<Item extends Placement>(
  items: Item[],
  id: string,
  after: string | null,
  detach?: boolean,
): Item[] {
  const moved = items.find((item) => item.id === id);
  if (!moved || after === id || (after !== null && !items.some((item) => item.id === after))) {
    throw new GateError('input', note('review.cannotMove', { id }));
  }
  const blocks = layOut(items);
  const detached = !standsAlone(moved) && (detach ?? moved.detached);
  if (detached || standsAlone(moved)) placeLoose(blocks, { ...moved, detached }, after);
  else if (moved.detached) putBack(blocks, items, moved);
  else placeInGroup(blocks, moved, after);

  const pinned = blocks
    .filter((block) => block.items.length > 0)
    .flatMap(({ items }, block) => items.map((item, rank) => ({ ...item, pin: { block, rank } })));
  assertParentsFirst(pinned);
  const placeOf = ({ pin, detached }: Placement) => `${pin?.block} ${pin?.rank} ${detached}`;
  const before = new Map(items.map((item) => [item.id, placeOf(item)]));
  return pinned.filter((item) => placeOf(item) !== before.get(item.id));
}

function placeLoose<Item extends Placement>(blocks: Block<Item>[], moved: Item, after: string | null): void {
  takeOut(blocks, moved.id);
  blocks.splice(blocks.findIndex((block) => indexIn(block, after) >= 0) + 1, 0, { loose: true, items: [moved] });
}

function placeInGroup<Item extends Placement>(blocks: Block<Item>[], moved: Item, after: string | null): void {
  const home = takeOut(blocks, moved.id);
  if (after !== null && indexIn(home, after) < 0) {
    throw new GateError('input', note('review.notInGroup', { id: moved.id, after }));
  }
  home.items.splice(indexIn(home, after) + 1, 0, moved);
}

/** Beside the neighbour that it would have had, if nobody had moved anything. */
function putBack<Item extends Placement>(blocks: Block<Item>[], items: Item[], moved: Item): void {
  const grouped = items.filter((item) => item === moved || !item.detached);
  const automatic = layOut(grouped.map((item) => ({ ...item, pin: undefined, detached: false })));
  const usual = automatic.find((block) => indexIn(block, moved.id) >= 0) as Block<Item>;
  const place = indexIn(usual, moved.id);
  const neighbour = usual.items[place > 0 ? place - 1 : 1]?.id ?? null;
  const own = takeOut(blocks, moved.id);
  const home = blocks.find((block) => indexIn(block, neighbour) >= 0) ?? own;
  home.items.splice(place > 0 ? indexIn(home, neighbour) + 1 : 0, 0, { ...moved, detached: false });
}

function assertParentsFirst(order: Placement[]): void {
  const later = new Set(order.map(({ id }) => id));
  for (const { id, buildsOn } of order) {
    later.delete(id);
    if (buildsOn.some((parent) => later.has(parent))) throw new GateError('conflict', note('review.breaksOrder'));
  }
}

/** Gives the block that it was in, which may now be empty. */
function takeOut<Item extends Placement>(blocks: Block<Item>[], id: string): Block<Item> {
  const home = blocks.find((block) => indexIn(block, id) >= 0) as Block<Item>;
  home.items.splice(indexIn(home, id), 1);
  return home;
}

function indexIn({ items }: Block<Placement>, id: string | null): number {
  return items.findIndex((item) => item.id === id);
}
