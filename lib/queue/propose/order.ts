import { englishOnly } from '../../model/errors.ts';
import type { Category, Placement } from '../../model/operation.ts';

/** A group of operations on one issue, or one loose item. */
export interface Block<Item> {
  loose: boolean;
  items: Item[];
}

const FIRST = '';
const GROUP_ORDER: Category[] = ['fields', 'customFields', 'workflow', 'attachments', 'comments', 'worklogs'];

const standsAlone = (item: Placement) => !GROUP_ORDER.includes(item.category);
/** What comes after a change of status or type may mean something else before it. */
const isBarrier = (item: Placement) => item.category === 'workflow' || item.category === 'structure';

/** The order in which the queue is shown and sent. */
export function layOut<Item extends Placement>(items: Item[]): Block<Item>[] {
  const groups = automaticBlocks(items).map((block) => ({
    ...block,
    items: block.loose
      ? block.items
      : applyAnchors(
          block.items,
          (item) => [item.id],
          (item) => item.anchor,
        ),
  }));
  return applyAnchors(groups, idsOf, (block) => (block.loose ? block.items[0]?.anchor : undefined));
}

export function inOrder<Item extends Placement>(items: Item[]): Item[] {
  return layOut(items).flatMap((block) => block.items);
}

/** The items whose anchor or attachment must change so that `id` stands after `after`, and nothing else moves. */
export function reorder<Item extends Placement>(
  items: Item[],
  id: string,
  after: string | null,
  detach?: boolean,
): Item[] {
  const moved = items.find((item) => item.id === id);
  if (!moved || after === id || (after !== null && !items.some((item) => item.id === after))) {
    throw englishOnly('input', `Both ${id} and the operation to put it after must be queued, and differ.`);
  }
  const blocks = layOut(items);
  const detached = !standsAlone(moved) && (detach ?? moved.detached);
  let placed: Item[];
  if (detached || standsAlone(moved)) placed = placeLoose(blocks, { ...moved, detached }, after);
  else if (moved.detached)
    placed = [...anchorToNeighbours(without(blocks, id)), { ...moved, detached, anchor: undefined }];
  else placed = placeInGroup(blocks, moved, after);

  const before = new Map(items.map((item) => [item.id, item]));
  return placed.filter(
    ({ id, anchor, detached }) => anchor !== before.get(id)?.anchor || detached !== before.get(id)?.detached,
  );
}

function placeLoose<Item extends Placement>(blocks: Block<Item>[], moved: Item, after: string | null): Item[] {
  const others = without(blocks, moved.id);
  const place = others.findIndex((block) => after !== null && idsOf(block).includes(after)) + 1;
  return anchorToNeighbours(others.toSpliced(place, 0, { loose: true, items: [{ ...moved, anchor: FIRST }] }));
}

function placeInGroup<Item extends Placement>(blocks: Block<Item>[], moved: Item, after: string | null): Item[] {
  const others = blocks.find((block) => block.items.includes(moved))?.items.filter((item) => item !== moved) ?? [];
  const place = others.findIndex((item) => item.id === after) + 1;
  if (after !== null && place === 0) {
    throw englishOnly('input', `${after} is not in the group of ${moved.id}. Pull it out first, with detach.`);
  }
  return anchorToNeighbours([{ loose: false, items: others.toSpliced(place, 0, { ...moved, anchor: FIRST }) }]);
}

function without<Item extends Placement>(blocks: Block<Item>[], id: string): Block<Item>[] {
  return blocks
    .map((block) => ({ ...block, items: block.items.filter((item) => item.id !== id) }))
    .filter((block) => block.items.length > 0);
}

/** Points every manual item at what now stands before it, so that successive moves never form a cycle. */
function anchorToNeighbours<Item extends Placement>(blocks: Block<Item>[]): Item[] {
  return blocks.flatMap((block, b) =>
    block.items.map((item, i) => {
      const neighbour = block.loose ? blocks[b - 1]?.items.at(-1) : block.items[i - 1];
      return item.anchor === undefined ? item : { ...item, anchor: neighbour?.id ?? FIRST };
    }),
  );
}

function automaticBlocks<Item extends Placement>(items: Item[]): Block<Item>[] {
  const blocks: Block<Item>[] = [];
  /** Each issue's newest group, and whether a loose item on that issue stands after it. */
  const open = new Map<string, { group: Block<Item>; overtaken: boolean }>();
  for (const item of items.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const current = open.get(item.targetKey);
    if (standsAlone(item)) {
      blocks.push({ loose: true, items: [item] });
      if (isBarrier(item)) open.delete(item.targetKey);
      else if (current) current.overtaken = true;
    } else if (current && !(current.overtaken && isBarrier(item))) {
      sortInto(current.group.items, item);
    } else {
      const group = { loose: false, items: [item] };
      blocks.push(group);
      open.set(item.targetKey, { group, overtaken: false });
    }
  }
  // Pulled out last, so that a group keeps its place when its oldest member leaves.
  return blocks
    .flatMap((block) => [
      { ...block, items: block.items.filter((item) => !item.detached) },
      ...block.items.filter((item) => item.detached).map((item) => ({ loose: true, items: [item] })),
    ])
    .filter((block) => block.items.length > 0);
}

/** Sorts the newest item by category, but never past a barrier or another change to one of its fields. */
function sortInto<Item extends Placement>(group: Item[], item: Item): void {
  const staysBehind = (earlier: Item) =>
    GROUP_ORDER.indexOf(earlier.category) <= GROUP_ORDER.indexOf(item.category) ||
    isBarrier(earlier) ||
    isBarrier(item) ||
    earlier.fields.some((field) => item.fields.includes(field));
  group.splice(group.findLastIndex(staysBehind) + 1, 0, item);
}

/** Lays out automatic nodes, each followed by what is anchored to it. A missing or cyclic anchor counts as none. */
function applyAnchors<Node>(
  nodes: Node[],
  ids: (node: Node) => string[],
  anchorOf: (node: Node) => string | undefined,
): Node[] {
  const byId = new Map(nodes.flatMap((node) => ids(node).map((id) => [id, node] as const)));
  const leaderOf = new Map<Node, Node | typeof FIRST>();
  for (const node of nodes) {
    const anchor = anchorOf(node);
    const leader = anchor === FIRST ? FIRST : byId.get(anchor ?? FIRST);
    if (leader !== undefined) leaderOf.set(node, leader);
  }
  for (const node of cyclesIn<Node | typeof FIRST>(leaderOf)) leaderOf.delete(node as Node);

  const followersOf = new Map<Node | typeof FIRST, Node[]>();
  for (const [node, leader] of leaderOf) followersOf.set(leader, [...(followersOf.get(leader) ?? []), node]);
  const ordered: Node[] = [];
  const stack = [...(followersOf.get(FIRST) ?? []), ...nodes.filter((node) => !leaderOf.has(node))].reverse();
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    ordered.push(node);
    stack.push(...(followersOf.get(node) ?? []).toReversed());
  }
  return ordered;
}

function cyclesIn<Node>(next: ReadonlyMap<Node, Node>): Node[] {
  const seen = new Set<Node>();
  return [...next.keys()].flatMap((start) => {
    const path: Node[] = [];
    let node: Node | undefined = start;
    for (; node !== undefined && !seen.has(node); node = next.get(node)) {
      seen.add(node);
      path.push(node);
    }
    return node !== undefined && path.includes(node) ? path.slice(path.indexOf(node)) : [];
  });
}

function idsOf(block: Block<Placement>): string[] {
  return block.items.map((item) => item.id);
}
