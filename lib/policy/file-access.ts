import { isAbsolute, parse, relative, sep } from 'node:path';
import { GateError } from '../model/errors.ts';
import { note } from './messages.ts';
import type { RiskFinding } from './risk.ts';

/** Real paths, all of them. */
export interface FileRules {
  /** When set, the only directories that may be read. */
  roots?: string[];
  /** Our own config and data. */
  forbidden: string[];
  /** The working and temporary directories. */
  usual: string[];
}

export function assertReadable(path: string, { roots, forbidden }: FileRules): void {
  if (forbidden.some((place) => isWithin(place, path))) {
    throw new GateError('policy', note('policy.ownFile', { path }));
  }
  if (roots && !roots.some((root) => isWithin(root, path))) {
    throw new GateError('policy', note('policy.outsideRoots', { path, roots }), 'Only the user can widen that.');
  }
}

export function risksOfFile(path: string, { usual }: FileRules): RiskFinding[] {
  // Some clients start their servers in `/`, which would make every file a usual one.
  const home = usual.find((place) => place !== parse(place).root && isWithin(place, path));
  if (!home) return [{ level: 'high', reason: note('risk.distantFile', { path }) }];
  const hidden = relative(home, path)
    .split(sep)
    .some((part) => part.startsWith('.'));
  return hidden ? [{ level: 'high', reason: note('risk.hiddenFile', { path }) }] : [];
}

function isWithin(directory: string, path: string): boolean {
  const way = relative(directory, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
