// Applies the changes of docs/extending.md to a copy of the project.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { tempDir } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';

const [newValue, renamedField, ...newTool] = [
  ...readFileSync('docs/extending.md', 'utf8').matchAll(/```diff\n--- (.*)\n([^`]*)```/g),
];

function projectWith(changes) {
  const cwd = tempDir();
  for (const part of ['specs', 'generated', 'lib', 'bin', 'scripts', 'package.json', 'tsconfig.json']) {
    cpSync(part, join(cwd, part), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  for (const [, file, diff] of changes) {
    const without = (sign) => diff.replace(new RegExp(`^\\${sign}.*\\n`, 'gm'), '').replace(/^./gm, '');
    const text = readFileSync(join(cwd, file), 'utf8');
    expect(text).toContain(without('+'));
    writeFileSync(
      join(cwd, file),
      text.replace(without('+'), () => without('-')),
    );
  }
  const node = (...args) => promisify(execFile)(process.execPath, args, { cwd });
  return {
    cwd,
    codegen: () => node('--import', 'tsx', 'scripts/codegen.ts'),
    typecheck: () =>
      node('node_modules/typescript/bin/tsc').then(
        () => '',
        (error) => error.stdout,
      ),
  };
}

test('a new value and a new tool reach an MCP client', { timeout: 240_000 }, async () => {
  const { cwd, codegen, typecheck } = projectWith([newValue, ...newTool]);
  await codegen();
  expect(await typecheck()).toBe('');
  expect(readFileSync(join(cwd, 'docs/tools-zentao.md'), 'utf8')).toContain('`obsolete`');

  const zentao = await onLoopback(new ZentaoStandIn());
  const handle = async ({ url }) =>
    Response.json(url.endsWith('/SHOP-1/watchers') ? { watchers: [{ name: 'lin' }] } : { name: 'dana' });
  const jira = await onLoopback({ isWrite: () => false, handle });
  const env = {
    ...{
      ZENTAO_BASE_URL: zentao.origin,
      ZENTAO_ACCOUNT: zentaoAccount.account,
      ZENTAO_PASSWORD: zentaoAccount.password,
    },
    ...{ JIRA_URL: jira.origin, JIRA_PERSONAL_TOKEN: 'any-token' },
  };
  const { call } = await startServer(env, { cwd, command: [process.execPath, '--import', 'tsx', 'bin/ticketgate.ts'] });
  expect(await call('jira_query_watchers', { issue_key: 'shop-1' })).toEqual({ watchers: ['lin'] });
  expect(await call('resolveBug', { bugId: 101, resolution: { resolution: 'obsolete' } })).toMatchObject({
    summary: expect.stringContaining('obsolete'),
  });
});

test('a renamed field fails the type check', { timeout: 240_000 }, async () => {
  const { codegen, typecheck } = projectWith([renamedField]);
  await codegen();
  expect(await typecheck()).toMatch(/^lib\/trackers\/zentao\/write\/.*(resolvedBuild|fixedInBuild)/s);
});
