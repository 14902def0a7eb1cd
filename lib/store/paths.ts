import { join } from 'node:path';

export function dataFiles(dataDir: string) {
  return {
    operations: join(dataDir, 'operations.sqlite3'),
    callLog: join(dataDir, 'mcp_logs.sqlite3'),
    lock: join(dataDir, 'worker.lock'),
    siteLock: (baseUrl: string) => join(dataDir, `${baseUrl.replace(/\W+/g, '-').slice(0, 100)}.lock`),
  };
}
