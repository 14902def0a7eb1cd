export type { Clock } from './model/clock.ts';
export type { Logger, LogLevel, NetworkOptions } from './model/options.ts';
export type { JiraOptions } from './trackers/jira/site-options.ts';
export type { GatewayOptions } from './trackers/registry.ts';
export type { ZentaoOptions } from './trackers/zentao/site-options.ts';
