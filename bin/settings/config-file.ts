import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { CommandError } from '../command-error.ts';
import { FAMILIAR, readers, type Texts } from './names.ts';

export function userPaths() {
  const { config, data } = envPaths('ticketgate', { suffix: '' });
  return { configDir: config, configFile: join(config, 'config.env'), dataDir: data };
}

/** Undefined when there is no such file. */
export function readConfigText(file: string): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    throw new CommandError(syscall ? `Cannot read ${file} (${code}).` : `Save ${file} as UTF-8.`);
  }
}

export const LINE_BREAK = /\r\n|\r|\n/;
const ASSIGNMENT = /^\s*(?:export\s+)?([\w.-]+)\s*=(.*)$/s;
const QUOTED = /^\s*(['"`])((?:\1\1|(?!\1).)*)\1\s*(?:#.*)?$/s;

/** The setting that a line assigns to. */
export function nameOn(line: string): string | undefined {
  return ASSIGNMENT.exec(line)?.[1]?.toUpperCase();
}

/**
 * `.env` syntax with no escapes or expansion. The usual parsers cut `a#b` short, break `"C:\new"` into two lines and
 * skip what they cannot read, and a misread password locks an account.
 */
export function parseConfig(content: string, file: string): Texts {
  const texts: Texts = {};
  // The file may serve other programs too, whose values can hold escapes, or run over several lines.
  let isInOthersValue = false;
  for (const [index, line] of content.split(LINE_BREAK).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const refuse = (problem: string) => new CommandError(`${file}, line ${index + 1}: ${problem}`);
    const name = nameOn(line);
    if (!name && isInOthersValue && !FAMILIAR.test(line.trim())) continue;
    if (!name) throw refuse('expected NAME=value, or a comment that starts with #.');
    const written = line.slice(line.indexOf('=') + 1);
    const value = unquoted(written);
    const isOurs = name in readers;
    if (isOurs && value === undefined) {
      throw refuse(`${name} needs a pair of plain quotes, on one line. Double a quote that is part of the value.`);
    }
    isInOthersValue = !isOurs && (isInOthersValue || value === undefined);
    texts[name] = value ?? written;
  }
  return texts;
}

function unquoted(written: string): string | undefined {
  if (!/^\s*['"`“‘]/.test(written)) return written.replace(/\s#.*$/s, '').trim();
  const [, quote = '', inside] = QUOTED.exec(written) ?? [];
  return inside?.replaceAll(quote + quote, quote);
}

export function assignment(name: string, value: string): string {
  return `${name}=${/^[\w./:@,-]*$/.test(value) ? value : `'${value.replaceAll("'", "''")}'`}`;
}
