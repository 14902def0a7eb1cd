import { existsSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { keysWithin } from '../model/operation.ts';
import { IdleMark } from './idle-mark.ts';
import { openSqlite } from './sqlite.ts';

const WATCH_MS = 1000;
const ANY_WORK = `SELECT 1 FROM operations WHERE state IN ('staged', 'executing', 'indeterminate')
  UNION ALL SELECT 1 FROM operations WHERE outdated IS NOT NULL AND +state = 'queued' AND retracted IS NULL`;
const ANY_ON_TARGET = 'SELECT 1 FROM operations WHERE target_key >= ? AND target_key < ? AND finished_at IS NULL';

/** Says whether the queue is worth opening. It loads no query builder, so that a server that only reads stays small. */
export class QueuePeek {
  readonly #idleMark: IdleMark;
  #sqlite: Sqlite.Database | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly file: string) {
    this.#idleMark = new IdleMark(file);
  }

  /** Calls `onWork` once there is something for a worker, approved elsewhere or left by a crash. */
  watch(onWork: () => void): void {
    this.#timer = setInterval(() => {
      if (this.#isMarkedIdle() || !this.#finds(ANY_WORK)) return;
      this.stopWatching();
      onWork();
    }, WATCH_MS).unref();
  }

  hasPendingOn(targetKey: string): boolean {
    return this.#finds(ANY_ON_TARGET, ...keysWithin(targetKey));
  }

  stopWatching(): void {
    clearInterval(this.#timer);
  }

  /** Call it after the queue has closed, which can change the file. It leaves the idle mark for the next server. */
  close(wasQueueOpen: boolean): void {
    const hasLooked = wasQueueOpen || this.#sqlite !== undefined;
    this.#sqlite?.close();
    this.#sqlite = undefined;
    if (hasLooked && existsSync(this.file) && !this.#isMarkedIdle()) this.#markIfIdle();
  }

  #isMarkedIdle(): boolean {
    try {
      return this.#idleMark.holds();
    } catch {
      return false;
    }
  }

  #markIfIdle(): void {
    try {
      const sqlite = openSqlite(this.file, 0);
      try {
        sqlite.transaction(() => sqlite.prepare(ANY_WORK).get() ?? this.#idleMark.set()).immediate();
      } finally {
        sqlite.close();
      }
    } catch {
      // Another server is writing, or the file is unusable. The next server will look for itself.
    }
  }

  #finds(query: string, ...values: string[]): boolean {
    if (!existsSync(this.file)) return false;
    try {
      this.#sqlite ??= openSqlite(this.file, WATCH_MS);
      return this.#sqlite.prepare(query).get(...values) !== undefined;
    } catch {
      // Opening the queue sets the file up, or says what is wrong with it.
      return true;
    }
  }
}
