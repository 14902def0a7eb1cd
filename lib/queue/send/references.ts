import { GateError } from '../../model/errors.ts';
import type { Reference, Step, StepRecords } from '../../model/operation.ts';

/** The step with the keys that earlier steps created. */
export function withCreatedKeys(step: Step, records: StepRecords): Step {
  return fill(step, 'createdKey', (reference) => records[reference.step]?.created?.key);
}

export function withTransitionId(step: Step, transitionId: string | undefined): Step {
  return fill(step, 'transitionId', () => transitionId);
}

function fill<Kind extends Reference['kind']>(
  step: Step,
  kind: Kind,
  valueFor: (reference: Extract<Reference, { kind: Kind }>) => string | undefined,
): Step {
  const references = step.references?.filter((r): r is Extract<Reference, { kind: Kind }> => r.kind === kind) ?? [];
  if (references.length === 0) return step;
  const request = structuredClone(step.request);
  for (const reference of references) {
    const value = valueFor(reference);
    if (value === undefined) throw new GateError('input', `The ${kind} that this step needs is unknown.`);
    const holder = reference.at.slice(0, -1).reduce<object>((node, key) => Reflect.get(node, key), request);
    Reflect.set(holder, reference.at.at(-1) ?? '', value);
  }
  return { ...step, request };
}
