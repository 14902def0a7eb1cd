// Generated from specs/ by `npm run codegen`. Do not edit.

import type { ToolDefinition } from '../../lib/tools/definition.ts';

export type ReadTool = 'getBugDetail';

export type WriteTool = never;

export const tools: ToolDefinition[] = [
  {
    "tracker": "zentao",
    "access": "read",
    "endpoints": [
      "getBug"
    ],
    "listing": {
      "name": "getBugDetail",
      "description": "Read a bug.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          }
        },
        "required": [
          "bugId"
        ]
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "tracker": "zentao",
    "access": "read",
    "builtin": "showQueue",
    "endpoints": [],
    "listing": {
      "name": "showQueue",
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
    "tracker": "zentao",
    "access": "read",
    "builtin": "executionLog",
    "endpoints": [],
    "listing": {
      "name": "getExecutionLog",
      "description": "Pending and finished writes: outcomes, created ids, reasons.",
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
