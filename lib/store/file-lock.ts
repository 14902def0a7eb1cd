import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { explained, isBusy, openSqlite } from './sqlite.ts';

const RETRY_MS = 5;

/**
 * A lock across every process that shares a data directory. It is an exclusive transaction on an empty database, so
 * the OS frees it when its holder dies.
 */
export class FileLock {
  #sqlite: Sqlite.Database | undefined;

  constructor(private readonly file: string) {}

  /** False, at once, if someone else holds it. */
  tryAcquire(): boolean {
    return explained(this.file, () => {
      this.#sqlite ??= openSqlite(this.file, 0);
      try {
        this.#sqlite.exec('BEGIN EXCLUSIVE');
        return true;
      } catch (error) {
        if (isBusy(error)) return false;
        throw error;
      }
    });
  }

  async acquire(): Promise<void> {
    while (!this.tryAcquire()) await sleep(RETRY_MS);
  }

  release(): void {
    this.#sqlite?.exec('ROLLBACK');
  }

  /** Releases it too. */
  close(): void {
    this.#sqlite?.close();
  }
}

/** Runs `work` when no other process is running any under this file. If the file is unusable, it runs at once. */
export async function inTurn<T>(file: string, work: () => Promise<T>): Promise<T> {
  const lock = new FileLock(file);
  await lock.acquire().catch(() => {});
  return work().finally(() => lock.close());
}
