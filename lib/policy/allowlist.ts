import { GateError } from '../model/errors.ts';
import type { ApiRequest, Endpoint } from '../model/request.ts';
import type { GatewayOptions } from '../model/options.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { deletes } from './deletion.ts';

/** The one rule for listing, calling and sending. Read-only outranks a list of tools. */
export function isToolAllowed(
  tool: ToolDefinition,
  { tools, readOnly }: Pick<GatewayOptions, 'tools' | 'readOnly'>,
): boolean {
  return !(readOnly && tool.access === 'write') && (!tools || tools.includes(tool.listing.name));
}

export function assertRequestAllowed(
  tool: ToolDefinition,
  endpoints: Record<string, Endpoint>,
  request: ApiRequest,
  effect: 'read' | 'write',
): void {
  const { name } = tool.listing;
  const endpoint = tool.endpoints.includes(request.endpoint) ? endpoints[request.endpoint] : undefined;
  if (endpoint?.effect !== effect || endpoint.method !== request.method || endpoint.path !== request.path) {
    throw new GateError('policy', `${name} may not ${effect} with ${request.method} ${request.path}.`);
  }
  if (effect === 'write' && deletes(request)) {
    throw new GateError(
      'policy',
      `${name} would delete or replace records, and ticketgate never does. A person can, in the tracker.`,
    );
  }
}
