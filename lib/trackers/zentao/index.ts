import type { Tracker, TrackerHost } from '../../model/tracker.ts';
import type { ZentaoOptions } from './site-options.ts';
import { ZentaoTracker } from './tracker.ts';

export { endpoints } from '../../../generated/zentao/client.ts';
export { inputs } from '../../../generated/zentao/inputs.ts';

export function createTracker(options: ZentaoOptions | undefined, host: TrackerHost): Tracker {
  return new ZentaoTracker(options ?? {}, host);
}
