import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { members } from '../../lib/model/setting.ts';

/** `directory` is what a relative path starts from. */
export function path(given: string, directory: string): string {
  return resolve(directory, given.trim().replace(/^~(?=$|[/\\])/, homedir));
}

export function paths(given: string, directory: string): string[] {
  return members(given, new RegExp(`[,${delimiter}]`), /./, '~/work,~/logs').map((item) => path(item, directory));
}
