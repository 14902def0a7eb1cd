// npm run chaos -- [--kills 1000] [--seed 1]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Storm } from './chaos/storm.ts';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '1000' }, seed: { type: 'string', default: '1' } },
});
const directory = mkdtempSync(join(tmpdir(), 'ticketgate-chaos-'));
const storm = new Storm(directory, Number(values.kills), Number(values.seed));
const progress = setInterval(() => console.error(`${storm.tally.kills} kills so far`), 60_000).unref();
const { cards, findings, suggestions, ...tally } = await storm.run();
clearInterval(progress);

const counted = (words: string[]) =>
  [...new Set(words)].map((word) => `${words.filter((other) => other === word).length} ${word}`).join(', ');
console.log(
  `Seed ${values.seed}: ${tally.kills} kills, ${tally.killsDuringWrites} of them within 15 ms of a write's arrival`,
);
console.log(`${tally.writes} write requests, ${tally.faults} of them spoilt by the network`);
console.log(`${cards.length} operations: ${counted(cards.map(({ state }) => state))}`);
console.log(`Suggested verdicts: ${counted(suggestions)}`);
for (const [kind, marks] of Object.entries(findings))
  console.log(`${kind}: ${marks.length} ${marks.slice(0, 10).join(' ')}`);

if (Object.values(findings).flat().length === 0) rmSync(directory, { recursive: true });
else {
  console.log(`The databases are kept in ${directory}`);
  process.exitCode = 1;
}
