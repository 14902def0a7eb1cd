// Generated from specs/ by `npm run codegen`. Do not edit.

export interface paths {
    "/api.php/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/configurations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getConfigurations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/users/{account}": {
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
    "/api.php/v1/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listProducts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/products/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getProduct"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/products/{id}/bugs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listProductBugs"];
        put?: never;
        /** @description Needs title, pri, severity, type and openedBuild. Before 22 some fields are kept only from a form. */
        post: operations["createBug"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/products/{id}/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listProductProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/projects/{id}/executions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listExecutions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/executions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getExecution"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/projects/{id}/builds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listProjectBuilds"];
        put?: never;
        /** @description 22.4 answers a name in use, or a missing branch, with an empty 201. */
        post: operations["createBuild"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/executions/{id}/builds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listExecutionBuilds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/executions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listAllExecutions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/executions/{id}/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listExecutionTasks"];
        put?: never;
        /** @description Another product's story is accepted, and a story's module is not inherited. */
        post: operations["createTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/executions/{id}/bugs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listExecutionBugs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["searchTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/products/{id}/stories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listProductStories"];
        put?: never;
        /** @description 22.4 reads `status` from the body, and earlier versions from the query. */
        post: operations["createStory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v2/my/requirements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listMyRequirements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/my-work-requirement-assignedTo-0-id_desc-0-1000-1.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMyRequirementsPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/builds/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getBuild"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/products/{id}/testcases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listProductCases"];
        put?: never;
        /** @description Its texts are plain. */
        post: operations["createCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/executions/{id}/testcases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listExecutionCases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/testcases/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getCase"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/testcases/{id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listResults"];
        put?: never;
        /** @description By position. A step that is left out, or has an unknown result, passes. */
        post: operations["recordResult"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/testtasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/testtasks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getRun"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/productplans/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getPlan"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/modules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listModules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/options/bug": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getBugOptions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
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
    "/api.php/v1/bugs/{id}/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["resolveBug"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/bugs/{id}/active": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["activateBug"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/bugs/{id}/assign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["assignBug"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/bugs/{id}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["confirmBug"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/bugs/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["closeBug"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v2/bugs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Takes what is left out from the bug's web form. With a `comment` it does nothing. */
        put: operations["editBugByApi"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bug-edit-{id}.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getBugForm"];
        put?: never;
        /** @description Wipes fields that it is not sent. As multipart, it attaches `files[]`. */
        post: operations["editBugByPath"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v2/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Sent as multipart, with `file`, `objectType` and `objectID`. It checks no id, and leaves no history. */
        post: operations["attachByApi"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/file-ajaxUpload-0-{kind}-{id}.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description The same on version 21, with `imgFile`. */
        post: operations["attachByPath"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description A web form on a site with GET addresses. The page's arguments follow `m`, `f` and `t`, in its own order. */
        post: operations["postByQuery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/langs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getLanguage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/requiredFields": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getRequiredFields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/stories/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description From 21 on, a story of another type than the one asked for reads as missing. */
        get: operations["getStory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTask"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["startTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}/restart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["restartTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}/estimate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listEfforts"];
        put?: never;
        post: operations["logHours"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["finishTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}/assignto": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["assignTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["pauseTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["closeTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/tasks/{id}/active": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description 21.7.5 answers 400 when it has worked. */
        post: operations["activateTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/stories/{id}/assign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["assignStory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v2/tasks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Keeps what is left out, except the story. Version 1's edit wipes the start time. */
        put: operations["editTaskByApi"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-edit-{id}.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description The web form. It wipes most of what is left out. */
        post: operations["editTaskByPath"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/build-create-{execution}-{product}-{project}.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description The web form, since 18.3's API refuses every build. */
        post: operations["createBuildByPath"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/testtask-runCase-{row}-{id}-{version}.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description The web form, since the API of 18.3 fails and that of 17.8 loses the steps. */
        post: operations["recordResultByPath"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v1/files/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["downloadFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api.php/v2/actions/comment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Version 1 has no working comment route. 22.4 takes its token here. */
        post: operations["commentByApi"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/action-comment-{kind}-{id}.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getCommentForm"];
        put?: never;
        /** @description The comment form on a site with PATH_INFO addresses. It needs a same-site Referer. */
        post: operations["commentByPath"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/{kind}-view-{id}.html": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Never requested. Cards link to it. */
        get: operations["viewPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/index.php": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The site's address style with `mode`; otherwise a page of a site with GET addresses. */
        get: operations["getIndex"];
        put?: never;
        /** @description The comment form on a site with GET addresses. */
        post: operations["commentByQuery"];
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
        /** @description Task id */
        TaskId: number;
        /** @description Story id */
        StoryId: number;
        /** @description Product id */
        ProductId: number;
        /** @description Case id */
        CaseId: number;
        /** @description File id */
        FileId: number;
        /** @enum {string} */
        ItemKind: "bug" | "task" | "story";
        /** @description Account or name */
        Account: string;
        Accounts: components["schemas"]["Account"][];
        /** @description `trunk` or an id. A name half-writes the bug. */
        Build: string;
        Builds: components["schemas"]["Build"][];
        Title: string;
        Html: string;
        Level: number;
        Hours: number;
        Day: string;
        /** @description `YYYY-MM-DD HH:MM:SS` in the site's time zone. */
        SiteTime: string;
        /** @description One of the site's own list. */
        Resolution: string;
        /** @description Ids and levels are numbers, and builds, people, systems and browsers lists. `uid` attaches uploads. */
        BugFields: {
            [key: string]: (string | number) | string[];
        };
        Numeric: number | string;
        Flag: boolean | number | string;
        Names: {
            [key: string]: string;
        };
        User: {
            account: string;
            realname?: string;
            deleted?: components["schemas"]["Flag"];
            /** @description What the account may see, as comma lists of ids. */
            view?: {
                products?: string;
                sprints?: string;
            };
            /** @description The latest sign-in. */
            last?: string | null;
        };
        /** @description A user or a bare account, by endpoint. */
        Person: components["schemas"]["User"] | (string | null);
        BuildReference: {
            id: string;
            title?: string;
        } | string;
        Named: {
            id: components["schemas"]["Numeric"];
            branch?: components["schemas"]["Numeric"];
            name?: string;
            status?: string;
            product?: components["schemas"]["Numeric"];
            deleted?: components["schemas"]["Flag"];
            type?: string;
            shadow?: components["schemas"]["Flag"];
            branchName?: string;
        };
        /** @description From 21 on, the values are translated. */
        FieldChange: {
            field: string;
            old?: string | null;
            new?: string | null;
        };
        Execution: {
            id: components["schemas"]["Numeric"];
            projectInfo?: components["schemas"]["Named"];
            name?: string;
            status?: string;
            projectName?: string;
            project?: components["schemas"]["Numeric"];
            progress?: components["schemas"]["Numeric"];
            begin?: string | null;
            end?: string | null;
            deleted?: components["schemas"]["Flag"];
            PM?: components["schemas"]["Person"];
            products?: components["schemas"]["Named"][];
            children?: components["schemas"]["Execution"][];
            dynamics?: components["schemas"]["Activity"][];
        };
        Activity: {
            objectType: string;
            objectID?: components["schemas"]["Numeric"];
            objectName?: string;
            product?: components["schemas"]["Numeric"];
            actor?: components["schemas"]["Person"];
            action: string;
            originalDate?: components["schemas"]["SiteTime"];
        };
        Effort: {
            account: string;
            date: components["schemas"]["Day"];
            consumed?: components["schemas"]["Numeric"];
            work?: string;
        };
        BuildDetail: {
            id: components["schemas"]["Numeric"];
            builder?: components["schemas"]["Person"];
            desc?: components["schemas"]["Html"];
            name?: string;
            product?: components["schemas"]["Numeric"];
            project?: components["schemas"]["Numeric"];
            execution?: components["schemas"]["Numeric"];
            branch?: components["schemas"]["Numeric"];
            date?: string | null;
            deleted?: components["schemas"]["Flag"];
            bugs?: components["schemas"]["Numeric"][];
            stories?: components["schemas"]["Numeric"][];
        };
        Case: {
            /** @description In some lists `case_13`, or the id of a row of a run. */
            id: number | string;
            module?: components["schemas"]["Numeric"];
            openedBy?: components["schemas"]["Person"];
            case?: components["schemas"]["Numeric"];
            product?: components["schemas"]["Numeric"];
            story?: components["schemas"]["Numeric"];
            pri?: components["schemas"]["Numeric"];
            version?: components["schemas"]["Numeric"];
            title?: string;
            type?: string;
            status?: string;
            precondition?: string;
            keywords?: string;
            deleted?: components["schemas"]["Flag"];
            assignedTo?: components["schemas"]["Person"];
            lastRunner?: components["schemas"]["Person"];
            lastRunResult?: string | null;
            lastRunDate?: string | null;
            steps?: components["schemas"]["CaseStep"][];
        };
        /** @description Its texts are HTML-escaped on every version. A result on 17.8 has only `result` and `real`. */
        CaseStep: {
            id?: components["schemas"]["Numeric"];
            type?: string;
            desc?: string;
            expect?: string;
            result?: string;
            real?: string;
        };
        CaseResult: {
            id: components["schemas"]["Numeric"];
            run?: components["schemas"]["Numeric"];
            task?: components["schemas"]["Numeric"];
            version?: components["schemas"]["Numeric"];
            caseResult?: string;
            lastRunner?: string;
            date?: components["schemas"]["SiteTime"];
            stepResults?: components["schemas"]["CaseStep"][];
        };
        Run: {
            id: components["schemas"]["Numeric"];
            name?: string;
            buildName?: string;
            executionName?: string;
            /** @description Translated in lists from 21 on. */
            status?: string;
            rawStatus?: string;
            product?: components["schemas"]["Numeric"];
            execution?: components["schemas"]["Numeric"];
            owner?: components["schemas"]["Person"];
            begin?: string | null;
            end?: string | null;
            deleted?: components["schemas"]["Flag"];
            testcases?: components["schemas"]["Case"][];
        };
        Module: {
            id: components["schemas"]["Numeric"];
            branch?: components["schemas"]["Numeric"];
            name: string;
            children?: components["schemas"]["Module"][];
        };
        File: {
            id: components["schemas"]["Numeric"];
            addedBy?: string;
            title?: string;
            extension?: string;
            size?: components["schemas"]["Numeric"];
        };
        /** @description Keyed by id, or an empty list. */
        Files: {
            [key: string]: components["schemas"]["File"];
        };
        Action: {
            id: components["schemas"]["Numeric"];
            action: string;
            /** @description A display name, not an account. */
            actor: string;
            date: components["schemas"]["SiteTime"];
            comment?: components["schemas"]["Html"];
            extra?: string;
            history?: components["schemas"]["FieldChange"][];
            /** @description Comma list of ids. */
            product?: string;
            files?: components["schemas"]["Files"];
        };
        BugList: {
            total?: components["schemas"]["Numeric"];
            bugs: components["schemas"]["Item"][];
        };
        /** @description A bug, task or story. Each has its share of these. */
        Item: {
            id: components["schemas"]["Numeric"];
            category?: string;
            color?: string;
            estStarted?: string | null;
            finishedDate?: string | null;
            canceledDate?: string | null;
            canceledBy?: components["schemas"]["Person"];
            closedReason?: string;
            /** @description A story's, by id. */
            executions?: Record<string, unknown>;
            project?: components["schemas"]["Numeric"];
            plan?: components["schemas"]["Numeric"];
            projectName?: string;
            taskName?: string;
            productStatus?: string;
            executionStatus?: string;
            title?: string;
            /** @description A task's title. */
            name?: string;
            /** @description In the caller's own list of bugs, sometimes a label instead. */
            status?: string;
            /** @description A task's real status, where `status` says that its story has changed. */
            rawStatus?: string;
            stage?: string;
            type?: string;
            deleted?: components["schemas"]["Flag"];
            confirmed?: components["schemas"]["Flag"];
            product?: components["schemas"]["Numeric"];
            productName?: string;
            module?: components["schemas"]["Numeric"];
            moduleTitle?: string;
            execution?: components["schemas"]["Numeric"];
            executionName?: string;
            story?: components["schemas"]["Numeric"];
            task?: components["schemas"]["Numeric"];
            severity?: components["schemas"]["Numeric"];
            pri?: components["schemas"]["Numeric"];
            keywords?: string;
            os?: string;
            browser?: string;
            deadline?: string | null;
            openedBy?: components["schemas"]["Person"];
            assignedTo?: components["schemas"]["Person"];
            resolvedBy?: components["schemas"]["Person"];
            lastEditedBy?: components["schemas"]["Person"];
            closedBy?: components["schemas"]["Person"];
            finishedBy?: components["schemas"]["Person"];
            mailto?: components["schemas"]["Person"][] | (string | null);
            openedBuild?: components["schemas"]["BuildReference"][] | string;
            resolvedBuild?: components["schemas"]["BuildReference"];
            resolution?: string;
            duplicateBug?: components["schemas"]["Numeric"];
            /** @description Reopening wipes it. */
            toStory?: components["schemas"]["Numeric"];
            /** @description Reopening wipes it. */
            toTask?: components["schemas"]["Numeric"];
            estimate?: components["schemas"]["Numeric"];
            consumed?: components["schemas"]["Numeric"];
            left?: components["schemas"]["Numeric"];
            /** @description UTC. */
            realStarted?: string | null;
            /** @description On 18.10, -1 marks a parent itself. */
            parent?: components["schemas"]["Numeric"];
            /** @description Set on a task that a team shares. */
            mode?: string;
            case?: components["schemas"]["Numeric"];
            testtask?: components["schemas"]["Numeric"];
            branch?: components["schemas"]["Numeric"];
            activatedCount?: components["schemas"]["Numeric"];
            storyVersion?: components["schemas"]["Numeric"];
            latestStoryVersion?: components["schemas"]["Numeric"];
            caseTitle?: string;
            storyTitle?: string;
            storyStatus?: string;
            design?: components["schemas"]["Numeric"];
            isParent?: components["schemas"]["Flag"];
            openedDate?: string | null;
            resolvedDate?: string | null;
            closedDate?: string | null;
            lastEditedDate?: string | null;
            cases?: components["schemas"]["Named"][];
            steps?: components["schemas"]["Html"];
            desc?: components["schemas"]["Html"];
            spec?: components["schemas"]["Html"];
            verify?: components["schemas"]["Html"];
            storySpec?: components["schemas"]["Html"];
            storyVerify?: components["schemas"]["Html"];
            children?: {
                [key: string]: components["schemas"]["Item"];
            };
            tasks?: components["schemas"]["Named"][];
            bugs?: components["schemas"]["Named"][];
            files?: components["schemas"]["Files"];
            actions?: components["schemas"]["Action"][];
        };
    };
    responses: {
        /** @description Deleted ones too. One that the caller may not see comes after a refusal, in the same body. */
        Item: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Item"];
            };
        };
        /** @description Not paged, and for every product served. */
        BuildList: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    builds: components["schemas"]["Named"][];
                };
            };
        };
        /** @description Proves nothing. Only a read-back shows what happened. */
        Written: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    id?: components["schemas"]["Numeric"];
                };
            };
        };
    };
    parameters: {
        Id: number;
        Kind: components["schemas"]["ItemKind"];
        Limit: number;
        Page: number;
    };
    requestBodies: {
        TaskStart: {
            content: {
                "application/json": {
                    consumed: components["schemas"]["Hours"];
                    left: components["schemas"]["Hours"];
                    assignedTo: components["schemas"]["Account"];
                    realStarted?: components["schemas"]["SiteTime"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        WebForm: {
            content: {
                "application/x-www-form-urlencoded": {
                    [key: string]: string;
                };
            };
        };
        CommentForm: {
            content: {
                "application/x-www-form-urlencoded": {
                    comment: components["schemas"]["Html"];
                    actioncomment: components["schemas"]["Html"];
                };
            };
        };
    };
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    account: components["schemas"]["Account"];
                    password: string;
                };
            };
        };
        responses: {
            /** @description A PHP session id, for the `Token` header. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        token?: string;
                    };
                };
            };
        };
    };
    getConfigurations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Among others, `version` and `timezone`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key?: string;
                        value?: unknown;
                    }[];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: {
                /** @description Comma list of bug, task, story, rights. */
                fields?: string;
                /** @description Default UTC. */
                timeFormat?: "local";
                /** @description Whose items. A word that the version does not know gives an empty list. */
                type?: "assignedTo" | "openedBy" | "resolvedBy" | "bysearch" | "bySearch";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller, and the lists asked for. They are empty without the my-work privilege. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        profile: components["schemas"]["User"];
                        rights?: {
                            admin?: boolean;
                            /** @description By module, then by lower-case method. */
                            rights?: {
                                [key: string]: {
                                    [key: string]: unknown;
                                };
                            };
                        };
                        bug?: components["schemas"]["BugList"];
                        task?: {
                            total?: components["schemas"]["Numeric"];
                            tasks?: components["schemas"]["Item"][];
                        };
                        story?: {
                            total?: components["schemas"]["Numeric"];
                            stories?: components["schemas"]["Item"][];
                        };
                    };
                };
            };
        };
    };
    listUsers: {
        parameters: {
            query?: {
                /** @description Outside users too. */
                browse?: "all";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description On 18.10 it needs the company-browse privilege. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        users: components["schemas"]["User"][];
                    };
                };
            };
        };
    };
    getUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                account: components["schemas"]["Account"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted users too. */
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
    listProducts: {
        parameters: {
            query?: {
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The visible products, closed ones included. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        products: components["schemas"]["Named"][];
                    };
                };
            };
        };
    };
    getProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The product. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Named"];
                };
            };
        };
    };
    listProductBugs: {
        parameters: {
            query?: {
                /** @description A tab of the list page, not a bug's status. Any other word gives an empty list. */
                status?: "all" | "unclosed" | "unresolved" | "toclosed" | "assigntome" | "openedbyme" | "resolvedbyme";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. An unknown id gives another product's bugs; a page past the end, the last page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BugList"];
                };
            };
        };
    };
    createBug: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BugFields"];
            };
        };
        responses: {
            201: components["responses"]["Written"];
        };
    };
    listProductProjects: {
        parameters: {
            query?: {
                /** @description An id or `all`; default the main one. */
                branch?: string;
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its `total` counts only the page. 17.8 lists executions too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        projects: components["schemas"]["Named"][];
                    };
                };
            };
        };
    };
    listExecutions: {
        parameters: {
            query?: {
                product?: components["schemas"]["ProductId"];
                status?: "undone" | "all";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A project's sprints and stages. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        executions: components["schemas"]["Execution"][];
                    };
                };
            };
        };
    };
    getExecution: {
        parameters: {
            query?: {
                fields?: "dynamics";
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The execution, with its products. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Execution"];
                };
            };
        };
    };
    listProjectBuilds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["BuildList"];
        };
    };
    createBuild: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name: components["schemas"]["Title"];
                    product: number;
                    execution: number;
                    builder: components["schemas"]["Account"];
                    date: components["schemas"]["Day"];
                    desc?: components["schemas"]["Html"];
                    branch?: number[];
                };
            };
        };
        responses: {
            201: components["responses"]["Written"];
        };
    };
    listExecutionBuilds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["BuildList"];
        };
    };
    listAllExecutions: {
        parameters: {
            query?: {
                status?: "undone" | "all";
                fields?: string;
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Of every project. Rows name no product. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        executions: components["schemas"]["Execution"][];
                    };
                };
            };
        };
    };
    listExecutionTasks: {
        parameters: {
            query?: {
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description From 21 on, a task whose story changed is `changed` here, in `rawStatus` too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        tasks: components["schemas"]["Item"][];
                    };
                };
            };
        };
    };
    createTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name: components["schemas"]["Title"];
                    type: string;
                    pri?: components["schemas"]["Level"];
                    estimate?: components["schemas"]["Hours"];
                    estStarted: components["schemas"]["Day"];
                    deadline: components["schemas"]["Day"];
                    desc?: components["schemas"]["Html"];
                    assignedTo: string | string[];
                    project?: number;
                    module?: number;
                    story?: number;
                };
            };
        };
        responses: {
            201: components["responses"]["Written"];
        };
    };
    listExecutionBugs: {
        parameters: {
            query?: {
                /** @description Default the main one. */
                branch?: "all";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Closed ones too. `status` may be a label. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        bugs: components["schemas"]["Item"][];
                    };
                };
            };
        };
    };
    searchTasks: {
        parameters: {
            query?: {
                search?: 1;
                assignedTo?: string;
                status?: string;
                id?: string;
                order?: "lastEditedDate_desc";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description 17.8 ignores the search, and lists the caller's own with another `limit`. 18.10 ignores order and paging. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        limit?: components["schemas"]["Numeric"];
                        tasks: components["schemas"]["Item"][];
                    };
                };
            };
        };
    };
    listProductStories: {
        parameters: {
            query?: {
                type?: "story" | "requirement";
                branch?: "all";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those not closed. An unknown id gives another product's. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        stories: components["schemas"]["Item"][];
                    };
                };
            };
        };
    };
    createStory: {
        parameters: {
            query?: {
                status?: "draft" | "active";
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    title: components["schemas"]["Title"];
                    spec: components["schemas"]["Html"];
                    verify?: components["schemas"]["Html"];
                    category: string;
                    pri: components["schemas"]["Level"];
                    estimate?: components["schemas"]["Hours"];
                    module?: number;
                    branch?: number;
                    plan?: number;
                    /** @enum {string} */
                    status?: "draft" | "active";
                    reviewer?: components["schemas"]["Accounts"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    listMyRequirements: {
        parameters: {
            query?: {
                recPerPage?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description From 22 on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        requirements: components["schemas"]["Item"][];
                    };
                };
            };
        };
    };
    getMyRequirementsPage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where a token opens web pages, `data` is JSON text with `stories` by id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getBuild: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The build, with the bugs and stories that it holds. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BuildDetail"];
                };
            };
        };
    };
    listProductCases: {
        parameters: {
            query?: {
                status?: "bysearch";
                branch?: "all";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description On 18, only the automated ones. `bysearch` gives all on 18.10, and one row on 18.3. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        testcases: components["schemas"]["Case"][];
                    };
                };
            };
        };
    };
    createCase: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    title: components["schemas"]["Title"];
                    type: string;
                    pri: components["schemas"]["Level"];
                    module?: number;
                    story?: number;
                    precondition?: string;
                    steps: {
                        desc: string;
                        expect: string;
                    }[];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    listExecutionCases: {
        parameters: {
            query?: {
                product?: number;
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cases linked to the execution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        cases: components["schemas"]["Case"][];
                    };
                };
            };
        };
    };
    getCase: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted ones too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
        };
    };
    listResults: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Of every run, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        results: components["schemas"]["CaseResult"][];
                    };
                };
            };
        };
    };
    recordResult: {
        parameters: {
            query?: {
                testtask?: number;
                version?: number;
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    steps: {
                        result: string;
                        real: string;
                    }[];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    listRuns: {
        parameters: {
            query?: {
                product?: number;
                branch?: "all";
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An unknown product gives another's. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total?: components["schemas"]["Numeric"];
                        testtasks: components["schemas"]["Run"][];
                    };
                };
            };
        };
    };
    getRun: {
        parameters: {
            query?: {
                limit?: components["parameters"]["Limit"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The paging is that of its cases, and no total is given. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Run"];
                };
            };
        };
    };
    getPlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A deleted plan is given too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        deleted?: components["schemas"]["Flag"];
                    };
                };
            };
        };
    };
    listModules: {
        parameters: {
            query: {
                type: "bug" | "story" | "case";
                id: components["schemas"]["ProductId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A product's modules, as a tree. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        modules: components["schemas"]["Module"][];
                    };
                };
            };
        };
    };
    getBugOptions: {
        parameters: {
            query: {
                product: components["schemas"]["ProductId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What a product's bug form offers, as names by id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        options: {
                            type?: components["schemas"]["Names"];
                            modules?: components["schemas"]["Names"];
                            build?: components["schemas"]["Names"];
                        };
                    };
                };
            };
        };
    };
    getBug: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Item"];
        };
    };
    resolveBug: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    resolution: components["schemas"]["Resolution"];
                    resolvedBuild: components["schemas"]["Build"];
                    duplicateBug?: components["schemas"]["BugId"];
                    assignedTo: components["schemas"]["Account"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    activateBug: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    openedBuild: components["schemas"]["Builds"];
                    assignedTo: components["schemas"]["Account"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    assignBug: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    assignedTo: components["schemas"]["Account"];
                    mailto: components["schemas"]["Accounts"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    confirmBug: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    assignedTo?: components["schemas"]["Account"];
                    mailto: components["schemas"]["Accounts"];
                    pri?: components["schemas"]["Level"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    closeBug: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    comment: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    editBugByApi: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BugFields"];
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    getBugForm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description `data` is JSON text, whose `bug` is the database's row. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    editBugByPath: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["WebForm"];
        responses: {
            /** @description A script or JSON. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    attachByApi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["WebForm"];
        responses: {
            200: components["responses"]["Written"];
        };
    };
    attachByPath: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: components["parameters"]["Kind"];
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["WebForm"];
        responses: {
            /** @description The file's address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    postByQuery: {
        parameters: {
            query: {
                m: "bug" | "file" | "task" | "build" | "testtask";
                f: "edit" | "ajaxUpload" | "create" | "runCase";
                t: "json";
                bugID?: number;
                uid?: string;
                taskID?: number;
                executionID?: number;
                productID?: number;
                projectID?: number;
                runID?: number;
                caseID?: number;
                version?: number;
                objectType?: components["schemas"]["ItemKind"];
                objectID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["WebForm"];
        responses: {
            /** @description A script or JSON. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getLanguage: {
        parameters: {
            query: {
                modules: string;
                lang?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The site's words by module, with lists such as `resolutionList` as its administrator left them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: {
                            [key: string]: unknown;
                        };
                    };
                };
            };
        };
    };
    getRequiredFields: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By module, then by method. From 22 on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: {
                            [key: string]: {
                                fields?: string[];
                            };
                        };
                    };
                };
            };
        };
    };
    getStory: {
        parameters: {
            query?: {
                type?: "requirement" | "epic";
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Item"];
        };
    };
    getTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Item"];
        };
    };
    startTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["TaskStart"];
        responses: {
            200: components["responses"]["Written"];
        };
    };
    restartTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["TaskStart"];
        responses: {
            200: components["responses"]["Written"];
        };
    };
    listEfforts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Keyed by id from 21 on, and always empty on 17.8. It needs the privilege to log hours. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        effort: components["schemas"]["Effort"][];
                    };
                };
            };
        };
    };
    logHours: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    id: number[];
                    date: components["schemas"]["Day"][];
                    dates: components["schemas"]["Day"][];
                    consumed: components["schemas"]["Hours"][];
                    left: components["schemas"]["Hours"][];
                    /** @description Plain text. */
                    work: string[];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    finishTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    currentConsumed: components["schemas"]["Hours"];
                    realStarted?: components["schemas"]["SiteTime"];
                    finishedDate: components["schemas"]["SiteTime"];
                    assignedTo: components["schemas"]["Account"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    assignTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    assignedTo: components["schemas"]["Account"];
                    left?: components["schemas"]["Hours"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    pauseTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    comment: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    closeTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    comment: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    activateTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    assignedTo: components["schemas"]["Account"];
                    left: components["schemas"]["Hours"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    assignStory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    assignedTo: components["schemas"]["Account"];
                    comment?: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    editTaskByApi: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    [key: string]: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    editTaskByPath: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["WebForm"];
        responses: {
            200: components["responses"]["Written"];
        };
    };
    createBuildByPath: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                execution: number;
                product: number;
                project: number;
            };
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["WebForm"];
        responses: {
            200: components["responses"]["Written"];
        };
    };
    recordResultByPath: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                row: number;
                id: number;
                version: number;
            };
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["WebForm"];
        responses: {
            200: components["responses"]["Written"];
        };
    };
    uploadFile: {
        parameters: {
            query: {
                /** @description Chosen by the caller. */
                uid: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    imgFile?: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    downloadFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes. Some 18.10 sites add an error page after them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": unknown;
                };
            };
        };
    };
    commentByApi: {
        parameters: {
            query: {
                objectType: components["schemas"]["ItemKind"];
                objectID: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    actioncomment: components["schemas"]["Html"];
                };
            };
        };
        responses: {
            200: components["responses"]["Written"];
        };
    };
    getCommentForm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: components["parameters"]["Kind"];
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The form, where a token opens web pages; else the sign-in page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    commentByPath: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: components["parameters"]["Kind"];
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["CommentForm"];
        responses: {
            /** @description A script, then JSON that always says success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    viewPage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                kind: string;
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A web page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getIndex: {
        parameters: {
            query?: {
                mode?: "getconfig";
                m?: "action" | "bug" | "task" | "story" | "product" | "build" | "testcase";
                f?: "comment" | "view" | "edit";
                bugID?: number;
                t?: "json";
                objectType?: components["schemas"]["ItemKind"];
                objectID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With `mode`, JSON under the label text/html. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        requestType?: string;
                        maxUploadSize?: string;
                    };
                };
            };
        };
    };
    commentByQuery: {
        parameters: {
            query: {
                m: "action";
                f: "comment";
                t: "json";
                objectType: components["schemas"]["ItemKind"];
                objectID: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: components["requestBodies"]["CommentForm"];
        responses: {
            /** @description A script, then JSON that always says success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
