// Generated from specs/ by `npm run codegen`. Do not edit.

import { type Endpoint, requestsFor } from '../../lib/http/api-request.ts';
import type { operations } from './api.ts';

export type ReadEndpoint = never;

export const endpoints: Record<keyof operations, Endpoint> = {
  "addComment": {
    "method": "POST",
    "path": "/rest/api/2/issue/{issueIdOrKey}/comment",
    "effect": "write"
  }
};

export const request = requestsFor<operations>(endpoints);
