// One flat list, so that a card keeps its focus and its unfolded text when its neighbours change.
import { type Block, blocksOf } from '../queue/placement.ts';
import { QueueCard } from '../queue/queue-card.tsx';
import { isArrival } from '../queue/seen.ts';
import type { Line } from '../shell/near-view.tsx';
import { GroupHeading, PlanHeading, sightKeyOf, TableHeading } from './headings.tsx';
import { branchesOf, type Part, rowsOf } from './outline.ts';
import { TableRow, TreeRow } from './rows.tsx';
import { shapeOf } from './shape.ts';

const GUESS = { plan: 120, group: 55, table: 130, card: 130, row: 31, branch: 60 };

/** The same element each time, so that scrolling does not draw it again. */
function line(key: string, guess: number, make: Line['draw'], isHeading = false): Line {
  let element: ReturnType<Line['draw']> | undefined;
  const draw = () => {
    element ??= make();
    return element;
  };
  return { key, guess, isHeading, draw };
}

export function linesOf(parts: Part[], isInPlan = false): Line[] {
  return runsOf(parts).flatMap((part) => {
    if (part.kind === 'card') return blocksOf(part.cards).flatMap((block) => groupLines(block, isInPlan));
    if (part.kind !== 'plan') return tableLines(part.cards, part.kind === 'tree', isInPlan);
    const key = `plan ${part.cards[0].plan?.id}`;
    return [line(key, GUESS.plan, () => <PlanHeading key={key} cards={part.cards} />), ...linesOf(part.parts, true)];
  });
}

/** Joins cards that stand together, so that those on one item can share a heading. */
function runsOf(parts: Part[]): Part[] {
  const runs: Part[] = [];
  for (const part of parts) {
    const last = runs.at(-1);
    if (last?.kind === 'card' && part.kind === 'card') last.cards.push(...part.cards);
    else runs.push({ ...part, cards: [...part.cards] });
  }
  return runs;
}

function groupLines(block: Block, isInPlan: boolean): Line[] {
  const key = `group ${block[0].id}`;
  return [
    line(key, GUESS.group, () => <GroupHeading key={key} block={block} isInPlan={isInPlan} />, true),
    ...block.map((card) =>
      line(card.id, GUESS.card, () => <QueueCard key={card.id} card={card} isInPlan={isInPlan} />),
    ),
  ];
}

function tableLines(cards: Block, isTree: boolean, isInPlan: boolean): Line[] {
  const shape = shapeOf(cards, !isTree);
  const table = { shape, sightKey: sightKeyOf(shape), isInPlan, isAllNew: cards.every(isArrival) };
  const key = `table ${cards[0].id}`;
  const rows = isTree
    ? branchesOf(cards).map((branch) =>
        line(`row ${branch.card.id}`, GUESS.branch, () => (
          <TreeRow key={branch.card.id} branch={branch} table={table} />
        )),
      )
    : rowsOf(cards, shape).map((card) =>
        line(`row ${card.id}`, GUESS.row, () => <TableRow key={card.id} card={card} table={table} />),
      );
  const heading = () => <TableHeading key={key} cards={cards} shape={shape} isInPlan={isInPlan} />;
  return [line(key, GUESS.table, heading, true), ...rows];
}
