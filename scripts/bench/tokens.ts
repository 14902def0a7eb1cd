import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { createGateway, type Gateway } from '../../lib/index.ts';
import { textOf } from './desk.ts';
import { report } from './measure.ts';
import { startWorld } from './world.ts';

type Row = Record<string, string | number>;

async function replyTokens({ agent }: Gateway, tool: string, args: Record<string, unknown> = {}): Promise<number> {
  return countTokens(textOf(tool, await agent.callTool(tool, args)));
}

export async function benchTokens(): Promise<void> {
  const world = await startWorld(1);
  const rows: Row[] = [];
  for (const [tracker, options] of Object.entries(world.options)) {
    const gateway = createGateway({ dataDir: world.newHome(), [tracker]: options });
    const tools = gateway.agent.listTools();
    rows.push({ What: `All ${tools.length} ${tracker} tools`, Tokens: countTokens(JSON.stringify(tools)) });
    await gateway.close();
  }
  for (const [What, tool] of [
    ['29 products', 'getProducts'],
    ['My 75 active bugs', 'getMyBugs'],
  ] as const) {
    const gateway = createGateway({ dataDir: world.newHome(), ...world.options });
    const Tokens = await replyTokens(gateway, tool);
    rows.push({ What, Tokens, Data: 'stand-in', 'Requests, with sign-in': world.zentao.visits.splice(0).length });
    await gateway.close();
  }
  const reference = process.env.TICKETGATE_REFERENCE_DIR;
  if (reference) rows.push(...(await recordedRows(reference, world.newHome())));
  else console.log('\nSet TICKETGATE_REFERENCE_DIR for the rows that replay recordings.');
  await world.close();

  const { packages }: { packages: Record<string, { dev?: boolean }> } = JSON.parse(
    readFileSync('package-lock.json', 'utf8'),
  );
  report('Tokens (o200k)', rows);
  console.log(`\nInstalled packages, ticketgate included: ${Object.values(packages).filter(({ dev }) => !dev).length}`);
}

async function recordedRows(reference: string, dataDir: string): Promise<Row[]> {
  const recording = (name: string) => JSON.parse(readFileSync(join(reference, `${name}.json`), 'utf8'));
  const { issues }: { issues: { key: string }[] } = recording('jira/recordings/search-page-all-fields');
  const replies: Record<string, unknown> = {
    myself: { name: 'me' },
    'KAFKA-17853': issues.find(({ key }) => key === 'KAFKA-17853'),
    search: { total: 119, issues: [...issues, recording('jira/recordings/issue-subtasks-links')] },
    110: recording('zentao/recordings/22.4/bug-detail').response.body,
    configurations: recording('zentao/recordings/22.4/configs').response.body,
  };
  const site = { baseUrl: 'https://recorded.test', token: 'recorded-token' };
  const replay = async (url: unknown) =>
    Response.json(replies[new URL(String(url)).pathname.split('/').at(-1) ?? ''] ?? []);
  const gateway = createGateway({ dataDir, jira: site, zentao: site, fetch: replay });
  const row = async (What: string, tool: string, args: Record<string, unknown>) => ({
    What,
    Tokens: await replyTokens(gateway, tool, args),
    Data: 'recorded',
  });
  const rows = [
    await row('A ZenTao bug with comments', 'getBugDetail', { bugId: 110, images: false }),
    await row('A Jira issue with its 10 comments', 'jira_query_issue', { issue_key: 'KAFKA-17853' }),
    await row('A Jira search of 20', 'jira_jql_search', { jql: 'order by key' }),
  ];
  await gateway.close();
  return rows;
}
