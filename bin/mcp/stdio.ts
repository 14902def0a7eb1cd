import { Transform } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Agent } from '../../lib/agent/agent.ts';
import { MessageBuffer } from './message-buffer.ts';
import { mcpServer } from './server.ts';

/** Serves one client, and resolves when it has gone. */
export async function serveStdio(agent: Agent): Promise<void> {
  const lines = wholeLines((refusal) => process.stdout.write(`${JSON.stringify(refusal)}\n`));
  // At its own limit the SDK would close the connection.
  const transport = new StdioServerTransport(lines, process.stdout, { maxBufferSize: Number.POSITIVE_INFINITY });
  await mcpServer(agent).connect(transport);
  await new Promise((resolve) => {
    process.stdin.once('error', resolve).pipe(lines).once('end', resolve);
    process.stdout.on('error', resolve);
  });
}

/** Passes on each line that is short enough, and has the others refused. */
function wholeLines(refuse: (refusal: object) => void): Transform {
  let line = new MessageBuffer();
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      let rest = chunk;
      for (let end = rest.indexOf('\n'); end >= 0; end = rest.indexOf('\n')) {
        line.add(rest.subarray(0, end + 1));
        const message = line.finish();
        if ('bytes' in message) this.push(message.bytes);
        else refuse(message.refusal);
        line = new MessageBuffer();
        rest = rest.subarray(end + 1);
      }
      line.add(rest);
      done();
    },
  });
}
