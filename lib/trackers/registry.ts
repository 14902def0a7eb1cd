import type { Descriptor } from '../model/descriptor.ts';
import type { CommonOptions } from '../model/options.ts';
import { jira } from './jira/descriptor.ts';
import type { JiraOptions } from './jira/site-options.ts';
import type { trackerMessages } from './messages.ts';
import { zentao } from './zentao/descriptor.ts';
import type { ZentaoOptions } from './zentao/site-options.ts';

/** Each tracker's name, and the options that it takes. */
export interface OptionsOf {
  zentao: ZentaoOptions;
  jira: JiraOptions;
}

export type TrackerName = keyof typeof trackerMessages;
export type GatewayOptions = CommonOptions & Partial<OptionsOf>;

/** The one list of trackers. With none configured, a gateway offers the first, which an agent can sign in to. */
export const descriptors: { [Name in TrackerName]: Descriptor<OptionsOf[Name]> } = { zentao, jira };

export const trackerNames = Object.keys(descriptors) as TrackerName[];
