// Generated from specs/ by `npm run codegen`. Do not edit.

import { type Endpoint, requestsFor } from '../../lib/model/request.ts';
import type { operations } from './api.ts';

export type ReadEndpoint = 'getConfigurations' | 'getMe' | 'listUsers' | 'getUser' | 'listProducts' | 'getProduct' | 'listProductBugs' | 'listProductProjects' | 'listExecutions' | 'getExecution' | 'listProjectBuilds' | 'listExecutionBuilds' | 'listAllExecutions' | 'listExecutionTasks' | 'listExecutionBugs' | 'searchTasks' | 'listProductStories' | 'listMyRequirements' | 'getMyRequirementsPage' | 'getBuild' | 'listProductCases' | 'listExecutionCases' | 'getCase' | 'listResults' | 'listRuns' | 'getRun' | 'getPlan' | 'listModules' | 'getBugOptions' | 'getBug' | 'getBugForm' | 'getLanguage' | 'getRequiredFields' | 'getStory' | 'getTask' | 'listEfforts' | 'downloadFile' | 'getCommentForm' | 'viewPage' | 'getIndex';

export const endpoints: Record<keyof operations, Endpoint> = {
  "signIn": {
    "method": "POST",
    "path": "/api.php/v1/tokens",
    "effect": "session"
  },
  "getConfigurations": {
    "method": "GET",
    "path": "/api.php/v1/configurations",
    "effect": "read"
  },
  "getMe": {
    "method": "GET",
    "path": "/api.php/v1/user",
    "effect": "read"
  },
  "listUsers": {
    "method": "GET",
    "path": "/api.php/v1/users",
    "effect": "read"
  },
  "getUser": {
    "method": "GET",
    "path": "/api.php/v1/users/{account}",
    "effect": "read"
  },
  "listProducts": {
    "method": "GET",
    "path": "/api.php/v1/products",
    "effect": "read"
  },
  "getProduct": {
    "method": "GET",
    "path": "/api.php/v1/products/{id}",
    "effect": "read"
  },
  "listProductBugs": {
    "method": "GET",
    "path": "/api.php/v1/products/{id}/bugs",
    "effect": "read"
  },
  "createBug": {
    "method": "POST",
    "path": "/api.php/v1/products/{id}/bugs",
    "effect": "write"
  },
  "listProductProjects": {
    "method": "GET",
    "path": "/api.php/v1/products/{id}/projects",
    "effect": "read"
  },
  "listExecutions": {
    "method": "GET",
    "path": "/api.php/v1/projects/{id}/executions",
    "effect": "read"
  },
  "getExecution": {
    "method": "GET",
    "path": "/api.php/v1/executions/{id}",
    "effect": "read"
  },
  "listProjectBuilds": {
    "method": "GET",
    "path": "/api.php/v1/projects/{id}/builds",
    "effect": "read"
  },
  "createBuild": {
    "method": "POST",
    "path": "/api.php/v1/projects/{id}/builds",
    "effect": "write"
  },
  "listExecutionBuilds": {
    "method": "GET",
    "path": "/api.php/v1/executions/{id}/builds",
    "effect": "read"
  },
  "listAllExecutions": {
    "method": "GET",
    "path": "/api.php/v1/executions",
    "effect": "read"
  },
  "listExecutionTasks": {
    "method": "GET",
    "path": "/api.php/v1/executions/{id}/tasks",
    "effect": "read"
  },
  "createTask": {
    "method": "POST",
    "path": "/api.php/v1/executions/{id}/tasks",
    "effect": "write"
  },
  "listExecutionBugs": {
    "method": "GET",
    "path": "/api.php/v1/executions/{id}/bugs",
    "effect": "read"
  },
  "searchTasks": {
    "method": "GET",
    "path": "/api.php/v1/tasks",
    "effect": "read"
  },
  "listProductStories": {
    "method": "GET",
    "path": "/api.php/v1/products/{id}/stories",
    "effect": "read"
  },
  "createStory": {
    "method": "POST",
    "path": "/api.php/v1/products/{id}/stories",
    "effect": "write"
  },
  "listMyRequirements": {
    "method": "GET",
    "path": "/api.php/v2/my/requirements",
    "effect": "read"
  },
  "getMyRequirementsPage": {
    "method": "GET",
    "path": "/my-work-requirement-assignedTo-0-id_desc-0-1000-1.json",
    "effect": "read"
  },
  "getBuild": {
    "method": "GET",
    "path": "/api.php/v1/builds/{id}",
    "effect": "read"
  },
  "listProductCases": {
    "method": "GET",
    "path": "/api.php/v1/products/{id}/testcases",
    "effect": "read"
  },
  "createCase": {
    "method": "POST",
    "path": "/api.php/v1/products/{id}/testcases",
    "effect": "write"
  },
  "listExecutionCases": {
    "method": "GET",
    "path": "/api.php/v1/executions/{id}/testcases",
    "effect": "read"
  },
  "getCase": {
    "method": "GET",
    "path": "/api.php/v1/testcases/{id}",
    "effect": "read"
  },
  "listResults": {
    "method": "GET",
    "path": "/api.php/v1/testcases/{id}/results",
    "effect": "read"
  },
  "recordResult": {
    "method": "POST",
    "path": "/api.php/v1/testcases/{id}/results",
    "effect": "write"
  },
  "listRuns": {
    "method": "GET",
    "path": "/api.php/v1/testtasks",
    "effect": "read"
  },
  "getRun": {
    "method": "GET",
    "path": "/api.php/v1/testtasks/{id}",
    "effect": "read"
  },
  "getPlan": {
    "method": "GET",
    "path": "/api.php/v1/productplans/{id}",
    "effect": "read"
  },
  "listModules": {
    "method": "GET",
    "path": "/api.php/v1/modules",
    "effect": "read"
  },
  "getBugOptions": {
    "method": "GET",
    "path": "/api.php/v1/options/bug",
    "effect": "read"
  },
  "getBug": {
    "method": "GET",
    "path": "/api.php/v1/bugs/{id}",
    "effect": "read"
  },
  "resolveBug": {
    "method": "POST",
    "path": "/api.php/v1/bugs/{id}/resolve",
    "effect": "write"
  },
  "activateBug": {
    "method": "POST",
    "path": "/api.php/v1/bugs/{id}/active",
    "effect": "write"
  },
  "assignBug": {
    "method": "POST",
    "path": "/api.php/v1/bugs/{id}/assign",
    "effect": "write"
  },
  "confirmBug": {
    "method": "POST",
    "path": "/api.php/v1/bugs/{id}/confirm",
    "effect": "write"
  },
  "closeBug": {
    "method": "POST",
    "path": "/api.php/v1/bugs/{id}/close",
    "effect": "write"
  },
  "editBugByApi": {
    "method": "PUT",
    "path": "/api.php/v2/bugs/{id}",
    "effect": "write"
  },
  "getBugForm": {
    "method": "GET",
    "path": "/bug-edit-{id}.json",
    "effect": "read"
  },
  "editBugByPath": {
    "method": "POST",
    "path": "/bug-edit-{id}.json",
    "effect": "write"
  },
  "attachByApi": {
    "method": "POST",
    "path": "/api.php/v2/files",
    "effect": "write"
  },
  "attachByPath": {
    "method": "POST",
    "path": "/file-ajaxUpload-0-{kind}-{id}.json",
    "effect": "write"
  },
  "postByQuery": {
    "method": "POST",
    "path": "/",
    "effect": "write"
  },
  "getLanguage": {
    "method": "GET",
    "path": "/api.php/v1/langs",
    "effect": "read"
  },
  "getRequiredFields": {
    "method": "GET",
    "path": "/api.php/v1/requiredFields",
    "effect": "read"
  },
  "getStory": {
    "method": "GET",
    "path": "/api.php/v1/stories/{id}",
    "effect": "read"
  },
  "getTask": {
    "method": "GET",
    "path": "/api.php/v1/tasks/{id}",
    "effect": "read"
  },
  "startTask": {
    "method": "POST",
    "path": "/api.php/v1/tasks/{id}/start",
    "effect": "write"
  },
  "restartTask": {
    "method": "POST",
    "path": "/api.php/v1/tasks/{id}/restart",
    "effect": "write"
  },
  "listEfforts": {
    "method": "GET",
    "path": "/api.php/v1/tasks/{id}/estimate",
    "effect": "read"
  },
  "logHours": {
    "method": "POST",
    "path": "/api.php/v1/tasks/{id}/estimate",
    "effect": "write"
  },
  "finishTask": {
    "method": "POST",
    "path": "/api.php/v1/tasks/{id}/finish",
    "effect": "write"
  },
  "assignTask": {
    "method": "POST",
    "path": "/api.php/v1/tasks/{id}/assignto",
    "effect": "write"
  },
  "pauseTask": {
    "method": "POST",
    "path": "/api.php/v1/tasks/{id}/pause",
    "effect": "write"
  },
  "closeTask": {
    "method": "POST",
    "path": "/api.php/v1/tasks/{id}/close",
    "effect": "write"
  },
  "activateTask": {
    "method": "POST",
    "path": "/api.php/v1/tasks/{id}/active",
    "effect": "write"
  },
  "assignStory": {
    "method": "POST",
    "path": "/api.php/v1/stories/{id}/assign",
    "effect": "write"
  },
  "editTaskByApi": {
    "method": "PUT",
    "path": "/api.php/v2/tasks/{id}",
    "effect": "write"
  },
  "editTaskByPath": {
    "method": "POST",
    "path": "/task-edit-{id}.json",
    "effect": "write"
  },
  "createBuildByPath": {
    "method": "POST",
    "path": "/build-create-{execution}-{product}-{project}.json",
    "effect": "write"
  },
  "recordResultByPath": {
    "method": "POST",
    "path": "/testtask-runCase-{row}-{id}-{version}.json",
    "effect": "write"
  },
  "uploadFile": {
    "method": "POST",
    "path": "/api.php/v1/files",
    "effect": "write"
  },
  "downloadFile": {
    "method": "GET",
    "path": "/api.php/v1/files/{id}",
    "effect": "read"
  },
  "commentByApi": {
    "method": "POST",
    "path": "/api.php/v2/actions/comment",
    "effect": "write"
  },
  "getCommentForm": {
    "method": "GET",
    "path": "/action-comment-{kind}-{id}.json",
    "effect": "read"
  },
  "commentByPath": {
    "method": "POST",
    "path": "/action-comment-{kind}-{id}.json",
    "effect": "write"
  },
  "viewPage": {
    "method": "GET",
    "path": "/{kind}-view-{id}.html",
    "effect": "read"
  },
  "getIndex": {
    "method": "GET",
    "path": "/index.php",
    "effect": "read"
  },
  "commentByQuery": {
    "method": "POST",
    "path": "/index.php",
    "effect": "write"
  }
};

export const request = requestsFor<operations>(endpoints);
