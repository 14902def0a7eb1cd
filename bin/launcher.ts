#!/usr/bin/env node
// The installed command. It loads the bundle's chunks as `require` would, but keeps V8's compiled code beside each, as
// Python keeps .pyc files: compiling is most of a start. Node 20 has no such cache of its own.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** Set by the build. */
declare const MAIN_CHUNK: string;

/** V8 compiles a function when it first runs, so the cache is saved once a chunk has done its first work. */
const SAVE_AFTER_MS = 1000;

const chunks = new Map<string, { exports: object }>();
const unsaved = new Map<string, Script>();

function load(file: string): object {
  const known = chunks.get(file);
  if (known) return known.exports;

  const cacheFile = `${file}.${process.version}-${process.arch}.cache`;
  const cachedData = ifPossible(() => readFileSync(cacheFile));
  const script = new Script(sourceOf(file), { filename: file, cachedData });
  if (script.cachedDataRejected !== false) {
    unsaved.set(cacheFile, script);
    setTimeout(save, SAVE_AFTER_MS).unref();
  }
  const requireHere = (name: string) => (name.startsWith('.') ? load(join(dirname(file), name)) : require(name));
  const chunk = { exports: {} };
  chunks.set(file, chunk);
  try {
    script.runInThisContext()(chunk, chunk.exports, requireHere, file);
  } catch (error) {
    // Or the next to ask would get a chunk with no exports.
    chunks.delete(file);
    throw error;
  }
  return chunk.exports;
}

/** A chunk's name holds its hash, so an upgrade never swaps one under us: it only takes it away. */
function sourceOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    const gone = new Error('ticketgate was upgraded or removed while it was running. Restart it.');
    // As `import()` says it, for the library's sake.
    throw Object.assign(gone, { code: 'ERR_MODULE_NOT_FOUND' });
  }
}

function save(): void {
  for (const [cacheFile, script] of unsaved) {
    ifPossible(() => {
      // Several servers may start at once, and none may read half a file.
      const partial = `${cacheFile}.${process.pid}.cache`;
      writeFileSync(partial, script.createCachedData());
      renameSync(partial, cacheFile);
    });
  }
  unsaved.clear();
}

/** Without a cache, as in a read-only install, everything works and starts a little later. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

process.on('exit', save);
load(join(__dirname, MAIN_CHUNK));
