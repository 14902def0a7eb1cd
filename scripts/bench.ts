// npm run bench -- [jobs] [startup] [tokens] [history] [review] [tools]
// npm run bench -- jobs --job epic --job sending
// npm run bench -- startup --peer '{"command": [...], "readBug": {"name": ..., "arguments": ...}, "myBugs": ...}'
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchHistory } from './bench/history.ts';
import { benchJobs } from './bench/jobs/index.ts';
import { benchReview } from './bench/review.ts';
import { benchStartup } from './bench/startup.ts';
import { benchTokens } from './bench/tokens.ts';
import { benchTools } from './bench/tools.ts';

const { values, positionals } = parseArgs({
  options: { peer: { type: 'string' }, job: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const parts: Record<string, () => Promise<void>> = {
  jobs: () => benchJobs(values.job),
  startup: () => benchStartup(values.peer && { name: 'the peer', ...JSON.parse(values.peer) }),
  tokens: benchTokens,
  history: benchHistory,
  review: benchReview,
  tools: benchTools,
};

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  const part = parts[name];
  if (!part) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(parts).join(', ')}.`);
  await part();
}
