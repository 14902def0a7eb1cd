// Gathers the queue into plans, tables and trees. It changes what is shown together, never what is sent when.
import type { Card } from '../api/types.ts';
import type { Block } from '../queue/placement.ts';
import { groupBy } from './group-by.ts';
import { isException, shapeOf } from './shape.ts';

export type Part = { kind: 'card' | 'table' | 'tree'; cards: Block } | { kind: 'plan'; cards: Block; parts: Part[] };

/** Separate calls must be about this many items to be worth a table. */
const FEWEST_APART = 5;
const FEWEST_IN_PLAN = 2;
const TREE = 'tree';

/** Tells items apart. What a create makes is the same item as the target of what follows it. */
export function itemOf({ id, connection, target, makes }: Card): string {
  if (makes || target.container) return id;
  return target.createdBy ?? `${connection.baseUrl} ${target.kind} ${target.id}`;
}

export const isLink = ({ category, changes }: Card) =>
  category === 'loose' && changes.length === 1 && changes[0]?.field === 'issuelinks';

export const countItems = (cards: Card[]) => new Set(cards.map(itemOf)).size;

export function outlineOf(cards: Card[]): Part[] {
  const byPlan = groupBy(cards, ({ plan }) => plan?.id ?? '');
  const parts = [...byPlan].flatMap(([id, members]): Part[] =>
    id ? [{ kind: 'plan', cards: members, parts: partsOf(members, FEWEST_IN_PLAN) }] : partsOf(members, FEWEST_APART),
  );
  const places = new Map(cards.map((card, place) => [card, place]));
  return parts.sort((a, b) => (places.get(a.cards[0]) ?? 0) - (places.get(b.cards[0]) ?? 0));
}

/** A card joins the last table of its like, unless that stands above an earlier change to its item, or a parent. */
function partsOf(cards: Card[], fewest: number): Part[] {
  const creates = new Set(cards.flatMap(({ id, makes }) => (makes ? id : [])));
  const likenessOf = (card: Card) => {
    const { id, buildsOn, connection, client, tool, summary, category, target } = card;
    const isInTree = creates.has(id) || buildsOn.some((parent) => creates.has(parent));
    const shape = isInTree ? [TREE] : [tool, summary.code, category, target.kind];
    return [...shape, connection.baseUrl, connection.account, client].join(' ');
  };
  const sizes = new Map([...groupBy(cards, likenessOf)].map(([likeness, alike]) => [likeness, countItems(alike)]));

  const parts: { kind: 'card' | 'table' | 'tree'; cards: Block }[] = [];
  /** The last part that holds each likeness, item and operation. */
  const lastWith = new Map<string, number>();
  for (const card of cards) {
    const likeness = likenessOf(card);
    const isCommon = (sizes.get(likeness) ?? 0) >= fewest;
    const earliest = Math.max(...[itemOf(card), ...card.buildsOn].map((key) => lastWith.get(key) ?? 0));
    let place = lastWith.get(likeness) ?? -1;
    if (isCommon && place >= earliest) parts[place]?.cards.push(card);
    else place = parts.push({ kind: likeness.startsWith(`${TREE} `) ? 'tree' : 'table', cards: [card] }) - 1;
    for (const key of [likeness, itemOf(card), card.id]) lastWith.set(key, place);
  }
  return parts.map((part) => (part.cards.length > 1 ? part : { ...part, kind: 'card' }));
}

export interface Branch {
  card: Card;
  depth: number;
  parent?: Card;
}

/** Each create under the one that it builds on, and each other change under the new item that it is about. */
export function branchesOf(cards: Card[]): Branch[] {
  const creates = new Map(cards.flatMap((card) => (card.makes ? [[card.id, card] as const] : [])));
  const parentOf = ({ target, buildsOn }: Card) => [target.createdBy ?? '', ...buildsOn].find((id) => creates.has(id));
  const children = groupBy(cards, (card) => parentOf(card) ?? '');
  const under = (parent: Card | undefined, depth: number): Branch[] =>
    (children.get(parent?.id ?? '') ?? [])
      .toSorted((a, b) => Number(Boolean(a.makes)) - Number(Boolean(b.makes)))
      .flatMap((card) => [{ card, depth, parent }, ...under(card, depth + 1)]);
  return under(undefined, 0);
}

/** Exceptions come first, just under what they differ from, unless the order of the rows matters. */
export function rowsOf(cards: Card[], shape = shapeOf(cards)): Card[] {
  const ids = new Set(cards.map(({ id }) => id));
  if (countItems(cards) < cards.length || cards.some(({ buildsOn }) => buildsOn.some((id) => ids.has(id))))
    return cards;
  // A row that the person has edited stays where they are looking.
  const rises = new Set(cards.filter((card) => !card.edited && isException(card, shape)));
  return [...rises, ...cards.filter((card) => !rises.has(card))];
}

/** From top to bottom. */
export function cardsIn(part: Part): Card[] {
  if (part.kind === 'plan') return part.parts.flatMap(cardsIn);
  if (part.kind === 'tree') return branchesOf(part.cards).map(({ card }) => card);
  return part.kind === 'table' ? rowsOf(part.cards) : part.cards;
}
