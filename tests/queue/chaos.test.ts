import { expect, test } from 'vitest';
import { Storm } from '../../scripts/chaos/storm.ts';
import { tempDir } from '../support/gateway.ts';

test('three servers, killed 30 times among network faults, keep every promise', { timeout: 400_000 }, async () => {
  const { kills, writes, findings } = await new Storm(tempDir(), 30, 7).run();
  expect(findings).toEqual({ duplicate: [], unapproved: [], overlapping: [], lost: [], falseSuccess: [] });
  expect(kills).toBe(30);
  expect(writes).toBeGreaterThan(0);
});
