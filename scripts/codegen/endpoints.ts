import type { Endpoint } from '../../lib/model/request.ts';
import { deletesByEndpoint } from '../../lib/policy/deletion.ts';
import { operationsOf, type Spec } from './spec-files.ts';

export function endpointsOf(spec: Spec): Record<string, Endpoint> {
  const endpoints: Record<string, Endpoint> = {};
  for (const { method, path, operation } of operationsOf(spec)) {
    const id = operation.operationId;
    if (deletesByEndpoint({ method, path })) throw new Error(`${method} ${path} deletes, and ticketgate never does`);
    if (!id || id in endpoints) throw new Error(`${method} ${path} needs an operationId of its own`);
    endpoints[id] = { method, path, effect: operation['x-effect'] ?? (method === 'GET' ? 'read' : 'write') };
  }
  return endpoints;
}
