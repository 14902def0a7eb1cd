import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { englishOnly, GateError, messageOf } from '../model/errors.ts';
import { note, type storeMessages } from './messages.ts';

/** By SQLite's result code. The rest are matters of access. */
const ADVICE: Record<string, keyof typeof storeMessages> = {
  BUSY: 'store.busy',
  CORRUPT: 'store.damaged',
  NOTADB: 'store.damaged',
  ERROR: 'store.damaged',
  FULL: 'store.full',
  IOERR: 'store.full',
};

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
    throw englishOnly(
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
    const advice = note(ADVICE[source === 'ENOSPC' ? 'FULL' : kind] ?? 'store.unwritable');
    throw new GateError('storage', note('store.unusable', { file, detail: messageOf(error), advice }));
  }
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code ?? '');
}
