/** A stateful imitation of a tracker that keeps the real one's traps. */
export interface StandIn {
  handle(request: Request): Promise<Response>;
  /** Whether a request could change the tracker. Signing in and searching do not. */
  isWrite(request: Request): boolean;
  /** A copy of the present state, from which lagging reads are answered. */
  replica(): StandIn;
}

/** A tool call that the demo makes. */
export interface DemoCall {
  tool: string;
  args: Record<string, unknown>;
}
