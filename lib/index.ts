export type * from './agent.ts';
export { type ErrorKind, GateError } from './errors.ts';
export { createGateway, type Gateway } from './gateway.ts';
export { describe } from './messages.ts';
export type { Language, Note } from './notes.ts';
export type * from './options.ts';
export type * from './queue/review-types.ts';
export type { ToolListing } from './tools/definition.ts';
