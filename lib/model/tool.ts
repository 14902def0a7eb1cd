import type { Category, Risk } from './operation.ts';

/** The part of JSON Schema that tool inputs use. */
export interface JsonSchema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  enum?: unknown[];
  additionalProperties?: boolean | JsonSchema;
  /** Names one of the tracker's normalisers. */
  'x-normalise'?: string;
  [keyword: string]: unknown;
}

/** A tool as a model sees it. */
export interface ToolListing {
  name: string;
  description: string;
  inputSchema: JsonSchema & { type: 'object' };
  annotations: { readOnlyHint: boolean; destructiveHint?: boolean };
}

/** A tool as `specs/` declares it. */
export interface ToolDefinition {
  access: 'read' | 'write';
  /** Answered by the engine rather than the tracker. */
  builtin?: 'showQueue' | 'executionLog';
  category?: Category;
  risk?: Risk;
  /** The operation ids that it may call. */
  endpoints: string[];
  listing: ToolListing;
}

export interface ToolImage {
  mimeType: string;
  bytes: Uint8Array;
}

/** What a tool found. Empty values are dropped from `data` on the way out. */
export interface ToolOutput {
  data: object;
  images?: ToolImage[];
}
