import type { Category, Risk } from './operation.ts';

/** Names a pending create in place of an item: by its operation id or, inside a plan, by `@name`. */
export const REFERENCE = /^(op_[0-9a-z]{9}|@[^\s@]{1,64})$/;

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
  /** The kind of item that this names. A write then takes a `REFERENCE` here too; a read's schema never has it. */
  'x-item'?: string;
  /** A person may change this argument while its operation is queued. */
  'x-editable'?: boolean;
  /** On the one free-form object that takes fields by name. An unknown argument is pointed here. */
  'x-fields'?: boolean;
  /** On an object that may be given as just this one of its properties. */
  'x-shorthand'?: string;
  /** False: the tool list gives only its type, since its description tells the rest in fewer tokens. */
  'x-listed'?: boolean;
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
  builtin?: 'showQueue' | 'executionLog' | 'plan' | 'retract' | 'undo';
  category?: Category;
  risk?: Risk;
  /** The parameters that can name the item which a call is about. */
  subject?: string[];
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
  /** The one item that was read, so that the reply can mention its pending changes. */
  about?: { kind: string; id: string };
}
