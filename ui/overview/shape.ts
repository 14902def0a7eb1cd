// What like changes share, and so what is left for each row to say. Every change ends up in one or the other.
import type { Card, Change, Note } from '../api/types.ts';
import { groupBy } from './group-by.ts';

const MOST_COLUMNS = 3;

/** What most of the rows set a field to. */
export interface Usual {
  change: Change;
  count: number;
  /** They all start from the same value too. */
  hasOneBefore: boolean;
}

export interface Shape {
  usual: Map<string, Usual>;
  columns: Change[];
  risk: Card['risk'];
  /** On every card. */
  notes: Note[];
  riskReasons: Note[];
}

export interface Cell {
  column: Change;
  change?: Change;
  /** `plain` where the rows have no usual value to differ from. */
  kind: 'usual' | 'exception' | 'plain';
}

const json = JSON.stringify;
/** A value that came cut short is compared by the digest of the whole. */
const sideOf = (change: Change, side: 'before' | 'after') => json([change[side], change.cut?.[side]]);
const effectOf = (change: Change) => (change.members ? sideOf(change, 'before') : '') + sideOf(change, 'after');

/** A list's change as the members that come and go, which is what like changes have in common. */
function asMembers(change: Change): Change {
  const [before, after] = [change.before ?? [], change.after ?? []];
  if (change.members || change.cut || !Array.isArray(before) || !Array.isArray(after)) return change;
  const [removed, added] = [before.filter((one) => !after.includes(one)), after.filter((one) => !before.includes(one))];
  return removed.length + added.length > 0 ? { ...change, members: true, before: removed, after: added } : change;
}

/** A card's first change to each field, and any further ones. */
function changesOf({ changes }: Card): { first: Change[]; further: Change[] } {
  const isFirst = (change: Change) => changes.find(({ field }) => field === change.field) === change;
  return { first: changes.filter(isFirst).map(asMembers), further: changes.filter((change) => !isFirst(change)) };
}

const alike = <Item>(items: Item[], keyOf: (item: Item) => string): Item[][] => [...groupBy(items, keyOf).values()];

const commonest = <Item>(items: Item[], keyOf: (item: Item) => string) =>
  alike(items, keyOf).reduce((most, group) => (group.length > most.length ? group : most), []);

export function shapeOf(cards: Card[], hasColumns = true): Shape {
  const isMost = ({ length }: unknown[]) => length > cards.length / 2;
  const changes = hasColumns ? cards.flatMap((card) => changesOf(card).first) : [];
  const usual = new Map<string, Usual>();
  const columns: Change[] = [];
  for (const onField of alike(changes, ({ field }) => field).filter(isMost)) {
    const same = commonest(onField, effectOf);
    const [change] = same;
    if (!change) continue;
    const hasOneBefore = alike(same, (one) => sideOf(one, 'before')).length === 1;
    const needsColumn = same.length < cards.length || !hasOneBefore;
    if (needsColumn && columns.length === MOST_COLUMNS) continue;
    if (needsColumn) columns.push(change);
    if (isMost(same)) usual.set(change.field, { change, count: same.length, hasOneBefore });
  }
  const onAll = (list: 'notes' | 'riskReasons') =>
    (cards[0]?.[list] ?? []).filter((note) =>
      cards.every((card) => card[list].some((own) => json(own) === json(note))),
    );
  const risk = commonest(cards, (card) => card.risk)[0]?.risk ?? 'low';
  return { usual, columns, risk, notes: onAll('notes'), riskReasons: onAll('riskReasons') };
}

export function cellsOf(card: Card, { usual, columns }: Shape): Cell[] {
  const { first } = changesOf(card);
  return columns.map((column) => {
    const change = first.find(({ field }) => field === column.field);
    if (!usual.has(column.field)) return { column, change, kind: 'plain' };
    return { column, change, kind: change && effectOf(change) === effectOf(column) ? 'usual' : 'exception' };
  });
}

/** What neither the heading nor a cell says of a card. */
export function restOf(card: Card, shape: Shape): Pick<Card, 'changes' | 'notes' | 'riskReasons'> {
  const { first, further } = changesOf(card);
  const isSaid = ({ field }: Change) => shape.usual.has(field) || shape.columns.some((one) => one.field === field);
  const own = (list: 'notes' | 'riskReasons') =>
    card[list].filter((note) => !shape[list].some((shared) => json(shared) === json(note)));
  return {
    changes: [...first.filter((change) => !isSaid(change)), ...further],
    notes: own('notes'),
    riskReasons: own('riskReasons'),
  };
}

/** Whether a row does something that the heading would not lead one to expect. */
export function isException(card: Card, shape: Shape): boolean {
  const { changes, notes, riskReasons } = restOf(card, shape);
  const ownCount = changes.length + notes.length + riskReasons.length;
  return ownCount > 0 || cellsOf(card, shape).some(({ kind }) => kind === 'exception');
}
