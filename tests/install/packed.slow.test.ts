import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import manifest from '../../package.json' with { type: 'json' };
import { startCli } from '../cli/process.ts';
import { tempDir } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';

const project = realpathSync(mkdtempSync(join(tmpdir(), 'ticketgate-test-')));
const installed = join(project, 'node_modules', 'ticketgate');
const run = (program, args, cwd = project) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

// Packs a copy without its scripts, so that dist/ is not rebuilt under other tests, and links the SQLite built here.
beforeAll(() => {
  const copy = join(project, 'copy');
  for (const name of manifest.files.filter(existsSync)) cpSync(name, join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  run('tar', ['-xzf', join('copy', run('npm', ['pack', '--silent', '--dry-run=false'], copy).trim())]);
  mkdirSync(join(project, 'node_modules'));
  renameSync(join(project, 'package'), installed);
  for (const name of [...Object.keys(manifest.optionalDependencies), '@types']) {
    const source = join('node_modules', name);
    if (existsSync(source)) symlinkSync(realpathSync(source), join(project, source), 'junction');
  }
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
});
afterAll(() => rmSync(project, { recursive: true }));

test('the packed command does the main job, page included', async () => {
  const server = await startServer({}, { command: [join(installed, manifest.bin.ticketgate), '--demo'] });
  await server.call('jira_comment_add_append', { issue_key: 'SHOP-1', body: 'Packed.' });
  const { review, approve } = await server.openReview();
  for (const path of ['/', '/app.js', '/app.css']) expect((await fetch(review.origin + path)).status).toBe(200);
  expect(await approve()).toMatchObject([{ state: 'success' }]);
});

/** Type-checks the example of the embedding guide that holds `mark`, and leaves it as `<name>.js`. */
function compileExample(name, mark) {
  const examples = readFileSync(join(installed, 'docs/embedding.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs);
  writeFileSync(join(project, `${name}.ts`), [...examples].find(([, code]) => code.includes(mark))[1]);
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: ['node'] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: [`${name}.ts`] }));
  run(process.execPath, [realpathSync('node_modules/typescript/bin/tsc')]);
}

test("the manual's test against ticketgate/sandbox type-checks and passes", () => {
  compileExample('rehearsal', 'ticketgate/sandbox');
  run(process.execPath, ['rehearsal.js']);
  expect(existsSync(join(project, 'test-data', 'operations.sqlite3'))).toBe(true);
});

test.each([
  ['is not installed', () => {}, 'Cannot find module'],
  [
    'was never compiled',
    (modules) => {
      for (const name of Object.keys(manifest.optionalDependencies)) {
        mkdirSync(join(modules, name));
        writeFileSync(join(modules, name, 'index.js'), "module.exports = function () { require('./addon.node'); };");
      }
    },
    'addon.node',
  ],
])('an SQLite that %s is explained in both languages', (_, prepare, cause) => {
  const bare = tempDir();
  cpSync(installed, join(bare, 'node_modules', 'ticketgate'), { recursive: true });
  prepare(join(bare, 'node_modules'));
  const program = `
    import { createGateway, describe } from 'ticketgate';
    const { review } = createGateway({ dataDir: 'data' });
    await review.state().catch(({ kind, note }) => console.log(kind, describe(note), describe(note, 'zh')));`;
  // The test runner's NODE_PATH could lead to the real one.
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: bare, env: {} });
  expect(String(output)).toMatch(/^storage SQLite did not load .*Install ticketgate again.*SQLite 未能加载/);
  expect(String(output)).toContain(cause);
});

/** Notes every file that a program loads. */
const LOAD_HOOK = `
  import { appendFileSync } from 'node:fs';
  export const load = (url, context, next) => (appendFileSync('loaded', url + '\\n'), next(url, context));`;

test("the manual's custom agent type-checks, sends only on a yes, and loads no MCP SDK, h3 or Preact", async () => {
  compileExample('agent', 'createInterface');
  writeFileSync(join(project, 'hook.js'), LOAD_HOOK);
  writeFileSync(join(project, 'watch.js'), "(await import('node:module')).register('./hook.js', import.meta.url);");

  const site = await onLoopback(new JiraStandIn());
  const env = { JIRA_URL: site.origin, JIRA_PERSONAL_TOKEN: jiraAccount.token };
  for (const [answer, outcome, writes] of [
    ['n', 'Declined at the prompt', 0],
    ['y', 'success', 1],
  ]) {
    const agent = startCli([], {
      home: project,
      env,
      program: [process.execPath, '--import', './watch.js', 'agent.js'],
    });
    await agent.waitFor(/Fixed in 2\.4.*Send\?/s);
    agent.stdin.write(`${answer}\n`);
    expect(await agent.ended).toMatchObject({ code: 0, stdout: expect.stringContaining(outcome) });
    expect(site.writes).toHaveLength(writes);
  }

  const loaded = readFileSync(join(project, 'loaded'), 'utf8')
    .split('\n')
    .filter((url) => url.includes('/ticketgate/'));
  const code = loaded.map((url) => readFileSync(new URL(url), 'utf8')).join();
  expect(code).toContain('operations.sqlite3');
  // Strings that those packages hold, which outlast bundling.
  for (const mark of ['notifications/initialized', 'HTTPError', 'dangerouslySetInnerHTML']) {
    expect(code.includes(mark), mark).toBe(false);
  }
});

test('a user gets fewer than 50 packages', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  expect(Object.values(packages).filter(({ dev }) => !dev).length).toBeLessThan(50);
});
