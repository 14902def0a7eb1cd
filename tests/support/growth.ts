import { expect } from 'vitest';

const SCALE = 16;
/** Linear work grows 16 times, and quadratic work 256 times. */
const MOST_GROWTH = 64;
/** Less than this is lost in the clock's own steps. */
const LEAST_MICROSECONDS = 1000;
const ATTEMPTS = 4;

/** A text of about `size` characters. */
export type TextOfSize = (size: number) => string;

/** Each piece repeated alone, and seeded runs of them repeated: the shapes on which a pattern backtracks. */
export function awkwardTexts(pieces: string[], { seed = 1, mixes = 8 } = {}): Record<string, TextOfSize> {
  let state = seed;
  const below = (bound: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  const mix = () => Array.from({ length: 2 + below(4) }, () => pieces[below(pieces.length)]).join('');
  const units = [...pieces, ...Array.from({ length: mixes }, mix)];
  return Object.fromEntries(units.map((unit) => [unit, (size: number) => unit.repeat(Math.ceil(size / unit.length))]));
}

/**
 * Fails if `work` on a text of `size` costs far more than in proportion to one a sixteenth as long. It compares the
 * process's CPU time, which other programs' load barely moves, and only growth that shows at every attempt counts.
 */
export async function expectLinearGrowth(
  work: (text: string) => unknown,
  texts: Record<string, TextOfSize>,
  size = 128_000,
): Promise<void> {
  for (const [shape, textOf] of Object.entries(texts)) {
    const [small, large] = [textOf(size / SCALE), textOf(size)];
    let growth = Number.POSITIVE_INFINITY;
    for (let attempt = 0; attempt < ATTEMPTS && growth >= MOST_GROWTH; attempt++) {
      // The first run also pays for loading and compiling.
      const base = Math.min(await costOf(() => work(small)), await costOf(() => work(small)));
      growth = (await costOf(() => work(large))) / Math.max(base, LEAST_MICROSECONDS);
    }
    expect(growth, `the growth on ${JSON.stringify(shape)}, for ${SCALE} times the text`).toBeLessThan(MOST_GROWTH);
  }
}

async function costOf(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}
