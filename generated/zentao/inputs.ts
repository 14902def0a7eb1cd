// Generated from specs/ by `npm run codegen`. Do not edit.

import { inputOf } from '../../lib/tools/input.ts';

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        getBugDetail: {
            /** @description Bug id */
            bugId: number;
        };
        showQueue: Record<string, unknown>;
        getExecutionLog: {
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
  getBugDetail: inputOf<Inputs['getBugDetail']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "bugId"
    ],
    "properties": {
      "bugId": {
        "type": "integer",
        "minimum": 1,
        "description": "Bug id"
      }
    }
  }),
  showQueue: inputOf<Inputs['showQueue']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {}
  }),
  getExecutionLog: inputOf<Inputs['getExecutionLog']>({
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
