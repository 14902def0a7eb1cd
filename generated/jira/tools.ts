// Generated from specs/ by `npm run codegen`. Do not edit.

import type { ToolDefinition } from '../../lib/tools/definition.ts';

export type ReadTool = never;

export type WriteTool = 'jira_comment_add_append';

export const tools: ToolDefinition[] = [
  {
    "tracker": "jira",
    "access": "write",
    "category": "comments",
    "risk": "low",
    "endpoints": [
      "addComment"
    ],
    "listing": {
      "name": "jira_comment_add_append",
      "description": "Queue a comment.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "body": {
            "type": "string",
            "description": "Wiki markup"
          }
        },
        "required": [
          "issue_key",
          "body"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "tracker": "jira",
    "access": "read",
    "builtin": "showQueue",
    "endpoints": [],
    "listing": {
      "name": "jira_show_queue",
      "description": "Open the approval page for the user.",
      "inputSchema": {
        "type": "object",
        "properties": {}
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "tracker": "jira",
    "access": "read",
    "builtin": "executionLog",
    "endpoints": [],
    "listing": {
      "name": "jira_get_execution_log",
      "description": "Pending and finished writes: outcomes, created keys, reasons.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "operation_ids": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Default: pending, then latest"
          },
          "limit": {
            "type": "integer",
            "description": "Default 20"
          },
          "wait_seconds": {
            "type": "integer",
            "description": "Wait for outcomes, under 50"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  }
];
