import { GateError } from '../model/errors.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { isToolAllowed } from '../policy/allowlist.ts';
import { note } from '../policy/messages.ts';
import { descriptors, type GatewayOptions, type TrackerName, trackerNames } from './registry.ts';

export type Tool = ToolDefinition & { tracker: TrackerName };

/** The tools that one gateway offers. */
export class Catalogue {
  readonly trackers: TrackerName[];
  readonly tools: Tool[];

  constructor(options: GatewayOptions) {
    const known = listedTools();
    const unknown = options.tools?.filter((name) => !known.some((tool) => tool.listing.name === name)) ?? [];
    if (unknown.length > 0) options.logger?.warn(`TICKETGATE_TOOLS names no such tool: ${unknown.join(', ')}.`);

    const configured = trackerNames.filter((name) => options[name]);
    this.trackers = configured.length > 0 ? configured : trackerNames.slice(0, 1);
    this.tools = known.filter((tool) => this.trackers.includes(tool.tracker) && isToolAllowed(tool, options));
  }

  find(name: string): Tool | undefined {
    return this.tools.find((tool) => tool.listing.name === name);
  }

  require(name: string): Tool {
    const tool = this.find(name);
    if (tool) return tool;
    const offered = this.tools.map((tool) => tool.listing.name).join(', ');
    throw new GateError('policy', note('policy.toolOff', { tool: name }), `Available: ${offered}.`);
  }
}

/** Some clients drop the tools past the fortieth, so every tracker's basic ones, up to its execution log, come first. */
function listedTools(): Tool[] {
  const lists = trackerNames.map((tracker) => descriptors[tracker].tools.map((tool) => ({ ...tool, tracker })));
  const basics = lists.flatMap((tools) =>
    tools.splice(0, tools.findIndex(({ builtin }) => builtin === 'executionLog') + 1),
  );
  return [...basics, ...lists.flat()];
}
