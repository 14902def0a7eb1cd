// `ticketgate/sandbox`: the stand-in trackers, for the tests of programs that embed the gateway.
export {
  addPluginFields,
  addServiceDesk,
  JiraStandIn,
  type JiraStandInOptions,
  jiraAccount,
  jiraColleague,
  jiraRewrites,
} from './jira/index.ts';
export { type Fault, type Lag, Site, type Visit } from './site.ts';
export type { StandIn } from './stand-in.ts';
export { ZentaoStandIn, zentaoAccount } from './zentao/index.ts';
