import { GateError } from '../model/errors.ts';
import type { GatewayOptions } from '../model/options.ts';
import { isToolAllowed } from '../policy/allowlist.ts';
import { trackerKinds } from './registry.ts';
import type { ToolDefinition } from '../model/tool.ts';

/** The tools that one gateway offers. */
export class Catalogue {
  /** Each configured tracker's name; with none, ZenTao's, which an agent can sign in to. */
  readonly trackers: string[];
  readonly tools: ToolDefinition[];

  constructor(options: GatewayOptions) {
    const known = Object.values(trackerKinds).flatMap((kind) => kind.tools);
    const unknown = options.tools?.filter((name) => !known.some((tool) => tool.listing.name === name)) ?? [];
    if (unknown.length > 0) options.logger?.warn(`TICKETGATE_TOOLS names no such tool: ${unknown.join(', ')}.`);

    const configured = Object.keys(trackerKinds).filter(
      (name) => name in options && options[name as keyof GatewayOptions],
    );
    this.trackers = configured.length > 0 ? configured : ['zentao'];
    this.tools = known.filter((tool) => this.trackers.includes(tool.tracker) && isToolAllowed(tool, options));
  }

  find(name: string): ToolDefinition | undefined {
    return this.tools.find((tool) => tool.listing.name === name);
  }

  require(name: string): ToolDefinition {
    const tool = this.find(name);
    if (tool) return tool;
    const offered = this.tools.map((tool) => tool.listing.name).join(', ');
    throw new GateError('policy', `${name} is unknown, or switched off by the user's settings. Available: ${offered}.`);
  }
}
