import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { residentMb } from './measure.ts';

interface Answer {
  id?: number;
  result?: { isError?: boolean };
  error?: unknown;
}

/** MCP over stdio with no SDK, so that a client's own work does not count against the server. */
export function spawnServer([program = '', ...args]: string[], env: Record<string, string>) {
  const child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  const waiting = new Map<number | undefined, (answer: Answer) => void>();
  createInterface(child.stdout).on('line', (line) => {
    const answer: Answer = JSON.parse(line);
    waiting.get(answer.id)?.(answer);
  });
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  async function ask(method: string, params: object = {}): Promise<void> {
    const id = waiting.size + 1;
    const answer = await new Promise<Answer>((resolve) => {
      waiting.set(id, resolve);
      send({ id, method, params });
    });
    if (answer.error || answer.result?.isError) throw new Error(`${method}: ${JSON.stringify(answer)}`);
  }

  return {
    ask,
    async connect() {
      await ask('initialize', {
        protocolVersion: '2025-06-18',
        capabilities: {},
        clientInfo: { name: 'bench', version: '1' },
      });
      send({ method: 'notifications/initialized' });
    },
    residentMb: () => residentMb(child.pid),
    async close() {
      child.kill();
      await exited;
    },
  };
}
