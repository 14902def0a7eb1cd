import { existsSync, mkdirSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CommandError } from '../command-error.ts';
import { assignment, LINE_BREAK, nameOn, readConfigText } from '../settings/config-file.ts';
import type { Texts } from '../settings/names.ts';

/** Sets some settings, removes those given as undefined, and keeps every other line. Only the owner can read it. */
export function saveConfig(file: string, changes: Texts): void {
  const existing = readConfigText(file)?.trimEnd().split(LINE_BREAK) ?? ["# ticketgate's settings"];
  const kept = existing.filter((line) => !((nameOn(line) ?? '') in changes));
  const added = Object.entries(changes).flatMap(([name, value]) => (value ? assignment(name, value) : []));
  try {
    const target = existsSync(file) ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}`;
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${[...kept, ...added].join('\n')}\n`, { mode: 0o600, flag: 'wx' });
    renameSync(draft, target);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot write ${file} (${code}). Name another with --config.`);
  }
}
