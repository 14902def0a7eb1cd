// Generated from specs/ by `npm run codegen`. Do not edit.

import type { ToolDefinition } from '../../lib/model/tool.ts';

export type ReadTool = 'initZentao' | 'healthCheck' | 'getProducts' | 'getMyBugs' | 'getProductBugs' | 'getBugDetail' | 'getMyWork' | 'getWorkDetail' | 'getOptions' | 'getFile' | 'getSprint' | 'getTests';

export type WriteTool = 'resolveBug' | 'activateBug' | 'createBug' | 'assignBug' | 'confirmBug' | 'closeBug' | 'addComment' | 'updateTask' | 'editBug' | 'createWork' | 'recordResult';

export interface EndpointsOf {
  initZentao: 'getMe' | 'getIndex' | 'getConfigurations';
  healthCheck: 'getMe' | 'getIndex' | 'getConfigurations';
  getProducts: 'getMe' | 'getProduct' | 'listProducts' | 'getIndex' | 'getConfigurations';
  getMyBugs: 'getMe' | 'listProductBugs' | 'getProduct' | 'listProducts' | 'getIndex' | 'getConfigurations';
  getProductBugs: 'listProductBugs' | 'getBuild' | 'getBugOptions' | 'listModules' | 'listProjectBuilds' | 'listExecutionBuilds' | 'listAllExecutions' | 'getExecution' | 'listProductProjects' | 'listExecutions' | 'getMe' | 'getProduct' | 'listProducts' | 'listUsers' | 'getUser' | 'getIndex' | 'getConfigurations';
  getBugDetail: 'getBug' | 'getStory' | 'downloadFile' | 'getIndex' | 'getConfigurations';
  getMyWork: 'listEfforts' | 'listProductBugs' | 'listProductStories' | 'listMyRequirements' | 'getMyRequirementsPage' | 'listUsers' | 'getUser' | 'searchTasks' | 'listExecutionTasks' | 'getTask' | 'getStory' | 'listAllExecutions' | 'getExecution' | 'listProductProjects' | 'listExecutions' | 'getMe' | 'getProduct' | 'listProducts' | 'getIndex' | 'getConfigurations';
  getWorkDetail: 'getTask' | 'getStory' | 'getExecution' | 'downloadFile' | 'getIndex' | 'getConfigurations';
  getOptions: 'getBugOptions' | 'getProduct' | 'listProducts' | 'listUsers' | 'listModules' | 'listProductProjects' | 'listExecutions' | 'listProjectBuilds' | 'listExecutionBuilds' | 'getIndex' | 'getConfigurations';
  getFile: 'getBug' | 'getTask' | 'getStory' | 'getExecution' | 'downloadFile' | 'getIndex' | 'getConfigurations';
  resolveBug: 'resolveBug' | 'getBug' | 'getMe' | 'getBugOptions' | 'listProductProjects' | 'listExecutions' | 'listProjectBuilds' | 'listExecutionBuilds' | 'listUsers' | 'getUser' | 'getProduct' | 'getLanguage' | 'getRequiredFields' | 'getIndex' | 'getConfigurations';
  activateBug: 'activateBug' | 'getBug' | 'getMe' | 'getBugOptions' | 'listProductProjects' | 'listExecutions' | 'listProjectBuilds' | 'listExecutionBuilds' | 'listUsers' | 'getUser' | 'getProduct' | 'attachByApi' | 'attachByPath' | 'editBugByPath' | 'postByQuery' | 'getBugForm' | 'getCommentForm' | 'getIndex' | 'getConfigurations';
  createBug: 'createBug' | 'uploadFile' | 'downloadFile' | 'getBug' | 'listProductBugs' | 'getProduct' | 'listProducts' | 'getMe' | 'getBugOptions' | 'listUsers' | 'getUser' | 'listModules' | 'listProductProjects' | 'listExecutions' | 'listProjectBuilds' | 'listExecutionBuilds' | 'getStory' | 'getTask' | 'getCase' | 'getExecution' | 'getLanguage' | 'getRequiredFields' | 'attachByApi' | 'attachByPath' | 'editBugByPath' | 'postByQuery' | 'getBugForm' | 'getCommentForm' | 'getIndex' | 'getConfigurations';
  assignBug: 'assignBug' | 'getBug' | 'getMe' | 'listUsers' | 'getUser' | 'getIndex' | 'getConfigurations';
  confirmBug: 'confirmBug' | 'getBug' | 'getMe' | 'listUsers' | 'getUser' | 'getLanguage' | 'getIndex' | 'getConfigurations';
  closeBug: 'closeBug' | 'getBug' | 'getMe' | 'listUsers' | 'getIndex' | 'getConfigurations';
  addComment: 'commentByApi' | 'commentByPath' | 'commentByQuery' | 'getCommentForm' | 'getBug' | 'getTask' | 'getStory' | 'getExecution' | 'getMe' | 'listUsers' | 'attachByApi' | 'attachByPath' | 'editBugByPath' | 'postByQuery' | 'getBugForm' | 'getIndex' | 'getConfigurations';
  updateTask: 'startTask' | 'restartTask' | 'logHours' | 'finishTask' | 'assignTask' | 'pauseTask' | 'closeTask' | 'activateTask' | 'editTaskByApi' | 'editTaskByPath' | 'postByQuery' | 'getCommentForm' | 'getTask' | 'getStory' | 'getExecution' | 'getLanguage' | 'getMe' | 'listUsers' | 'getUser' | 'getIndex' | 'getConfigurations';
  showQueue: never;
  getExecutionLog: 'getMe' | 'getIndex' | 'getConfigurations';
  queuePlan: 'listProductBugs' | 'getMe' | 'getIndex' | 'getConfigurations';
  retractOperations: never;
  undoOperations: 'assignBug' | 'activateBug' | 'resolveBug' | 'closeBug' | 'assignTask' | 'startTask' | 'restartTask' | 'closeTask' | 'editTaskByApi' | 'editTaskByPath' | 'getTask' | 'getStory' | 'getExecution' | 'getBug' | 'listProductBugs' | 'getMe' | 'listUsers' | 'editBugByApi' | 'editBugByPath' | 'postByQuery' | 'getBugForm' | 'getCommentForm' | 'getCase' | 'getPlan' | 'getRun' | 'getLanguage' | 'getRequiredFields' | 'getUser' | 'getIndex' | 'getConfigurations';
  getSprint: 'listExecutionBugs' | 'searchTasks' | 'listExecutionTasks' | 'getTask' | 'getStory' | 'listAllExecutions' | 'getExecution' | 'listProductProjects' | 'listExecutions' | 'getMe' | 'getProduct' | 'listProducts' | 'getIndex' | 'getConfigurations';
  getTests: 'getCase' | 'listResults' | 'getRun' | 'listRuns' | 'listProductCases' | 'listExecutionCases' | 'listAllExecutions' | 'getExecution' | 'listExecutions' | 'listProductProjects' | 'getMe' | 'getProduct' | 'listProducts' | 'getIndex' | 'getConfigurations';
  editBug: 'editBugByApi' | 'attachByApi' | 'attachByPath' | 'editBugByPath' | 'postByQuery' | 'getBugForm' | 'getCommentForm' | 'getBug' | 'getStory' | 'getTask' | 'getCase' | 'getPlan' | 'getRun' | 'getExecution' | 'getProduct' | 'getMe' | 'getBugOptions' | 'getLanguage' | 'getRequiredFields' | 'listUsers' | 'getUser' | 'listModules' | 'listProductProjects' | 'listExecutions' | 'listProjectBuilds' | 'listExecutionBuilds' | 'getIndex' | 'getConfigurations';
  createWork: 'createTask' | 'createStory' | 'assignStory' | 'createBuild' | 'createBuildByPath' | 'createCase' | 'postByQuery' | 'getCommentForm' | 'getTask' | 'getStory' | 'getBuild' | 'getCase' | 'listExecutionTasks' | 'listProductStories' | 'listExecutionBuilds' | 'listProductCases' | 'listProjectBuilds' | 'getExecution' | 'listExecutions' | 'listProductProjects' | 'getProduct' | 'listProducts' | 'listModules' | 'getLanguage' | 'getRequiredFields' | 'getMe' | 'listUsers' | 'getUser' | 'getIndex' | 'getConfigurations';
  recordResult: 'recordResult' | 'recordResultByPath' | 'postByQuery' | 'getCommentForm' | 'getRun' | 'getCase' | 'listResults' | 'getProduct' | 'getExecution' | 'getMe' | 'getIndex' | 'getConfigurations';
}

export const tools: ToolDefinition[] = [
  {
    "access": "read",
    "endpoints": [
      "getMe",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "initZentao",
      "description": "Sign in for this session. Not needed when credentials are configured.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "baseUrl": {
            "type": "string",
            "description": "Site address"
          },
          "account": {
            "type": "string",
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
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "getMe",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "healthCheck",
      "description": "Check the connection; gives account, version and the time zone of all times.",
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
    "access": "read",
    "endpoints": [
      "getMe",
      "getProduct",
      "listProducts",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getProducts",
      "description": "List products.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "offset": {
            "type": "integer",
            "description": "A reply's `next`"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "getMe",
      "listProductBugs",
      "getProduct",
      "listProducts",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getMyBugs",
      "description": "List my bugs, newest first.",
      "inputSchema": {
        "type": "object",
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
            "description": "A reply's `next`"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "listProductBugs",
      "getBuild",
      "getBugOptions",
      "listModules",
      "listProjectBuilds",
      "listExecutionBuilds",
      "listAllExecutions",
      "getExecution",
      "listProductProjects",
      "listExecutions",
      "getMe",
      "getProduct",
      "listProducts",
      "listUsers",
      "getUser",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getProductBugs",
      "description": "Search or count bugs, newest first. For release notes give resolvedBuild.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "productId": {
            "type": "integer",
            "description": "Default all"
          },
          "status": {
            "type": "string",
            "enum": [
              "active",
              "resolved",
              "closed",
              "all"
            ],
            "description": "Default active; all if asking how bugs ended"
          },
          "assignedTo": {
            "type": "string",
            "description": "Account or name"
          },
          "severity": {
            "type": "integer",
            "description": "1 (worst) to 4"
          },
          "keyword": {
            "type": "string",
            "description": "Words in title, keywords or steps"
          },
          "openedBy": {
            "type": "string",
            "description": "Reporter"
          },
          "resolvedBy": {
            "type": "string",
            "description": "Resolver"
          },
          "resolvedBuild": {
            "type": "string",
            "description": "Name or id"
          },
          "module": {
            "type": "string",
            "description": "Name or id"
          },
          "execution": {
            "type": "string",
            "description": "Name or id"
          },
          "since": {
            "type": "string",
            "description": "YYYY-MM-DD"
          },
          "until": {
            "type": "string",
            "description": "Inclusive"
          },
          "dateField": {
            "type": "string",
            "enum": [
              "openedDate",
              "resolvedDate",
              "closedDate"
            ],
            "description": "Default openedDate"
          },
          "groupBy": {
            "type": "string",
            "enum": [
              "assignedTo",
              "openedBy",
              "resolvedBy",
              "status",
              "severity",
              "pri",
              "type",
              "resolution",
              "resolvedBuild",
              "product",
              "module",
              "execution"
            ],
            "description": "Counts in place of rows"
          },
          "columns": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "groupBy or dateField values, deadline, story, openedBuild. Only id drops titles"
          },
          "limit": {
            "type": "integer",
            "description": "Default 50"
          },
          "offset": {
            "type": "integer",
            "description": "A reply's `next`"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "getBug",
      "getStory",
      "downloadFile",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getBugDetail",
      "description": "Read a bug with its steps, comments, history, attachments and screenshots.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "images": {
            "type": "boolean",
            "description": "Show up to 4; default true"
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
    "access": "read",
    "endpoints": [
      "listEfforts",
      "listProductBugs",
      "listProductStories",
      "listMyRequirements",
      "getMyRequirementsPage",
      "listUsers",
      "getUser",
      "searchTasks",
      "listExecutionTasks",
      "getTask",
      "getStory",
      "listAllExecutions",
      "getExecution",
      "listProductProjects",
      "listExecutions",
      "getMe",
      "getProduct",
      "listProducts",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getMyWork",
      "description": "List my or another's tasks, stories and requirements, with bug counts; or logged hours.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "kind": {
            "type": "string",
            "enum": [
              "task",
              "story",
              "requirement",
              "hours"
            ],
            "description": "Only this list"
          },
          "account": {
            "type": "string",
            "description": "Default me"
          },
          "since": {
            "type": "string",
            "description": "For hours: YYYY-MM-DD; default last 7 days"
          },
          "until": {
            "type": "string",
            "description": "Inclusive"
          },
          "offset": {
            "type": "integer",
            "description": "A reply's `next`"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "getTask",
      "getStory",
      "getExecution",
      "downloadFile",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getWorkDetail",
      "description": "Read one task, story or requirement.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "taskId": {
            "type": "integer",
            "description": "Task id"
          },
          "storyId": {
            "type": "integer",
            "description": "Story id"
          },
          "images": {
            "type": "boolean",
            "description": "Show up to 4; default true"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "getBugOptions",
      "getProduct",
      "listProducts",
      "listUsers",
      "listModules",
      "listProductProjects",
      "listExecutions",
      "listProjectBuilds",
      "listExecutionBuilds",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getOptions",
      "description": "List valid values for bug fields.",
      "inputSchema": {
        "type": "object",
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
            "description": "Needed except for people"
          },
          "keyword": {
            "type": "string",
            "description": "Part of a name"
          },
          "offset": {
            "type": "integer",
            "description": "A reply's `next`"
          }
        },
        "required": [
          "kind"
        ]
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "getBug",
      "getTask",
      "getStory",
      "getExecution",
      "downloadFile",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getFile",
      "description": "Read an image or text file of one bug, task or story.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "taskId": {
            "type": "integer",
            "description": "Task id"
          },
          "storyId": {
            "type": "integer",
            "description": "Story id"
          },
          "fileId": {
            "type": "integer",
            "description": "Omit for the item's own uncut text"
          },
          "encoding": {
            "type": "string",
            "description": "If text is garbled, e.g. gbk"
          },
          "offset": {
            "type": "integer",
            "description": "First character"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "write",
    "category": "workflow",
    "risk": "high",
    "subject": [
      "bugId"
    ],
    "endpoints": [
      "resolveBug",
      "getBug",
      "getMe",
      "getBugOptions",
      "listProductProjects",
      "listExecutions",
      "listProjectBuilds",
      "listExecutionBuilds",
      "listUsers",
      "getUser",
      "getProduct",
      "getLanguage",
      "getRequiredFields",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "resolveBug",
      "description": "Queue resolving an active bug.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "resolution": {
            "type": "object",
            "properties": {
              "resolution": {
                "type": "string",
                "description": "fixed, notrepro, duplicate, bydesign, willnotfix, tostory, external, postponed or the site's own"
              },
              "resolvedBuild": {
                "type": "string",
                "description": "Name or id; default trunk"
              },
              "duplicateBug": {
                "type": "integer",
                "description": "The original, for duplicate"
              },
              "comment": {
                "type": "string",
                "description": "Comment"
              },
              "format": {
                "type": "string",
                "description": "text or markdown"
              },
              "assignedTo": {
                "type": "string",
                "description": "Default: the reporter"
              }
            },
            "required": [
              "resolution"
            ],
            "description": "How it was resolved"
          }
        },
        "required": [
          "bugId",
          "resolution"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "workflow",
    "risk": "high",
    "subject": [
      "bugId"
    ],
    "endpoints": [
      "activateBug",
      "getBug",
      "getMe",
      "getBugOptions",
      "listProductProjects",
      "listExecutions",
      "listProjectBuilds",
      "listExecutionBuilds",
      "listUsers",
      "getUser",
      "getProduct",
      "attachByApi",
      "attachByPath",
      "editBugByPath",
      "postByQuery",
      "getBugForm",
      "getCommentForm",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "activateBug",
      "description": "Queue reopening a resolved or closed bug.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "assignedTo": {
            "type": "string",
            "description": "Default: the resolver"
          },
          "openedBuild": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Names or ids; default unchanged"
          },
          "comment": {
            "type": "string",
            "description": "Comment"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          },
          "files": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Paths to attach"
          }
        },
        "required": [
          "bugId"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "loose",
    "risk": "medium",
    "subject": [
      "productId"
    ],
    "endpoints": [
      "createBug",
      "uploadFile",
      "downloadFile",
      "getBug",
      "listProductBugs",
      "getProduct",
      "listProducts",
      "getMe",
      "getBugOptions",
      "listUsers",
      "getUser",
      "listModules",
      "listProductProjects",
      "listExecutions",
      "listProjectBuilds",
      "listExecutionBuilds",
      "getStory",
      "getTask",
      "getCase",
      "getExecution",
      "getLanguage",
      "getRequiredFields",
      "attachByApi",
      "attachByPath",
      "editBugByPath",
      "postByQuery",
      "getBugForm",
      "getCommentForm",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "createBug",
      "description": "Queue a new bug. The execution log gives its id.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "productId": {
            "type": "integer",
            "description": "Product id"
          },
          "title": {
            "type": "string",
            "description": "One line"
          },
          "steps": {
            "type": "string",
            "description": "Steps, result, expected"
          },
          "severity": {
            "type": "integer",
            "description": "1 (worst) to 4; default 3"
          },
          "pri": {
            "type": "integer",
            "description": "Priority 1 to 4; default 3"
          },
          "type": {
            "type": "string",
            "description": "Default codeerror"
          },
          "openedBuild": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Names or ids; default trunk"
          },
          "module": {
            "type": "string",
            "description": "Name or id"
          },
          "execution": {
            "type": "string",
            "description": "Name or id"
          },
          "assignedTo": {
            "type": "string",
            "description": "Account or name"
          },
          "mailto": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "People to copy"
          },
          "screenshots": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Image paths"
          },
          "files": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Paths to attach"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          },
          "story": {
            "type": "integer",
            "description": "Id"
          },
          "task": {
            "type": "integer",
            "description": "Id"
          },
          "case": {
            "type": "integer",
            "description": "Id"
          },
          "deadline": {
            "type": "string",
            "description": "YYYY-MM-DD"
          },
          "keywords": {
            "type": "string",
            "description": "Words"
          },
          "os": {
            "type": "string",
            "description": "E.g. win11,ios"
          },
          "browser": {
            "type": "string",
            "description": "E.g. chrome"
          }
        },
        "required": [
          "productId",
          "title"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "fields",
    "risk": "medium",
    "subject": [
      "bugId"
    ],
    "endpoints": [
      "assignBug",
      "getBug",
      "getMe",
      "listUsers",
      "getUser",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "assignBug",
      "description": "Queue assigning a bug.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "assignedTo": {
            "type": "string",
            "description": "Account or name"
          },
          "comment": {
            "type": "string",
            "description": "Comment"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          }
        },
        "required": [
          "bugId",
          "assignedTo"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "workflow",
    "risk": "medium",
    "subject": [
      "bugId"
    ],
    "endpoints": [
      "confirmBug",
      "getBug",
      "getMe",
      "listUsers",
      "getUser",
      "getLanguage",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "confirmBug",
      "description": "Queue confirming an active bug.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "assignedTo": {
            "type": "string",
            "description": "Account or name"
          },
          "pri": {
            "type": "integer",
            "description": "Priority 1 to 4"
          },
          "comment": {
            "type": "string",
            "description": "Comment"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          }
        },
        "required": [
          "bugId"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "workflow",
    "risk": "high",
    "subject": [
      "bugId"
    ],
    "endpoints": [
      "closeBug",
      "getBug",
      "getMe",
      "listUsers",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "closeBug",
      "description": "Queue closing a resolved bug.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "comment": {
            "type": "string",
            "description": "Comment"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          }
        },
        "required": [
          "bugId"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "comments",
    "risk": "low",
    "subject": [
      "bugId",
      "taskId",
      "storyId"
    ],
    "endpoints": [
      "commentByApi",
      "commentByPath",
      "commentByQuery",
      "getCommentForm",
      "getBug",
      "getTask",
      "getStory",
      "getExecution",
      "getMe",
      "listUsers",
      "attachByApi",
      "attachByPath",
      "editBugByPath",
      "postByQuery",
      "getBugForm",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "addComment",
      "description": "Queue a comment on one bug, task or story.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "taskId": {
            "type": "integer",
            "description": "Task id"
          },
          "storyId": {
            "type": "integer",
            "description": "Story id"
          },
          "comment": {
            "type": "string",
            "description": "Comment"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          },
          "files": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Paths to attach"
          }
        },
        "required": [
          "comment"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "workflow",
    "risk": "low",
    "subject": [
      "taskId"
    ],
    "endpoints": [
      "startTask",
      "restartTask",
      "logHours",
      "finishTask",
      "assignTask",
      "pauseTask",
      "closeTask",
      "activateTask",
      "editTaskByApi",
      "editTaskByPath",
      "postByQuery",
      "getCommentForm",
      "getTask",
      "getStory",
      "getExecution",
      "getLanguage",
      "getMe",
      "listUsers",
      "getUser",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "updateTask",
      "description": "Queue a change to a task. `start` also resumes; `edit` sets title, description, pri, estimate, left, deadline.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "taskId": {
            "type": "integer",
            "description": "Task id"
          },
          "action": {
            "type": "string",
            "enum": [
              "start",
              "log",
              "finish",
              "edit",
              "assign",
              "pause",
              "close",
              "reopen"
            ],
            "description": "What to do"
          },
          "hours": {
            "type": "number",
            "description": "Hours worked to add"
          },
          "left": {
            "type": "number",
            "description": "Hours left; default: reduced by `hours`"
          },
          "date": {
            "type": "string",
            "description": "For log: YYYY-MM-DD; default today"
          },
          "assignedTo": {
            "type": "string",
            "description": "For assign, finish, reopen"
          },
          "comment": {
            "type": "string",
            "description": "Comment"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          },
          "title": {
            "type": "string",
            "description": "One line"
          },
          "description": {
            "type": "string",
            "description": "Replaces it"
          },
          "pri": {
            "type": "integer",
            "description": "Priority"
          },
          "estimate": {
            "type": "number",
            "description": "Hours"
          },
          "deadline": {
            "type": "string",
            "description": "YYYY-MM-DD"
          },
          "clear": {
            "type": "array",
            "items": {
              "type": "string",
              "enum": [
                "description",
                "deadline"
              ]
            },
            "description": "To empty"
          }
        },
        "required": [
          "taskId",
          "action"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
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
    "access": "read",
    "builtin": "executionLog",
    "endpoints": [
      "getMe",
      "getIndex",
      "getConfigurations"
    ],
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
          "offset": {
            "type": "integer",
            "description": "A reply's `next`"
          },
          "expand": {
            "type": "boolean",
            "description": "List every row of a plan"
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
  },
  {
    "access": "write",
    "builtin": "plan",
    "endpoints": [
      "listProductBugs",
      "getMe",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "queuePlan",
      "description": "Queue many writes as one plan for one review, all or none. Prefer it to separate calls.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "title": {
            "type": "string",
            "description": "What the plan is for"
          },
          "steps": {
            "type": "array",
            "items": {
              "type": "object",
              "properties": {
                "tool": {
                  "type": "string",
                  "description": "Any write tool"
                },
                "arguments": {
                  "type": "object",
                  "description": "That tool's"
                },
                "name": {
                  "type": "string",
                  "description": "Of a create; later steps give \"@name\" as its key or id"
                },
                "each": {
                  "type": "array",
                  "items": {
                    "type": "string"
                  },
                  "description": "Keys or ids to repeat the step on"
                }
              },
              "required": [
                "tool"
              ]
            },
            "description": "In order; up to 500 operations"
          }
        },
        "required": [
          "title",
          "steps"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "builtin": "retract",
    "endpoints": [],
    "listing": {
      "name": "retractOperations",
      "description": "Take back your queued, unapproved proposals.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "operation_ids": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Operation or plan ids"
          },
          "reason": {
            "type": "string",
            "description": "Shown to the user"
          }
        },
        "required": [
          "operation_ids"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "builtin": "undo",
    "endpoints": [
      "assignBug",
      "activateBug",
      "resolveBug",
      "closeBug",
      "assignTask",
      "startTask",
      "restartTask",
      "closeTask",
      "editTaskByApi",
      "editTaskByPath",
      "getTask",
      "getStory",
      "getExecution",
      "getBug",
      "listProductBugs",
      "getMe",
      "listUsers",
      "editBugByApi",
      "editBugByPath",
      "postByQuery",
      "getBugForm",
      "getCommentForm",
      "getCase",
      "getPlan",
      "getRun",
      "getLanguage",
      "getRequiredFields",
      "getUser",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "undoOperations",
      "description": "Queue the inverse of finished writes.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "operation_ids": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Operation or plan ids"
          }
        },
        "required": [
          "operation_ids"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "listExecutionBugs",
      "searchTasks",
      "listExecutionTasks",
      "getTask",
      "getStory",
      "listAllExecutions",
      "getExecution",
      "listProductProjects",
      "listExecutions",
      "getMe",
      "getProduct",
      "listProducts",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getSprint",
      "description": "A sprint's progress, tasks by person, overdue work and activity.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "execution": {
            "type": "string",
            "description": "Name or id; omit to list running sprints"
          },
          "offset": {
            "type": "integer",
            "description": "A reply's `next`"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "read",
    "endpoints": [
      "getCase",
      "listResults",
      "getRun",
      "listRuns",
      "listProductCases",
      "listExecutionCases",
      "listAllExecutions",
      "getExecution",
      "listExecutions",
      "listProductProjects",
      "getMe",
      "getProduct",
      "listProducts",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "getTests",
      "description": "Read test cases, runs and results. Give one id.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "productId": {
            "type": "integer",
            "description": "Its runs and cases"
          },
          "runId": {
            "type": "integer",
            "description": "Its cases' results"
          },
          "caseId": {
            "type": "integer",
            "description": "Its steps and results"
          },
          "keyword": {
            "type": "string",
            "description": "Words in case titles"
          },
          "offset": {
            "type": "integer",
            "description": "A reply's `next`"
          }
        }
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "write",
    "category": "fields",
    "risk": "medium",
    "subject": [
      "bugId"
    ],
    "endpoints": [
      "editBugByApi",
      "attachByApi",
      "attachByPath",
      "editBugByPath",
      "postByQuery",
      "getBugForm",
      "getCommentForm",
      "getBug",
      "getStory",
      "getTask",
      "getCase",
      "getPlan",
      "getRun",
      "getExecution",
      "getProduct",
      "getMe",
      "getBugOptions",
      "getLanguage",
      "getRequiredFields",
      "listUsers",
      "getUser",
      "listModules",
      "listProductProjects",
      "listExecutions",
      "listProjectBuilds",
      "listExecutionBuilds",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "editBug",
      "description": "Queue changing a bug's fields, or attaching files.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "bugId": {
            "type": "integer",
            "description": "Bug id"
          },
          "fields": {
            "type": "object",
            "description": "New values, named as in createBug; not assignedTo"
          },
          "clear": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Fields to empty"
          },
          "replace": {
            "type": "object",
            "description": "Edit parts: {steps:[{find,with}]}, as plain words"
          },
          "files": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Paths to attach"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          }
        },
        "required": [
          "bugId"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "loose",
    "risk": "medium",
    "subject": [
      "productId"
    ],
    "endpoints": [
      "createTask",
      "createStory",
      "assignStory",
      "createBuild",
      "createBuildByPath",
      "createCase",
      "postByQuery",
      "getCommentForm",
      "getTask",
      "getStory",
      "getBuild",
      "getCase",
      "listExecutionTasks",
      "listProductStories",
      "listExecutionBuilds",
      "listProductCases",
      "listProjectBuilds",
      "getExecution",
      "listExecutions",
      "listProductProjects",
      "getProduct",
      "listProducts",
      "listModules",
      "getLanguage",
      "getRequiredFields",
      "getMe",
      "listUsers",
      "getUser",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "createWork",
      "description": "Queue a new task, story, build or test case.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "kind": {
            "type": "string",
            "enum": [
              "task",
              "story",
              "build",
              "case"
            ],
            "description": "What to create"
          },
          "productId": {
            "type": "integer",
            "description": "Product id"
          },
          "title": {
            "type": "string",
            "description": "One line"
          },
          "description": {
            "type": "string",
            "description": "Needed for a story; a case's precondition"
          },
          "format": {
            "type": "string",
            "description": "text or markdown"
          },
          "execution": {
            "type": "string",
            "description": "Task, build: sprint name or id"
          },
          "storyId": {
            "type": "integer",
            "description": "Task, case: its story"
          },
          "assignedTo": {
            "type": "string",
            "description": "Task, story"
          },
          "type": {
            "type": "string",
            "description": "Default devel or feature"
          },
          "pri": {
            "type": "integer",
            "description": "Default 3"
          },
          "module": {
            "type": "string",
            "description": "Name or id"
          },
          "estimate": {
            "type": "number",
            "description": "Hours"
          },
          "deadline": {
            "type": "string",
            "description": "Task: YYYY-MM-DD"
          },
          "acceptance": {
            "type": "string",
            "description": "Story: criteria"
          },
          "reviewer": {
            "type": "string",
            "description": "Story: needed from ZenTao 22"
          },
          "branch": {
            "type": "string",
            "description": "Build: name or id"
          },
          "steps": {
            "type": "array",
            "items": {
              "type": "object",
              "properties": {
                "step": {
                  "type": "string",
                  "description": "What to do"
                },
                "expect": {
                  "type": "string",
                  "description": "Expected"
                }
              },
              "required": [
                "step"
              ]
            },
            "description": "Needed for a case"
          }
        },
        "required": [
          "kind",
          "productId",
          "title"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  },
  {
    "access": "write",
    "category": "loose",
    "risk": "medium",
    "subject": [
      "caseId"
    ],
    "endpoints": [
      "recordResult",
      "recordResultByPath",
      "postByQuery",
      "getCommentForm",
      "getRun",
      "getCase",
      "listResults",
      "getProduct",
      "getExecution",
      "getMe",
      "getIndex",
      "getConfigurations"
    ],
    "listing": {
      "name": "recordResult",
      "description": "Queue a test case's result in a run.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "runId": {
            "type": "integer",
            "description": "Test run id"
          },
          "caseId": {
            "type": "integer",
            "description": "Case id"
          },
          "steps": {
            "type": "array",
            "items": {
              "type": "object",
              "properties": {
                "result": {
                  "type": "string",
                  "enum": [
                    "pass",
                    "fail",
                    "blocked",
                    "n/a"
                  ],
                  "description": "Outcome"
                },
                "actual": {
                  "type": "string",
                  "description": "What happened"
                }
              },
              "required": [
                "result"
              ]
            },
            "description": "One for every step, in order"
          }
        },
        "required": [
          "runId",
          "caseId",
          "steps"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  }
];
