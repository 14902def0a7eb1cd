import { expect, test } from 'vitest';
import { zentaoDemoCalls } from '../../lib/sandbox/zentao/index.ts';
import { useZentao, VERSIONS } from './support.ts';

const start = useZentao();

test.each(VERSIONS)('the demo batch waits for approval, then all of it takes, on %s', async (version) => {
  const { call, approve, site } = start(version);
  for (const { tool, args } of zentaoDemoCalls) await call(tool, args);
  expect(site.writes).toEqual([]);

  const ended = await approve();
  expect(ended.map(({ state, steps }) => [state, steps[0].sideEffects])).toEqual(
    zentaoDemoCalls.map(() => ['success', []]),
  );
  expect(site.writes).toHaveLength(zentaoDemoCalls.length);
});
