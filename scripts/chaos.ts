// npm run chaos -- [--kills 1000] [--seed 1] [--server path/to/another/build/ticketgate.js]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BLIND_SPOTS, FAULTS, isFault } from './chaos/findings.ts';
import { Storm } from './chaos/storm.ts';
import { explained } from './chaos/story.ts';
import { WHOLE_PLAN } from './chaos/work.ts';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    server: { type: 'string' },
  },
});
const directory = mkdtempSync(join(tmpdir(), 'ticketgate-chaos-'));
const script = values.server && resolve(values.server);
const storm = new Storm(directory, { kills: Number(values.kills), seed: Number(values.seed), script });
const progress = setInterval(() => console.error(`${storm.tally.kills} kills so far`), 60_000).unref();
const { cards, findings, ledger, troubles, ...tally } = await storm.run();
clearInterval(progress);

const counted = (words: string[]) =>
  [...new Set(words)].map((word) => `${words.filter((other) => other === word).length} ${word}`).join(', ');
const wholePlans = cards.filter(({ plan }) => plan?.title === WHOLE_PLAN);
const plansOn = new Map(wholePlans.map(({ plan, connection }) => [plan?.id, connection.tracker]));
console.log(`Seed ${values.seed}, ${(performance.now() / 60_000).toFixed(1)} minutes`);
console.log(`${tally.kills} kills, ${tally.killsDuringWrites} of them within 15 ms of a write's arrival`);
console.log(`${cards.length} operations: ${counted(cards.map(({ state }) => state))}`);
console.log(
  `${ledger.writes.length} write requests, ${ledger.writes.filter((write) => write.isRewritten).length} rewritten`,
);
console.log(`Troubles: ${counted(troubles)}`);
console.log(
  `Plans that must come out whole: ${counted([...plansOn.values()]) || 0}; ${tally.killsDuringWholePlans} kills midway`,
);
for (const [heading, kinds] of Object.entries({ Faults: FAULTS, 'What no client can prevent': BLIND_SPOTS })) {
  console.log(`\n${heading}`);
  for (const [name, words] of Object.entries(kinds))
    console.log(`${String(findings.filter(({ kind }) => kind === name).length).padStart(5)}  ${words}`);
}

const faults = findings.filter(isFault);
if (faults.length === 0) rmSync(directory, { recursive: true });
else {
  writeFileSync(join(directory, 'faults.txt'), faults.map((fault) => explained(fault, ledger, cards)).join('\n\n'));
  console.log(`\nThe databases, and each fault's story in faults.txt, are kept in ${directory}`);
  process.exitCode = 1;
}
