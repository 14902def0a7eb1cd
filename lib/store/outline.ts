import { digestOf } from '../model/digest.ts';
import type { Change, Operation, Step } from '../model/operation.ts';
import { cutTo, type FieldValue } from '../model/value.ts';

/** The most text that a card in a list carries, and how much of each value stays when it has more. */
const MOST_BYTES = 2000;
const ABRIDGED_LETTERS = 200;
const ABRIDGED_MEMBERS = 20;

const SHOWN_WHOLE = [
  'tool',
  'category',
  'risk',
  'riskReasons',
  'connection',
  'target',
  'summary',
  'changes',
  'notes',
  'files',
  'plan',
  'undoes',
] as const;

type ShownWhole = Pick<Operation, (typeof SHOWN_WHOLE)[number]>;

/** What a card shows of an operation. */
export interface Shown extends ShownWhole {
  steps: Pick<Step, 'key' | 'label' | 'creates'>[];
  makes?: { kind: string; title: string };
  abridged?: true;
}

/** Small whatever the operation holds, so that a long queue can be listed without reading its plans. */
export function outlineOf(operation: Operation): Shown {
  const { steps, makes } = operation;
  const shown = {
    ...(Object.fromEntries(SHOWN_WHOLE.map((key) => [key, operation[key]])) as ShownWhole),
    steps: steps.map(({ key, label, creates }) => ({ key, label, creates })),
    makes: makes && { kind: makes.kind, title: makes.title },
  };
  if (bytesIn(shown.changes.flatMap(({ before, after }) => [before, after])) <= MOST_BYTES) return shown;
  const changes = shown.changes.map(abridged);
  return changes.some(({ cut }) => cut) ? { ...shown, changes, abridged: true } : shown;
}

export function bytesIn(values: FieldValue[]): number {
  return values.flat().reduce((sum, text) => sum + Buffer.byteLength(text ?? ''), 0);
}

/** Texts that start alike may end differently, so each cut value leaves the digest of the whole. */
function abridged(change: Change): Change & { cut?: { before?: string; after?: string } } {
  const [before, after] = [shortened(change.before), shortened(change.after)];
  if (!before && !after) return change;
  const cut = { before: before && digestOf(change.before), after: after && digestOf(change.after) };
  return { ...change, before: before ?? change.before, after: after ?? change.after, cut };
}

/** Nothing for a value that is short already. */
function shortened(value: FieldValue): string | string[] | undefined {
  if (value === null) return undefined;
  if (typeof value === 'string') return value.length > ABRIDGED_LETTERS ? cutTo(ABRIDGED_LETTERS, value) : undefined;
  const isLong = value.length > ABRIDGED_MEMBERS || value.some(shortened);
  return isLong ? value.slice(0, ABRIDGED_MEMBERS).map((member) => String(shortened(member) ?? member)) : undefined;
}
