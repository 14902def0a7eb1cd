// Generated from specs/ by `npm run codegen`. Do not edit.

import { inputOf } from '../../lib/model/input.ts';

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        jira_query_issue: {
            /** @description Issue key */
            issue_key: string;
            /** @description Only these, by name or id */
            fields?: string[];
            /** @description Where to resume cut text */
            offset?: number;
        };
        jira_query_comments: {
            /** @description Issue key */
            issue_key: string;
            /** @description Default 20 */
            limit?: number;
            /** @description The previous reply's next */
            start_at?: number;
            /** @description Where to resume cut text */
            offset?: number;
        };
        jira_query_worklogs: {
            /** @description Issue key */
            issue_key: string;
            /** @description Default 20 */
            limit?: number;
            /** @description The previous reply's next */
            start_at?: number;
            /** @description Where to resume cut text */
            offset?: number;
        };
        jira_query_attachments: {
            /** @description Issue key */
            issue_key: string;
            /** @description The file to view */
            attachment_id?: string;
            /** @description Where to resume cut text */
            offset?: number;
        };
        jira_jql_search: {
            /** @description JQL */
            jql: string;
            /** @description Columns, by name or id */
            fields?: string[];
            /** @description The previous reply's next */
            start_at?: number;
            /** @description Default 20 */
            max_results?: number;
        };
        jira_query_meta: {
            /**
             * @description What to list
             * @enum {string}
             */
            kind: "projects" | "issue_types" | "fields" | "transitions" | "link_types" | "users" | "sprints";
            /** @description For transitions and editable fields */
            issue_key?: string;
            /** @description For types, sprints, assignees */
            project_key?: string;
            /** @description With project_key for create fields */
            issue_type?: string;
            /** @description Filter by text */
            query?: string;
            /** @description The previous reply's next */
            start_at?: number;
        };
        jira_issue_create_append: {
            /** @description Project key */
            project_key: string;
            /** @description Type name */
            issue_type: string;
            /** @description Title */
            summary: string;
            /** @description Wiki markup */
            description?: string;
            /** @description Path of a UTF-8 file, instead */
            description_file?: string;
            /** @description Priority name */
            priority?: string;
            /** @description Login, e-mail, name or me */
            assignee?: string;
            /** @description Parent of a sub-task */
            parent_key?: string;
            /** @description Field name or id to plain value */
            extra_fields?: {
                [key: string]: unknown;
            };
            /**
             * @description Of text; default wiki
             * @enum {string}
             */
            format?: "wiki" | "markdown";
        };
        jira_issue_clone_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Default: CLONE - and the title */
            summary?: string;
            /** @description Copy sub-tasks too */
            clone_subtasks?: boolean;
            /** @description Copy files too */
            clone_attachments?: boolean;
        };
        jira_issue_move_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Project key */
            target_project_key: string;
            /** @description Type name there */
            target_issue_type?: string;
        };
        jira_issue_type_change_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Type name */
            target_issue_type: string;
            /** @description Field values for the new type */
            fields_mapping?: {
                [key: string]: unknown;
            };
        };
        jira_issue_transition_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Name, id or target status */
            transition_name: string;
            /** @description Wiki markup */
            comment?: string;
            /** @description Screen fields, such as resolution */
            fields?: {
                [key: string]: unknown;
            };
            /**
             * @description Of text; default wiki
             * @enum {string}
             */
            format?: "wiki" | "markdown";
        };
        jira_field_update_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Field name or id to plain value; replaces it */
            fields?: {
                [key: string]: unknown;
            };
            /** @description List field to members, as {labels:[x]} */
            add?: {
                [key: string]: unknown;
            };
            /** @description Like add */
            remove?: {
                [key: string]: unknown;
            };
            /** @description Text field to a paragraph to add */
            append?: {
                [key: string]: unknown;
            };
            /** @description Fields to empty */
            clear?: string[];
            /**
             * @description Of text; default wiki
             * @enum {string}
             */
            format?: "wiki" | "markdown";
        };
        jira_customfield_update_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Field name or id to plain value */
            custom_fields: {
                [key: string]: unknown;
            };
            /**
             * @description Of text; default wiki
             * @enum {string}
             */
            format?: "wiki" | "markdown";
        };
        jira_attachment_add_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Absolute path */
            file_path: string;
            /** @description Name in Jira */
            file_name?: string;
        };
        jira_comment_add_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Wiki markup */
            body: string;
            /** @description Restrict its readers */
            visibility?: {
                /**
                 * @description Kind of audience
                 * @enum {string}
                 */
                type: "role" | "group";
                /** @description Its name */
                value: string;
            };
            /**
             * @description Of text; default wiki
             * @enum {string}
             */
            format?: "wiki" | "markdown";
        };
        jira_worklog_add_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Such as 45m, 1.5h, 1d 2h */
            time_spent: string;
            /** @description Wiki markup */
            comment?: string;
            /** @description ISO time; default now */
            started?: string;
            /**
             * @description Default auto lowers the remaining estimate
             * @enum {string}
             */
            adjust_estimate?: "auto" | "leave";
            /**
             * @description Of text; default wiki
             * @enum {string}
             */
            format?: "wiki" | "markdown";
        };
        jira_issuelink_add_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Issue key */
            target_issue_key: string;
            /** @description Such as blocks, is blocked by, Relates */
            link_type: string;
        };
        jira_show_queue: Record<string, unknown>;
        jira_get_execution_log: {
            /** @description Default: pending, then latest */
            operation_ids?: string[];
            /** @description Default 20 */
            limit?: number;
            /** @description A reply's `next` */
            offset?: number;
            /** @description Wait for outcomes, under 50 */
            wait_seconds?: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;

export type Inputs = components['schemas'];

export const inputs = {
  jira_query_issue: inputOf<Inputs['jira_query_issue']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "fields": {
        "type": "array",
        "maxItems": 100,
        "items": {
          "type": "string"
        },
        "x-normalise": "names",
        "description": "Only these, by name or id"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "Where to resume cut text"
      }
    }
  }),
  jira_query_comments: inputOf<Inputs['jira_query_comments']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "limit": {
        "type": "integer",
        "minimum": 1,
        "maximum": 1000,
        "description": "Default 20"
      },
      "start_at": {
        "type": "integer",
        "minimum": 0,
        "description": "The previous reply's next"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "Where to resume cut text"
      }
    }
  }),
  jira_query_worklogs: inputOf<Inputs['jira_query_worklogs']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "limit": {
        "type": "integer",
        "minimum": 1,
        "maximum": 1000,
        "description": "Default 20"
      },
      "start_at": {
        "type": "integer",
        "minimum": 0,
        "description": "The previous reply's next"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "Where to resume cut text"
      }
    }
  }),
  jira_query_attachments: inputOf<Inputs['jira_query_attachments']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "attachment_id": {
        "type": "string",
        "description": "The file to view"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "Where to resume cut text"
      }
    }
  }),
  jira_jql_search: inputOf<Inputs['jira_jql_search']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "jql"
    ],
    "properties": {
      "jql": {
        "type": "string",
        "description": "JQL"
      },
      "fields": {
        "type": "array",
        "maxItems": 100,
        "items": {
          "type": "string"
        },
        "x-normalise": "names",
        "description": "Columns, by name or id"
      },
      "start_at": {
        "type": "integer",
        "minimum": 0,
        "description": "The previous reply's next"
      },
      "max_results": {
        "type": "integer",
        "minimum": 0,
        "maximum": 1000,
        "description": "Default 20"
      }
    }
  }),
  jira_query_meta: inputOf<Inputs['jira_query_meta']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "kind"
    ],
    "properties": {
      "kind": {
        "type": "string",
        "enum": [
          "projects",
          "issue_types",
          "fields",
          "transitions",
          "link_types",
          "users",
          "sprints"
        ],
        "description": "What to list"
      },
      "issue_key": {
        "type": "string",
        "description": "For transitions and editable fields",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "project_key": {
        "type": "string",
        "description": "For types, sprints, assignees",
        "maxLength": 255,
        "x-normalise": "projectKey"
      },
      "issue_type": {
        "type": "string",
        "description": "With project_key for create fields"
      },
      "query": {
        "type": "string",
        "description": "Filter by text"
      },
      "start_at": {
        "type": "integer",
        "minimum": 0,
        "description": "The previous reply's next"
      }
    }
  }),
  jira_issue_create_append: inputOf<Inputs['jira_issue_create_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "project_key",
      "issue_type",
      "summary"
    ],
    "properties": {
      "project_key": {
        "type": "string",
        "description": "Project key",
        "maxLength": 255,
        "x-normalise": "projectKey"
      },
      "issue_type": {
        "type": "string",
        "description": "Type name"
      },
      "summary": {
        "type": "string",
        "description": "Title",
        "maxLength": 255
      },
      "description": {
        "type": "string",
        "description": "Wiki markup"
      },
      "description_file": {
        "type": "string",
        "description": "Path of a UTF-8 file, instead"
      },
      "priority": {
        "type": "string",
        "description": "Priority name"
      },
      "assignee": {
        "type": "string",
        "description": "Login, e-mail, name or me"
      },
      "parent_key": {
        "type": "string",
        "description": "Parent of a sub-task",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "extra_fields": {
        "type": "object",
        "additionalProperties": true,
        "description": "Field name or id to plain value"
      },
      "format": {
        "type": "string",
        "enum": [
          "wiki",
          "markdown"
        ],
        "description": "Of text; default wiki"
      }
    }
  }),
  jira_issue_clone_append: inputOf<Inputs['jira_issue_clone_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "summary": {
        "type": "string",
        "description": "Default: CLONE - and the title",
        "maxLength": 255
      },
      "clone_subtasks": {
        "type": "boolean",
        "description": "Copy sub-tasks too"
      },
      "clone_attachments": {
        "type": "boolean",
        "description": "Copy files too"
      }
    }
  }),
  jira_issue_move_append: inputOf<Inputs['jira_issue_move_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key",
      "target_project_key"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "target_project_key": {
        "type": "string",
        "description": "Project key",
        "maxLength": 255,
        "x-normalise": "projectKey"
      },
      "target_issue_type": {
        "type": "string",
        "description": "Type name there"
      }
    }
  }),
  jira_issue_type_change_append: inputOf<Inputs['jira_issue_type_change_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key",
      "target_issue_type"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "target_issue_type": {
        "type": "string",
        "description": "Type name"
      },
      "fields_mapping": {
        "type": "object",
        "additionalProperties": true,
        "description": "Field values for the new type"
      }
    }
  }),
  jira_issue_transition_append: inputOf<Inputs['jira_issue_transition_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key",
      "transition_name"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "transition_name": {
        "type": "string",
        "description": "Name, id or target status"
      },
      "comment": {
        "type": "string",
        "description": "Wiki markup"
      },
      "fields": {
        "type": "object",
        "additionalProperties": true,
        "description": "Screen fields, such as resolution"
      },
      "format": {
        "type": "string",
        "enum": [
          "wiki",
          "markdown"
        ],
        "description": "Of text; default wiki"
      }
    }
  }),
  jira_field_update_append: inputOf<Inputs['jira_field_update_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "fields": {
        "type": "object",
        "additionalProperties": true,
        "description": "Field name or id to plain value; replaces it"
      },
      "add": {
        "type": "object",
        "additionalProperties": true,
        "description": "List field to members, as {labels:[x]}"
      },
      "remove": {
        "type": "object",
        "additionalProperties": true,
        "description": "Like add"
      },
      "append": {
        "type": "object",
        "additionalProperties": true,
        "description": "Text field to a paragraph to add"
      },
      "clear": {
        "type": "array",
        "maxItems": 100,
        "items": {
          "type": "string"
        },
        "x-normalise": "names",
        "description": "Fields to empty"
      },
      "format": {
        "type": "string",
        "enum": [
          "wiki",
          "markdown"
        ],
        "description": "Of text; default wiki"
      }
    }
  }),
  jira_customfield_update_append: inputOf<Inputs['jira_customfield_update_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key",
      "custom_fields"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "custom_fields": {
        "type": "object",
        "additionalProperties": true,
        "description": "Field name or id to plain value"
      },
      "format": {
        "type": "string",
        "enum": [
          "wiki",
          "markdown"
        ],
        "description": "Of text; default wiki"
      }
    }
  }),
  jira_attachment_add_append: inputOf<Inputs['jira_attachment_add_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key",
      "file_path"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "file_path": {
        "type": "string",
        "description": "Absolute path"
      },
      "file_name": {
        "type": "string",
        "maxLength": 255,
        "description": "Name in Jira"
      }
    }
  }),
  jira_comment_add_append: inputOf<Inputs['jira_comment_add_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key",
      "body"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "body": {
        "type": "string",
        "description": "Wiki markup"
      },
      "visibility": {
        "type": "object",
        "additionalProperties": false,
        "required": [
          "type",
          "value"
        ],
        "properties": {
          "type": {
            "type": "string",
            "enum": [
              "role",
              "group"
            ],
            "description": "Kind of audience"
          },
          "value": {
            "type": "string",
            "description": "Its name"
          }
        },
        "description": "Restrict its readers"
      },
      "format": {
        "type": "string",
        "enum": [
          "wiki",
          "markdown"
        ],
        "description": "Of text; default wiki"
      }
    }
  }),
  jira_worklog_add_append: inputOf<Inputs['jira_worklog_add_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key",
      "time_spent"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "time_spent": {
        "type": "string",
        "description": "Such as 45m, 1.5h, 1d 2h"
      },
      "comment": {
        "type": "string",
        "description": "Wiki markup"
      },
      "started": {
        "type": "string",
        "description": "ISO time; default now"
      },
      "adjust_estimate": {
        "type": "string",
        "enum": [
          "auto",
          "leave"
        ],
        "description": "Default auto lowers the remaining estimate"
      },
      "format": {
        "type": "string",
        "enum": [
          "wiki",
          "markdown"
        ],
        "description": "Of text; default wiki"
      }
    }
  }),
  jira_issuelink_add_append: inputOf<Inputs['jira_issuelink_add_append']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "issue_key",
      "target_issue_key",
      "link_type"
    ],
    "properties": {
      "issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "target_issue_key": {
        "type": "string",
        "description": "Issue key",
        "maxLength": 255,
        "x-normalise": "issueKey"
      },
      "link_type": {
        "type": "string",
        "description": "Such as blocks, is blocked by, Relates"
      }
    }
  }),
  jira_show_queue: inputOf<Inputs['jira_show_queue']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {}
  }),
  jira_get_execution_log: inputOf<Inputs['jira_get_execution_log']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "operation_ids": {
        "type": "array",
        "maxItems": 100,
        "items": {
          "type": "string"
        },
        "description": "Default: pending, then latest"
      },
      "limit": {
        "type": "integer",
        "minimum": 1,
        "maximum": 100,
        "description": "Default 20"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "A reply's `next`"
      },
      "wait_seconds": {
        "type": "integer",
        "minimum": 0,
        "maximum": 49,
        "description": "Wait for outcomes, under 50"
      }
    }
  }),
};
