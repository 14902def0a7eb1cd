import type { Tracker, TrackerHost } from '../../model/tracker.ts';
import type { JiraOptions } from './site-options.ts';
import { JiraTracker } from './tracker.ts';

export { endpoints } from '../../../generated/jira/client.ts';
export { inputs } from '../../../generated/jira/inputs.ts';

export function createTracker(options: JiraOptions | undefined, host: TrackerHost): Tracker {
  return new JiraTracker(options ?? {}, host);
}
