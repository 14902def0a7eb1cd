// Generated from specs/ by `npm run codegen`. Do not edit.

import * as z from 'zod/mini';
import type { TypesOf } from '../../lib/model/input.ts';
import { inputOf, orReference } from '../../lib/model/validation.ts';

export type Inputs = TypesOf<typeof inputs>;

export const inputs = {
  jira_query_issue: inputOf(() => z.strictObject({
    issue_key: z.string().check(z.maxLength(255)),
    fields: z.optional(z.array(z.string()).check(z.maxLength(100))),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "required": ["issue_key"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey" },
    fields: { "type": "array", "items": { "type": "string" }, "x-normalise": "names" },
    offset: { "type": "integer" },
  } }),
  jira_query_comments: inputOf(() => z.strictObject({
    issue_key: z.string().check(z.maxLength(255)),
    limit: z.optional(z.int().check(z.gte(1), z.lte(1000))),
    start_at: z.optional(z.int().check(z.gte(0))),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "required": ["issue_key"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey" },
    limit: { "type": "integer" },
    start_at: { "type": "integer" },
    offset: { "type": "integer" },
  } }),
  jira_query_worklogs: inputOf(() => z.strictObject({
    issue_key: z.string().check(z.maxLength(255)),
    limit: z.optional(z.int().check(z.gte(1), z.lte(1000))),
    start_at: z.optional(z.int().check(z.gte(0))),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "required": ["issue_key"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey" },
    limit: { "type": "integer" },
    start_at: { "type": "integer" },
    offset: { "type": "integer" },
  } }),
  jira_query_attachments: inputOf(() => z.strictObject({
    issue_key: z.string().check(z.maxLength(255)),
    attachment_id: z.optional(z.string()),
    encoding: z.optional(z.string()),
    offset: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "required": ["issue_key"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey" },
    attachment_id: { "type": "string" },
    encoding: { "type": "string" },
    offset: { "type": "integer" },
  } }),
  jira_jql_search: inputOf(() => z.strictObject({
    jql: z.string(),
    fields: z.optional(z.array(z.string()).check(z.maxLength(100))),
    start_at: z.optional(z.int().check(z.gte(0))),
    max_results: z.optional(z.int().check(z.gte(0), z.lte(1000))),
    group_by: z.optional(z.string()),
    sum: z.optional(z.string()),
  }), { "type": "object", "required": ["jql"], "properties": {
    jql: { "type": "string" },
    fields: { "type": "array", "items": { "type": "string" }, "x-normalise": "names" },
    start_at: { "type": "integer" },
    max_results: { "type": "integer" },
    group_by: { "type": "string" },
    sum: { "type": "string" },
  } }),
  jira_query_meta: inputOf(() => z.strictObject({
    kind: z.enum(["projects","issue_types","fields","transitions","link_types","users","sprints","versions","components","boards"]),
    issue_key: z.optional(z.string().check(z.maxLength(255))),
    project_key: z.optional(z.string().check(z.maxLength(255))),
    issue_type: z.optional(z.string()),
    query: z.optional(z.string()),
    start_at: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "required": ["kind"], "properties": {
    kind: { "type": "string", "enum": ["projects","issue_types","fields","transitions","link_types","users","sprints","versions","components","boards"] },
    issue_key: { "type": "string", "x-normalise": "issueKey" },
    project_key: { "type": "string", "x-normalise": "projectKey" },
    issue_type: { "type": "string" },
    query: { "type": "string" },
    start_at: { "type": "integer" },
  } }),
  jira_issue_create_append: inputOf(() => z.strictObject({
    project_key: z.string().check(z.maxLength(255)),
    issue_type: z.string(),
    summary: z.string().check(z.maxLength(255)),
    description: z.optional(z.string()),
    description_file: z.optional(z.string()),
    priority: z.optional(z.string()),
    assignee: z.optional(z.string()),
    parent_key: z.optional(orReference(z.string().check(z.maxLength(255)))),
    extra_fields: z.optional(z.looseObject({})),
    format: z.optional(z.enum(["wiki","markdown"])),
  }), { "type": "object", "required": ["project_key","issue_type","summary"], "properties": {
    project_key: { "type": "string", "x-normalise": "projectKey" },
    issue_type: { "type": "string", "x-editable": true },
    summary: { "type": "string", "x-editable": true },
    description: { "type": "string", "x-editable": true },
    description_file: { "type": "string" },
    priority: { "type": "string", "x-editable": true },
    assignee: { "type": "string", "x-editable": true },
    parent_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    extra_fields: { "type": "object", "additionalProperties": true, "x-editable": true, "x-fields": true },
    format: { "type": "string", "enum": ["wiki","markdown"] },
  } }),
  jira_issue_clone_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    summary: z.optional(z.string().check(z.maxLength(255))),
    clone_subtasks: z.optional(z.boolean()),
    clone_attachments: z.optional(z.boolean()),
  }), { "type": "object", "required": ["issue_key"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    summary: { "type": "string", "x-editable": true },
    clone_subtasks: { "type": "boolean" },
    clone_attachments: { "type": "boolean" },
  } }),
  jira_issue_move_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    target_project_key: z.string().check(z.maxLength(255)),
    target_issue_type: z.optional(z.string()),
  }), { "type": "object", "required": ["issue_key","target_project_key"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    target_project_key: { "type": "string", "x-normalise": "projectKey" },
    target_issue_type: { "type": "string", "x-editable": true },
  } }),
  jira_issue_type_change_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    target_issue_type: z.string(),
    fields_mapping: z.optional(z.looseObject({})),
  }), { "type": "object", "required": ["issue_key","target_issue_type"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    target_issue_type: { "type": "string", "x-editable": true },
    fields_mapping: { "type": "object", "additionalProperties": true, "x-editable": true, "x-fields": true },
  } }),
  jira_issue_transition_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    transition_name: z.string(),
    comment: z.optional(z.string()),
    fields: z.optional(z.looseObject({})),
    public: z.optional(z.boolean()),
    format: z.optional(z.enum(["wiki","markdown"])),
  }), { "type": "object", "required": ["issue_key","transition_name"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    transition_name: { "type": "string", "x-editable": true },
    comment: { "type": "string", "x-editable": true },
    fields: { "type": "object", "additionalProperties": true, "x-editable": true, "x-fields": true },
    public: { "type": "boolean", "x-editable": true },
    format: { "type": "string", "enum": ["wiki","markdown"] },
  } }),
  jira_field_update_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    fields: z.optional(z.looseObject({})),
    add: z.optional(z.looseObject({})),
    remove: z.optional(z.looseObject({})),
    append: z.optional(z.looseObject({})),
    replace: z.optional(z.looseObject({})),
    clear: z.optional(z.array(z.string()).check(z.maxLength(100))),
    format: z.optional(z.enum(["wiki","markdown"])),
  }), { "type": "object", "required": ["issue_key"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    fields: { "type": "object", "additionalProperties": true, "x-editable": true, "x-fields": true },
    add: { "type": "object", "additionalProperties": true, "x-editable": true },
    remove: { "type": "object", "additionalProperties": true, "x-editable": true },
    append: { "type": "object", "additionalProperties": true, "x-editable": true },
    replace: { "type": "object", "additionalProperties": true },
    clear: { "type": "array", "items": { "type": "string" }, "x-normalise": "names" },
    format: { "type": "string", "enum": ["wiki","markdown"] },
  } }),
  jira_customfield_update_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    custom_fields: z.looseObject({}),
    format: z.optional(z.enum(["wiki","markdown"])),
  }), { "type": "object", "required": ["issue_key","custom_fields"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    custom_fields: { "type": "object", "additionalProperties": true, "x-editable": true, "x-fields": true },
    format: { "type": "string", "enum": ["wiki","markdown"] },
  } }),
  jira_attachment_add_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    file_path: z.string(),
    file_name: z.optional(z.string().check(z.maxLength(255))),
  }), { "type": "object", "required": ["issue_key","file_path"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    file_path: { "type": "string" },
    file_name: { "type": "string" },
  } }),
  jira_comment_add_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    body: z.string(),
    visibility: z.optional(z.strictObject({
      type: z.enum(["role","group"]),
      value: z.string(),
    })),
    public: z.optional(z.boolean()),
    format: z.optional(z.enum(["wiki","markdown"])),
  }), { "type": "object", "required": ["issue_key","body"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    body: { "type": "string", "x-editable": true },
    visibility: { "type": "object", "required": ["type","value"], "properties": {
      type: { "type": "string", "enum": ["role","group"] },
      value: { "type": "string" },
    } },
    public: { "type": "boolean", "x-editable": true },
    format: { "type": "string", "enum": ["wiki","markdown"] },
  } }),
  jira_worklog_add_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    time_spent: z.string(),
    comment: z.optional(z.string()),
    started: z.optional(z.string()),
    adjust_estimate: z.optional(z.enum(["auto","leave"])),
    format: z.optional(z.enum(["wiki","markdown"])),
  }), { "type": "object", "required": ["issue_key","time_spent"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    time_spent: { "type": "string", "x-editable": true },
    comment: { "type": "string", "x-editable": true },
    started: { "type": "string", "x-editable": true },
    adjust_estimate: { "type": "string", "enum": ["auto","leave"], "x-editable": true },
    format: { "type": "string", "enum": ["wiki","markdown"] },
  } }),
  jira_issuelink_add_append: inputOf(() => z.strictObject({
    issue_key: orReference(z.string().check(z.maxLength(255))),
    target_issue_key: orReference(z.string().check(z.maxLength(255))),
    link_type: z.string(),
  }), { "type": "object", "required": ["issue_key","target_issue_key","link_type"], "properties": {
    issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    target_issue_key: { "type": "string", "x-normalise": "issueKey", "x-item": "issue" },
    link_type: { "type": "string", "x-editable": true },
  } }),
  jira_show_queue: inputOf(() => z.strictObject({}), { "type": "object", "properties": {} }),
  jira_get_execution_log: inputOf(() => z.strictObject({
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
  jira_plan_append: inputOf(() => z.strictObject({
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
  jira_retract_operations: inputOf(() => z.strictObject({
    operation_ids: z.array(z.string()).check(z.minLength(1), z.maxLength(500)),
    reason: z.optional(z.string().check(z.maxLength(2000))),
  }), { "type": "object", "required": ["operation_ids"], "properties": {
    operation_ids: { "type": "array", "items": { "type": "string" } },
    reason: { "type": "string" },
  } }),
  jira_undo_append: inputOf(() => z.strictObject({
    operation_ids: z.array(z.string()).check(z.minLength(1), z.maxLength(500)),
  }), { "type": "object", "required": ["operation_ids"], "properties": {
    operation_ids: { "type": "array", "items": { "type": "string" } },
  } }),
  jira_query_history: inputOf(() => z.strictObject({
    jql: z.string(),
    since: z.optional(z.string().check(z.maxLength(50))),
    until: z.optional(z.string().check(z.maxLength(50))),
    author: z.optional(z.string().check(z.maxLength(255))),
    kinds: z.optional(z.array(z.enum(["changes","comments","worklogs"]))),
    start_at: z.optional(z.int().check(z.gte(0))),
  }), { "type": "object", "required": ["jql"], "properties": {
    jql: { "type": "string" },
    since: { "type": "string" },
    until: { "type": "string" },
    author: { "type": "string" },
    kinds: { "type": "array", "items": { "type": "string", "enum": ["changes","comments","worklogs"] }, "x-normalise": "names" },
    start_at: { "type": "integer" },
  } }),
};
