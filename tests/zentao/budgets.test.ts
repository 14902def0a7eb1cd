import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { useZentao } from './support.ts';

const start = useZentao();

test('the whole tool list is within 4,000 tokens', () => {
  const tools = start().agent.listTools();
  expect(tools).toHaveLength(28);
  expect(countTokens(JSON.stringify(tools))).toBeLessThanOrEqual(4000);
});

test('the first health check is four requests with the sign-in', async () => {
  const { call, site } = start();
  expect(await call('healthCheck')).toMatchObject({ timeZone: 'Asia/Shanghai' });
  expect(site.visits).toHaveLength(4);
});

test.each([
  ['getBugDetail', { bugId: 101, images: false }, 400],
  ['getMyBugs', {}, 2570],
])('%s %j is within %i tokens, and two requests with the sign-in', async (tool, args, tokens) => {
  const { callTool, site } = start();
  const { content, isError } = await callTool(tool, args);
  expect(isError).toBeUndefined();
  expect(countTokens(content[0].text)).toBeLessThanOrEqual(tokens);
  expect(site.visits).toHaveLength(2);
});
