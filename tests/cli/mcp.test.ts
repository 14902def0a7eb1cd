import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { stderrLogger } from '../../bin/logger.ts';
import { serveHttp } from '../../bin/mcp/http.ts';
import { LONGEST_MESSAGE_BYTES, MessageBuffer } from '../../bin/mcp/message-buffer.ts';
import { toolsOf } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { scriptedAgent } from './scripted-agent.ts';

async function overStdio() {
  const command = [process.execPath, '--import', 'tsx', 'tests/cli/scripted-agent.ts'];
  return (await startServer({}, { command, cwd: process.cwd() })).client;
}

async function overHttp(options?) {
  const server = await serveHttp(scriptedAgent, { host: '127.0.0.1', port: 0 }, stderrLogger('error'));
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(server.url), options));
  onTestFinished(() => client.close().then(server.close));
  return client;
}

const toolsOn = (client, options?) =>
  toolsOf((name, args) => client.callTool({ name, arguments: args }, undefined, options));

describe.each([
  ['stdio', overStdio],
  ['HTTP', overHttp],
])('over %s', (_, connect) => {
  test('a 10.5 MB argument is refused, and the next call is answered', async () => {
    const { call, refusal } = toolsOn(await connect());
    expect(await refusal('look', { body: 'x'.repeat(10.5 * 2 ** 20), id: 99 })).toMatch(
      /over 10 MB, so nothing was done/,
    );
    expect((await call('look', { body: 'x'.repeat(9 * 2 ** 20) })).length).toBe(9 * 2 ** 20);
  });

  test('progress reaches a client that asked for it, before the reply', async () => {
    const client = await connect();
    expect((await toolsOn(client).call('count')).isWatched).toBe(false);
    const reports = [];
    const counting = toolsOn(client, { onprogress: (report) => reports.push(report) }).call('count', {
      until: 'heard',
    });
    await expect
      .poll(() => reports, { timeout: 20_000 })
      .toEqual([
        { progress: 1, total: 2 },
        { progress: 2, total: 2 },
      ]);
    await toolsOn(client).call('note', { text: 'heard' });
    expect((await counting).isWatched).toBe(true);
  });

  test("a client's cancellation reaches every kind of call", async () => {
    const client = await connect();
    const calls = {
      wait: (options) => client.callTool({ name: 'wait' }, undefined, options),
      'a://resource': (options) => client.readResource({ uri: 'a://resource' }, options),
      prompt: (options) => client.getPrompt({ name: 'prompt' }, options),
    };
    for (const [name, start] of Object.entries(calls)) {
      const controller = new AbortController();
      const ending = start({ signal: controller.signal }).catch(() => {});
      await toolsOn(client).call('look', { until: `${name} began` });
      controller.abort();
      await ending;
      expect((await toolsOn(client).call('look', { until: `${name} cancelled` })).seen.at(-1)).toBe(
        `${name} cancelled`,
      );
    }
  });
});

test('over HTTP, a call that wants no progress is answered in plain JSON, whatever its text', async () => {
  const watched = vi.fn(fetch);
  const text = 'a\u2028\ndata: {"progressToken"';
  expect((await toolsOn(await overHttp({ fetch: watched })).call('note', { text })).seen).toEqual([text]);
  const call = watched.mock.calls.findIndex(([, { body }]) => body?.includes('tools/call'));
  expect((await watched.mock.results[call].value).headers.get('content-type')).toBe('application/json');
});

test('over HTTP, a cancelled call gives up its connection and keeps its session', async () => {
  const watched = vi.fn(fetch);
  const client = await overHttp({ fetch: watched });
  const controller = new AbortController();
  client.callTool({ name: 'wait' }, undefined, { signal: controller.signal }).catch(() => {});
  await toolsOn(client).call('look', { until: 'wait began' });
  controller.abort();
  const call = watched.mock.calls.findIndex(([, { body }]) => body?.includes('"wait"'));
  expect((await watched.mock.results[call].value).status).toBe(202);
  expect((await toolsOn(client).call('look')).seen).toContain('wait cancelled');
});

test('the refusal of a long message finds its id, first or last, whatever is nested', () => {
  const filler = Buffer.alloc(LONGEST_MESSAGE_BYTES, 'x');
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\{}[]禅,:') });
  fc.assert(
    fc.property(fc.oneof(fc.nat(), awkward), awkward, fc.boolean(), (id, text, isFirst) => {
      const params = { id: -1, list: [{ text }], body: 'FILLER' };
      const [head, tail] = JSON.stringify(isFirst ? { id, params } : { params, id }).split('FILLER');
      const message = new MessageBuffer();
      for (const chunk of [Buffer.from(head), filler, ...[...Buffer.from(tail)].map((byte) => Buffer.of(byte))])
        message.add(chunk);
      expect(message.finish().refusal.id).toBe(id);
    }),
    { seed: 1, numRuns: 10 },
  );
});
