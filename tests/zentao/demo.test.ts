import { expect, test } from 'vitest';
import { zentaoDemoCalls } from '../../lib/sandbox/zentao/index.ts';
import { useZentao, VERSIONS } from './support.ts';

const start = useZentao();
const operations = zentaoDemoCalls.flatMap((call) => (call.tool === 'queuePlan' ? call.args.steps : call));

test.each(VERSIONS)('the demo batch waits for approval, then all of it takes, on %s', async (version) => {
  const { call, approve, site } = start(version);
  for (const { tool, args } of zentaoDemoCalls) await call(tool, args);
  expect(site.writes).toEqual([]);

  const ended = await approve();
  expect(ended.map(({ state, steps }) => [state, steps[0].sideEffects])).toEqual(operations.map(() => ['success', []]));
  expect(site.writes).toHaveLength(operations.length);
});
