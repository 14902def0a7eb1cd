// An agent that reports progress and waits to be cancelled. Run as a program, it serves itself over stdio.
import { once } from 'node:events';
import { serveStdio } from '../../bin/mcp/stdio.ts';

export function scriptedAgent() {
  const seen = [];
  const untilCancelled = async (name, { signal }) => {
    seen.push(`${name} began`);
    await once(signal, 'abort');
    seen.push(`${name} cancelled`);
    return '';
  };
  return {
    instructions: '',
    close() {},
    readResource: untilCancelled,
    getPrompt: (name, _args, options) => untilCancelled(name, options),
    async callTool(name, args, options) {
      if (name === 'wait') await untilCancelled(name, options);
      if (name === 'count') for (const done of [1, 2]) options.onProgress?.(done, 2);
      // A client drops progress that it reads together with the reply.
      while (args?.until && !seen.includes(args.until)) await new Promise((resolve) => setTimeout(resolve, 10));
      if (name === 'note') seen.push(args.text);
      const text = JSON.stringify({ seen, isWatched: options.onProgress !== undefined, length: args?.body?.length });
      return { content: [{ type: 'text', text }] };
    },
  };
}

if (process.argv[1] === import.meta.filename) await serveStdio(scriptedAgent());
