// Generated from specs/ by `npm run codegen`. Do not edit.

import { type Endpoint, requestsFor } from '../../lib/model/request.ts';
import type { operations } from './api.ts';

export type ReadEndpoint = 'getMyself' | 'getServerInfo' | 'getConfiguration' | 'getPermissions' | 'getFields' | 'getResolutions' | 'getUser' | 'searchUsers' | 'searchAssignable' | 'getProjects' | 'getProject' | 'getStatuses' | 'getVersions' | 'getComponents' | 'getCreateFields' | 'getOldCreateMeta' | 'search' | 'getIssue' | 'getEditScreen' | 'getTransitions' | 'getComments' | 'getComment' | 'getWorklogs' | 'getWebLinks' | 'getWatchers' | 'getAttachmentRules' | 'downloadAttachment' | 'getLinkTypes' | 'countUnresolved' | 'getBoards' | 'getSprints' | 'getBoardProjects' | 'getBoardColumns' | 'getSprint' | 'getSprintIssues' | 'getEpicIssues';

export const endpoints: Record<keyof operations, Endpoint> = {
  "getMyself": {
    "method": "GET",
    "path": "/rest/api/2/myself",
    "effect": "read"
  },
  "getServerInfo": {
    "method": "GET",
    "path": "/rest/api/2/serverInfo",
    "effect": "read"
  },
  "getConfiguration": {
    "method": "GET",
    "path": "/rest/api/2/configuration",
    "effect": "read"
  },
  "getPermissions": {
    "method": "GET",
    "path": "/rest/api/2/mypermissions",
    "effect": "read"
  },
  "getFields": {
    "method": "GET",
    "path": "/rest/api/2/field",
    "effect": "read"
  },
  "getResolutions": {
    "method": "GET",
    "path": "/rest/api/2/resolution",
    "effect": "read"
  },
  "getUser": {
    "method": "GET",
    "path": "/rest/api/2/user",
    "effect": "read"
  },
  "searchUsers": {
    "method": "GET",
    "path": "/rest/api/2/user/search",
    "effect": "read"
  },
  "searchAssignable": {
    "method": "GET",
    "path": "/rest/api/2/user/assignable/search",
    "effect": "read"
  },
  "getProjects": {
    "method": "GET",
    "path": "/rest/api/2/project",
    "effect": "read"
  },
  "getProject": {
    "method": "GET",
    "path": "/rest/api/2/project/{project}",
    "effect": "read"
  },
  "getStatuses": {
    "method": "GET",
    "path": "/rest/api/2/project/{project}/statuses",
    "effect": "read"
  },
  "getVersions": {
    "method": "GET",
    "path": "/rest/api/2/project/{project}/versions",
    "effect": "read"
  },
  "getComponents": {
    "method": "GET",
    "path": "/rest/api/2/project/{project}/components",
    "effect": "read"
  },
  "getCreateFields": {
    "method": "GET",
    "path": "/rest/api/2/issue/createmeta/{project}/issuetypes/{type}",
    "effect": "read"
  },
  "getOldCreateMeta": {
    "method": "GET",
    "path": "/rest/api/2/issue/createmeta",
    "effect": "read"
  },
  "search": {
    "method": "POST",
    "path": "/rest/api/2/search",
    "effect": "read"
  },
  "createIssue": {
    "method": "POST",
    "path": "/rest/api/2/issue",
    "effect": "write"
  },
  "getIssue": {
    "method": "GET",
    "path": "/rest/api/2/issue/{issue}",
    "effect": "read"
  },
  "editIssue": {
    "method": "PUT",
    "path": "/rest/api/2/issue/{issue}",
    "effect": "write"
  },
  "getEditScreen": {
    "method": "GET",
    "path": "/rest/api/2/issue/{issue}/editmeta",
    "effect": "read"
  },
  "assignIssue": {
    "method": "PUT",
    "path": "/rest/api/2/issue/{issue}/assignee",
    "effect": "write"
  },
  "getTransitions": {
    "method": "GET",
    "path": "/rest/api/2/issue/{issue}/transitions",
    "effect": "read"
  },
  "transitionIssue": {
    "method": "POST",
    "path": "/rest/api/2/issue/{issue}/transitions",
    "effect": "write"
  },
  "getComments": {
    "method": "GET",
    "path": "/rest/api/2/issue/{issue}/comment",
    "effect": "read"
  },
  "addComment": {
    "method": "POST",
    "path": "/rest/api/2/issue/{issue}/comment",
    "effect": "write"
  },
  "getComment": {
    "method": "GET",
    "path": "/rest/api/2/issue/{issue}/comment/{id}",
    "effect": "read"
  },
  "editComment": {
    "method": "PUT",
    "path": "/rest/api/2/issue/{issue}/comment/{id}",
    "effect": "write"
  },
  "editWorklog": {
    "method": "PUT",
    "path": "/rest/api/2/issue/{issue}/worklog/{id}",
    "effect": "write"
  },
  "getWorklogs": {
    "method": "GET",
    "path": "/rest/api/2/issue/{issue}/worklog",
    "effect": "read"
  },
  "addWorklog": {
    "method": "POST",
    "path": "/rest/api/2/issue/{issue}/worklog",
    "effect": "write"
  },
  "getWebLinks": {
    "method": "GET",
    "path": "/rest/api/2/issue/{issue}/remotelink",
    "effect": "read"
  },
  "addWebLink": {
    "method": "POST",
    "path": "/rest/api/2/issue/{issue}/remotelink",
    "effect": "write"
  },
  "addWatcher": {
    "method": "POST",
    "path": "/rest/api/2/issue/{issue}/watchers",
    "effect": "write"
  },
  "getWatchers": {
    "method": "GET",
    "path": "/rest/api/2/issue/{issue}/watchers",
    "effect": "read"
  },
  "addAttachment": {
    "method": "POST",
    "path": "/rest/api/2/issue/{issue}/attachments",
    "effect": "write"
  },
  "getAttachmentRules": {
    "method": "GET",
    "path": "/rest/api/2/attachment/meta",
    "effect": "read"
  },
  "downloadAttachment": {
    "method": "GET",
    "path": "/secure/attachment/{id}/{name}",
    "effect": "read"
  },
  "getLinkTypes": {
    "method": "GET",
    "path": "/rest/api/2/issueLinkType",
    "effect": "read"
  },
  "addLink": {
    "method": "POST",
    "path": "/rest/api/2/issueLink",
    "effect": "write"
  },
  "createVersion": {
    "method": "POST",
    "path": "/rest/api/2/version",
    "effect": "write"
  },
  "editVersion": {
    "method": "PUT",
    "path": "/rest/api/2/version/{id}",
    "effect": "write"
  },
  "countUnresolved": {
    "method": "GET",
    "path": "/rest/api/2/version/{id}/unresolvedIssueCount",
    "effect": "read"
  },
  "rankIssues": {
    "method": "PUT",
    "path": "/rest/agile/1.0/issue/rank",
    "effect": "write"
  },
  "getBoards": {
    "method": "GET",
    "path": "/rest/agile/1.0/board",
    "effect": "read"
  },
  "getSprints": {
    "method": "GET",
    "path": "/rest/agile/1.0/board/{board}/sprint",
    "effect": "read"
  },
  "getBoardProjects": {
    "method": "GET",
    "path": "/rest/agile/1.0/board/{board}/project",
    "effect": "read"
  },
  "getBoardColumns": {
    "method": "GET",
    "path": "/rest/agile/1.0/board/{board}/configuration",
    "effect": "read"
  },
  "createSprint": {
    "method": "POST",
    "path": "/rest/agile/1.0/sprint",
    "effect": "write"
  },
  "getSprint": {
    "method": "GET",
    "path": "/rest/agile/1.0/sprint/{sprint}",
    "effect": "read"
  },
  "editSprint": {
    "method": "POST",
    "path": "/rest/agile/1.0/sprint/{sprint}",
    "effect": "write"
  },
  "getSprintIssues": {
    "method": "GET",
    "path": "/rest/agile/1.0/sprint/{sprint}/issue",
    "effect": "read"
  },
  "putInSprint": {
    "method": "POST",
    "path": "/rest/agile/1.0/sprint/{sprint}/issue",
    "effect": "write"
  },
  "putInBacklog": {
    "method": "POST",
    "path": "/rest/agile/1.0/backlog/issue",
    "effect": "write"
  },
  "getEpicIssues": {
    "method": "GET",
    "path": "/rest/agile/1.0/epic/{epic}/issue",
    "effect": "read"
  },
  "putInEpic": {
    "method": "POST",
    "path": "/rest/agile/1.0/epic/{epic}/issue",
    "effect": "write"
  }
};

export const request = requestsFor<operations>(endpoints);
