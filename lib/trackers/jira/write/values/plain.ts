import { GateError } from '../../../../model/errors.ts';
import type { Field, Option } from '../../client/types.ts';
import { kindOf } from '../../lookup/fields.ts';
import { isPluginShape } from '../../lookup/raw-values.ts';
import { note } from '../../messages.ts';
import { quoted } from '../steps/planned-step.ts';
import { pluginWire } from './plug-ins.ts';

/** One value as Jira takes it, and as Jira will then hold it. Without `held`, we cannot tell how it will. */
export interface Converted {
  wire: unknown;
  held?: unknown;
}

type Shape = Option & { child?: unknown; emailAddress?: string; displayName?: string };

const LONGEST_LINE = 255;

export const plain = (wire: string | number): Converted => ({ wire, held: wire });
export const shapeOf = (given: unknown): Shape => (typeof given === 'object' && given !== null ? given : {});

export function textOf(given: unknown): string {
  if (typeof given === 'string' || typeof given === 'number' || typeof given === 'boolean') return String(given);
  throw new GateError('input', note('jira.notPlain', { value: quoted(given) }));
}

export function numberOf(given: unknown): number {
  if (typeof given === 'number' || /^-?\d{1,15}(\.\d+)?$/.test(textOf(given).trim())) return Number(given);
  throw new GateError('input', note('jira.notANumber', { value: quoted(given) }));
}

export function lineOf({ id, schema }: Field, given: string): string {
  const kind = id === 'summary' || id === 'labels' ? id : (kindOf(schema) ?? '');
  if (!['summary', 'labels', 'textfield', 'url', 'gh-epic-label'].includes(kind)) return given;
  const line = given.trim();
  if (line === '') throw new GateError('input', note('jira.blank'));
  if (line.length > LONGEST_LINE)
    throw new GateError('input', note('jira.longLine', { length: line.length, limit: LONGEST_LINE }));
  if (kind === 'labels' && /\s/.test(line))
    throw new GateError('input', note('jira.spacedLabel', { value: quoted(line) }), 'Give several as a list.');
  if (/[\r\n]/.test(line)) throw new GateError('input', note('jira.oneLine'));
  return line;
}

/** What Jira holds, as it takes it back. */
export function asSent(field: Field, held: unknown): Converted {
  const wire = pluginWire(field, held);
  if (wire !== undefined) return { wire, held };
  if (typeof held !== 'object' || isPluginShape(field.id, held)) return { wire: held, held };
  const { id, name, child } = shapeOf(held);
  if (id) return { wire: child ? { id, child: asSent(field, child).wire } : { id }, held };
  return { wire: name ? { name } : held, held };
}
