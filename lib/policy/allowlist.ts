import { GateError } from '../model/errors.ts';
import type { CommonOptions } from '../model/options.ts';
import type { ApiRequest, Endpoint } from '../model/request.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { deletesAnywhere } from './deletion.ts';
import { note } from './messages.ts';

/** The one rule for listing, calling and sending. Read-only outranks a list of tools. */
export function isToolAllowed(
  tool: ToolDefinition,
  { tools, readOnly }: Pick<CommonOptions, 'tools' | 'readOnly'>,
): boolean {
  return !(readOnly && tool.access === 'write') && (!tools || tools.includes(tool.listing.name));
}

/** What one kind of tracker may be sent. */
export interface RequestRules {
  endpoints: Record<string, Endpoint>;
  deletes(request: ApiRequest): boolean;
}

export function assertRequestAllowed(
  tool: ToolDefinition,
  { endpoints, deletes }: RequestRules,
  request: ApiRequest,
  effect: 'read' | 'write',
): void {
  const { method, path } = request;
  const values = { tool: tool.listing.name, method, path };
  const endpoint = tool.endpoints.includes(request.endpoint) ? endpoints[request.endpoint] : undefined;
  if (endpoint?.effect !== effect || endpoint.method !== method || endpoint.path !== path) {
    throw new GateError('policy', note(effect === 'read' ? 'policy.mayNotRead' : 'policy.mayNotWrite', values));
  }
  if (effect === 'write' && (deletesAnywhere(request) || deletes(request))) {
    throw new GateError('policy', note('policy.deletes', values));
  }
}
