import { readFile, realpath, stat } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { GateError } from '../../model/errors.ts';
import { limits, megabytes } from '../../model/limits.ts';
import type { CommonOptions } from '../../model/options.ts';
import { assertReadable, type FileRules } from '../../policy/file-access.ts';
import { note } from '../messages.ts';

export async function fileRulesOf({ fileRoots, dataDir, protectedPaths = [] }: CommonOptions): Promise<FileRules> {
  const real = (paths: string[]) => Promise.all(paths.map((path) => realpath(path).catch(() => resolve(path))));
  return {
    roots: fileRoots && (await real(fileRoots)),
    forbidden: await real([dataDir, ...protectedPaths]),
    usual: await real([process.cwd(), tmpdir()]),
  };
}

/** Reads a file that an agent named, judged by its real path. */
export async function readLocalFile(givenPath: string, rules: FileRules): Promise<{ path: string; bytes: Buffer }> {
  const absolute = resolve(givenPath.replace(/^~(?=[/\\])/, homedir));
  try {
    const path = await realpath(absolute);
    assertReadable(path, rules);
    const info = await stat(path);
    if (!info.isFile()) throw new GateError('input', note('file.notRegular', { path }));
    assertFileFits(path, info.size);
    // System files such as a process's environment claim to be empty, and are not.
    if (info.size === 0) throw new GateError('input', note('file.empty', { path }));
    const bytes = await readFile(path);
    if (bytes.length !== info.size) throw new GateError('input', note('file.changing', { path }));
    return { path, bytes };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new GateError(
      'input',
      note(code === 'ENOENT' ? 'file.missing' : 'file.unreadable', { path: absolute, code }),
    );
  }
}

export function assertFileFits(name: string, size: number): void {
  if (size <= limits.fileBytes) return;
  throw new GateError(
    'input',
    note('file.overLimit', { name, size: megabytes(size), limit: megabytes(limits.fileBytes) }),
  );
}
