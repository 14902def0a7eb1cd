import { type Category, ownerKeyOf } from '../../model/operation.ts';
import { byTurn, type Placement } from '../../store/entry.ts';

/** A group of operations on one issue, or one loose item. */
export interface Block<Item> {
  loose: boolean;
  items: Item[];
}

const GROUP_ORDER: Category[] = ['fields', 'customFields', 'workflow', 'attachments', 'comments', 'worklogs'];

export const standsAlone = (item: Placement) => !GROUP_ORDER.includes(item.category);
/** What comes after a change of status or type may mean something else before it, on any issue. */
const isBarrier = (item: Placement) => item.category === 'workflow' || item.category === 'structure';

/**
 * The order in which the queue is shown and sent: what a person has arranged, and then each later arrival sorted into
 * that. Nothing stands before what it builds on.
 */
export function layOut<Item extends Placement>(items: Item[]): Block<Item>[] {
  const layout = new Layout<Item>();
  const queued = new Set(items.map(({ id }) => id));
  const arrivals = items.filter(({ pin }) => !pin);
  for (const item of items.filter(({ pin }) => pin).sort(byPin)) {
    // Planning again can make it build on something that it was put before.
    if (item.buildsOn.some((id) => queued.has(id) && !layout.has(id))) arrivals.push(item);
    else layout.addPinned(item);
  }
  for (const item of arrivals.sort(byTurn)) layout.addArrival(item);
  return layout.blocks;
}

export function inOrder<Item extends Placement>(items: Item[]): Item[] {
  return layOut(items).flatMap((block) => block.items);
}

function byPin({ pin: a }: Placement, { pin: b }: Placement): number {
  return a && b ? a.block - b.block || a.rank - b.rank : 0;
}

/** The last blocks, by index, that hold a group, a barrier or anything of one target. */
interface Reach {
  group?: number;
  barrier: number;
  any: number;
}

class Layout<Item extends Placement> {
  readonly blocks: Block<Item>[] = [];
  readonly #blockOf = new Map<string, number>();
  readonly #reachOf = new Map<string, Reach>();
  #lastBarrier = -1;

  has(id: string): boolean {
    return this.#blockOf.has(id);
  }

  addPinned(item: Item): void {
    const last = this.blocks.at(-1);
    const neighbour = last?.loose ? undefined : last?.items[0];
    const joins = neighbour?.pin?.block === item.pin?.block && neighbour?.targetKey === item.targetKey;
    if (last && joins && !isLoose(item)) this.#insert(item, this.blocks.length - 1, last.items.length);
    else this.#open(item);
  }

  /** It joins its target's last group, unless something that it must follow stands after that. */
  addArrival(item: Item): void {
    const { group = -1, barrier, any } = this.#reach(item);
    const parents = item.buildsOn.map((id) => this.#blockOf.get(id) ?? -1);
    const earliest = parents.reduce(
      (a, b) => Math.max(a, b),
      isBarrier(item) ? Math.max(any, this.#lastBarrier) : barrier,
    );
    const members = this.blocks[group]?.items;
    if (!members || group < earliest || isLoose(item)) this.#open(item);
    else this.#insert(item, group, members.findLastIndex((earlier) => staysBehind(item, earlier)) + 1);
  }

  #open(item: Item): void {
    const index = this.blocks.push({ loose: isLoose(item), items: [] }) - 1;
    if (!isLoose(item)) this.#reach(item).group = index;
    this.#insert(item, index, 0);
  }

  #insert(item: Item, index: number, rank: number): void {
    this.blocks[index]?.items.splice(rank, 0, item);
    const reach = this.#reach(item);
    this.#blockOf.set(item.id, index);
    // An issue must not be closed ahead of a correction of its worklog.
    for (const each of [reach, this.#reach({ targetKey: ownerKeyOf(item.targetKey) })])
      each.any = Math.max(each.any, index);
    if (!isBarrier(item)) return;
    reach.barrier = index;
    this.#lastBarrier = index;
  }

  #reach({ targetKey }: Pick<Item, 'targetKey'>): Reach {
    const reach = this.#reachOf.get(targetKey) ?? { barrier: -1, any: -1 };
    this.#reachOf.set(targetKey, reach);
    return reach;
  }
}

function isLoose(item: Placement): boolean {
  return item.detached || standsAlone(item);
}

/** A group is sorted by category, but never past a barrier, a parent or another change to the same field. */
function staysBehind(item: Placement, earlier: Placement): boolean {
  return (
    GROUP_ORDER.indexOf(earlier.category) <= GROUP_ORDER.indexOf(item.category) ||
    isBarrier(earlier) ||
    isBarrier(item) ||
    item.buildsOn.includes(earlier.id) ||
    earlier.fields.some((field) => item.fields.includes(field))
  );
}
