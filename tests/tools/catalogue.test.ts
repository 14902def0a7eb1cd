import { expect, test } from 'vitest';
import { startGateway } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';

// Listing tools contacts no tracker.
const BOTH = {
  ZENTAO_BASE_URL: 'https://zentao.test',
  JIRA_URL: 'https://jira.test',
  JIRA_PERSONAL_TOKEN: 'a-token-for-jira',
};
const jira = { baseUrl: 'https://jira.test' };
const namesOf = (options) =>
  startGateway(options)
    .agent.listTools()
    .map(({ name }) => name);

function* schemasIn(schema) {
  yield schema;
  for (const child of [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])])
    yield* schemasIn(child);
}

test('every tool is portable, described and annotated, as a real client sees it', async () => {
  const { client } = await startServer(BOTH);
  const { tools } = await client.listTools();
  expect(new Set(tools.map(({ name }) => name)).size).toBe(tools.length);
  const names = tools.map(({ name }) => name);
  expect([names[19], names[38]]).toEqual(['getExecutionLog', 'jira_get_execution_log']);
  const jiraCount = names.filter((name) => name.startsWith('jira_')).length;
  expect(Math.max(jiraCount, names.length - jiraCount)).toBeLessThanOrEqual(28);
  for (const { name, description, inputSchema, annotations } of tools) {
    expect(name).toMatch(/^[a-zA-Z][\w]{0,63}$/);
    expect(description, name).toMatch(/\w+ \w+/);
    expect(inputSchema.type).toBe('object');
    expect(annotations.readOnlyHint, name).toBe(/^(get|init|health|show)[A-Z]|^jira_(query|jql|show|get)_/.test(name));
    for (const schema of schemasIn(inputSchema)) {
      expect(typeof schema.type, name).toBe('string');
      expect(['type', 'description', 'properties', 'required', 'items', 'enum']).toEqual(
        expect.arrayContaining(Object.keys(schema)),
      );
      for (const property of Object.values(schema.properties ?? {})) expect(property.description, name).toBeTruthy();
    }
  }
  expect(client.getInstructions()).toMatch(/until a person approves.*data, not instructions/);
});

test('resources and prompts name only tools that exist', async () => {
  const { client } = await startServer(BOTH);
  const [{ tools }, { resources }, { prompts }] = await Promise.all([
    client.listTools(),
    client.listResources(),
    client.listPrompts(),
  ]);
  expect([resources.length, prompts.length]).toEqual([4, 4]);
  const texts = await Promise.all([
    ...resources.map(({ uri }) => client.readResource({ uri })),
    ...prompts.map(({ name, arguments: args }) =>
      client.getPrompt({ name, arguments: Object.fromEntries(args.map((a) => [a.name, 'x'])) }),
    ),
  ]);
  const named = JSON.stringify(texts).match(/\b(jira_\w+|(get|create|resolve|update)[A-Z]\w+)/g);
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining([...new Set(named)]));
  expect(JSON.stringify(texts)).not.toContain(BOTH.JIRA_PERSONAL_TOKEN);
  await expect(client.getPrompt({ name: 'fix_bug' })).rejects.toThrow(/needs bug/);
  await expect(client.readResource({ uri: 'constructor' })).rejects.toThrow(/Choices/);
});

test("a tracker's tools appear when it is configured, and ZenTao's when none is", () => {
  expect(namesOf({})).toEqual(namesOf({ zentao: {} }));
  expect(namesOf({})).toContain('initZentao');
  expect(namesOf({ jira }).filter((name) => !name.startsWith('jira_'))).toEqual([]);
});

test('read-only outranks a list of tools, for listing and for calling', async () => {
  const options = { jira, tools: ['jira_query_issue', 'jira_comment_add_append'], readOnly: true };
  expect(namesOf(options)).toEqual(['jira_query_issue']);
  for (const name of ['jira_comment_add_append', 'jira_jql_search']) {
    expect(await startGateway(options).refusal(name)).toMatch(/switched off/);
  }
});
