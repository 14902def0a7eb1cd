import { GateError } from '../../model/errors.ts';
import { type Created, madeBy, type Operation, type Reference, type Step, type Target } from '../../model/operation.ts';
import type { Entry } from '../../store/entry.ts';
import type { Finder } from '../../store/finder.ts';
import type { Shown } from '../../store/outline.ts';
import { note } from '../messages.ts';

const LONGEST_NAME = 60;

const isCreatedKey = ({ kind }: Reference) => kind === 'createdKey';

/** The operation with the keys of whatever has been created for it so far, by its own steps or by other operations. */
export function withCreatedItems({ operation, records }: Entry, find: Finder): Operation {
  const valueFor = ({ operation: id, step = '', as }: Reference) => {
    const created = (id ? find.entry(id)?.records : records)?.[step]?.created;
    return created && (as === 'number' ? Number(created.id) : as === 'id' ? created.id : created.key);
  };
  const steps = operation.steps.map((step) =>
    filled(step, (reference) => (isCreatedKey(reference) ? valueFor(reference) : undefined)),
  );
  return { ...operation, target: realTarget(operation.target, find), steps };
}

/** A target that has been created since it was named goes by its real key. */
export function realTarget(target: Target, find: Pick<Finder, 'entry'>): Target {
  const create = target.createdBy ? find.entry(target.createdBy) : undefined;
  const made: Created | undefined = create && madeBy(create.operation, create.records);
  return made ? { ...target, id: made.id, key: made.name ?? made.key, url: made.url, createdBy: undefined } : target;
}

/** What to call an operation's item in a sentence. A create's target is only its project, which tells none apart. */
export function itemNameOf({ target, makes }: Pick<Shown, 'target' | 'makes'>, find: Pick<Finder, 'entry'>): string {
  return target.container && makes ? quotedTitle(makes.title) : realTarget(target, find).key;
}

/** Stands for an item that has no key yet. */
export function quotedTitle(title: string): string {
  const letters = [...title];
  return `“${letters.slice(0, LONGEST_NAME).join('')}${letters.length > LONGEST_NAME ? '…' : ''}”`;
}

/** The step with the values that its tracker looked up just before sending. None may then be missing. */
export function withFoundValues(step: Step, found: Record<string, string> = {}): Step {
  const whole = filled(step, ({ kind }) => found[kind]);
  assertFilled(whole, () => true);
  return whole;
}

export function assertCreated(step: Step): void {
  assertFilled(step, isCreatedKey);
}

function assertFilled({ references }: Step, isDue: (reference: Reference) => boolean): void {
  const missing = references?.find(isDue);
  if (missing) throw new GateError('input', note('queue.unknownValue', { name: missing.kind }));
}

/** Keeps only the references that are still unknown. */
function filled(step: Step, valueFor: (reference: Reference) => string | number | undefined): Step {
  if (!step.references?.length) return step;
  const copy = structuredClone(step);
  copy.references = step.references.filter((reference) => {
    const value = valueFor(reference);
    if (value === undefined) return true;
    const path = [reference.within ?? 'request', ...reference.at];
    const holder = path.slice(0, -1).reduce<object>((node, key) => Reflect.get(node, key), copy);
    Reflect.set(holder, path.at(-1) ?? '', value);
    return false;
  });
  return copy;
}
