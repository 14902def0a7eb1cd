import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { commandLine } from '../../bin/command-line.ts';
import { BUILT_SERVER } from '../../scripts/harness/server-process.ts';
import { isInstalled } from '../http/network.ts';
import { tempDir } from '../support/gateway.ts';

/** The built command, in an empty home directory and an environment of its own. */
export function startCli(args, { env = {}, home = tempDir(), program = [process.execPath, BUILT_SERVER] } = {}) {
  const [command, ...rest] = [...program, ...args];
  const child = spawn(command, rest, { cwd: home, env: { HOME: home, PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = () => {
    child.kill();
    return ended;
  };
  onTestFinished(async () => void (await stop()));
  const waitFor = (pattern) =>
    vi
      .waitUntil(() => (output.stdout + output.stderr).match(pattern), { timeout: 30_000 })
      .catch(() => Promise.reject(new Error(`No ${pattern} in:\n${output.stdout}${output.stderr}`)));
  return { stdin: child.stdin, ended, stop, waitFor };
}

/** Runs it to its end, with one answer on each line of its input. */
export function runCli(args, { answers = [], ...options } = {}) {
  const { stdin, ended } = startCli(args, options);
  stdin.on('error', () => {}).end(answers.map((answer) => `${answer}\n`).join(''));
  return ended;
}

/** util-linux's `script` gives a command a real terminal. */
export const terminalIsAvailable = process.platform === 'linux' && isInstalled('script');

export function startInTerminal(args, options?) {
  const command = commandLine(['exec', process.execPath, BUILT_SERVER, ...args.split(' ')]);
  return startCli([], { ...options, program: ['script', '--quiet', '--return', '--command', command, '/dev/null'] });
}
