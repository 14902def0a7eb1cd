// Generated from specs/ by `npm run codegen`. Do not edit.

export interface paths {
    "/rest/api/2/myself": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMyself"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/serverInfo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getServerInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/mypermissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getPermissions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/field": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getFields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/resolution": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getResolutions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/user/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["searchUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/user/assignable/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["searchAssignable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/project/{project}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getProject"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/project/{project}/statuses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getStatuses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/project/{project}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/project/{project}/components": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getComponents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/createmeta/{project}/issuetypes/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getCreateFields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/createmeta": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getOldCreateMeta"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["createIssue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getIssue"];
        put: operations["editIssue"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/editmeta": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getEditScreen"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/assignee": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["assignIssue"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/transitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTransitions"];
        put?: never;
        post: operations["transitionIssue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/comment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getComments"];
        put?: never;
        post: operations["addComment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/comment/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getComment"];
        put: operations["editComment"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/worklog/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["editWorklog"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/worklog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getWorklogs"];
        put?: never;
        post: operations["addWorklog"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/remotelink": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getWebLinks"];
        put?: never;
        post: operations["addWebLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/watchers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getWatchers"];
        put?: never;
        post: operations["addWatcher"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issue/{issue}/attachments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["addAttachment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/attachment/meta": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getAttachmentRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/secure/attachment/{id}/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["downloadAttachment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issueLinkType": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getLinkTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/issueLink": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["addLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/version": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["createVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/version/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["editVersion"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/api/2/version/{id}/unresolvedIssueCount": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["countUnresolved"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/issue/rank": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put: operations["rankIssues"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getBoards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/board/{board}/sprint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSprints"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/board/{board}/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getBoardProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/board/{board}/configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getBoardColumns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/sprint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["createSprint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/sprint/{sprint}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSprint"];
        put?: never;
        post: operations["editSprint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/sprint/{sprint}/issue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSprintIssues"];
        put?: never;
        post: operations["putInSprint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/backlog/issue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["putInBacklog"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rest/agile/1.0/epic/{epic}/issue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getEpicIssues"];
        put?: never;
        post: operations["putInEpic"];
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
        /** @description Issue key */
        IssueKey: string;
        /** @description Project key */
        ProjectKey: string;
        /** @description Title */
        Summary: string;
        /** @description Wiki markup */
        WikiText: string;
        FieldNames: string[];
        FieldValues: {
            [key: string]: unknown;
        };
        /** @enum {string} */
        EstimateAdjustment: "auto" | "leave";
        Visibility: {
            /**
             * @description Kind of audience
             * @enum {string}
             */
            type: "role" | "group";
            /** @description Its name */
            value: string;
        };
        Search: {
            /** @description JQL */
            jql: string;
            /** @description The previous reply's next */
            startAt?: number;
            maxResults?: number;
            validateQuery?: boolean;
            expand?: string[];
            fields?: components["schemas"]["FieldNames"];
        };
        IssueEdit: {
            transition?: {
                id: string;
            };
            fields?: components["schemas"]["FieldValues"];
            /** @description By field, a list of verbs with their values, such as `add`. */
            update?: {
                [key: string]: {
                    [key: string]: unknown;
                }[];
            };
        };
        NewComment: {
            body: components["schemas"]["WikiText"];
            visibility?: components["schemas"]["Visibility"];
            properties?: components["schemas"]["CommentProperties"];
        };
        /** @description Service Management keeps a comment from customers by `sd.public.comment`. */
        CommentProperties: {
            key: string;
            value?: {
                internal?: boolean | string;
            };
        }[];
        NewWorklog: {
            /** @description Only as 2026-01-02T09:00:00.000+0800. */
            started: string;
            timeSpentSeconds?: number;
            /** @description Instead of seconds, such as 1d 2h. */
            timeSpent?: string;
            comment?: components["schemas"]["WikiText"];
        };
        /** @description With the type Blocks, the inward issue blocks the outward one. */
        NewLink: {
            type: {
                name: string;
            };
            inwardIssue: {
                key: string;
            };
            outwardIssue: {
                key: string;
            };
        };
        WorklogEdit: {
            started?: string;
            timeSpentSeconds?: number;
            comment?: components["schemas"]["WikiText"];
            visibility?: components["schemas"]["Visibility"];
        };
        NewWebLink: {
            object: {
                url: string;
                title: string;
            };
        };
        VersionEdit: {
            /** @description Its key. */
            project?: string;
            name?: string;
            description?: string;
            releaseDate?: string;
            released?: boolean;
        };
        SprintEdit: {
            name?: string;
            originBoardId?: number;
            /** @enum {string} */
            state?: "active" | "closed";
            goal?: string;
            /** @description As 2026-01-02T09:00:00.000+08:00. */
            startDate?: string;
            endDate?: string;
        };
        Ranking: {
            issues: string[];
            rankBeforeIssue?: string;
            rankAfterIssue?: string;
            rankCustomFieldId?: number;
        };
        IssueKeys: {
            issues: string[];
        };
        Made: {
            id?: string;
        };
        Problem: {
            errorMessages?: string[];
            errors?: {
                [key: string]: string;
            };
            message?: string;
        };
        Configuration: {
            timeTrackingEnabled?: boolean;
            timeTrackingConfiguration?: {
                workingHoursPerDay?: number;
                workingDaysPerWeek?: number;
            };
        };
        Permissions: {
            permissions?: {
                [key: string]: {
                    havePermission?: boolean;
                };
            };
        };
        User: {
            /** @description The login. */
            name: string;
            key?: string;
            displayName?: string;
            emailAddress?: string;
            active?: boolean;
            timeZone?: string;
            groups?: {
                items?: components["schemas"]["Option"][];
            };
        };
        Project: {
            id: string;
            key: string;
            name: string;
            projectTypeKey?: string;
            issueTypes?: components["schemas"]["IssueType"][];
            roles?: {
                [key: string]: string;
            };
        };
        Version: {
            id: string;
            name: string;
            description?: string;
            startDate?: string;
            releaseDate?: string;
            released?: boolean;
            archived?: boolean;
            projectId?: number;
        };
        Sprint: {
            id: number;
            name: string;
            state?: string;
            goal?: string;
            startDate?: string;
            endDate?: string;
            originBoardId?: number;
            incompleteIssuesDestinationId?: number;
        };
        BoardConfiguration: {
            columnConfig?: {
                columns?: {
                    statuses?: components["schemas"]["Made"][];
                }[];
            };
        };
        Component: {
            id: string;
            name: string;
            description?: string;
            lead?: components["schemas"]["User"];
            archived?: boolean;
        };
        WebLink: {
            id: number;
            globalId?: string;
            relationship?: string;
            object?: {
                url?: string;
                title?: string;
                summary?: string;
            };
        };
        Watchers: {
            isWatching?: boolean;
            watchCount?: number;
            watchers?: components["schemas"]["User"][];
        };
        IssueType: {
            id: string;
            name: string;
            subtask?: boolean;
            statuses?: components["schemas"]["Status"][];
            fields?: components["schemas"]["Screen"];
        };
        Status: {
            id: string;
            name: string;
            statusCategory?: {
                key?: string;
            };
        };
        /** @description One choice of a field. System fields call it by `name`, custom ones by `value`. */
        Option: {
            id?: string;
            key?: string;
            name?: string;
            value?: string;
            disabled?: boolean;
            children?: components["schemas"]["Option"][];
        };
        FieldSchema: {
            type?: string;
            items?: string;
            /** @description The kind of custom field. Unlike its id, the same on every site. */
            custom?: string;
        };
        Field: {
            id: string;
            name: string;
            schema?: components["schemas"]["FieldSchema"];
        };
        ScreenField: {
            fieldId?: string;
            name?: string;
            schema?: components["schemas"]["FieldSchema"];
            required?: boolean;
            hasDefaultValue?: boolean;
            /** @description In the shape that the field reads in. */
            defaultValue?: unknown;
            operations?: string[];
            allowedValues?: components["schemas"]["Option"][];
        };
        Screen: {
            [key: string]: components["schemas"]["ScreenField"];
        };
        OldCreateMeta: {
            projects?: {
                issuetypes?: components["schemas"]["IssueType"][];
            }[];
        };
        Transition: {
            id: string;
            name: string;
            to: components["schemas"]["Status"];
            fields?: components["schemas"]["Screen"];
        };
        LinkType: {
            id: string;
            name: string;
            inward: string;
            outward: string;
        };
        /** @description Read on A, an `outwardIssue` B means "A blocks B". */
        Link: {
            id: string;
            type: components["schemas"]["LinkType"];
            inwardIssue?: components["schemas"]["Issue"];
            outwardIssue?: components["schemas"]["Issue"];
        };
        Comment: {
            id: string;
            self?: string;
            author?: components["schemas"]["User"];
            created: string;
            body?: string;
            visibility?: components["schemas"]["Visibility"];
            properties?: components["schemas"]["CommentProperties"];
        };
        Worklog: {
            id: string;
            self?: string;
            author?: components["schemas"]["User"];
            created: string;
            started: string;
            timeSpent?: string;
            timeSpentSeconds?: number;
            comment?: string;
            visibility?: components["schemas"]["Visibility"];
        };
        Attachment: {
            id: string;
            filename: string;
            author?: components["schemas"]["User"];
            created: string;
            size: number;
            mimeType?: string;
        };
        History: {
            id: string;
            author?: components["schemas"]["User"];
            created: string;
            items: {
                field?: string;
                fieldtype?: string;
                to?: string | null;
            }[];
        };
        Issue: {
            id: string;
            key: string;
            fields: {
                summary?: string;
                created?: string;
                updated?: string;
                project?: components["schemas"]["Project"];
                reporter?: components["schemas"]["User"];
                creator?: components["schemas"]["User"];
                status?: components["schemas"]["Status"];
                issuetype?: components["schemas"]["IssueType"];
                parent?: components["schemas"]["Issue"];
                subtasks?: components["schemas"]["Issue"][];
                issuelinks?: components["schemas"]["Link"][];
                attachment?: components["schemas"]["Attachment"][];
                comment?: components["schemas"]["CommentPage"];
                worklog?: components["schemas"]["WorklogPage"];
            } & {
                [key: string]: unknown;
            };
            names?: {
                [key: string]: string;
            };
            schema?: {
                [key: string]: components["schemas"]["FieldSchema"];
            };
            changelog?: {
                total?: number;
                histories?: components["schemas"]["History"][];
            };
        };
        SearchPage: {
            total: number;
            issues: components["schemas"]["Issue"][];
        };
        CommentPage: {
            startAt?: number;
            total?: number;
            comments: components["schemas"]["Comment"][];
        };
        WorklogPage: {
            total?: number;
            worklogs: components["schemas"]["Worklog"][];
        };
        ProjectPage: {
            isLast?: boolean;
            values: components["schemas"]["Project"][];
        };
        ScreenPage: {
            isLast?: boolean;
            total?: number;
            values: components["schemas"]["ScreenField"][];
        };
        AgilePage: {
            isLast?: boolean;
            values: {
                id: number;
                name: string;
                state?: string;
                /** @description Of a board. */
                type?: string;
                goal?: string;
                startDate?: string;
                endDate?: string;
                completeDate?: string;
                originBoardId?: number;
            }[];
        };
    };
    responses: never;
    parameters: {
        /** @description An id or a key. */
        issue: string;
        /** @description An id or a key. */
        project: string;
        id: string;
        board: string;
        sprint: string;
        startAt: number;
        maxResults: number;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getMyself: {
        parameters: {
            query?: {
                expand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The signed-in user. The only sure test of credentials. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
        };
    };
    getServerInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The server's clock, among other things. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        serverTime?: string;
                    };
                };
            };
        };
    };
    getConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Site-wide switches, and the length of a working day. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Configuration"];
                };
            };
        };
    };
    getPermissions: {
        parameters: {
            query?: {
                issueKey?: string;
                projectKey?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the user may do, by permission key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Permissions"];
                };
            };
        };
    };
    getFields: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every field of the site. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Field"][];
                };
            };
        };
    };
    getResolutions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every resolution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Option"][];
                };
            };
        };
    };
    getUser: {
        parameters: {
            query?: {
                username?: string;
                key?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One user. Needs no right to browse users. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
        };
    };
    searchUsers: {
        parameters: {
            query?: {
                username?: string;
                maxResults?: components["parameters"]["maxResults"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Active users whose login, name or address starts so. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"][];
                };
            };
        };
    };
    searchAssignable: {
        parameters: {
            query?: {
                username?: string;
                project?: string;
                issueKey?: string;
                maxResults?: components["parameters"]["maxResults"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those of them who can be assigned there. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"][];
                };
            };
        };
    };
    getProjects: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every visible project. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"][];
                };
            };
        };
    };
    getProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                project: components["parameters"]["project"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The project. A former key finds it too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
        };
    };
    getStatuses: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                project: components["parameters"]["project"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each issue type with the statuses of its workflow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssueType"][];
                };
            };
        };
    };
    getVersions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                project: components["parameters"]["project"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The project's versions, in its own order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Version"][];
                };
            };
        };
    };
    getComponents: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                project: components["parameters"]["project"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The project's components. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Component"][];
                };
            };
        };
    };
    getCreateFields: {
        parameters: {
            query?: {
                startAt?: components["parameters"]["startAt"];
                maxResults?: components["parameters"]["maxResults"];
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                project: components["parameters"]["project"];
                type: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One type's create screen. From Jira 8.4. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScreenPage"];
                };
            };
        };
    };
    getOldCreateMeta: {
        parameters: {
            query?: {
                projectKeys?: string;
                issuetypeIds?: string;
                expand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Types and create screens in one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OldCreateMeta"];
                };
            };
        };
    };
    search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Search"];
            };
        };
        responses: {
            /** @description One page of issues. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchPage"];
                };
            };
        };
    };
    createIssue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["IssueEdit"];
            };
        };
        responses: {
            /** @description The new issue, without its fields. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Made"];
                };
            };
        };
    };
    getIssue: {
        parameters: {
            query?: {
                fields?: string;
                expand?: string;
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The issue, under its present key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Issue"];
                };
            };
        };
    };
    editIssue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["IssueEdit"];
            };
        };
        responses: {
            /** @description Accepted, though a field may have been ignored. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getEditScreen: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The fields that can be edited now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        fields?: components["schemas"]["Screen"];
                    };
                };
            };
        };
    };
    assignIssue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name: string | null;
                };
            };
        };
        responses: {
            /** @description Assigned. No screen is needed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getTransitions: {
        parameters: {
            query?: {
                expand?: string;
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The transitions that are available now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        transitions?: components["schemas"]["Transition"][];
                    };
                };
            };
        };
    };
    transitionIssue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["IssueEdit"];
            };
        };
        responses: {
            /** @description Done, though a comment may have been dropped. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getComments: {
        parameters: {
            query?: {
                startAt?: components["parameters"]["startAt"];
                maxResults?: components["parameters"]["maxResults"];
                orderBy?: string;
                expand?: string;
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of comments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommentPage"];
                };
            };
        };
    };
    addComment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewComment"];
            };
        };
        responses: {
            /** @description The new comment. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Made"];
                };
            };
        };
    };
    getComment: {
        parameters: {
            query?: {
                expand?: string;
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One comment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Comment"];
                };
            };
        };
    };
    editComment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewComment"];
            };
        };
        responses: {
            /** @description The comment as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    editWorklog: {
        parameters: {
            query?: {
                adjustEstimate?: components["schemas"]["EstimateAdjustment"];
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["WorklogEdit"];
            };
        };
        responses: {
            /** @description The worklog as it is now. What was not sent stays. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getWorklogs: {
        parameters: {
            query?: {
                startAt?: number;
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The worklogs, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorklogPage"];
                };
            };
        };
    };
    addWorklog: {
        parameters: {
            query?: {
                adjustEstimate?: components["schemas"]["EstimateAdjustment"];
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewWorklog"];
            };
        };
        responses: {
            /** @description The new worklog. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Made"];
                };
            };
        };
    };
    getWebLinks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The issue's links to other sites. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebLink"][];
                };
            };
        };
    };
    addWebLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewWebLink"];
            };
        };
        responses: {
            /** @description The id of the new link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getWatchers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many watch the issue, and who, if the account may see that. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Watchers"];
                };
            };
        };
    };
    addWatcher: {
        parameters: {
            query?: {
                userName?: string;
            };
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": string;
            };
        };
        responses: {
            /** @description Added, or watching already. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    addAttachment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id or a key. */
                issue: components["parameters"]["issue"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file?: string;
                };
            };
        };
        responses: {
            /** @description The new attachment, in a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Made"][];
                };
            };
        };
    };
    getAttachmentRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether files are taken, and up to how many bytes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        enabled?: boolean;
                        uploadLimit?: number;
                    };
                };
            };
        };
    };
    downloadAttachment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file's bytes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getLinkTypes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every link type. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        issueLinkTypes?: components["schemas"]["LinkType"][];
                    };
                };
            };
        };
    };
    addLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewLink"];
            };
        };
        responses: {
            /** @description Linked. The reply is empty. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    createVersion: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["VersionEdit"];
            };
        };
        responses: {
            /** @description The new version. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Made"];
                };
            };
        };
    };
    editVersion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["VersionEdit"];
            };
        };
        responses: {
            /** @description Changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    countUnresolved: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many issues with this fix version are unresolved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        issuesUnresolvedCount?: number;
                    };
                };
            };
        };
    };
    rankIssues: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Ranking"];
            };
        };
        responses: {
            /** @description Ranked. A 207 lists the issues that were not. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getBoards: {
        parameters: {
            query?: {
                projectKeyOrId?: string;
                type?: string;
                startAt?: components["parameters"]["startAt"];
                maxResults?: components["parameters"]["maxResults"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A project's boards. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgilePage"];
                };
            };
        };
    };
    getSprints: {
        parameters: {
            query?: {
                state?: string;
                startAt?: components["parameters"]["startAt"];
                maxResults?: components["parameters"]["maxResults"];
            };
            header?: never;
            path: {
                board: components["parameters"]["board"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A board's sprints. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgilePage"];
                };
            };
        };
    };
    getBoardProjects: {
        parameters: {
            query?: {
                startAt?: components["parameters"]["startAt"];
                maxResults?: components["parameters"]["maxResults"];
            };
            header?: never;
            path: {
                board: components["parameters"]["board"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The projects that the board's filter confines it to. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectPage"];
                };
            };
        };
    };
    getBoardColumns: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                board: components["parameters"]["board"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its columns, among other things. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BoardConfiguration"];
                };
            };
        };
    };
    createSprint: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SprintEdit"];
            };
        };
        responses: {
            /** @description The new, future sprint. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sprint"];
                };
            };
        };
    };
    getSprint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sprint: components["parameters"]["sprint"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One sprint. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sprint"];
                };
            };
        };
    };
    editSprint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sprint: components["parameters"]["sprint"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SprintEdit"];
            };
        };
        responses: {
            /** @description Changed. Unlike a PUT, it keeps what was not sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getSprintIssues: {
        parameters: {
            query?: {
                fields?: string;
                startAt?: components["parameters"]["startAt"];
                maxResults?: components["parameters"]["maxResults"];
            };
            header?: never;
            path: {
                sprint: components["parameters"]["sprint"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of the sprint's issues. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchPage"];
                };
            };
        };
    };
    putInSprint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sprint: components["parameters"]["sprint"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["IssueKeys"];
            };
        };
        responses: {
            /** @description Done. No screen is needed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    putInBacklog: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["IssueKeys"];
            };
        };
        responses: {
            /** @description Taken out of their open sprints. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getEpicIssues: {
        parameters: {
            query?: {
                fields?: string;
                startAt?: components["parameters"]["startAt"];
                maxResults?: components["parameters"]["maxResults"];
            };
            header?: never;
            path: {
                epic: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The epic's issues, by rank. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchPage"];
                };
            };
        };
    };
    putInEpic: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                epic: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["IssueKeys"];
            };
        };
        responses: {
            /** @description Done. The epic `none` takes them out of theirs. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
