// Generated from specs/ by `npm run codegen`. Do not edit.

import * as z from 'zod/mini';
import type { TypesOf } from '../../lib/model/input.ts';
import { inputOf, orReference } from '../../lib/model/validation.ts';

export type Inputs = TypesOf<typeof inputs>;

export const inputs = {
  initZentao: inputOf(() => z.strictObject({
    baseUrl: z.optional(z.string()),
    account: z.optional(z.string().check(z.maxLength(100))),
    password: z.optional(z.string()),
    token: z.optional(z.string()),
  }), { "type": "object", "properties": {
    baseUrl: { "type": "string" },
    account: { "type": "string" },
    password: { "type": "string" },
    token: { "type": "string" },
  } }),
  healthCheck: inputOf(() => z.strictObject({}), { "type": "object", "properties": {} }),
  getProducts: inputOf(() => z.strictObject({
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "properties": {
    offset: { "type": "integer" },
  } }),
  getMyBugs: inputOf(() => z.strictObject({
    status: z.optional(z.enum(["active","resolved","closed","all"])),
    productId: z.optional(z.int().check(z.gte(1))),
    role: z.optional(z.enum(["assigned","opened","resolved"])),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "properties": {
    status: { "type": "string", "enum": ["active","resolved","closed","all"] },
    productId: { "type": "integer", "x-normalise": "product" },
    role: { "type": "string", "enum": ["assigned","opened","resolved"] },
    offset: { "type": "integer" },
  } }),
  getProductBugs: inputOf(() => z.strictObject({
    productId: z.int().check(z.gte(1)),
    status: z.optional(z.enum(["active","resolved","closed","all"])),
    assignedTo: z.optional(z.string().check(z.maxLength(100))),
    severity: z.optional(z.int().check(z.gte(1), z.lte(4))),
    keyword: z.optional(z.string().check(z.maxLength(200))),
    limit: z.optional(z.int().check(z.gte(1), z.lte(200))),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "required": ["productId"], "properties": {
    productId: { "type": "integer", "x-normalise": "product" },
    status: { "type": "string", "enum": ["active","resolved","closed","all"] },
    assignedTo: { "type": "string" },
    severity: { "type": "integer" },
    keyword: { "type": "string" },
    limit: { "type": "integer" },
    offset: { "type": "integer" },
  } }),
  getBugDetail: inputOf(() => z.strictObject({
    bugId: z.int().check(z.gte(1)),
    images: z.optional(z.boolean()),
  }), { "type": "object", "required": ["bugId"], "properties": {
    bugId: { "type": "integer", "x-normalise": "bug" },
    images: { "type": "boolean" },
  } }),
  getMyWork: inputOf(() => z.strictObject({
    kind: z.optional(z.enum(["task","story"])),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "properties": {
    kind: { "type": "string", "enum": ["task","story"] },
    offset: { "type": "integer" },
  } }),
  getWorkDetail: inputOf(() => z.strictObject({
    taskId: z.optional(z.int().check(z.gte(1))),
    storyId: z.optional(z.int().check(z.gte(1))),
    images: z.optional(z.boolean()),
  }), { "type": "object", "properties": {
    taskId: { "type": "integer", "x-normalise": "task" },
    storyId: { "type": "integer", "x-normalise": "story" },
    images: { "type": "boolean" },
  } }),
  getOptions: inputOf(() => z.strictObject({
    kind: z.enum(["builds","modules","people","executions","types"]),
    productId: z.optional(z.int().check(z.gte(1))),
    keyword: z.optional(z.string().check(z.maxLength(200))),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "required": ["kind"], "properties": {
    kind: { "type": "string", "enum": ["builds","modules","people","executions","types"] },
    productId: { "type": "integer", "x-normalise": "product" },
    keyword: { "type": "string" },
    offset: { "type": "integer" },
  } }),
  getFile: inputOf(() => z.strictObject({
    bugId: z.optional(z.int().check(z.gte(1))),
    taskId: z.optional(z.int().check(z.gte(1))),
    storyId: z.optional(z.int().check(z.gte(1))),
    fileId: z.optional(z.int().check(z.gte(1))),
    encoding: z.optional(z.string()),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "properties": {
    bugId: { "type": "integer", "x-normalise": "bug" },
    taskId: { "type": "integer", "x-normalise": "task" },
    storyId: { "type": "integer", "x-normalise": "story" },
    fileId: { "type": "integer" },
    encoding: { "type": "string" },
    offset: { "type": "integer" },
  } }),
  resolveBug: inputOf(() => z.strictObject({
    bugId: orReference(z.int().check(z.gte(1))),
    resolution: z.strictObject({
      resolution: z.enum(["fixed","notrepro","duplicate","bydesign","willnotfix","tostory","external","postponed"]),
      resolvedBuild: z.optional(z.string().check(z.maxLength(255))),
      duplicateBug: z.optional(orReference(z.int().check(z.gte(1)))),
      comment: z.optional(z.string()),
      format: z.optional(z.enum(["text","markdown"])),
      assignedTo: z.optional(z.string().check(z.maxLength(100))),
    }),
  }), { "type": "object", "required": ["bugId","resolution"], "properties": {
    bugId: { "type": "integer", "x-normalise": "bug", "x-item": "bug" },
    resolution: { "type": "object", "x-shorthand": "resolution", "required": ["resolution"], "properties": {
      resolution: { "type": "string", "enum": ["fixed","notrepro","duplicate","bydesign","willnotfix","tostory","external","postponed"], "x-editable": true },
      resolvedBuild: { "type": "string", "x-editable": true },
      duplicateBug: { "type": "integer", "x-normalise": "bug", "x-item": "bug" },
      comment: { "type": "string", "x-editable": true },
      format: { "type": "string", "enum": ["text","markdown"] },
      assignedTo: { "type": "string", "x-editable": true },
    } },
  } }),
  activateBug: inputOf(() => z.strictObject({
    bugId: orReference(z.int().check(z.gte(1))),
    assignedTo: z.optional(z.string().check(z.maxLength(100))),
    openedBuild: z.optional(z.array(z.string().check(z.maxLength(255))).check(z.maxLength(50))),
    comment: z.optional(z.string()),
    format: z.optional(z.enum(["text","markdown"])),
  }), { "type": "object", "required": ["bugId"], "properties": {
    bugId: { "type": "integer", "x-normalise": "bug", "x-item": "bug" },
    assignedTo: { "type": "string", "x-editable": true },
    openedBuild: { "type": "array", "items": { "type": "string" }, "x-editable": true },
    comment: { "type": "string", "x-editable": true },
    format: { "type": "string", "enum": ["text","markdown"] },
  } }),
  createBug: inputOf(() => z.strictObject({
    productId: z.int().check(z.gte(1)),
    title: z.string().check(z.maxLength(255)),
    steps: z.optional(z.string()),
    severity: z.optional(z.int().check(z.gte(1), z.lte(4))),
    pri: z.optional(z.int().check(z.gte(1), z.lte(4))),
    type: z.optional(z.string().check(z.maxLength(100))),
    openedBuild: z.optional(z.array(z.string().check(z.maxLength(255))).check(z.maxLength(50))),
    module: z.optional(z.string().check(z.maxLength(255))),
    execution: z.optional(z.string().check(z.maxLength(255))),
    assignedTo: z.optional(z.string().check(z.maxLength(100))),
    mailto: z.optional(z.array(z.string().check(z.maxLength(100))).check(z.maxLength(100))),
    screenshots: z.optional(z.array(z.string()).check(z.maxLength(5))),
  }), { "type": "object", "required": ["productId","title"], "properties": {
    productId: { "type": "integer", "x-normalise": "product" },
    title: { "type": "string", "x-editable": true },
    steps: { "type": "string", "x-editable": true },
    severity: { "type": "integer", "x-editable": true },
    pri: { "type": "integer", "x-editable": true },
    type: { "type": "string", "x-editable": true },
    openedBuild: { "type": "array", "items": { "type": "string" }, "x-editable": true },
    module: { "type": "string", "x-editable": true },
    execution: { "type": "string", "x-editable": true },
    assignedTo: { "type": "string", "x-editable": true },
    mailto: { "type": "array", "items": { "type": "string" }, "x-editable": true },
    screenshots: { "type": "array", "items": { "type": "string" } },
  } }),
  assignBug: inputOf(() => z.strictObject({
    bugId: orReference(z.int().check(z.gte(1))),
    assignedTo: z.string().check(z.maxLength(100)),
    comment: z.optional(z.string()),
    format: z.optional(z.enum(["text","markdown"])),
  }), { "type": "object", "required": ["bugId","assignedTo"], "properties": {
    bugId: { "type": "integer", "x-normalise": "bug", "x-item": "bug" },
    assignedTo: { "type": "string", "x-editable": true },
    comment: { "type": "string", "x-editable": true },
    format: { "type": "string", "enum": ["text","markdown"] },
  } }),
  confirmBug: inputOf(() => z.strictObject({
    bugId: orReference(z.int().check(z.gte(1))),
    assignedTo: z.optional(z.string().check(z.maxLength(100))),
    pri: z.optional(z.int().check(z.gte(1), z.lte(4))),
    comment: z.optional(z.string()),
    format: z.optional(z.enum(["text","markdown"])),
  }), { "type": "object", "required": ["bugId"], "properties": {
    bugId: { "type": "integer", "x-normalise": "bug", "x-item": "bug" },
    assignedTo: { "type": "string", "x-editable": true },
    pri: { "type": "integer", "x-editable": true },
    comment: { "type": "string", "x-editable": true },
    format: { "type": "string", "enum": ["text","markdown"] },
  } }),
  closeBug: inputOf(() => z.strictObject({
    bugId: orReference(z.int().check(z.gte(1))),
    comment: z.optional(z.string()),
    format: z.optional(z.enum(["text","markdown"])),
  }), { "type": "object", "required": ["bugId"], "properties": {
    bugId: { "type": "integer", "x-normalise": "bug", "x-item": "bug" },
    comment: { "type": "string", "x-editable": true },
    format: { "type": "string", "enum": ["text","markdown"] },
  } }),
  addComment: inputOf(() => z.strictObject({
    bugId: z.optional(orReference(z.int().check(z.gte(1)))),
    taskId: z.optional(orReference(z.int().check(z.gte(1)))),
    storyId: z.optional(orReference(z.int().check(z.gte(1)))),
    comment: z.string(),
    format: z.optional(z.enum(["text","markdown"])),
  }), { "type": "object", "required": ["comment"], "properties": {
    bugId: { "type": "integer", "x-normalise": "bug", "x-item": "bug" },
    taskId: { "type": "integer", "x-normalise": "task", "x-item": "task" },
    storyId: { "type": "integer", "x-normalise": "story", "x-item": "story" },
    comment: { "type": "string", "x-editable": true },
    format: { "type": "string", "enum": ["text","markdown"] },
  } }),
  updateTask: inputOf(() => z.strictObject({
    taskId: orReference(z.int().check(z.gte(1))),
    action: z.enum(["start","log","finish"]),
    hours: z.optional(z.number().check(z.gte(0), z.lte(10000))),
    left: z.optional(z.number().check(z.gte(0), z.lte(10000))),
    date: z.optional(z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/))),
    assignedTo: z.optional(z.string().check(z.maxLength(100))),
    comment: z.optional(z.string()),
    format: z.optional(z.enum(["text","markdown"])),
  }), { "type": "object", "required": ["taskId","action"], "properties": {
    taskId: { "type": "integer", "x-normalise": "task", "x-item": "task" },
    action: { "type": "string", "enum": ["start","log","finish"] },
    hours: { "type": "number", "x-editable": true },
    left: { "type": "number", "x-editable": true },
    date: { "type": "string", "x-editable": true },
    assignedTo: { "type": "string", "x-editable": true },
    comment: { "type": "string", "x-editable": true },
    format: { "type": "string", "enum": ["text","markdown"] },
  } }),
  showQueue: inputOf(() => z.strictObject({}), { "type": "object", "properties": {} }),
  getExecutionLog: inputOf(() => z.strictObject({
    operation_ids: z.optional(z.array(z.string()).check(z.maxLength(100))),
    limit: z.optional(z.int().check(z.gte(1), z.lte(100))),
    offset: z.optional(z.int().check(z.gte(0))),
    expand: z.optional(z.boolean()),
    wait_seconds: z.optional(z.int().check(z.gte(0), z.lte(49))),
  }), { "type": "object", "properties": {
    operation_ids: { "type": "array", "items": { "type": "string" } },
    limit: { "type": "integer" },
    offset: { "type": "integer" },
    expand: { "type": "boolean" },
    wait_seconds: { "type": "integer" },
  } }),
  queuePlan: inputOf(() => z.strictObject({
    title: z.string().check(z.maxLength(200)),
    steps: z.array(z.strictObject({
      tool: z.string(),
      arguments: z.optional(z.looseObject({})),
      name: z.optional(z.string()),
      each: z.optional(z.array(z.string())),
    })).check(z.minLength(1)),
  }), { "type": "object", "required": ["title","steps"], "properties": {
    title: { "type": "string" },
    steps: { "type": "array", "items": { "type": "object", "required": ["tool"], "properties": {
      tool: { "type": "string" },
      arguments: { "type": "object", "additionalProperties": true },
      name: { "type": "string" },
      each: { "type": "array", "items": { "type": "string" } },
    } } },
  } }),
  retractOperations: inputOf(() => z.strictObject({
    operation_ids: z.array(z.string()).check(z.minLength(1), z.maxLength(500)),
    reason: z.optional(z.string().check(z.maxLength(2000))),
  }), { "type": "object", "required": ["operation_ids"], "properties": {
    operation_ids: { "type": "array", "items": { "type": "string" } },
    reason: { "type": "string" },
  } }),
  undoOperations: inputOf(() => z.strictObject({
    operation_ids: z.array(z.string()).check(z.minLength(1), z.maxLength(500)),
  }), { "type": "object", "required": ["operation_ids"], "properties": {
    operation_ids: { "type": "array", "items": { "type": "string" } },
  } }),
};
