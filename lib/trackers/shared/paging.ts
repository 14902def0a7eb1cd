export interface Page<Row> {
  rows: Row[];
  total?: number;
  isLast?: boolean;
}

/**
 * Every row of a list, once. Servers ignore offsets, repeat their last page and cut pages short, so this stops at the
 * total, at the last page, or at one that brings nothing new.
 */
export async function allRows<Row>(
  load: (next: { offset: number; page: number }) => Promise<Page<Row>>,
  keyOf: (row: Row) => unknown,
): Promise<Row[]> {
  const found = new Map<unknown, Row>();
  for (let page = 1; ; page++) {
    const offset = found.size;
    const { rows, total = Number.POSITIVE_INFINITY, isLast } = await load({ offset, page });
    for (const row of rows) found.set(keyOf(row), row);
    if ((isLast ?? found.size >= total) || found.size === offset) return [...found.values()];
  }
}
