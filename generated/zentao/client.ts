// Generated from specs/ by `npm run codegen`. Do not edit.

import { type Endpoint, requestsFor } from '../../lib/http/api-request.ts';
import type { operations } from './api.ts';

export type ReadEndpoint = 'getBug';

export const endpoints: Record<keyof operations, Endpoint> = {
  "getBug": {
    "method": "GET",
    "path": "/api.php/v1/bugs/{id}",
    "effect": "read"
  }
};

export const request = requestsFor<operations>(endpoints);
