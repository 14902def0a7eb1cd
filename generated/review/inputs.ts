// Generated from specs/ by `npm run codegen`. Do not edit.

import * as z from 'zod/mini';
import type { TypesOf } from '../../lib/model/input.ts';
import { inputOf } from '../../lib/model/validation.ts';

export type Inputs = TypesOf<typeof inputs>;

export const inputs = {
  SessionRequest: inputOf(() => z.strictObject({
    token: z.string(),
  }), { "type": "object", "required": ["token"], "properties": {
    token: { "type": "string" },
  } }),
  SubmitRequest: inputOf(() => z.strictObject({
    revision: z.int(),
    operations: z.array(z.strictObject({
      id: z.string(),
      digest: z.string(),
    })).check(z.minLength(1)),
    confirmHighRisk: z.optional(z.array(z.string())),
  }), { "type": "object", "required": ["revision","operations"], "properties": {
    revision: { "type": "integer" },
    operations: { "type": "array", "items": { "type": "object", "required": ["id","digest"], "properties": {
      id: { "type": "string" },
      digest: { "type": "string" },
    } } },
    confirmHighRisk: { "type": "array", "items": { "type": "string" } },
  } }),
  CancelRequest: inputOf(() => z.strictObject({
    revision: z.int(),
    ids: z.array(z.string()).check(z.minLength(1)),
    reason: z.optional(z.string().check(z.maxLength(2000))),
  }), { "type": "object", "required": ["revision","ids"], "properties": {
    revision: { "type": "integer" },
    ids: { "type": "array", "items": { "type": "string" } },
    reason: { "type": "string" },
  } }),
  ReorderRequest: inputOf(() => z.strictObject({
    revision: z.int(),
    id: z.string(),
    after: z.nullable(z.string()),
    detach: z.optional(z.boolean()),
  }), { "type": "object", "required": ["revision","id","after"], "properties": {
    revision: { "type": "integer" },
    id: { "type": "string" },
    after: { "type": ["string","null"] },
    detach: { "type": "boolean" },
  } }),
  EditRequest: inputOf(() => z.strictObject({
    revision: z.int(),
    id: z.string(),
    arguments: z.looseObject({}),
  }), { "type": "object", "required": ["revision","id","arguments"], "properties": {
    revision: { "type": "integer" },
    id: { "type": "string" },
    arguments: { "type": "object", "additionalProperties": true },
  } }),
  PreviewRequest: inputOf(() => z.strictObject({
    ids: z.array(z.string()).check(z.minLength(1)),
    arguments: z.optional(z.looseObject({})),
  }), { "type": "object", "required": ["ids"], "properties": {
    ids: { "type": "array", "items": { "type": "string" } },
    arguments: { "type": "object", "additionalProperties": true },
  } }),
  RestoreRequest: inputOf(() => z.strictObject({
    revision: z.int(),
    ids: z.array(z.string()).check(z.minLength(1)),
  }), { "type": "object", "required": ["revision","ids"], "properties": {
    revision: { "type": "integer" },
    ids: { "type": "array", "items": { "type": "string" } },
  } }),
  UndoRequest: inputOf(() => z.strictObject({
    ids: z.array(z.string()).check(z.minLength(1), z.maxLength(500)),
  }), { "type": "object", "required": ["ids"], "properties": {
    ids: { "type": "array", "items": { "type": "string" } },
  } }),
  CheckRequest: inputOf(() => z.strictObject({
    id: z.string(),
  }), { "type": "object", "required": ["id"], "properties": {
    id: { "type": "string" },
  } }),
  VerdictRequest: inputOf(() => z.strictObject({
    revision: z.int(),
    id: z.string(),
    verdict: z.enum(["applied","not_applied","abandon"]),
    createdKey: z.optional(z.string()),
  }), { "type": "object", "required": ["revision","id","verdict"], "properties": {
    revision: { "type": "integer" },
    id: { "type": "string" },
    verdict: { "type": "string", "enum": ["applied","not_applied","abandon"] },
    createdKey: { "type": "string" },
  } }),
  HeldRequest: inputOf(() => z.strictObject({
    revision: z.int(),
    ids: z.array(z.string()).check(z.minLength(1)),
    action: z.enum(["resume","requeue","abandon"]),
  }), { "type": "object", "required": ["revision","ids","action"], "properties": {
    revision: { "type": "integer" },
    ids: { "type": "array", "items": { "type": "string" } },
    action: { "type": "string", "enum": ["resume","requeue","abandon"] },
  } }),
  HistoryQuery: inputOf(() => z.strictObject({
    from: z.optional(z.string()),
    to: z.optional(z.string()),
    page: z.optional(z.int().check(z.gte(1))),
    pageSize: z.optional(z.int().check(z.gte(1), z.lte(200))),
    state: z.optional(z.enum(["success","failed","cancelled","abandoned"])),
    tracker: z.optional(z.string()),
    text: z.optional(z.string()),
  }), { "type": "object", "properties": {
    from: { "type": "string" },
    to: { "type": "string" },
    page: { "type": "integer" },
    pageSize: { "type": "integer" },
    state: { "type": "string", "enum": ["success","failed","cancelled","abandoned"] },
    tracker: { "type": "string" },
    text: { "type": "string" },
  } }),
};
