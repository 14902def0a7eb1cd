import { limits } from '../../model/limits.ts';
import { CUT_MARK } from '../../policy/text.ts';

export type Cell = string | number | boolean | null | undefined | string[];

export interface Table {
  total: number;
  columns: string[];
  rows: Cell[][];
  /** The offset to ask for next. */
  next?: number;
}

/** What a reply's main part may take, leaving room for what stands around it. */
export const REPLY_BUDGET = limits.toolReplyBytes - 1500;

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value) ?? '');
}

/** The leading items that fit in `budget` bytes of JSON; always one, so that paging advances. */
export function fitting<T>(items: T[], budget = REPLY_BUDGET): T[] {
  let used = 0;
  const overflow = items.findIndex((item) => {
    used += jsonBytes(item) + 1;
    return used > budget;
  });
  return overflow === -1 ? items : items.slice(0, Math.max(1, overflow));
}

interface Layout {
  total?: number;
  offset?: number;
  budget?: number;
  /** Without them, those that are empty throughout are left out. */
  columns?: string[];
}

/** Lays out the page of a list that starts at `offset`. */
export function table(
  records: Record<string, Cell>[],
  { total = records.length, offset = 0, budget = REPLY_BUDGET, columns = filledColumns(records) }: Layout = {},
): Table {
  const rows = fitting(
    records.map((record) => columns.map((column) => (isEmpty(record[column]) ? '' : record[column]))),
    budget - jsonBytes(columns),
  );
  const end = offset + rows.length;
  return { total, columns, rows, ...(rows.length > 0 && end < total && { next: end }) };
}

export function filledColumns(records: Record<string, Cell>[]): string[] {
  return [...new Set(records.flatMap(Object.keys))].filter((column) =>
    records.some((record) => !isEmpty(record[column])),
  );
}

/**
 * `text` from `offset`, cut to `budget` bytes of JSON. A cut ends in a mark that says how to read on, and that makes
 * every write tool refuse the text.
 */
export function clip(text: string, budget: number, readOn: (nextOffset: number) => string, offset = 0): string {
  const end = endOfCut(text, budget, offset);
  // A mark in the tracker's own text must not pass for ours.
  const part = text.slice(offset, end).replaceAll(CUT_MARK, CUT_MARK.replace('[', '('));
  return end === text.length ? part : `${part}${CUT_MARK} ${text.length - end} more characters; ${readOn(end)}]`;
}

/** Where `clip` stops: at the text's length if the rest fits, and never inside a surrogate pair. */
export function endOfCut(text: string, budget: number, offset = 0): number {
  let part = text.slice(offset, offset + budget);
  for (let size = jsonBytes(part); size > budget && part.length > 1; size = jsonBytes(part)) {
    part = part.slice(0, Math.max(1, Math.floor((part.length * budget) / size)));
  }
  if (offset + part.length >= text.length) return text.length;
  return offset + part.replace(/[\uD800-\uDBFF]$/, '').length;
}

export function isEmpty(value: unknown): boolean {
  if (value === null || value === undefined || value === '') return true;
  return typeof value === 'object' && Object.values(value).every(isEmpty);
}

/** JSON without empty properties. Arrays keep their places, and a table keeps its `rows` and `columns`. */
export function compactJson(data: object): string {
  return JSON.stringify(data, function (this: unknown, key, value: unknown) {
    const structural = key === '' || key === 'rows' || key === 'columns' || Array.isArray(this);
    return structural || !isEmpty(value) ? value : undefined;
  });
}
