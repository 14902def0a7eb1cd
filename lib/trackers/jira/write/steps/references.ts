// Issues that do not exist yet, and the places in a step where their keys will go.
import type { Reference, Step } from '../../../../model/operation.ts';

/** An issue that a step works on or names. */
export interface IssueRef {
  id: string;
  key: string;
  /** The step of this operation that creates it. */
  createdBy?: string;
  /** The pending operation that creates it. `key` is then its title in quotes. */
  awaited?: { operation: string; step: string };
}

type Path = Reference['at'];

export const NEW_ISSUE = '(new issue)';

export const newIssue = (createdBy: string): IssueRef => ({ id: NEW_ISSUE, key: NEW_ISSUE, createdBy });

/** Says where in a request the issue's key belongs, if it is not yet known. */
export function keyAt({ createdBy, awaited }: IssueRef, ...at: Path): Reference[] {
  const source = awaited ?? (createdBy ? { step: createdBy } : undefined);
  return source ? [{ kind: 'createdKey', ...source, at }] : [];
}

/** Stands for an awaited issue's key inside a field's value, until `withReferences` has noted where it ended up. */
export class AwaitedKey {
  /** `as` is for a sprint, which goes by its id. */
  constructor(
    readonly issue: IssueRef,
    private readonly as?: Reference['as'],
  ) {}

  at(...path: Path): Reference[] {
    return keyAt(this.issue, ...path).map((reference) => ({ ...reference, as: this.as }));
  }

  toJSON(): string {
    return this.issue.key;
  }
}

export function withReferences<S extends Step>(step: S): S {
  const inValues = [
    ...referencesIn(step.request, []),
    ...referencesIn(step.expect, []).map((reference): Reference => ({ ...reference, within: 'expect' })),
  ];
  const references = [...(step.references ?? []), ...inValues];
  const plain: S = inValues.length > 0 ? JSON.parse(JSON.stringify(step)) : step;
  return { ...plain, references: references.length > 0 ? references : undefined };
}

function referencesIn(node: unknown, at: Path): Reference[] {
  if (node instanceof AwaitedKey) return node.at(...at);
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([name, inner]) =>
    referencesIn(inner, [...at, Array.isArray(node) ? Number(name) : name]),
  );
}
