// Applies the changes of docs/extending.md to a copy of the project.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { tempDir } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';

const [newValue, renamedField, ...newTool] = [
  ...readFileSync('docs/extending.md', 'utf8').matchAll(/```diff\n--- (.*)\n([^`]*)```/g),
].map(([, file, diff]) => ({ file, hunks: diff.split('@@\n') }));

function projectWith(changes) {
  const cwd = tempDir();
  for (const part of ['specs', 'generated', 'lib', 'bin', 'ui', 'scripts', 'package.json', 'tsconfig.json']) {
    cpSync(part, join(cwd, part), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  for (const { file, hunks } of changes) {
    for (const hunk of hunks) {
      const without = (sign) => hunk.replace(new RegExp(`^\\${sign}.*\\n`, 'gm'), '').replace(/^./gm, '');
      const text = readFileSync(join(cwd, file), { encoding: 'utf8', flag: 'a+' });
      expect(text).toContain(without('+'));
      writeFileSync(
        join(cwd, file),
        text.replace(without('+'), () => without('-')),
      );
    }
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
  expect(readFileSync(join(cwd, 'docs/tools-zentao.md'), 'utf8')).toContain('`browser`, `plan`');

  const zentao = await onLoopback(new ZentaoStandIn());
  zentao.tracker.bugs.get(101).plan = 7;
  const standIn = new JiraStandIn();
  let votes = 0;
  const jira = await onLoopback({
    isWrite: (request) => standIn.isWrite(request),
    async handle(request) {
      if (!request.url.endsWith('/votes')) return standIn.handle(request);
      if (request.method === 'GET') return Response.json({ hasVoted: votes > 0 });
      votes++;
      return new Response(null, { status: 204 });
    },
  });
  const env = {
    ZENTAO_BASE_URL: zentao.origin,
    ZENTAO_ACCOUNT: zentaoAccount.account,
    ZENTAO_PASSWORD: zentaoAccount.password,
    JIRA_URL: jira.origin,
    JIRA_PERSONAL_TOKEN: jiraAccount.token,
  };
  const { call, openReview } = await startServer(env, {
    cwd,
    command: [process.execPath, '--import', 'tsx', 'bin/ticketgate.ts'],
  });
  await call('jira_vote_append', { issue_key: 'shop-1' });
  const [{ state }] = await (await openReview()).approve();
  expect([state, votes]).toEqual(['success', 1]);
  expect(await call('editBug', { bugId: 101, clear: ['plan'] })).toMatchObject({ summary: 'Edit bug #101' });
});

test('a renamed field fails the type check', { timeout: 240_000 }, async () => {
  const { codegen, typecheck } = projectWith([renamedField]);
  await codegen();
  expect(await typecheck()).toMatch(/^lib\/trackers\/zentao\/write\/.*(resolvedBuild|fixedInBuild)/s);
});
