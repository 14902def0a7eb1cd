import { execFileSync } from 'node:child_process';

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median of `runs` timings, after one run to warm up. */
export function typical(runs: number, work: () => Promise<unknown>): Promise<number> {
  return typicalWith(runs, () => {}, work);
}

/** The same, for work that needs something new each time, which is made off the clock. */
export async function typicalWith<T>(
  runs: number,
  arrange: () => T | Promise<T>,
  work: (arranged: T) => Promise<unknown>,
): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run <= runs; run++) {
    const arranged = await arrange();
    times.push(await timed(() => work(arranged)));
  }
  return median(times.slice(1));
}

export function residentMb(pid: number | undefined): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}

export function rounded(value: number): string {
  return String(Number(value.toFixed(value < 3 ? 2 : value < 10 ? 1 : 0)));
}

/** Prints a Markdown table. */
export function report(title: string, rows: Record<string, string | number | undefined>[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: string | number | undefined) => (typeof value === 'number' ? rounded(value) : (value ?? ''));
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((column) => cell(row[column])))];
  console.log(`\n## ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`);
}
