// Generated from specs/ by `npm run codegen`. Do not edit.

export interface paths {
    "/api/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Trade the link's one-time token for a session. */
        post: operations["openSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Answers when an agent shows the queue, or after 50 seconds. While a page keeps asking, no other is opened. */
        get: operations["awaitAttention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everything unfinished, in display order. */
        get: operations["getState"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The order of everything unfinished, with the cards that have changed. It stays small for a long queue. */
        get: operations["getOverview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/operations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One operation in any state, with its exact requests and its events. */
        get: operations["getOperation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/operations/{id}/files/{sha256}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The frozen bytes of one of an operation's files. */
        get: operations["getFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/queue/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approve operations, all or none. They run in display order. 409 without what they build on, or if one is retracted or outdated. */
        post: operations["submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/queue/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel queued operations. What builds on them is planned again, or cancelled too. The agent can read the reason. */
        post: operations["cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/queue/reorder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move one queued operation. 409 if it would stand before what it builds on, or after what builds on it. */
        post: operations["reorder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/queue/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Plan a queued operation again with other text or choices, and then whatever builds on it. */
        post: operations["edit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/queue/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a cancel or an edit would do to other queued operations, or planning again to held ones. It changes nothing. */
        post: operations["preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/queue/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make retracted operations pending again. To dismiss one, cancel it. */
        post: operations["restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queue the inverse of finished operations or plans, last first. */
        post: operations["undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/execution/indeterminate/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Look in the tracker again for a step whose outcome is unknown. */
        post: operations["checkEvidence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/execution/indeterminate/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say what became of a step whose outcome is unknown. */
        post: operations["resolveIndeterminate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/execution/held/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resume, plan again or abandon held operations, all or none. */
        post: operations["resolveHeld"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/execution-history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Finished operations, newest first. */
        get: operations["getHistory"];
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
        /** @description A sentence as a code and values, so that each reader words it in their own language. */
        Note: {
            code: string;
            values?: {
                [key: string]: (string | number) | components["schemas"]["Note"] | (string | components["schemas"]["Note"])[];
            };
            /** @description A page on the tracker that goes with the sentence. */
            link?: string;
        };
        /** @enum {string} */
        State: "queued" | "staged" | "executing" | "held" | "indeterminate" | "success" | "failed" | "cancelled" | "abandoned";
        /** @enum {string} */
        Risk: "low" | "medium" | "high";
        /**
         * @description The first six sort within a group. `loose` and `structure` (a move or type change) stand alone.
         * @enum {string}
         */
        Category: "fields" | "customFields" | "workflow" | "attachments" | "comments" | "worklogs" | "loose" | "structure";
        Connection: {
            tracker: string;
            baseUrl: string;
            account: string;
        };
        Target: {
            /** @description `issue`, `bug`, `task` or `story`; for a create, `project` or `product`. */
            kind: string;
            /** @description The numeric id, which outlives a move. */
            id: string;
            /** @description What people call it: `PROJ-12`, `#890`. */
            key: string;
            title: string;
            url: string;
            /** @description Its project's key or its product's id. */
            scope: string;
            /** @description For a comment or worklog, the kind and id of its item: `issue 10001`. */
            partOf?: string;
            /** @description A place to create in, so operations on it are unrelated. */
            container?: boolean;
            /** @description The operation that creates it. Until that has run, `key` is its title in quotes. */
            createdBy?: string;
        };
        /** @description A field as a person reads it. Null is empty. */
        FieldValue: (string | null) | string[];
        Change: {
            field: string;
            /** @description Shown unless the messages have `<tracker>.field.<field>`. */
            label: string;
            before: components["schemas"]["FieldValue"];
            after: components["schemas"]["FieldValue"];
            /** @description Only some members of a list change. `before` holds those removed, and `after` those added. */
            members?: boolean;
            /** @description On an `abridged` card, the SHA-256 of each whole value that is cut short, to compare them by. */
            cut?: {
                before?: string;
                after?: string;
            };
        };
        Drift: {
            field: string;
            label: string;
            was: components["schemas"]["FieldValue"];
            now: components["schemas"]["FieldValue"];
            proposed?: components["schemas"]["FieldValue"];
        };
        FrozenFile: {
            sha256: string;
            name: string;
            size: number;
            /** @description From the bytes: a raster `image/*`, `text/plain` or `application/octet-stream`. */
            mediaType: string;
            /** @description As the agent wrote it. Absent for bytes copied from the tracker. */
            givenPath?: string;
            /** @description The real path that was read. */
            sourcePath?: string;
        };
        Created: {
            id: string;
            key: string;
            url: string;
            /** @description What people call it, where that is more than its key. */
            name?: string;
        };
        PlanMembership: {
            id: string;
            /** @description The agent's words. For an undo, those of the plan that it takes back, or none. */
            title: string;
            /** @description What other steps call this one, after an `@`. */
            name?: string;
        };
        /** @description Why a queued operation no longer counts as pending. */
        Retraction: {
            /** Format: date-time */
            at: string;
            /** @description The agent's words. */
            reason?: string;
            /** @description The retracted operation that this one builds on. */
            with?: string;
            /** @description Set when no agent retracted it, but it can no longer be planned. */
            cause?: components["schemas"]["Note"];
        };
        Evidence: {
            /** @enum {string} */
            suggested: "applied" | "not_applied" | "unknown";
            notes: components["schemas"]["Note"][];
            createdKey?: string;
            /** @description Something of it exists, or may. Sending it again could double it. */
            hasSigns?: boolean;
            /** Format: date-time */
            checkedAt?: string;
        };
        StepView: {
            label: components["schemas"]["Note"];
            /** @enum {string} */
            status: "waiting" | "sending" | "acknowledged" | "applied" | "skipped" | "failed";
            /** @description The verdict `applied` needs a `createdKey`. */
            creates?: boolean;
            created?: components["schemas"]["Created"];
            notes?: components["schemas"]["Note"][];
            /** @description What else the read-back saw change. */
            sideEffects?: components["schemas"]["Change"][];
        };
        Card: {
            id: string;
            digest: string;
            state: components["schemas"]["State"];
            tool: string;
            category: components["schemas"]["Category"];
            risk: components["schemas"]["Risk"];
            riskReasons: components["schemas"]["Note"][];
            connection: components["schemas"]["Connection"];
            target: components["schemas"]["Target"];
            summary: components["schemas"]["Note"];
            changes: components["schemas"]["Change"][];
            /** @description Known side effects and warnings. */
            notes: components["schemas"]["Note"][];
            files: components["schemas"]["FrozenFile"][];
            steps: components["schemas"]["StepView"][];
            /** @description The operations on whose results it was planned. Some may have finished since. */
            buildsOn: string[];
            plan?: components["schemas"]["PlanMembership"];
            /** @description The item that it creates. */
            makes?: {
                kind: string;
                title: string;
            };
            /** @description In an overview, its long values are cut short. Load the operation before showing it for approval. */
            abridged?: boolean;
            /** @description The finished operation that it takes back. */
            undoes?: string;
            retracted?: components["schemas"]["Retraction"];
            /** @description Queued only. It was planned again, so it must be read again. */
            changed?: boolean;
            /** @description A person has changed its arguments. */
            edited?: boolean;
            /** @description What it builds on has changed. It cannot be approved or resumed until it is planned again. */
            outdated?: boolean;
            /** @description It failed, but something of it is in the tracker. */
            partly?: boolean;
            /** @description The MCP client that asked, by its own account. */
            client?: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            finishedAt?: string;
            /** @description Queued only. Neighbours that share it form a group; a loose item has none. */
            group?: string;
            /** @description Queued only. A person pulled it out of its group. */
            detached?: boolean;
            /** @description Staged only. This server cannot send it; another must. */
            awaitsSignIn?: boolean;
            reason?: components["schemas"]["Note"];
            /** @description The operation whose trouble holds this one. */
            heldBehind?: string;
            /** @description The operation just ahead of it, which may itself be held behind another. */
            waitsFor?: string;
            /**
             * @description `target`: it follows a change to its own item, or builds on one. `site`: nothing gets through.
             * @enum {string}
             */
            heldFor?: "target" | "site";
            /** @description Present when a field changed since queuing. It cannot be resumed, only planned again. */
            drift?: components["schemas"]["Drift"][];
            evidence?: components["schemas"]["Evidence"];
        };
        OperationDetail: components["schemas"]["Card"] & {
            arguments: {
                [key: string]: unknown;
            };
            /** @description What a person may change. Empty unless it is queued and none of it has been sent. */
            editable: components["schemas"]["Editable"][];
            /** @description One for each step, without credentials. */
            requests: {
                method: string;
                url: string;
                body?: unknown;
                form?: {
                    [key: string]: string;
                };
                upload?: {
                    [key: string]: string;
                };
                /** @description Values filled in when the step runs. */
                references?: {
                    [key: string]: unknown;
                }[];
            }[];
            events: {
                /** Format: date-time */
                at: string;
                state: components["schemas"]["State"];
                reason?: components["schemas"]["Note"];
                /** @description In an edited operation, the version that this event brought. The first is the agent's. */
                arguments?: {
                    [key: string]: unknown;
                };
            }[];
        };
        Editable: {
            /** @description Leads to it from the root of the arguments. */
            path: string[];
            /** @description Its JSON type, such as `string`, `integer`, `boolean` or `array`. */
            type: string;
            /** @description Absent for an optional argument that was not given. */
            value?: unknown;
            choices?: string[];
        };
        Consequences: {
            /** @description The operations that would be planned again. */
            changed: string[];
            /** @description Those that cannot stand alone or, if held, be planned again. */
            cancelled: components["schemas"]["Exception"][];
        };
        Undone: {
            revisions: components["schemas"]["Revisions"];
            queued: string[];
            left: components["schemas"]["Exception"][];
        };
        Exception: {
            id: string;
            reason: components["schemas"]["Note"];
        };
        Revisions: {
            queue: number;
            execution: number;
            history: number;
        };
        ReviewState: {
            revisions: components["schemas"]["Revisions"];
            queue: components["schemas"]["Card"][];
            /** @description Indeterminate, then held, then executing and staged work. */
            execution: components["schemas"]["Card"][];
        };
        Overview: {
            revisions: components["schemas"]["Revisions"];
            cursor: number;
            queue: components["schemas"]["Place"][];
            execution: components["schemas"]["Place"][];
            cards: components["schemas"]["Card"][];
        };
        /** @description An id, with the parts of its card that hang on the rest of its list. Lay them over the card. */
        Place: {
            id: string;
            group?: string;
            detached?: boolean;
            awaitsSignIn?: boolean;
            reason?: components["schemas"]["Note"];
        };
        HistoryPage: {
            items: components["schemas"]["Card"][];
            total: number;
        };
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
        EditRequest: {
            revision: number;
            id: string;
            /** @description Only those that change, each whole. Null takes an optional one away. */
            arguments: {
                [key: string]: unknown;
            };
        };
        PreviewRequest: {
            /** @description To cancel; with `arguments`, the one to edit; if they are held, to plan again. */
            ids: string[];
            /** @description Only those that change, each whole. Null takes an optional one away. */
            arguments?: {
                [key: string]: unknown;
            };
        };
        RestoreRequest: {
            revision: number;
            ids: string[];
        };
        UndoRequest: {
            /** @description Of operations or plans. */
            ids: string[];
        };
        CheckRequest: {
            id: string;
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
    };
    responses: {
        /** @description Done. */
        Changed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    revisions: components["schemas"]["Revisions"];
                };
            };
        };
        /** @description 400 bad input, 401 no session, 403 refused, 404 unknown, 409 stale, 502 tracker, 503 storage. */
        Problem: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    /** @description In English. */
                    error: string;
                    note?: components["schemas"]["Note"];
                };
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    openSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SessionRequest"];
            };
        };
        responses: {
            /** @description Sets the session cookie. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        csrf: string;
                        /** @description Opens the same queue from a terminal, once this server is gone. */
                        command?: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    awaitAttention: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether an agent did. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        called: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getState: {
        parameters: {
            query?: never;
            header?: {
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The state, with an ETag. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewState"];
                };
            };
            /** @description Nothing changed. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    getOverview: {
        parameters: {
            query?: {
                /** @description The last reply's `cursor`. Without it, every card. */
                since?: number;
            };
            header?: {
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The overview, with an ETag. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Overview"];
                };
            };
            /** @description Nothing changed. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    getOperation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperationDetail"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                sha256: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Always a download, never a document. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    submit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubmitRequest"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            default: components["responses"]["Problem"];
        };
    };
    cancel: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CancelRequest"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            default: components["responses"]["Problem"];
        };
    };
    reorder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReorderRequest"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            default: components["responses"]["Problem"];
        };
    };
    edit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EditRequest"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            default: components["responses"]["Problem"];
        };
    };
    preview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewRequest"];
            };
        };
        responses: {
            /** @description What would follow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Consequences"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    restore: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RestoreRequest"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            default: components["responses"]["Problem"];
        };
    };
    undo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UndoRequest"];
            };
        };
        responses: {
            /** @description What was queued, and what has no inverse. If nothing has one, it is refused. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Undone"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    checkEvidence: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CheckRequest"];
            };
        };
        responses: {
            /** @description What it shows now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Evidence"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    resolveIndeterminate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VerdictRequest"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            default: components["responses"]["Problem"];
        };
    };
    resolveHeld: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HeldRequest"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            default: components["responses"]["Problem"];
        };
    };
    getHistory: {
        parameters: {
            query?: {
                /** @description Finished at or after this UTC time or day. */
                from?: string;
                /** @description Finished by this UTC time, or on or before this day. */
                to?: string;
                page?: number;
                pageSize?: number;
                state?: "success" | "failed" | "cancelled" | "abandoned";
                tracker?: string;
                /** @description Part of an id, key, title, text or reason. */
                text?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistoryPage"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
}
