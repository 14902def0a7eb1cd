// Generated from specs/ by `npm run codegen`. Do not edit.

import { inputOf } from '../../lib/model/input.ts';

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        SessionRequest: {
            token: string;
        };
        SubmitRequest: {
            revision: number;
            operations: {
                id: string;
                digest: string;
            }[];
            confirmHighRisk?: string[];
        };
        CancelRequest: {
            revision: number;
            ids: string[];
            reason?: string;
        };
        ReorderRequest: {
            revision: number;
            id: string;
            /** @description Null is first in its group or, for a loose item, in the queue. A loose item lands after a whole group. */
            after: string | null;
            /** @description True pulls it out of its group; false puts it back in automatic order. */
            detach?: boolean;
        };
        VerdictRequest: {
            revision: number;
            id: string;
            /** @enum {string} */
            verdict: "applied" | "not_applied" | "abandon";
            createdKey?: string;
        };
        HeldRequest: {
            revision: number;
            ids: string[];
            /** @enum {string} */
            action: "resume" | "requeue" | "abandon";
        };
        HistoryQuery: {
            from?: string;
            to?: string;
            page?: number;
            pageSize?: number;
            /** @enum {string} */
            state?: "success" | "failed" | "cancelled" | "abandoned";
            tracker?: string;
            text?: string;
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
  SessionRequest: inputOf<Inputs['SessionRequest']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "token"
    ],
    "properties": {
      "token": {
        "type": "string"
      }
    }
  }),
  SubmitRequest: inputOf<Inputs['SubmitRequest']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "revision",
      "operations"
    ],
    "properties": {
      "revision": {
        "type": "integer"
      },
      "operations": {
        "type": "array",
        "minItems": 1,
        "items": {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "id",
            "digest"
          ],
          "properties": {
            "id": {
              "type": "string"
            },
            "digest": {
              "type": "string"
            }
          }
        }
      },
      "confirmHighRisk": {
        "type": "array",
        "items": {
          "type": "string"
        }
      }
    }
  }),
  CancelRequest: inputOf<Inputs['CancelRequest']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "revision",
      "ids"
    ],
    "properties": {
      "revision": {
        "type": "integer"
      },
      "ids": {
        "type": "array",
        "minItems": 1,
        "items": {
          "type": "string"
        }
      },
      "reason": {
        "type": "string",
        "maxLength": 2000
      }
    }
  }),
  ReorderRequest: inputOf<Inputs['ReorderRequest']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "revision",
      "id",
      "after"
    ],
    "properties": {
      "revision": {
        "type": "integer"
      },
      "id": {
        "type": "string"
      },
      "after": {
        "description": "Null is first in its group or, for a loose item, in the queue. A loose item lands after a whole group.",
        "type": [
          "string",
          "null"
        ]
      },
      "detach": {
        "type": "boolean",
        "description": "True pulls it out of its group; false puts it back in automatic order."
      }
    }
  }),
  VerdictRequest: inputOf<Inputs['VerdictRequest']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "revision",
      "id",
      "verdict"
    ],
    "properties": {
      "revision": {
        "type": "integer"
      },
      "id": {
        "type": "string"
      },
      "verdict": {
        "type": "string",
        "enum": [
          "applied",
          "not_applied",
          "abandon"
        ]
      },
      "createdKey": {
        "type": "string"
      }
    }
  }),
  HeldRequest: inputOf<Inputs['HeldRequest']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "revision",
      "ids",
      "action"
    ],
    "properties": {
      "revision": {
        "type": "integer"
      },
      "ids": {
        "type": "array",
        "minItems": 1,
        "items": {
          "type": "string"
        }
      },
      "action": {
        "type": "string",
        "enum": [
          "resume",
          "requeue",
          "abandon"
        ]
      }
    }
  }),
  HistoryQuery: inputOf<Inputs['HistoryQuery']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "from": {
        "type": "string"
      },
      "to": {
        "type": "string"
      },
      "page": {
        "type": "integer",
        "minimum": 1
      },
      "pageSize": {
        "type": "integer",
        "minimum": 1,
        "maximum": 200
      },
      "state": {
        "type": "string",
        "enum": [
          "success",
          "failed",
          "cancelled",
          "abandoned"
        ]
      },
      "tracker": {
        "type": "string"
      },
      "text": {
        "type": "string"
      }
    }
  }),
};
