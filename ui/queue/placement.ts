import type { Card, ReorderRequest } from '../api/types.ts';

export type Move = Omit<ReorderRequest, 'revision'>;
/** The operations of one group, or one loose item. */
export type Block = [Card, ...Card[]];

/** A drop, and where to draw its line. */
export interface Landing {
  move: Move;
  beside: string;
  edge: 'above' | 'below';
  breaksOrder?: boolean;
}

export function blocksOf(cards: Card[]): Block[] {
  const blocks: Block[] = [];
  for (const card of cards) {
    const last = blocks.at(-1);
    if (last && card.group && last[0].group === card.group) last.push(card);
    else blocks.push([card]);
  }
  return blocks;
}

/** Operations on a container, such as two creates in one project, have nothing to do with each other. */
function isSameTarget(a: Card, b: Card): boolean {
  const keyOf = ({ connection, target }: Card) => `${connection.baseUrl} ${target.kind} ${target.id}`;
  return !a.target.container && keyOf(a) === keyOf(b);
}

/** One place up or down: within its group or, if it is alone, past a whole block. Nothing at the edge. */
export function nudge(queue: Card[], { id, group }: Card, by: 1 | -1): Move | undefined {
  const members = group ? queue.filter((card) => card.group === group) : [];
  const units = members.length > 1 ? members : blocksOf(queue).map(lastOf);
  const place = units.findIndex((card) => card.id === id);
  if (!units[place + by]) return undefined;
  return { id, after: units[by > 0 ? place + 1 : place - 2]?.id ?? null, detach: members.length === 1 || undefined };
}

/** Out to just below its group, or back into it. */
export function pull(queue: Card[], { id, group, detached }: Card): Move {
  if (detached) return { id, after: null, detach: false };
  const upToGroup = queue.slice(0, queue.findLastIndex((card) => card.group === group) + 1);
  return { id, after: upToGroup.findLast((card) => card.id !== id)?.id ?? null, detach: true };
}

/** A drop outside its own group pulls an operation out, and a drop on that group puts it back. */
export function landing(queue: Card[], moved: Card, over: Card, edge: Landing['edge']): Landing | undefined {
  const { id } = moved;
  if (id === over.id) return undefined;
  const others = queue.filter((card) => card.id !== id);
  const before = (list: Card[], card: Card) => list[list.findIndex((other) => other.id === card.id) - 1]?.id ?? null;
  const members = over.group ? others.filter((card) => card.group === over.group) : [over];
  if (over.group && over.group === moved.group) {
    return { move: { id, after: edge === 'below' ? over.id : before(members, over) }, beside: over.id, edge };
  }
  if (over.group && moved.detached && isSameTarget(moved, over)) {
    return { move: pull(queue, moved), beside: over.id, edge };
  }
  const beside = (edge === 'below' ? members.at(-1) : members[0]) ?? over;
  const after = edge === 'below' ? beside.id : before(others, beside);
  return { move: { id, after, detach: moved.group ? true : undefined }, beside: beside.id, edge };
}

const lastOf = (block: Block) => block.at(-1) ?? block[0];
