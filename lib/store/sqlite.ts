import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { GateError, messageOf } from '../errors.ts';

const ADVICE: Record<string, string> = {
  BUSY: 'Another program is holding it; try again.',
  CORRUPT: 'It is damaged and was left as it is. The user should restore it or move it aside.',
  NOTADB: 'It is not a database and was left as it is. The user should restore it or move it aside.',
  FULL: 'The disk is full. The user should free some space.',
  IOERR: 'The disk is full or failing. The user should check it.',
};
const ACCESS_ADVICE = 'The user should make it and its directory writable, or set TICKETGATE_DATA_DIR.';

/** Opens a file that only its owner can read; SQLite gives its side files the same mode. */
export function openSqlite(file: string, busyTimeoutMs: number): Sqlite.Database {
  const Binding = loadBinding();
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    // `wx` never opens an existing file. Closing one would drop this process's locks on it.
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  return new Binding(file, { timeout: busyTimeoutMs });
}

/** Version 13 ships its binaries, which npm 12 needs, but crashes on Node 20. */
function loadBinding(): typeof Sqlite {
  const name = Number.parseInt(process.versions.node, 10) >= 22 ? 'better-sqlite3-next' : 'better-sqlite3';
  try {
    return createRequire(import.meta.url)(name);
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new GateError(
      'storage',
      `SQLite did not load (${cause}). The user should reinstall ticketgate with this Node.`,
    );
  }
}

export function isBusy(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

/** Runs `work`, and turns a fault of the file or disk into an error that says what to do. */
export function explained<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const [source, kind = ''] = codeOf(error).split('_');
    if (source !== 'SQLITE' && !(error as NodeJS.ErrnoException).syscall) throw error;
    const advice = ADVICE[source === 'ENOSPC' ? 'FULL' : kind] ?? ACCESS_ADVICE;
    throw new GateError('storage', `Cannot use ${file}: ${messageOf(error)}. ${advice}`);
  }
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code ?? '');
}
