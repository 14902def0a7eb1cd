import type { Logger, LogLevel } from '../lib/index.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** Writes to stderr, because stdout carries MCP. */
export function stderrLogger(threshold: (typeof LOG_LEVELS)[number]): Logger {
  const at = (level: LogLevel) => (message: string) => {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(threshold)) return;
    // Unlike a bare write, this does not throw once the client has closed the pipe.
    console.error(`${new Date().toISOString()} ${level} ${message}`);
  };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
