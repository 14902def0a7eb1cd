import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { GateError, messageOf } from '../model/errors.ts';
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

let binding: typeof Sqlite | undefined;

/** Opens a file that only its owner can read; SQLite gives its side files the same mode. */
export function openSqlite(file: string, busyTimeoutMs: number): Sqlite.Database {
  binding ??= loadBinding();
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    // `wx` never opens an existing file. Closing one would drop this process's locks on it.
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  return new binding(file, { timeout: busyTimeoutMs });
}

/** Version 13 ships its binaries, which npm 12 needs, but crashes without Node-API 10: before Node 22.14. */
function bindingFor(nodeApi: number): string {
  return nodeApi >= 10 ? 'better-sqlite3-next' : 'better-sqlite3';
}

function loadBinding(): typeof Sqlite {
  try {
    const Binding: typeof Sqlite = createRequire(import.meta.url)(bindingFor(Number(process.versions.napi)));
    // The compiled part, which may be missing or made for another Node, loads only when a database opens.
    new Binding(':memory:').close();
    return Binding;
  } catch (error) {
    const [detail = ''] = messageOf(error).split(/\n| Tried:/);
    throw new GateError('storage', note('store.noSqlite', { detail, node: process.version }));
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
