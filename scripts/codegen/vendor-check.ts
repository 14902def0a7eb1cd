import { operationsOf, type Spec, type SpecOperation } from './spec-files.ts';

/** Atlassian's paths start below `/rest`, and name their placeholders freely. */
const shapeOf = (method: string, path: string) => `${method} ${path.replace(/^\/rest/, '').replace(/\{\w+\}/g, '{}')}`;

const queryParameters = (operation: SpecOperation) => (operation.parameters ?? []).filter((p) => p.in === 'query');

/** What our Jira spec uses that the vendor's document does not offer. `x-undocumented` excuses a known gap. */
export function mismatches(ours: Spec, vendor: Spec): string[] {
  const offered = new Map(
    operationsOf(vendor).map(({ method, path, operation }) => [shapeOf(method, path), operation]),
  );
  return operationsOf(ours).flatMap(({ method, path, operation }) => {
    if (operation['x-undocumented']) return [];
    const theirs = offered.get(shapeOf(method, path));
    if (!theirs) return [`${method} ${path} is not in the vendor's document`];
    const names = (from: SpecOperation) => queryParameters(from).map(({ name }) => name);
    const unknown = queryParameters(operation).filter((p) => !p['x-undocumented'] && !names(theirs).includes(p.name));
    const missing = queryParameters(theirs).filter((p) => p.required && !names(operation).includes(p.name));
    return [
      ...unknown.map(({ name }) => `${method} ${path} takes no parameter ${name}`),
      ...missing.map(({ name }) => `${method} ${path} requires the parameter ${name}`),
    ];
  });
}
