import { GateError } from '../errors.ts';
import type { GatewayOptions } from '../options.ts';
import type { Tracker, TrackerHost } from '../tracker.ts';

export { endpoints } from '../../generated/zentao/client.ts';
export { inputs } from '../../generated/zentao/inputs.ts';

export function createTracker(_options: GatewayOptions, _host: TrackerHost): Tracker {
  throw new GateError('config', 'This build has no zentao adapter.');
}
