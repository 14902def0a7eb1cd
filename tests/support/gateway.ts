import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createGateway } from '../../lib/index.ts';
import { systemClock } from '../../lib/model/clock.ts';

/** True time, but pauses are cut to a twentieth. A test of lag or of waiting passes `clock: undefined`. */
const hurriedClock = { now: () => Date.now(), sleep: (ms, signal) => systemClock.sleep(ms / 20, signal) };

export function tempDir() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'ticketgate-test-')));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** `call` gives a tool's parsed reply and throws on failure; `refusal` gives its error text and throws on success. */
export function toolsOf(callTool) {
  const expecting = async (isError, name, args) => {
    const result = await callTool(name, args);
    const { text } = result.content[0];
    if (Boolean(result.isError) !== isError)
      throw new Error(`${name} ${isError ? 'was not refused' : 'failed'}: ${text}`);
    return JSON.parse(text);
  };
  return {
    callTool,
    call: (name, args = {}) => expecting(false, name, args),
    refusal: async (name, args = {}) => (await expecting(true, name, args)).error,
  };
}

/** What a person does on the page, over anything shaped like `Review`. */
export function reviewerOf(review) {
  const revision = async (list) => (await review.state()).revisions[list];
  const idle = () =>
    vi.waitUntil(
      async () => (await review.state()).execution.every(({ state }) => !['staged', 'executing'].includes(state)),
      {
        timeout: 30_000,
        interval: 10,
      },
    );
  /** Approves the named operations, or all that are queued. */
  const submit = async (...ids) => {
    const { queue, revisions } = await review.state();
    const chosen = queue.filter(({ id }) => ids.length === 0 || ids.includes(id));
    const operations = chosen.map(({ id, digest }) => ({ id, digest }));
    await review.submit({ revision: revisions.queue, operations, confirmHighRisk: chosen.map(({ id }) => id) });
    return chosen.map(({ id }) => id);
  };
  return {
    idle,
    submit,
    /** Submits, waits for the worker, and returns the operations as they ended. */
    async approve(...ids) {
      const submitted = await submit(...ids);
      await idle();
      return Promise.all(submitted.map((id) => review.operation(id)));
    },
    cancel: async (ids, reason) => review.cancel({ revision: await revision('queue'), ids, reason }),
    edit: async (id, changes) => review.edit({ revision: await revision('queue'), id, arguments: changes }),
    restore: async (...ids) => review.restore({ revision: await revision('queue'), ids }),
    move: async (id, after, detach?) => review.reorder({ revision: await revision('queue'), id, after, detach }),
    evidence: (id) =>
      vi.waitUntil(async () => (await review.operation(id)).evidence, { timeout: 30_000, interval: 10 }),
    verdict: async (id, verdict, createdKey) =>
      review.resolveIndeterminate({ revision: await revision('execution'), id, verdict, createdKey }),
    async resolveHeld(action, ...ids) {
      await review.resolveHeld({ revision: await revision('execution'), ids, action });
      await idle();
    },
  };
}

/** A gateway in this process, on a fresh data directory unless one is given. Closed when the test ends. */
export function startGateway(options) {
  const dataDir = options.dataDir ?? join(tempDir(), 'data');
  const gateway = createGateway({ clock: hurriedClock, ...options, dataDir });
  onTestFinished(() => gateway.close());
  const tools = toolsOf(gateway.agent.callTool);
  const reviewer = reviewerOf(gateway.review);
  return {
    ...gateway,
    ...tools,
    ...reviewer,
    dataDir,
    /** Queues one write, approves it, and returns the operation as it ended. */
    write: async (name, args) => (await reviewer.approve((await tools.call(name, args)).operation_id))[0],
  };
}

/** A `{ columns, rows }` reply as objects. */
export function recordsOf({ columns, rows }) {
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}
