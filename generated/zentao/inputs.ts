// Generated from specs/ by `npm run codegen`. Do not edit.

import { inputOf } from '../../lib/model/input.ts';

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        initZentao: {
            /** @description Site address */
            baseUrl?: string;
            /** @description Account */
            account?: string;
            /** @description Password */
            password?: string;
            /** @description Instead of a password */
            token?: string;
        };
        healthCheck: Record<string, unknown>;
        getProducts: {
            /** @description A reply's `next` */
            offset?: number;
        };
        getMyBugs: {
            /**
             * @description Default active
             * @enum {string}
             */
            status?: "active" | "resolved" | "closed" | "all";
            /** @description Product id */
            productId?: number;
            /**
             * @description Default assigned; the others default to all statuses
             * @enum {string}
             */
            role?: "assigned" | "opened" | "resolved";
            /** @description A reply's `next` */
            offset?: number;
        };
        getProductBugs: {
            /** @description Product id */
            productId: number;
            /**
             * @description Default active
             * @enum {string}
             */
            status?: "active" | "resolved" | "closed" | "all";
            /** @description Account or name */
            assignedTo?: string;
            /** @description 1 (worst) to 4 */
            severity?: number;
            /** @description Words in title, keywords or steps */
            keyword?: string;
            /** @description Default 50 */
            limit?: number;
            /** @description A reply's `next` */
            offset?: number;
        };
        getBugDetail: {
            /** @description Bug id */
            bugId: number;
            /** @description Show up to 4; default true */
            images?: boolean;
        };
        getMyWork: {
            /**
             * @description Only this list
             * @enum {string}
             */
            kind?: "task" | "story";
            /** @description A reply's `next` */
            offset?: number;
        };
        getWorkDetail: {
            /** @description Task id */
            taskId?: number;
            /** @description Story id */
            storyId?: number;
            /** @description Show up to 4; default true */
            images?: boolean;
        };
        getOptions: {
            /**
             * @description What to list
             * @enum {string}
             */
            kind: "builds" | "modules" | "people" | "executions" | "types";
            /** @description Needed except for people */
            productId?: number;
            /** @description Part of a name */
            keyword?: string;
            /** @description A reply's `next` */
            offset?: number;
        };
        getFile: {
            /** @description Bug id */
            bugId?: number;
            /** @description Task id */
            taskId?: number;
            /** @description Story id */
            storyId?: number;
            /** @description Omit for the item's own uncut text */
            fileId?: number;
            /** @description First character */
            offset?: number;
        };
        resolveBug: {
            /** @description Bug id */
            bugId: number;
            /** @description How it was resolved */
            resolution: {
                /**
                 * @description Outcome
                 * @enum {string}
                 */
                resolution: "fixed" | "notrepro" | "duplicate" | "bydesign" | "willnotfix" | "tostory" | "external" | "postponed";
                /** @description Name or id; default trunk */
                resolvedBuild?: string;
                /** @description The original, for duplicate */
                duplicateBug?: number;
                /** @description Plain text */
                comment?: string;
                /** @description Default: the reporter */
                assignedTo?: string;
            };
        };
        activateBug: {
            /** @description Bug id */
            bugId: number;
            /** @description Default: the resolver */
            assignedTo?: string;
            /** @description Names or ids; default unchanged */
            openedBuild?: string[];
            /** @description Plain text */
            comment?: string;
        };
        createBug: {
            /** @description Product id */
            productId: number;
            /** @description One line */
            title: string;
            /** @description Plain text: steps, result, expected */
            steps?: string;
            /** @description 1 (worst) to 4; default 3 */
            severity?: number;
            /** @description Priority 1 to 4; default 3 */
            pri?: number;
            /** @description Default codeerror */
            type?: string;
            /** @description Names or ids; default trunk */
            openedBuild?: string[];
            /** @description Name or id */
            module?: string;
            /** @description Name or id */
            execution?: string;
            /** @description Account or name */
            assignedTo?: string;
            /** @description People to copy */
            mailto?: string[];
            /** @description Paths of PNG, JPEG or GIF files */
            screenshots?: string[];
        };
        assignBug: {
            /** @description Bug id */
            bugId: number;
            /** @description Account or name */
            assignedTo: string;
            /** @description Plain text */
            comment?: string;
        };
        confirmBug: {
            /** @description Bug id */
            bugId: number;
            /** @description Account or name */
            assignedTo?: string;
            /** @description Priority 1 to 4 */
            pri?: number;
            /** @description Plain text */
            comment?: string;
        };
        closeBug: {
            /** @description Bug id */
            bugId: number;
            /** @description Plain text */
            comment?: string;
        };
        addComment: {
            /** @description Bug id */
            bugId?: number;
            /** @description Task id */
            taskId?: number;
            /** @description Story id */
            storyId?: number;
            /** @description Plain text */
            comment: string;
        };
        updateTask: {
            /** @description Task id */
            taskId: number;
            /**
             * @description What to do
             * @enum {string}
             */
            action: "start" | "log" | "finish";
            /** @description Hours worked to add */
            hours?: number;
            /** @description Hours left; default: reduced by `hours` */
            left?: number;
            /** @description For log: YYYY-MM-DD; default today */
            date?: string;
            /** @description For finish; default: its creator */
            assignedTo?: string;
            /** @description Plain text */
            comment?: string;
        };
        showQueue: Record<string, unknown>;
        getExecutionLog: {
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
  initZentao: inputOf<Inputs['initZentao']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "baseUrl": {
        "type": "string",
        "description": "Site address"
      },
      "account": {
        "type": "string",
        "maxLength": 100,
        "description": "Account"
      },
      "password": {
        "type": "string",
        "description": "Password"
      },
      "token": {
        "type": "string",
        "description": "Instead of a password"
      }
    }
  }),
  healthCheck: inputOf<Inputs['healthCheck']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {}
  }),
  getProducts: inputOf<Inputs['getProducts']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "A reply's `next`"
      }
    }
  }),
  getMyBugs: inputOf<Inputs['getMyBugs']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "status": {
        "type": "string",
        "enum": [
          "active",
          "resolved",
          "closed",
          "all"
        ],
        "description": "Default active"
      },
      "productId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "product",
        "description": "Product id"
      },
      "role": {
        "type": "string",
        "enum": [
          "assigned",
          "opened",
          "resolved"
        ],
        "description": "Default assigned; the others default to all statuses"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "A reply's `next`"
      }
    }
  }),
  getProductBugs: inputOf<Inputs['getProductBugs']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "productId"
    ],
    "properties": {
      "productId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "product",
        "description": "Product id"
      },
      "status": {
        "type": "string",
        "enum": [
          "active",
          "resolved",
          "closed",
          "all"
        ],
        "description": "Default active"
      },
      "assignedTo": {
        "type": "string",
        "maxLength": 100,
        "description": "Account or name"
      },
      "severity": {
        "type": "integer",
        "minimum": 1,
        "maximum": 4,
        "description": "1 (worst) to 4"
      },
      "keyword": {
        "type": "string",
        "maxLength": 200,
        "description": "Words in title, keywords or steps"
      },
      "limit": {
        "type": "integer",
        "minimum": 1,
        "maximum": 200,
        "description": "Default 50"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "A reply's `next`"
      }
    }
  }),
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
        "x-normalise": "bug",
        "description": "Bug id"
      },
      "images": {
        "type": "boolean",
        "description": "Show up to 4; default true"
      }
    }
  }),
  getMyWork: inputOf<Inputs['getMyWork']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "kind": {
        "type": "string",
        "enum": [
          "task",
          "story"
        ],
        "description": "Only this list"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "A reply's `next`"
      }
    }
  }),
  getWorkDetail: inputOf<Inputs['getWorkDetail']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "taskId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "task",
        "description": "Task id"
      },
      "storyId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "story",
        "description": "Story id"
      },
      "images": {
        "type": "boolean",
        "description": "Show up to 4; default true"
      }
    }
  }),
  getOptions: inputOf<Inputs['getOptions']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "kind"
    ],
    "properties": {
      "kind": {
        "type": "string",
        "enum": [
          "builds",
          "modules",
          "people",
          "executions",
          "types"
        ],
        "description": "What to list"
      },
      "productId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "product",
        "description": "Needed except for people"
      },
      "keyword": {
        "type": "string",
        "maxLength": 200,
        "description": "Part of a name"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "A reply's `next`"
      }
    }
  }),
  getFile: inputOf<Inputs['getFile']>({
    "type": "object",
    "additionalProperties": false,
    "properties": {
      "bugId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "bug",
        "description": "Bug id"
      },
      "taskId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "task",
        "description": "Task id"
      },
      "storyId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "story",
        "description": "Story id"
      },
      "fileId": {
        "type": "integer",
        "minimum": 1,
        "description": "Omit for the item's own uncut text"
      },
      "offset": {
        "type": "integer",
        "minimum": 0,
        "description": "First character"
      }
    }
  }),
  resolveBug: inputOf<Inputs['resolveBug']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "bugId",
      "resolution"
    ],
    "properties": {
      "bugId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "bug",
        "description": "Bug id"
      },
      "resolution": {
        "type": "object",
        "additionalProperties": false,
        "description": "How it was resolved",
        "required": [
          "resolution"
        ],
        "properties": {
          "resolution": {
            "type": "string",
            "enum": [
              "fixed",
              "notrepro",
              "duplicate",
              "bydesign",
              "willnotfix",
              "tostory",
              "external",
              "postponed"
            ],
            "description": "Outcome"
          },
          "resolvedBuild": {
            "type": "string",
            "maxLength": 255,
            "description": "Name or id; default trunk"
          },
          "duplicateBug": {
            "type": "integer",
            "minimum": 1,
            "x-normalise": "bug",
            "description": "The original, for duplicate"
          },
          "comment": {
            "type": "string",
            "description": "Plain text"
          },
          "assignedTo": {
            "type": "string",
            "maxLength": 100,
            "description": "Default: the reporter"
          }
        }
      }
    }
  }),
  activateBug: inputOf<Inputs['activateBug']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "bugId"
    ],
    "properties": {
      "bugId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "bug",
        "description": "Bug id"
      },
      "assignedTo": {
        "type": "string",
        "maxLength": 100,
        "description": "Default: the resolver"
      },
      "openedBuild": {
        "type": "array",
        "maxItems": 50,
        "items": {
          "type": "string",
          "maxLength": 255,
          "description": "`trunk` or an id. A name half-writes the bug."
        },
        "description": "Names or ids; default unchanged"
      },
      "comment": {
        "type": "string",
        "description": "Plain text"
      }
    }
  }),
  createBug: inputOf<Inputs['createBug']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "productId",
      "title"
    ],
    "properties": {
      "productId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "product",
        "description": "Product id"
      },
      "title": {
        "type": "string",
        "maxLength": 255,
        "description": "One line"
      },
      "steps": {
        "type": "string",
        "description": "Plain text: steps, result, expected"
      },
      "severity": {
        "type": "integer",
        "minimum": 1,
        "maximum": 4,
        "description": "1 (worst) to 4; default 3"
      },
      "pri": {
        "type": "integer",
        "minimum": 1,
        "maximum": 4,
        "description": "Priority 1 to 4; default 3"
      },
      "type": {
        "type": "string",
        "maxLength": 100,
        "description": "Default codeerror"
      },
      "openedBuild": {
        "type": "array",
        "maxItems": 50,
        "items": {
          "type": "string",
          "maxLength": 255,
          "description": "`trunk` or an id. A name half-writes the bug."
        },
        "description": "Names or ids; default trunk"
      },
      "module": {
        "type": "string",
        "maxLength": 255,
        "description": "Name or id"
      },
      "execution": {
        "type": "string",
        "maxLength": 255,
        "description": "Name or id"
      },
      "assignedTo": {
        "type": "string",
        "maxLength": 100,
        "description": "Account or name"
      },
      "mailto": {
        "type": "array",
        "maxItems": 100,
        "items": {
          "type": "string",
          "maxLength": 100,
          "description": "Account or name"
        },
        "description": "People to copy"
      },
      "screenshots": {
        "type": "array",
        "maxItems": 5,
        "items": {
          "type": "string"
        },
        "description": "Paths of PNG, JPEG or GIF files"
      }
    }
  }),
  assignBug: inputOf<Inputs['assignBug']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "bugId",
      "assignedTo"
    ],
    "properties": {
      "bugId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "bug",
        "description": "Bug id"
      },
      "assignedTo": {
        "type": "string",
        "maxLength": 100,
        "description": "Account or name"
      },
      "comment": {
        "type": "string",
        "description": "Plain text"
      }
    }
  }),
  confirmBug: inputOf<Inputs['confirmBug']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "bugId"
    ],
    "properties": {
      "bugId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "bug",
        "description": "Bug id"
      },
      "assignedTo": {
        "type": "string",
        "maxLength": 100,
        "description": "Account or name"
      },
      "pri": {
        "type": "integer",
        "minimum": 1,
        "maximum": 4,
        "description": "Priority 1 to 4"
      },
      "comment": {
        "type": "string",
        "description": "Plain text"
      }
    }
  }),
  closeBug: inputOf<Inputs['closeBug']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "bugId"
    ],
    "properties": {
      "bugId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "bug",
        "description": "Bug id"
      },
      "comment": {
        "type": "string",
        "description": "Plain text"
      }
    }
  }),
  addComment: inputOf<Inputs['addComment']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "comment"
    ],
    "properties": {
      "bugId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "bug",
        "description": "Bug id"
      },
      "taskId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "task",
        "description": "Task id"
      },
      "storyId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "story",
        "description": "Story id"
      },
      "comment": {
        "type": "string",
        "description": "Plain text"
      }
    }
  }),
  updateTask: inputOf<Inputs['updateTask']>({
    "type": "object",
    "additionalProperties": false,
    "required": [
      "taskId",
      "action"
    ],
    "properties": {
      "taskId": {
        "type": "integer",
        "minimum": 1,
        "x-normalise": "task",
        "description": "Task id"
      },
      "action": {
        "type": "string",
        "enum": [
          "start",
          "log",
          "finish"
        ],
        "description": "What to do"
      },
      "hours": {
        "type": "number",
        "minimum": 0,
        "maximum": 10000,
        "description": "Hours worked to add"
      },
      "left": {
        "type": "number",
        "minimum": 0,
        "maximum": 10000,
        "description": "Hours left; default: reduced by `hours`"
      },
      "date": {
        "type": "string",
        "pattern": "^\\d{4}-\\d\\d-\\d\\d$",
        "description": "For log: YYYY-MM-DD; default today"
      },
      "assignedTo": {
        "type": "string",
        "maxLength": 100,
        "description": "For finish; default: its creator"
      },
      "comment": {
        "type": "string",
        "description": "Plain text"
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
