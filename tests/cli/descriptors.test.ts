import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings } from '../../bin/settings/index.ts';
import { SITES } from '../../bin/settings/sites.ts';
import { descriptors, trackerNames } from '../../lib/trackers/registry.ts';
import { startSite } from '../http/network.ts';
import { startGateway } from '../support/gateway.ts';

test('the command and the page name no tracker, apart from the demo', () => {
  const named = new RegExp(trackerNames.join('|'), 'i');
  const files = ['bin', 'ui']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => join(top, file)))
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith(join('bin', 'demo')));
  const codeOf = (file) => readFileSync(file, 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, '');
  expect(files.filter((file) => named.test(codeOf(file)))).toEqual([]);
});

test.each(SITES)("$label's credential settings reach the gateway as credentials", ({ tracker, password, token }) => {
  const { gateway, trackers } = loadSettings({ [password]: 'its password', [token]: 'its token' }, '.env.example');
  expect(trackers).toEqual([tracker]);
  expect(descriptors[tracker].credentials(gateway[tracker])).toMatchObject({
    password: 'its password',
    token: 'its token',
  });
});

test("a time-out names the tracker's own setting for curl", async () => {
  const { origin } = await startSite(() => {});
  const { zentao } = loadSettings({ ZENTAO_BASE_URL: origin, ZENTAO_TOKEN: 'a-token' }, '.env.example').gateway;
  const gate = startGateway({ zentao, requestTimeoutMs: 500, retryCount: 0 });
  expect(await gate.refusal('getProducts')).toContain('ZENTAO_HTTP_BACKEND=curl');
});
