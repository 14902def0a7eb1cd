export type * from './agent/agent.ts';
export { type ErrorKind, GateError } from './model/errors.ts';
export { createGateway, type Gateway } from './gateway.ts';
export { describe } from './queue/describe.ts';
export type { Language, Note } from './model/notes.ts';
export type * from './model/options.ts';
export type * from './queue/review/types.ts';
export type { ToolListing } from './model/tool.ts';
