// Generated from specs/ by `npm run codegen`. Do not edit.

export interface paths {
    "/api.php/v1/bugs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getBug"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description Bug id */
        BugId: number;
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getBug: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["schemas"]["BugId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bug. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id?: number;
                    };
                };
            };
        };
    };
}
