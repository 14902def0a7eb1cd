import type { GatewayOptions } from '../../model/options.ts';
import type { Tracker, TrackerHost } from '../../model/tracker.ts';
import { ZentaoTracker } from './tracker.ts';

export { endpoints } from '../../../generated/zentao/client.ts';
export { inputs } from '../../../generated/zentao/inputs.ts';

export function createTracker({ zentao = {} }: GatewayOptions, host: TrackerHost): Tracker {
  return new ZentaoTracker(zentao, host);
}
