import type Sqlite from 'better-sqlite3';
import { explained, isBusy, openSqlite } from './sqlite.ts';

/**
 * The right to send, across every process that shares a data directory. It is an exclusive transaction on an empty
 * database, so the OS frees it when its holder dies.
 */
export class WriteLock {
  #sqlite: Sqlite.Database | undefined;

  constructor(private readonly file: string) {}

  /** Runs `work` under the lock. Resolves to false, at once, if someone else holds it. */
  async tryWith(work: () => Promise<void>): Promise<boolean> {
    if (!explained(this.file, () => this.#tryAcquire())) return false;
    try {
      await work();
      return true;
    } finally {
      this.#sqlite?.exec('ROLLBACK');
    }
  }

  close(): void {
    this.#sqlite?.close();
  }

  #tryAcquire(): boolean {
    this.#sqlite ??= openSqlite(this.file, 0);
    try {
      this.#sqlite.exec('BEGIN EXCLUSIVE');
      return true;
    } catch (error) {
      if (isBusy(error)) return false;
      throw error;
    }
  }
}
