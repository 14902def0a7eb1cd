// MODEL_RUNS=500 makes it longer. A failure names the MODEL_SEED that repeats it.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { CLIMATES, run } from './model/run.ts';

const RUNS = Number(process.env.MODEL_RUNS ?? 8);
const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1);

beforeAll(() => vi.useFakeTimers({ toFake: ['Date', 'performance', 'setInterval', 'clearInterval'] }));
afterAll(() => vi.useRealTimers());

describe.each(['jira', 'zentao'])('%s', (tracker) => {
  const drawn = new Set();

  test.each(Object.keys(CLIMATES))('keeps every promise in %s weather', { timeout: 30_000 * RUNS }, async (climate) => {
    const broken = [];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
      vi.setSystemTime('2027-01-04T02:00:00Z');
      const { faults, states, ledger, troubles, forbidden, leaks } = await run(tracker, climate, seed);
      expect({ forbidden, leaks }).toEqual({ forbidden: [], leaks: [] });
      broken.push(...faults.map((fault) => `MODEL_SEED=${seed}: ${fault}`));

      const landed = ledger.writes.filter(({ landedAt }) => landedAt).map(({ approval }) => approval?.card);
      const traits = ['plan', 'undoes', 'edited', 'changed'].filter((trait) => landed.some((card) => card?.[trait]));
      if (landed.some((card) => card?.target.createdBy)) traits.push('reference');
      if (ledger.writes.some(({ isRewritten }) => isRewritten)) traits.push('rewritten');
      if (ledger.sightings.some(({ card }) => card.drift)) traits.push('drift');
      for (const trait of [...traits, ...states, ...troubles]) drawn.add(trait);
    }
    if (broken.length > 0) expect.fail(broken.join('\n\n'));
  });

  test.skipIf(RUNS < 8)('drew all that it is meant to', () => {
    expect([...drawn]).toEqual(
      expect.arrayContaining([
        ...['queued', 'held', 'indeterminate', 'success', 'failed', 'cancelled', 'abandoned'],
        ...['plan', 'reference', 'undoes', 'edited', 'changed', 'rewritten', 'drift'],
        ...['lost reply', 'late landing', '4xx after applying', 'lag', 'outage', 'colleague'],
      ]),
    );
  });
});
