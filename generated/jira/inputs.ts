// Generated from specs/ by `npm run codegen`. Do not edit.

import { inputOf } from '../../lib/tools/input.ts';

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        jira_comment_add_append: {
            /** @description Issue key */
            issue_key: string;
            /** @description Wiki markup */
            body: string;
        };
        jira_show_queue: Record<string, unknown>;
        jira_get_execution_log: {
            /** @description Default: pending, then latest */
            operation_ids?: string[];
            /** @description Default 20 */
            limit?: number;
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
        "x-normalise": "issueKey"
      },
      "body": {
        "type": "string",
        "description": "Wiki markup"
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
      "wait_seconds": {
        "type": "integer",
        "minimum": 0,
        "maximum": 49,
        "description": "Wait for outcomes, under 50"
      }
    }
  }),
};
