export type * from './agent/agent.ts';
export { createGateway, type Gateway } from './gateway.ts';
export { type ErrorKind, GateError } from './model/errors.ts';
export type { Language, Note } from './model/notes.ts';
export type { ToolListing } from './model/tool.ts';
export type * from './options.ts';
export { describe } from './queue/describe.ts';
export type * from './queue/review/types.ts';
