import { execFile } from 'node:child_process';
import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { tempDir } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';

const RESTART = /upgraded or removed while it was running\. Restart/;
const COMMENT = { issue_key: 'SHOP-1', body: 'Seen.' };

function install(part) {
  const root = tempDir();
  cpSync(join('dist', part), join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  return join(root, part);
}

test.each([
  ['before its first call', []],
  ['after a read', [['jira_query_issue', { issue_key: 'SHOP-1' }]]],
])('a server whose files go %s says to restart, each time, and works if they return', async (_, earlier) => {
  const installed = install('bin');
  const env = { JIRA_URL: (await onLoopback(new JiraStandIn())).origin, JIRA_PERSONAL_TOKEN: jiraAccount.token };
  const server = await startServer(env, { command: [process.execPath, join(installed, 'ticketgate.js')] });
  for (const [name, args] of earlier) await server.call(name, args);
  rmSync(installed, { recursive: true, maxRetries: 3 });
  for (const _ of [1, 2]) expect(await server.refusal('jira_comment_add_append', COMMENT)).toMatch(RESTART);
  expect(await server.refusal('jira_show_queue')).toMatch(RESTART);
  await expect(server.client.listPrompts()).rejects.toThrow(RESTART);
  cpSync('dist/bin', installed, { recursive: true });
  expect((await server.call('jira_comment_add_append', COMMENT)).state).toBe('queued');
});

test('so does the library', async () => {
  const installed = install('lib');
  const host = join(installed, '..', 'host.js');
  writeFileSync(
    host,
    `import { rmSync } from 'node:fs';
     import { createGateway } from './lib/index.js';
     const gateway = createGateway({ dataDir: ${JSON.stringify(tempDir())} });
     rmSync(${JSON.stringify(installed)}, { recursive: true });
     const codeOf = (error) => error.note.code;
     const { content } = await gateway.agent.callTool('getProducts');
     const codes = [await gateway.review.state().catch(codeOf), await gateway.agent.listPrompts().catch(codeOf)];
     console.log(JSON.stringify([content[0].text, ...codes]));
     await gateway.close();`,
  );
  const { stdout } = await promisify(execFile)(process.execPath, [host]);
  expect(JSON.parse(stdout)).toEqual([expect.stringMatching(RESTART), 'gate.upgraded', 'gate.upgraded']);
});
