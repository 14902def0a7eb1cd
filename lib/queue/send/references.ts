import { GateError } from '../../model/errors.ts';
import type { Reference, Step, StepRecords } from '../../model/operation.ts';
import { note } from '../messages.ts';

const isCreatedKey = ({ kind }: Reference) => kind === 'createdKey';

/** The step with the keys that earlier steps created. */
export function withCreatedKeys(step: Step, records: StepRecords): Step {
  return fill(step, step.references?.filter(isCreatedKey), ({ step = '' }) => records[step]?.created?.key);
}

/** The step with the values that its tracker looked up just before sending. */
export function withFoundValues(step: Step, found: Record<string, string> = {}): Step {
  const references = step.references?.filter((reference) => !isCreatedKey(reference));
  return fill(step, references, ({ kind }) => found[kind]);
}

function fill(step: Step, references: Reference[] = [], valueFor: (reference: Reference) => string | undefined): Step {
  if (references.length === 0) return step;
  const request = structuredClone(step.request);
  for (const reference of references) {
    const value = valueFor(reference);
    if (value === undefined) throw new GateError('input', note('queue.unknownValue', { name: reference.kind }));
    const holder = reference.at.slice(0, -1).reduce<object>((node, key) => Reflect.get(node, key), request);
    Reflect.set(holder, reference.at.at(-1) ?? '', value);
  }
  return { ...step, request };
}
