// The system's Firefox, over WebDriver BiDi. Playwright cannot drive it: it sends commands that an ESR lacks.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { tempDir } from './gateway.ts';

const KEYS = { Shift: '\uE008', Control: '\uE009', Enter: '\uE007', Escape: '\uE00C' };

export function findFirefox() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return ['firefox-esr', 'firefox'].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Starts it with an empty profile, until the test ends. Gives a function that sends one command. */
async function connect(onEvent) {
  const home = tempDir();
  const flags = ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0'];
  const firefox = spawn(findFirefox(), flags, {
    env: { ...process.env, HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(firefox, 'exit');
  onTestFinished(async () => {
    firefox.kill();
    await exited;
  });
  let address: string | undefined;
  for await (const line of createInterface(firefox.stderr)) {
    address = /BiDi listening on (\S+)/.exec(line)?.[1];
    if (address) break;
  }
  firefox.stderr.resume();
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  socket.on('message', (data) => JSON.parse(data).type === 'event' && onEvent(JSON.parse(data).params));

  let count = 0;
  return async (method, params) => {
    const id = ++count;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [data] of on(socket, 'message')) {
      const reply = JSON.parse(data);
      if (reply.id !== id) continue;
      if (reply.type === 'error') throw new Error(`${method}: ${reply.message}`);
      return reply.result;
    }
  };
}

/** A tab on the link that `newLink` gives once Firefox has started, with a real pointer and keyboard. `errors` collects what the page throws. */
export async function openInFirefox(newLink, viewport) {
  const errors = [];
  const send = await connect(({ type, text }) => type === 'javascript' && errors.push(text));
  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport });
  await send('browsingContext.navigate', { context, url: await newLink(), wait: 'interactive' });

  const evaluate = async (expression) => {
    const json = `JSON.stringify((${expression}) ?? null)`;
    const reply = await send('script.evaluate', { expression: json, target: { context }, awaitPromise: false });
    if (reply.type === 'exception') throw new Error(reply.exceptionDetails.text);
    return JSON.parse(reply.result.value);
  };
  const all = (selector) => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
  const count = (selector) => evaluate(`${all(selector)}.length`);
  const waitFor = (selector, n?) =>
    vi.waitFor(
      async () => {
        const found = await count(selector);
        if (n === undefined ? found === 0 : found !== n) throw new Error(`${found} of ${selector}`);
      },
      { timeout: 40_000, interval: 100 },
    );
  const act = (source) => send('input.performActions', { context, actions: [source] });
  const keys = (type, names) =>
    act({ type: 'key', id: 'keyboard', actions: names.map((name) => ({ type, value: KEYS[name] ?? name })) });

  return {
    errors,
    waitFor,
    /** Each is a key, or a chord such as `Control+Enter`. */
    async press(...chords) {
      for (const names of chords.map((chord) => chord.split('+'))) {
        await keys('keyDown', names);
        await keys('keyUp', names.toReversed());
      }
    },
    async click(selector, ...held) {
      await waitFor(selector);
      await evaluate(`${all(selector)}[0].scrollIntoView({ block: 'center' })`);
      const { x, y, width, height } = await evaluate(`${all(selector)}[0].getBoundingClientRect()`);
      const move = { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      const button = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await keys('keyDown', held);
      await act({ type: 'pointer', id: 'mouse', actions: [move, ...button] });
      await keys('keyUp', held);
    },
  };
}
