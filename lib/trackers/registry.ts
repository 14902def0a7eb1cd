import { tools as jiraTools } from '../../generated/jira/tools.ts';
import { tools as zentaoTools } from '../../generated/zentao/tools.ts';
import type { Endpoint } from '../model/request.ts';
import type { GatewayOptions } from '../model/options.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { Input } from '../model/input.ts';
import type { Tracker, TrackerHost } from '../model/tracker.ts';

/** What a tracker's folder exports. */
export interface TrackerModule {
  endpoints: Record<string, Endpoint>;
  inputs: Record<string, Input<object>>;
  createTracker(options: GatewayOptions, host: TrackerHost): Tracker;
}

/** The only place that knows trackers by name. Their code loads on first use. */
export const trackerKinds: Record<string, { tools: ToolDefinition[]; load(): Promise<TrackerModule> }> = {
  zentao: { tools: zentaoTools, load: () => import('./zentao/index.ts') },
  jira: { tools: jiraTools, load: () => import('./jira/index.ts') },
};
