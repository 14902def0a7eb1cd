// Generated from specs/ by `npm run codegen`. Do not edit.

import type { ToolDefinition } from '../../lib/model/tool.ts';

export type ReadTool = 'jira_query_issue' | 'jira_query_comments' | 'jira_query_worklogs' | 'jira_query_attachments' | 'jira_jql_search' | 'jira_query_meta' | 'jira_query_history';

export type WriteTool = 'jira_issue_create_append' | 'jira_issue_clone_append' | 'jira_issue_move_append' | 'jira_issue_type_change_append' | 'jira_issue_transition_append' | 'jira_field_update_append' | 'jira_customfield_update_append' | 'jira_attachment_add_append' | 'jira_comment_add_append' | 'jira_worklog_add_append' | 'jira_issuelink_add_append' | 'jira_comment_worklog_edit_append' | 'jira_weblink_add_append' | 'jira_version_append' | 'jira_sprint_append' | 'jira_issue_rank_append';

export interface EndpointsOf {
  jira_query_issue: 'getIssue' | 'getFields' | 'getWebLinks' | 'getWatchers' | 'getEpicIssues';
  jira_query_comments: 'getIssue' | 'getComments';
  jira_query_worklogs: 'getIssue' | 'getWorklogs';
  jira_query_attachments: 'getIssue' | 'downloadAttachment';
  jira_jql_search: 'search' | 'getFields' | 'getMyself';
  jira_query_meta: 'getProjects' | 'getProject' | 'getIssue' | 'getFields' | 'getEditScreen' | 'getCreateFields' | 'getOldCreateMeta' | 'getTransitions' | 'getLinkTypes' | 'searchUsers' | 'searchAssignable' | 'getBoards' | 'getSprints' | 'getVersions' | 'getComponents';
  jira_issue_create_append: 'createIssue' | 'assignIssue' | 'putInSprint' | 'putInBacklog' | 'putInEpic' | 'getProject' | 'getCreateFields' | 'getOldCreateMeta' | 'getIssue' | 'getPermissions' | 'search' | 'getServerInfo' | 'getProjects' | 'getFields' | 'getMyself' | 'getUser' | 'searchUsers' | 'searchAssignable' | 'getBoards' | 'getSprints' | 'getConfiguration';
  jira_issue_clone_append: 'createIssue' | 'addLink' | 'addAttachment' | 'assignIssue' | 'putInSprint' | 'putInBacklog' | 'putInEpic' | 'getProject' | 'getCreateFields' | 'getOldCreateMeta' | 'getIssue' | 'getLinkTypes' | 'getPermissions' | 'getAttachmentRules' | 'downloadAttachment' | 'search' | 'getServerInfo' | 'getProjects' | 'getFields' | 'getMyself' | 'getUser' | 'searchUsers' | 'searchAssignable' | 'getBoards' | 'getSprints' | 'getConfiguration';
  jira_issue_move_append: 'getIssue' | 'getProject' | 'getProjects';
  jira_issue_type_change_append: 'editIssue' | 'assignIssue' | 'putInSprint' | 'putInBacklog' | 'putInEpic' | 'getIssue' | 'getEditScreen' | 'getStatuses' | 'getCreateFields' | 'getOldCreateMeta' | 'getProject' | 'getProjects' | 'getFields' | 'getMyself' | 'getUser' | 'searchUsers' | 'searchAssignable' | 'getBoards' | 'getSprints' | 'getConfiguration';
  jira_issue_transition_append: 'transitionIssue' | 'addComment' | 'getIssue' | 'getTransitions' | 'getComments' | 'getEditScreen' | 'getStatuses' | 'getResolutions' | 'getCreateFields' | 'getOldCreateMeta' | 'getPermissions' | 'getProject' | 'getProjects' | 'getFields' | 'getMyself' | 'getUser' | 'searchUsers' | 'searchAssignable' | 'getBoards' | 'getSprints' | 'getConfiguration';
  jira_field_update_append: 'editIssue' | 'addWatcher' | 'getWatchers' | 'assignIssue' | 'putInSprint' | 'putInBacklog' | 'putInEpic' | 'getCreateFields' | 'getOldCreateMeta' | 'getIssue' | 'getEditScreen' | 'getPermissions' | 'getProject' | 'getProjects' | 'getFields' | 'getMyself' | 'getUser' | 'searchUsers' | 'searchAssignable' | 'getBoards' | 'getSprints' | 'getConfiguration';
  jira_customfield_update_append: 'editIssue' | 'addWatcher' | 'getWatchers' | 'assignIssue' | 'putInSprint' | 'putInBacklog' | 'putInEpic' | 'getCreateFields' | 'getOldCreateMeta' | 'getIssue' | 'getEditScreen' | 'getPermissions' | 'getProject' | 'getProjects' | 'getFields' | 'getMyself' | 'getUser' | 'searchUsers' | 'searchAssignable' | 'getBoards' | 'getSprints' | 'getConfiguration';
  jira_attachment_add_append: 'addAttachment' | 'getIssue' | 'getAttachmentRules' | 'getPermissions';
  jira_comment_add_append: 'addComment' | 'getIssue' | 'getComments' | 'getPermissions' | 'getProject' | 'getProjects' | 'getMyself';
  jira_worklog_add_append: 'addWorklog' | 'search' | 'getIssue' | 'getWorklogs' | 'getPermissions' | 'getConfiguration' | 'getMyself';
  jira_issuelink_add_append: 'addLink' | 'getIssue' | 'getLinkTypes' | 'getPermissions';
  jira_show_queue: never;
  jira_get_execution_log: 'getServerInfo';
  jira_plan_append: 'search';
  jira_retract_operations: never;
  jira_undo_append: 'search' | 'editComment' | 'editWorklog' | 'editVersion' | 'rankIssues' | 'getComment' | 'getWorklogs' | 'getVersions' | 'getMyself' | 'getConfiguration' | 'editIssue' | 'transitionIssue' | 'assignIssue' | 'putInSprint' | 'putInBacklog' | 'putInEpic' | 'getIssue' | 'getEditScreen' | 'getTransitions' | 'getComments' | 'getStatuses' | 'getResolutions' | 'getCreateFields' | 'getOldCreateMeta' | 'getPermissions' | 'getProject' | 'getProjects' | 'getFields';
  jira_query_history: 'search' | 'getIssue' | 'getComments' | 'getWorklogs' | 'getFields' | 'getMyself' | 'getUser' | 'searchUsers' | 'searchAssignable';
  jira_comment_worklog_edit_append: 'editComment' | 'editWorklog' | 'getIssue' | 'getComment' | 'getWorklogs' | 'getPermissions' | 'getMyself' | 'getConfiguration' | 'search';
  jira_weblink_add_append: 'addWebLink' | 'getIssue' | 'getWebLinks' | 'getPermissions';
  jira_version_append: 'createVersion' | 'editVersion' | 'getVersions' | 'countUnresolved' | 'getProject' | 'getProjects' | 'getPermissions' | 'getMyself';
  jira_sprint_append: 'createSprint' | 'editSprint' | 'putInSprint' | 'getSprint' | 'getSprints' | 'getSprintIssues' | 'getBoards' | 'getBoardProjects' | 'getBoardColumns' | 'getProject' | 'getProjects' | 'getPermissions' | 'getFields' | 'getMyself';
  jira_issue_rank_append: 'rankIssues' | 'getIssue' | 'getFields' | 'getPermissions' | 'search';
}

export const tools: ToolDefinition[] = [
  {
    "access": "read",
    "endpoints": [
      "getIssue",
      "getFields",
      "getWebLinks",
      "getWatchers",
      "getEpicIssues"
    ],
    "listing": {
      "name": "jira_query_issue",
      "description": "Read an issue with its links, sub-tasks, files, watchers, newest comments and an epic's issues.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "fields": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Only these, by name or id"
          },
          "offset": {
            "type": "integer",
            "description": "Where to resume cut text"
          }
        },
        "required": [
          "issue_key"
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
      "getIssue",
      "getComments"
    ],
    "listing": {
      "name": "jira_query_comments",
      "description": "List comments, newest first.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "limit": {
            "type": "integer",
            "description": "Default 20"
          },
          "start_at": {
            "type": "integer",
            "description": "The previous reply's next"
          },
          "offset": {
            "type": "integer",
            "description": "Where to resume cut text"
          }
        },
        "required": [
          "issue_key"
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
      "getIssue",
      "getWorklogs"
    ],
    "listing": {
      "name": "jira_query_worklogs",
      "description": "List worklogs, newest first.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "limit": {
            "type": "integer",
            "description": "Default 20"
          },
          "start_at": {
            "type": "integer",
            "description": "The previous reply's next"
          },
          "offset": {
            "type": "integer",
            "description": "Where to resume cut text"
          }
        },
        "required": [
          "issue_key"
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
      "getIssue",
      "downloadAttachment"
    ],
    "listing": {
      "name": "jira_query_attachments",
      "description": "List an issue's files, or view one image or text.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "attachment_id": {
            "type": "string",
            "description": "The file to view"
          },
          "encoding": {
            "type": "string",
            "description": "If text is garbled, e.g. gbk"
          },
          "offset": {
            "type": "integer",
            "description": "Where to resume cut text"
          }
        },
        "required": [
          "issue_key"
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
      "search",
      "getFields",
      "getMyself"
    ],
    "listing": {
      "name": "jira_jql_search",
      "description": "Search issues with JQL.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "jql": {
            "type": "string",
            "description": "JQL"
          },
          "fields": {
            "type": "array",
            "items": {
              "type": "string"
            },
            "description": "Columns, by name or id"
          },
          "start_at": {
            "type": "integer",
            "description": "The previous reply's next"
          },
          "max_results": {
            "type": "integer",
            "description": "Default 20"
          },
          "group_by": {
            "type": "string",
            "description": "A field: counts by its values, in place of rows"
          },
          "sum": {
            "type": "string",
            "description": "A number field to total. Both cover up to 10,000 issues"
          }
        },
        "required": [
          "jql"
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
      "getProjects",
      "getProject",
      "getIssue",
      "getFields",
      "getEditScreen",
      "getCreateFields",
      "getOldCreateMeta",
      "getTransitions",
      "getLinkTypes",
      "searchUsers",
      "searchAssignable",
      "getBoards",
      "getSprints",
      "getVersions",
      "getComponents"
    ],
    "listing": {
      "name": "jira_query_meta",
      "description": "Look up valid names and choices.",
      "inputSchema": {
        "type": "object",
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
              "sprints",
              "versions",
              "components",
              "boards"
            ],
            "description": "What to list"
          },
          "issue_key": {
            "type": "string",
            "description": "For transitions and editable fields"
          },
          "project_key": {
            "type": "string",
            "description": "For types, sprints, versions, components, boards, assignees"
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
            "description": "The previous reply's next"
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
    "access": "write",
    "category": "loose",
    "risk": "medium",
    "subject": [
      "parent_key"
    ],
    "endpoints": [
      "createIssue",
      "assignIssue",
      "putInSprint",
      "putInBacklog",
      "putInEpic",
      "getProject",
      "getCreateFields",
      "getOldCreateMeta",
      "getIssue",
      "getPermissions",
      "search",
      "getServerInfo",
      "getProjects",
      "getFields",
      "getMyself",
      "getUser",
      "searchUsers",
      "searchAssignable",
      "getBoards",
      "getSprints",
      "getConfiguration"
    ],
    "listing": {
      "name": "jira_issue_create_append",
      "description": "Queue a new issue, sub-task or epic. Its key appears in the execution log.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "project_key": {
            "type": "string",
            "description": "Project key"
          },
          "issue_type": {
            "type": "string",
            "description": "Type name"
          },
          "summary": {
            "type": "string",
            "description": "Title"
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
            "description": "Parent of a sub-task"
          },
          "extra_fields": {
            "type": "object",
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
        },
        "required": [
          "project_key",
          "issue_type",
          "summary"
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
      "issue_key"
    ],
    "endpoints": [
      "createIssue",
      "addLink",
      "addAttachment",
      "assignIssue",
      "putInSprint",
      "putInBacklog",
      "putInEpic",
      "getProject",
      "getCreateFields",
      "getOldCreateMeta",
      "getIssue",
      "getLinkTypes",
      "getPermissions",
      "getAttachmentRules",
      "downloadAttachment",
      "search",
      "getServerInfo",
      "getProjects",
      "getFields",
      "getMyself",
      "getUser",
      "searchUsers",
      "searchAssignable",
      "getBoards",
      "getSprints",
      "getConfiguration"
    ],
    "listing": {
      "name": "jira_issue_clone_append",
      "description": "Queue a copy of an issue, linked to it.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "summary": {
            "type": "string",
            "description": "Default: CLONE - and the title"
          },
          "clone_subtasks": {
            "type": "boolean",
            "description": "Copy sub-tasks too"
          },
          "clone_attachments": {
            "type": "boolean",
            "description": "Copy files too"
          }
        },
        "required": [
          "issue_key"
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
    "category": "structure",
    "risk": "high",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "getIssue",
      "getProject",
      "getProjects"
    ],
    "listing": {
      "name": "jira_issue_move_append",
      "description": "Queue a request to move an issue. Jira's API cannot, so it ends failed, with a link for the user.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "target_project_key": {
            "type": "string",
            "description": "Project key"
          },
          "target_issue_type": {
            "type": "string",
            "description": "Type name there"
          }
        },
        "required": [
          "issue_key",
          "target_project_key"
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
    "category": "structure",
    "risk": "high",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "editIssue",
      "assignIssue",
      "putInSprint",
      "putInBacklog",
      "putInEpic",
      "getIssue",
      "getEditScreen",
      "getStatuses",
      "getCreateFields",
      "getOldCreateMeta",
      "getProject",
      "getProjects",
      "getFields",
      "getMyself",
      "getUser",
      "searchUsers",
      "searchAssignable",
      "getBoards",
      "getSprints",
      "getConfiguration"
    ],
    "listing": {
      "name": "jira_issue_type_change_append",
      "description": "Queue a change of issue type.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "target_issue_type": {
            "type": "string",
            "description": "Type name"
          },
          "fields_mapping": {
            "type": "object",
            "description": "Field values for the new type"
          }
        },
        "required": [
          "issue_key",
          "target_issue_type"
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
      "issue_key"
    ],
    "endpoints": [
      "transitionIssue",
      "addComment",
      "getIssue",
      "getTransitions",
      "getComments",
      "getEditScreen",
      "getStatuses",
      "getResolutions",
      "getCreateFields",
      "getOldCreateMeta",
      "getPermissions",
      "getProject",
      "getProjects",
      "getFields",
      "getMyself",
      "getUser",
      "searchUsers",
      "searchAssignable",
      "getBoards",
      "getSprints",
      "getConfiguration"
    ],
    "listing": {
      "name": "jira_issue_transition_append",
      "description": "Queue a status change. It may follow another that is still pending.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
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
            "description": "Screen fields, such as resolution"
          },
          "public": {
            "type": "boolean",
            "description": "Service desk customer sees the comment"
          },
          "format": {
            "type": "string",
            "enum": [
              "wiki",
              "markdown"
            ],
            "description": "Of text; default wiki"
          }
        },
        "required": [
          "issue_key",
          "transition_name"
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
      "issue_key"
    ],
    "endpoints": [
      "editIssue",
      "addWatcher",
      "getWatchers",
      "assignIssue",
      "putInSprint",
      "putInBacklog",
      "putInEpic",
      "getCreateFields",
      "getOldCreateMeta",
      "getIssue",
      "getEditScreen",
      "getPermissions",
      "getProject",
      "getProjects",
      "getFields",
      "getMyself",
      "getUser",
      "searchUsers",
      "searchAssignable",
      "getBoards",
      "getSprints",
      "getConfiguration"
    ],
    "listing": {
      "name": "jira_field_update_append",
      "description": "Queue changes to any fields, assignee and sprint included.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "fields": {
            "type": "object",
            "description": "Field name or id to plain value; replaces it"
          },
          "add": {
            "type": "object",
            "description": "List field to members, as {labels:[x],watchers:[me]}"
          },
          "remove": {
            "type": "object",
            "description": "Like add"
          },
          "append": {
            "type": "object",
            "description": "Text field to a paragraph to add"
          },
          "replace": {
            "type": "object",
            "description": "Text field to [{find,with}]; each find must occur once"
          },
          "clear": {
            "type": "array",
            "items": {
              "type": "string"
            },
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
        },
        "required": [
          "issue_key"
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
    "category": "customFields",
    "risk": "medium",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "editIssue",
      "addWatcher",
      "getWatchers",
      "assignIssue",
      "putInSprint",
      "putInBacklog",
      "putInEpic",
      "getCreateFields",
      "getOldCreateMeta",
      "getIssue",
      "getEditScreen",
      "getPermissions",
      "getProject",
      "getProjects",
      "getFields",
      "getMyself",
      "getUser",
      "searchUsers",
      "searchAssignable",
      "getBoards",
      "getSprints",
      "getConfiguration"
    ],
    "listing": {
      "name": "jira_customfield_update_append",
      "description": "Queue changes to custom fields.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "custom_fields": {
            "type": "object",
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
        },
        "required": [
          "issue_key",
          "custom_fields"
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
    "category": "attachments",
    "risk": "medium",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "addAttachment",
      "getIssue",
      "getAttachmentRules",
      "getPermissions"
    ],
    "listing": {
      "name": "jira_attachment_add_append",
      "description": "Queue the upload of a local file, as it is now.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "file_path": {
            "type": "string",
            "description": "Absolute path"
          },
          "file_name": {
            "type": "string",
            "description": "Name in Jira"
          }
        },
        "required": [
          "issue_key",
          "file_path"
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
      "issue_key"
    ],
    "endpoints": [
      "addComment",
      "getIssue",
      "getComments",
      "getPermissions",
      "getProject",
      "getProjects",
      "getMyself"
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
          },
          "visibility": {
            "type": "object",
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
            "required": [
              "type",
              "value"
            ],
            "description": "Restrict its readers"
          },
          "public": {
            "type": "boolean",
            "description": "Service desk customer sees the comment"
          },
          "format": {
            "type": "string",
            "enum": [
              "wiki",
              "markdown"
            ],
            "description": "Of text; default wiki"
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
    "access": "write",
    "category": "worklogs",
    "risk": "low",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "addWorklog",
      "search",
      "getIssue",
      "getWorklogs",
      "getPermissions",
      "getConfiguration",
      "getMyself"
    ],
    "listing": {
      "name": "jira_worklog_add_append",
      "description": "Queue a worklog.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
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
        },
        "required": [
          "issue_key",
          "time_spent"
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
    "risk": "low",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "addLink",
      "getIssue",
      "getLinkTypes",
      "getPermissions"
    ],
    "listing": {
      "name": "jira_issuelink_add_append",
      "description": "Queue a link that reads: issue_key link_type target_issue_key.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "target_issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "link_type": {
            "type": "string",
            "description": "Such as blocks, is blocked by, Relates"
          }
        },
        "required": [
          "issue_key",
          "target_issue_key",
          "link_type"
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
    "access": "read",
    "builtin": "executionLog",
    "endpoints": [
      "getServerInfo"
    ],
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
      "search"
    ],
    "listing": {
      "name": "jira_plan_append",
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
      "name": "jira_retract_operations",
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
      "search",
      "editComment",
      "editWorklog",
      "editVersion",
      "rankIssues",
      "getComment",
      "getWorklogs",
      "getVersions",
      "getMyself",
      "getConfiguration",
      "editIssue",
      "transitionIssue",
      "assignIssue",
      "putInSprint",
      "putInBacklog",
      "putInEpic",
      "getIssue",
      "getEditScreen",
      "getTransitions",
      "getComments",
      "getStatuses",
      "getResolutions",
      "getCreateFields",
      "getOldCreateMeta",
      "getPermissions",
      "getProject",
      "getProjects",
      "getFields"
    ],
    "listing": {
      "name": "jira_undo_append",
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
      "search",
      "getIssue",
      "getComments",
      "getWorklogs",
      "getFields",
      "getMyself",
      "getUser",
      "searchUsers",
      "searchAssignable"
    ],
    "listing": {
      "name": "jira_query_history",
      "description": "Who changed, commented and logged what across a query, newest first: a stand-up, or a timesheet with totals. Reads up to 500 issues. A row omits the day, summary or full name given above it.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "jql": {
            "type": "string",
            "description": "Which issues, e.g. project = WEB. Needs no dates"
          },
          "since": {
            "type": "string",
            "description": "Date, ISO time, or like -4h, -2w. Default -1d"
          },
          "until": {
            "type": "string",
            "description": "Likewise; a date is included"
          },
          "author": {
            "type": "string",
            "description": "Login, e-mail, name or me"
          },
          "kinds": {
            "type": "array",
            "items": {
              "type": "string",
              "enum": [
                "changes",
                "comments",
                "worklogs"
              ]
            },
            "description": "Default all; worklogs for a timesheet"
          },
          "start_at": {
            "type": "integer",
            "description": "The previous reply's next"
          }
        },
        "required": [
          "jql"
        ]
      },
      "annotations": {
        "readOnlyHint": true
      }
    }
  },
  {
    "access": "write",
    "category": "comments",
    "risk": "medium",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "editComment",
      "editWorklog",
      "getIssue",
      "getComment",
      "getWorklogs",
      "getPermissions",
      "getMyself",
      "getConfiguration",
      "search"
    ],
    "listing": {
      "name": "jira_comment_worklog_edit_append",
      "description": "Queue a correction of your own comment or worklog.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "comment_id": {
            "type": "integer",
            "description": "From jira_query_comments"
          },
          "worklog_id": {
            "type": "integer",
            "description": "Or from jira_query_worklogs"
          },
          "body": {
            "type": "string",
            "description": "The whole new text, a worklog's comment too"
          },
          "replace": {
            "type": "array",
            "items": {
              "type": "object"
            },
            "description": "Or parts, as [{find,with}]"
          },
          "time_spent": {
            "type": "string",
            "description": "Worklog's, such as 2h"
          },
          "started": {
            "type": "string",
            "description": "Worklog's ISO time"
          },
          "format": {
            "type": "string",
            "enum": [
              "wiki",
              "markdown"
            ],
            "description": "Of text; default wiki"
          }
        },
        "required": [
          "issue_key"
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
    "risk": "low",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "addWebLink",
      "getIssue",
      "getWebLinks",
      "getPermissions"
    ],
    "listing": {
      "name": "jira_weblink_add_append",
      "description": "Queue a link to a web page, such as a pull request.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "url": {
            "type": "string",
            "description": "http(s) address"
          },
          "title": {
            "type": "string",
            "description": "Link text"
          }
        },
        "required": [
          "issue_key",
          "url"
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
      "version"
    ],
    "endpoints": [
      "createVersion",
      "editVersion",
      "getVersions",
      "countUnresolved",
      "getProject",
      "getProjects",
      "getPermissions",
      "getMyself"
    ],
    "listing": {
      "name": "jira_version_append",
      "description": "Queue creating or releasing a version. Later plan steps call a new one by @name.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "project_key": {
            "type": "string",
            "description": "Project key"
          },
          "action": {
            "type": "string",
            "enum": [
              "create",
              "release"
            ],
            "description": "What to do"
          },
          "version": {
            "type": "string",
            "description": "Its name"
          },
          "description": {
            "type": "string",
            "description": "Plain text"
          },
          "release_date": {
            "type": "string",
            "description": "ISO day; on release, default today"
          }
        },
        "required": [
          "project_key",
          "action",
          "version"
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
      "sprint"
    ],
    "endpoints": [
      "createSprint",
      "editSprint",
      "putInSprint",
      "getSprint",
      "getSprints",
      "getSprintIssues",
      "getBoards",
      "getBoardProjects",
      "getBoardColumns",
      "getProject",
      "getProjects",
      "getPermissions",
      "getFields",
      "getMyself"
    ],
    "listing": {
      "name": "jira_sprint_append",
      "description": "Queue creating, starting or closing a sprint. Later plan steps call a new one by @name.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "project_key": {
            "type": "string",
            "description": "Project key"
          },
          "action": {
            "type": "string",
            "enum": [
              "create",
              "start",
              "close"
            ],
            "description": "What to do"
          },
          "sprint": {
            "type": "string",
            "description": "Its name"
          },
          "board": {
            "type": "string",
            "description": "To create, if there are several"
          },
          "goal": {
            "type": "string",
            "description": "Plain text"
          },
          "start_date": {
            "type": "string",
            "description": "ISO time; on start, default as planned or now"
          },
          "end_date": {
            "type": "string",
            "description": "ISO time; needed to start"
          },
          "move_to": {
            "type": "string",
            "description": "On close, sprint for open issues; default backlog"
          }
        },
        "required": [
          "project_key",
          "action",
          "sprint"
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
    "risk": "low",
    "subject": [
      "issue_key"
    ],
    "endpoints": [
      "rankIssues",
      "getIssue",
      "getFields",
      "getPermissions",
      "search"
    ],
    "listing": {
      "name": "jira_issue_rank_append",
      "description": "Queue ranking an issue right before or after another.",
      "inputSchema": {
        "type": "object",
        "properties": {
          "issue_key": {
            "type": "string",
            "description": "Issue key"
          },
          "before": {
            "type": "string",
            "description": "Issue to go above; with each, keeps their order"
          },
          "after": {
            "type": "string",
            "description": "Or issue to go below"
          }
        },
        "required": [
          "issue_key"
        ]
      },
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false
      }
    }
  }
];
