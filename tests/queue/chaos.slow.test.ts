import { expect, test } from 'vitest';
import { isFault } from '../../scripts/chaos/findings.ts';
import { Storm } from '../../scripts/chaos/storm.ts';
import { explained } from '../../scripts/chaos/story.ts';
import { WHOLE_PLAN } from '../../scripts/chaos/work.ts';
import { tempDir } from '../support/gateway.ts';

test('three servers, killed 30 times among network faults, keep every promise', { timeout: 600_000 }, async () => {
  const { kills, ledger, cards, findings } = await new Storm(tempDir(), { kills: 30, seed: 7 }).run();
  expect(findings.filter(isFault).map((fault) => explained(fault, ledger, cards))).toEqual([]);
  expect(kills).toBe(30);
  expect(ledger.writes.length).toBeGreaterThan(0);
  const epic = cards.filter(({ plan, connection }) => plan?.title === WHOLE_PLAN && connection.tracker === 'jira');
  expect(epic.length).toBeGreaterThanOrEqual(1 + 6 + 12 + 5);
});
