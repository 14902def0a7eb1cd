import type { Inputs } from '../../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../../model/errors.ts';
import { choices } from '../../../shared/choices.ts';
import type { Cell } from '../../../shared/reply.ts';
import type { Reader } from '../../client/reader.ts';
import { unlessUnavailable } from '../../client/replies.ts';
import { listModules, type ModuleEndpoint } from '../../lookup/options.ts';
import { everyProduct } from '../../lookup/products.ts';
import { listSprints, type SprintEndpoint } from '../../lookup/sprints.ts';
import { accountOf, bugStatusOf, dateOf, numberOf, peopleOf, type RawItem } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { minuteOf } from '../days.ts';

type NamesReader = Reader<ModuleEndpoint | SprintEndpoint>;

/** Lists give builds by name, and the trunk's follows the site's language. */
const buildName = (name: unknown) => `${name ?? ''}`.replace(/(?<=^|,)(主干|主幹|trunk)(?=,|$)/gi, 'trunk');

export const COLUMNS = {
  title: (bug) => bug.title,
  status: bugStatusOf,
  severity: (bug) => numberOf(bug.severity),
  pri: (bug) => numberOf(bug.pri),
  type: (bug) => bug.type,
  resolution: (bug) => bug.resolution,
  deadline: (bug) => dateOf(bug.deadline),
  product: (bug) => numberOf(bug.product),
  module: (bug) => numberOf(bug.module),
  execution: (bug) => numberOf(bug.execution),
  story: (bug) => numberOf(bug.story),
  assignedTo: (bug) => accountOf(bug.assignedTo),
  openedBy: (bug) => accountOf(bug.openedBy),
  resolvedBy: (bug) => accountOf(bug.resolvedBy),
  openedBuild: (bug) => buildName(bug.openedBuild),
  resolvedBuild: (bug) => buildName(bug.resolvedBuild),
  openedDate: (bug) => dateOf(bug.openedDate),
  resolvedDate: (bug) => dateOf(bug.resolvedDate),
  closedDate: (bug) => dateOf(bug.closedDate),
} satisfies Record<string, (bug: RawItem) => Cell>;

export type Column = keyof typeof COLUMNS;

const isColumn = (name: string): name is Column => Object.hasOwn(COLUMNS, name);

/** Those after the id. What was asked for is not repeated on every row. */
export function columnsFor(args: Inputs['getProductBugs'], status: string): Column[] {
  const { columns, resolvedBuild, since, until, dateField = 'openedDate' } = args;
  const usual = [
    ...(status === 'all' ? ['status'] : []),
    ...(resolvedBuild
      ? ['severity', 'resolution', 'resolvedBy']
      : ['severity', 'pri', 'resolution', 'deadline', 'assignedTo']),
    ...(since || until ? [dateField] : []),
  ];
  const idsAlone = columns?.join() === 'id';
  return [...new Set(idsAlone ? [] : ['title', ...(columns ?? usual)])]
    .filter((name) => name !== 'id')
    .map((name) => {
      if (isColumn(name)) return name;
      throw new GateError('input', note('zentao.noColumn', { name, choices: choices(name, Object.keys(COLUMNS)) }));
    });
}

/** Names by id for a column's values. Where the site refuses the list, the ids must do. */
async function namesOf(reader: NamesReader, column: Column, bugs: RawItem[]): Promise<Map<string, string | undefined>> {
  if (column === 'assignedTo' || column === 'openedBy' || column === 'resolvedBy') {
    return new Map(bugs.flatMap((bug) => [...peopleOf(bug)]));
  }
  const products = new Set(bugs.filter((bug) => COLUMNS[column](bug)).map((bug) => Number(bug.product)));
  const lists: Partial<Record<Column, () => Promise<{ id: string | number; name?: string }[]>>> = {
    product: () => everyProduct(reader),
    module: async () => (await Promise.all([...products].map((id) => listModules(reader, id)))).flat(),
    execution: () => listSprints(reader, 'all'),
  };
  const rows = products.size > 0 ? await lists[column]?.().catch(unlessUnavailable) : [];
  return new Map(rows?.map(({ id, name }) => [`${id}`, name]));
}

export async function rowsOf(reader: NamesReader, bugs: RawItem[], columns: Column[]): Promise<Record<string, Cell>[]> {
  const cellsOf = async (column: Column): Promise<Cell[]> => {
    const values = bugs.map((bug) => COLUMNS[column](bug));
    if (column.endsWith('Date')) {
      const timeZone = await reader.timeZone();
      return values.map((time) => minuteOf(time?.toString(), timeZone));
    }
    const names = column === 'module' || column === 'execution' ? await namesOf(reader, column, bugs) : undefined;
    return values.map((value) => names?.get(`${value}`) ?? value);
  };
  const cells = await Promise.all(columns.map(cellsOf));
  return bugs.map((bug, row) => ({
    id: Number(bug.id),
    ...Object.fromEntries(columns.map((column, index) => [column, cells[index]?.[row]])),
  }));
}

/** Largest first. */
export async function countsOf(reader: NamesReader, bugs: RawItem[], column: Column): Promise<Record<string, Cell>[]> {
  const counts = new Map<Cell, number>();
  for (const bug of bugs) {
    const value = COLUMNS[column](bug) || '(none)';
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const names = await namesOf(reader, column, bugs);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([value, count]) => ({ [column]: value, name: names.get(`${value}`), count }));
}
