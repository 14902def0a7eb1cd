import type { Change, Operation, Step } from '../model/operation.ts';
import type { FieldValue } from '../model/value.ts';

/** The most text that a card in a list carries, and how much of each value stays when it has more. */
const MOST_BYTES = 2000;
const ABRIDGED_LETTERS = 200;

/** What a card shows of an operation. */
export type Shown = Pick<
  Operation,
  | 'tool'
  | 'category'
  | 'risk'
  | 'riskReasons'
  | 'connection'
  | 'target'
  | 'summary'
  | 'changes'
  | 'notes'
  | 'files'
  | 'plan'
  | 'undoes'
> & {
  steps: Pick<Step, 'key' | 'label' | 'creates'>[];
  makes?: { kind: string; title: string };
  abridged?: true;
};

export function shownOf(operation: Shown): Shown {
  const {
    tool,
    category,
    risk,
    riskReasons,
    connection,
    target,
    summary,
    changes,
    notes,
    files,
    plan,
    undoes,
    makes,
    abridged,
  } = operation;
  const steps = operation.steps.map(({ key, label, creates }) => ({ key, label, creates }));
  const made = makes && { kind: makes.kind, title: makes.title };
  return {
    tool,
    category,
    risk,
    riskReasons,
    connection,
    target,
    summary,
    changes,
    notes,
    files,
    plan,
    undoes,
    steps,
    makes: made,
    abridged,
  };
}

/** Small whatever the operation holds, so that a long queue can be listed without reading its plans. */
export function outlineOf(operation: Operation): Shown {
  const shown = shownOf(operation);
  const isShort = bytesIn(shown.changes.flatMap(({ before, after }) => [before, after])) <= MOST_BYTES;
  return isShort ? shown : { ...shown, changes: shown.changes.map(abridged), abridged: true };
}

export function bytesIn(values: FieldValue[]): number {
  return values.flat().reduce((sum, text) => sum + Buffer.byteLength(text ?? ''), 0);
}

function abridged(change: Change): Change {
  const cut = (text: string) =>
    text.length > ABRIDGED_LETTERS ? `${text.slice(0, ABRIDGED_LETTERS).replace(/\p{Surrogate}$/u, '')}…` : text;
  const short = (value: FieldValue) => (Array.isArray(value) ? value.slice(0, 20).map(cut) : value && cut(value));
  return { ...change, before: short(change.before), after: short(change.after) };
}
