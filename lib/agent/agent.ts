import type { ToolListing } from '../model/tool.ts';

export type ToolContent = { type: 'text'; text: string } | { type: 'image'; mimeType: string; data: string };

/** One text block of compact JSON, then any images. A failure is `{ error, kind }` with `isError`. */
export type ToolResult = {
  content: ToolContent[];
  isError?: boolean;
};

export interface CallOptions {
  /** Who is asking. Shown on the card and kept in the log. */
  client?: string;
  /** Ends a wait for outcomes early. */
  signal?: AbortSignal;
  /** Told how far a long call has got. `done` only rises. */
  onProgress?(done: number, total: number): void;
}

export interface ResourceListing {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
}

export interface PromptListing {
  name: string;
  description: string;
  arguments: { name: string; description: string; required?: boolean }[];
}

/** Safe to hand to a model: it can read and propose, and cannot approve. */
export interface Agent {
  /** What a model should be told once, before it uses the tools. */
  readonly instructions: string;
  listTools(): ToolListing[];
  /** Never rejects: a failure is a result that says who can fix it and how. */
  callTool(name: string, args?: Record<string, unknown>, options?: CallOptions): Promise<ToolResult>;
  listResources(): Promise<ResourceListing[]>;
  readResource(uri: string, options?: CallOptions): Promise<string>;
  listPrompts(): Promise<PromptListing[]>;
  getPrompt(name: string, args?: Record<string, string>, options?: CallOptions): Promise<string>;
}

/** An agent whose own sign-ins nobody else can use. */
export interface AgentSession extends Agent {
  /** Forgets those sign-ins. */
  close(): void;
}
