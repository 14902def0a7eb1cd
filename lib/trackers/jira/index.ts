import type { GatewayOptions } from '../../model/options.ts';
import type { Tracker, TrackerHost } from '../../model/tracker.ts';
import { JiraTracker } from './tracker.ts';

export { endpoints } from '../../../generated/jira/client.ts';
export { inputs } from '../../../generated/jira/inputs.ts';

export function createTracker(options: GatewayOptions, host: TrackerHost): Tracker {
  return new JiraTracker(options.jira ?? {}, host);
}
