import { existsSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { openSqlite } from './sqlite.ts';

const WATCH_MS = 1000;
const ANY_WORK = "SELECT 1 FROM operations WHERE state IN ('staged', 'executing', 'indeterminate')";

/**
 * Calls `onWork` once there is something for a worker, approved elsewhere or left by a crash. It loads neither the
 * queue nor the query builder, so that a server that only reads stays small. Returns the way to stop.
 */
export function watchForWork(file: string, onWork: () => void): () => void {
  let sqlite: Sqlite.Database | undefined;
  const hasWork = () => {
    try {
      sqlite ??= openSqlite(file, WATCH_MS);
      return sqlite.prepare(ANY_WORK).get() !== undefined;
    } catch {
      // Opening the queue sets the file up, or says what is wrong with it.
      return true;
    }
  };
  const stop = () => {
    clearInterval(timer);
    sqlite?.close();
  };
  const timer = setInterval(() => {
    if (!existsSync(file) || !hasWork()) return;
    stop();
    onWork();
  }, WATCH_MS).unref();
  return stop;
}
