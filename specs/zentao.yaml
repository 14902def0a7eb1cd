openapi: 3.1.0
info:
  title: ZenTao, as ticketgate calls it
  version: "1"
  description: Paths start at the site's root. Replies are as 18.10 and 22.4 give them, which varies by endpoint.
paths:
  /api.php/v1/tokens:
    post:
      operationId: signIn
      x-effect: session
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [account, password]
              properties:
                account: { $ref: "#/components/schemas/Account" }
                password: { type: string }
      responses:
        "201":
          description: A PHP session id, for the `Token` header.
          content: { application/json: { schema: { type: object, properties: { token: { type: string } } } } }
  /api.php/v1/configurations:
    get:
      operationId: getConfigurations
      responses:
        "200":
          description: Among others, `version` and `timezone`.
          content:
            application/json:
              schema: { type: array, items: { type: object, properties: { key: { type: string }, value: {} } } }
  /api.php/v1/user:
    get:
      operationId: getMe
      parameters:
        - { name: fields, in: query, schema: { type: string }, description: "Comma list of bug, task, story, rights." }
        - { name: timeFormat, in: query, schema: { type: string, enum: [local] }, description: Default UTC. }
        - name: type
          in: query
          description: Whose items. A word that the version does not know gives an empty list.
          schema: { type: string, enum: [assignedTo, openedBy, resolvedBy, bysearch, bySearch] }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: The caller, and the lists asked for. They are empty without the my-work privilege.
          content:
            application/json:
              schema:
                type: object
                required: [profile]
                properties:
                  profile: { $ref: "#/components/schemas/User" }
                  rights:
                    type: object
                    properties:
                      admin: { type: boolean }
                      rights:
                        description: By module, then by lower-case method.
                        type: object
                        additionalProperties: { type: object, additionalProperties: true }
                  bug: { $ref: "#/components/schemas/BugList" }
                  task:
                    type: object
                    properties:
                      total: { $ref: "#/components/schemas/Numeric" }
                      tasks: { type: array, items: { $ref: "#/components/schemas/Item" } }
                  story:
                    type: object
                    properties:
                      total: { $ref: "#/components/schemas/Numeric" }
                      stories: { type: array, items: { $ref: "#/components/schemas/Item" } }
  /api.php/v1/users:
    get:
      operationId: listUsers
      parameters:
        - { name: browse, in: query, schema: { type: string, enum: [all] }, description: Outside users too. }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: On 18.10 it needs the company-browse privilege.
          content:
            application/json:
              schema:
                type: object
                required: [users]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  users: { type: array, items: { $ref: "#/components/schemas/User" } }
  /api.php/v1/users/{account}:
    get:
      operationId: getUser
      parameters:
        - { name: account, in: path, required: true, schema: { $ref: "#/components/schemas/Account" } }
      responses:
        "200":
          description: Deleted users too.
          content: { application/json: { schema: { $ref: "#/components/schemas/User" } } }
  /api.php/v1/products:
    get:
      operationId: listProducts
      parameters: [$ref: "#/components/parameters/Limit", $ref: "#/components/parameters/Page"]
      responses:
        "200":
          description: The visible products, closed ones included.
          content:
            application/json:
              schema:
                type: object
                required: [products]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  products: { type: array, items: { $ref: "#/components/schemas/Named" } }
  /api.php/v1/products/{id}:
    get:
      operationId: getProduct
      parameters: [$ref: "#/components/parameters/Id"]
      responses:
        "200":
          description: The product.
          content: { application/json: { schema: { $ref: "#/components/schemas/Named" } } }
  /api.php/v1/products/{id}/bugs:
    get:
      operationId: listProductBugs
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: status
          in: query
          description: A tab of the list page, not a bug's status. Any other word gives an empty list.
          schema: { type: string, enum: [all, unclosed, unresolved, toclosed, assigntome, openedbyme, resolvedbyme] }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: Newest first. An unknown id gives another product's bugs; a page past the end, the last page.
          content: { application/json: { schema: { $ref: "#/components/schemas/BugList" } } }
    post:
      operationId: createBug
      description: Needs title, pri, severity, type and openedBuild. Before 22 some fields are kept only from a form.
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BugFields" }
      responses: { "201": { $ref: "#/components/responses/Written" } }
  /api.php/v1/products/{id}/projects:
    get:
      operationId: listProductProjects
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: branch, in: query, schema: { type: string }, description: An id or `all`; default the main one. }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: Its `total` counts only the page. 17.8 lists executions too.
          content:
            application/json:
              schema:
                type: object
                required: [projects]
                properties:
                  projects: { type: array, items: { $ref: "#/components/schemas/Named" } }
  /api.php/v1/projects/{id}/executions:
    get:
      operationId: listExecutions
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: product, in: query, schema: { $ref: "#/components/schemas/ProductId" } }
        - { name: status, in: query, schema: { type: string, enum: [undone, all] } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: A project's sprints and stages.
          content:
            application/json:
              schema:
                type: object
                required: [executions]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  executions: { type: array, items: { $ref: "#/components/schemas/Execution" } }
  /api.php/v1/executions/{id}:
    get:
      operationId: getExecution
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: fields, in: query, schema: { type: string, enum: [dynamics] } }
      responses:
        "200":
          description: The execution, with its products.
          content: { application/json: { schema: { $ref: "#/components/schemas/Execution" } } }
  /api.php/v1/projects/{id}/builds:
    get:
      operationId: listProjectBuilds
      parameters: [$ref: "#/components/parameters/Id"]
      responses: { "200": { $ref: "#/components/responses/BuildList" } }
    post:
      operationId: createBuild
      description: 22.4 answers a name in use, or a missing branch, with an empty 201.
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name, product, execution, builder, date]
              properties:
                name: { $ref: "#/components/schemas/Title" }
                product: { type: integer }
                execution: { type: integer }
                builder: { $ref: "#/components/schemas/Account" }
                date: { $ref: "#/components/schemas/Day" }
                desc: { $ref: "#/components/schemas/Html" }
                branch: { type: array, items: { type: integer } }
      responses: { "201": { $ref: "#/components/responses/Written" } }
  /api.php/v1/executions/{id}/builds:
    get:
      operationId: listExecutionBuilds
      parameters: [$ref: "#/components/parameters/Id"]
      responses: { "200": { $ref: "#/components/responses/BuildList" } }
  /api.php/v1/executions:
    get:
      operationId: listAllExecutions
      parameters:
        - { name: status, in: query, schema: { type: string, enum: [undone, all] } }
        - { name: fields, in: query, schema: { type: string } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: Of every project. Rows name no product.
          content:
            application/json:
              schema:
                type: object
                required: [executions]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  executions: { type: array, items: { $ref: "#/components/schemas/Execution" } }
  /api.php/v1/executions/{id}/tasks:
    get:
      operationId: listExecutionTasks
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: From 21 on, a task whose story changed is `changed` here, in `rawStatus` too.
          content:
            application/json:
              schema:
                type: object
                required: [tasks]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  tasks: { type: array, items: { $ref: "#/components/schemas/Item" } }
    post:
      operationId: createTask
      description: Another product's story is accepted, and a story's module is not inherited.
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name, type, assignedTo, estStarted, deadline]
              properties:
                name: { $ref: "#/components/schemas/Title" }
                type: { type: string }
                pri: { $ref: "#/components/schemas/Level" }
                estimate: { $ref: "#/components/schemas/Hours" }
                estStarted: { $ref: "#/components/schemas/Day" }
                deadline: { $ref: "#/components/schemas/Day" }
                desc: { $ref: "#/components/schemas/Html" }
                assignedTo: { oneOf: [type: string, { type: array, items: { type: string } }] }
                project: { type: integer }
                module: { type: integer }
                story: { type: integer }
      responses: { "201": { $ref: "#/components/responses/Written" } }
  /api.php/v1/executions/{id}/bugs:
    get:
      operationId: listExecutionBugs
      parameters:
        - { name: branch, in: query, schema: { type: string, enum: [all] }, description: Default the main one. }
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: Closed ones too. `status` may be a label.
          content:
            application/json:
              schema:
                type: object
                required: [bugs]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  bugs: { type: array, items: { $ref: "#/components/schemas/Item" } }
  /api.php/v1/tasks:
    get:
      operationId: searchTasks
      parameters:
        - { name: search, in: query, schema: { type: integer, enum: [1] } }
        - { name: assignedTo, in: query, schema: { type: string } }
        - { name: status, in: query, schema: { type: string } }
        - { name: id, in: query, schema: { type: string } }
        - { name: order, in: query, schema: { type: string, enum: [lastEditedDate_desc] } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: 17.8 ignores the search, and lists the caller's own with another `limit`. 18.10 ignores order and paging.
          content:
            application/json:
              schema:
                type: object
                required: [tasks]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  limit: { $ref: "#/components/schemas/Numeric" }
                  tasks: { type: array, items: { $ref: "#/components/schemas/Item" } }
  /api.php/v1/products/{id}/stories:
    get:
      operationId: listProductStories
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: type, in: query, schema: { type: string, enum: [story, requirement] } }
        - { name: branch, in: query, schema: { type: string, enum: [all] } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: Those not closed. An unknown id gives another product's.
          content:
            application/json:
              schema:
                type: object
                required: [stories]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  stories: { type: array, items: { $ref: "#/components/schemas/Item" } }
    post:
      operationId: createStory
      description: 22.4 reads `status` from the body, and earlier versions from the query.
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: status, in: query, schema: { type: string, enum: [draft, active] } }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [title, spec, pri, category]
              properties:
                title: { $ref: "#/components/schemas/Title" }
                spec: { $ref: "#/components/schemas/Html" }
                verify: { $ref: "#/components/schemas/Html" }
                category: { type: string }
                pri: { $ref: "#/components/schemas/Level" }
                estimate: { $ref: "#/components/schemas/Hours" }
                module: { type: integer }
                branch: { type: integer }
                plan: { type: integer }
                status: { type: string, enum: [draft, active] }
                reviewer: { $ref: "#/components/schemas/Accounts" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v2/my/requirements:
    get:
      operationId: listMyRequirements
      parameters:
        - { name: recPerPage, in: query, schema: { type: integer } }
      responses:
        "200":
          description: From 22 on.
          content:
            application/json:
              schema:
                type: object
                required: [requirements]
                properties:
                  requirements: { type: array, items: { $ref: "#/components/schemas/Item" } }
  /my-work-requirement-assignedTo-0-id_desc-0-1000-1.json:
    get:
      operationId: getMyRequirementsPage
      responses: { "200": { description: "Where a token opens web pages, `data` is JSON text with `stories` by id." } }
  /api.php/v1/builds/{id}:
    get:
      operationId: getBuild
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The build, with the bugs and stories that it holds.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BuildDetail" }
  /api.php/v1/products/{id}/testcases:
    get:
      operationId: listProductCases
      parameters:
        - { name: status, in: query, schema: { type: string, enum: [bysearch] } }
        - $ref: "#/components/parameters/Id"
        - { name: branch, in: query, schema: { type: string, enum: [all] } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: On 18, only the automated ones. `bysearch` gives all on 18.10, and one row on 18.3.
          content:
            application/json:
              schema:
                type: object
                required: [testcases]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  testcases: { type: array, items: { $ref: "#/components/schemas/Case" } }
    post:
      operationId: createCase
      description: Its texts are plain.
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [title, type, pri, steps]
              properties:
                title: { $ref: "#/components/schemas/Title" }
                type: { type: string }
                pri: { $ref: "#/components/schemas/Level" }
                module: { type: integer }
                story: { type: integer }
                precondition: { type: string }
                steps:
                  type: array
                  items:
                    type: object
                    required: [desc, expect]
                    properties: { desc: { type: string }, expect: { type: string } }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/executions/{id}/testcases:
    get:
      operationId: listExecutionCases
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: product, in: query, schema: { type: integer } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: The cases linked to the execution.
          content:
            application/json:
              schema:
                type: object
                required: [cases]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  cases: { type: array, items: { $ref: "#/components/schemas/Case" } }
  /api.php/v1/testcases/{id}:
    get:
      operationId: getCase
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: Deleted ones too.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Case" }
  /api.php/v1/testcases/{id}/results:
    get:
      operationId: listResults
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: Of every run, newest first.
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results: { type: array, items: { $ref: "#/components/schemas/CaseResult" } }
    post:
      operationId: recordResult
      description: By position. A step that is left out, or has an unknown result, passes.
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: testtask, in: query, schema: { type: integer } }
        - { name: version, in: query, schema: { type: integer } }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [steps]
              properties:
                steps:
                  type: array
                  items:
                    type: object
                    required: [result, real]
                    properties: { result: { type: string }, real: { type: string } }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/testtasks:
    get:
      operationId: listRuns
      parameters:
        - { name: product, in: query, schema: { type: integer } }
        - { name: branch, in: query, schema: { type: string, enum: [all] } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: An unknown product gives another's.
          content:
            application/json:
              schema:
                type: object
                required: [testtasks]
                properties:
                  total: { $ref: "#/components/schemas/Numeric" }
                  testtasks: { type: array, items: { $ref: "#/components/schemas/Run" } }
  /api.php/v1/testtasks/{id}:
    get:
      operationId: getRun
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: The paging is that of its cases, and no total is given.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Run" }
  /api.php/v1/productplans/{id}:
    get:
      operationId: getPlan
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: A deleted plan is given too.
          content:
            application/json:
              schema:
                type: object
                properties:
                  deleted: { $ref: "#/components/schemas/Flag" }
  /api.php/v1/modules:
    get:
      operationId: listModules
      parameters:
        - { name: type, in: query, required: true, schema: { type: string, enum: [bug, story, case] } }
        - { name: id, in: query, required: true, schema: { $ref: "#/components/schemas/ProductId" } }
      responses:
        "200":
          description: A product's modules, as a tree.
          content:
            application/json:
              schema:
                type: object
                required: [modules]
                properties:
                  modules: { type: array, items: { $ref: "#/components/schemas/Module" } }
  /api.php/v1/options/bug:
    get:
      operationId: getBugOptions
      parameters:
        - { name: product, in: query, required: true, schema: { $ref: "#/components/schemas/ProductId" } }
      responses:
        "200":
          description: What a product's bug form offers, as names by id.
          content:
            application/json:
              schema:
                type: object
                required: [options]
                properties:
                  options:
                    type: object
                    properties:
                      type: { $ref: "#/components/schemas/Names" }
                      modules: { $ref: "#/components/schemas/Names" }
                      build: { $ref: "#/components/schemas/Names" }
  /api.php/v1/bugs/{id}:
    get:
      operationId: getBug
      parameters: [$ref: "#/components/parameters/Id"]
      responses: { "200": { $ref: "#/components/responses/Item" } }
  /api.php/v1/bugs/{id}/resolve:
    post:
      operationId: resolveBug
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [resolution, resolvedBuild, assignedTo]
              properties:
                resolution: { $ref: "#/components/schemas/Resolution" }
                resolvedBuild: { $ref: "#/components/schemas/Build" }
                duplicateBug: { $ref: "#/components/schemas/BugId" }
                assignedTo: { $ref: "#/components/schemas/Account" }
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/bugs/{id}/active:
    post:
      operationId: activateBug
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [openedBuild, assignedTo]
              properties:
                openedBuild: { $ref: "#/components/schemas/Builds" }
                assignedTo: { $ref: "#/components/schemas/Account" }
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/bugs/{id}/assign:
    post:
      operationId: assignBug
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              description: The copy list is wiped unless it is sent again.
              required: [assignedTo, mailto]
              properties:
                assignedTo: { $ref: "#/components/schemas/Account" }
                mailto: { $ref: "#/components/schemas/Accounts" }
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/bugs/{id}/confirm:
    post:
      operationId: confirmBug
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              description: 18.10 wipes the copy list unless it is sent again.
              required: [mailto]
              properties:
                assignedTo: { $ref: "#/components/schemas/Account" }
                mailto: { $ref: "#/components/schemas/Accounts" }
                pri: { $ref: "#/components/schemas/Level" }
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/bugs/{id}/close:
    post:
      operationId: closeBug
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              description: An empty body does nothing, so the comment is sent even when empty.
              required: [comment]
              properties:
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v2/bugs/{id}:
    put:
      operationId: editBugByApi
      description: Takes what is left out from the bug's web form. With a `comment` it does nothing.
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/BugFields" } } } }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /bug-edit-{id}.json:
    get:
      operationId: getBugForm
      parameters: [$ref: "#/components/parameters/Id"]
      responses: { "200": { description: "`data` is JSON text, whose `bug` is the database's row." } }
    post:
      operationId: editBugByPath
      description: Wipes fields that it is not sent. As multipart, it attaches `files[]`.
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody: { $ref: "#/components/requestBodies/WebForm" }
      responses: { "200": { description: A script or JSON. } }
  /api.php/v2/files:
    post:
      operationId: attachByApi
      description: Sent as multipart, with `file`, `objectType` and `objectID`. It checks no id, and leaves no history.
      requestBody: { $ref: "#/components/requestBodies/WebForm" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /file-ajaxUpload-0-{kind}-{id}.json:
    post:
      operationId: attachByPath
      description: The same on version 21, with `imgFile`.
      parameters: [$ref: "#/components/parameters/Kind", $ref: "#/components/parameters/Id"]
      requestBody: { $ref: "#/components/requestBodies/WebForm" }
      responses: { "200": { description: The file's address. } }
  /:
    post:
      operationId: postByQuery
      description: A web form on a site with GET addresses. The page's arguments follow `m`, `f` and `t`, in its own order.
      parameters:
        - { name: m, in: query, required: true, schema: { type: string, enum: [bug, file, task, build, testtask] } }
        - { name: f, in: query, required: true, schema: { type: string, enum: [edit, ajaxUpload, create, runCase] } }
        - { name: t, in: query, required: true, schema: { type: string, enum: [json] } }
        - { name: bugID, in: query, schema: { type: integer } }
        - { name: uid, in: query, schema: { type: string } }
        - { name: taskID, in: query, schema: { type: integer } }
        - { name: executionID, in: query, schema: { type: integer } }
        - { name: productID, in: query, schema: { type: integer } }
        - { name: projectID, in: query, schema: { type: integer } }
        - { name: runID, in: query, schema: { type: integer } }
        - { name: caseID, in: query, schema: { type: integer } }
        - { name: version, in: query, schema: { type: integer } }
        - { name: objectType, in: query, schema: { $ref: "#/components/schemas/ItemKind" } }
        - { name: objectID, in: query, schema: { type: integer } }
      requestBody: { $ref: "#/components/requestBodies/WebForm" }
      responses: { "200": { description: A script or JSON. } }
  /api.php/v1/langs:
    get:
      operationId: getLanguage
      parameters:
        - { name: modules, in: query, required: true, schema: { type: string } }
        - { name: lang, in: query, schema: { type: string } }
      responses:
        "200":
          description: The site's words by module, with lists such as `resolutionList` as its administrator left them.
          content:
            application/json:
              schema: { type: object, additionalProperties: { type: object, additionalProperties: true } }
  /api.php/v1/requiredFields:
    get:
      operationId: getRequiredFields
      responses:
        "200":
          description: By module, then by method. From 22 on.
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: object
                  additionalProperties:
                    { type: object, properties: { fields: { type: array, items: { type: string } } } }
  /api.php/v1/stories/{id}:
    get:
      operationId: getStory
      description: From 21 on, a story of another type than the one asked for reads as missing.
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: type, in: query, schema: { type: string, enum: [requirement, epic] } }
      responses: { "200": { $ref: "#/components/responses/Item" } }
  /api.php/v1/tasks/{id}:
    get:
      operationId: getTask
      parameters: [$ref: "#/components/parameters/Id"]
      responses: { "200": { $ref: "#/components/responses/Item" } }
  /api.php/v1/tasks/{id}/start:
    post:
      operationId: startTask
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody: { $ref: "#/components/requestBodies/TaskStart" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/tasks/{id}/restart:
    post:
      operationId: restartTask
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody: { $ref: "#/components/requestBodies/TaskStart" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/tasks/{id}/estimate:
    get:
      operationId: listEfforts
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: Keyed by id from 21 on, and always empty on 17.8. It needs the privilege to log hours.
          content:
            application/json:
              schema:
                type: object
                required: [effort]
                properties:
                  effort: { type: array, items: { $ref: "#/components/schemas/Effort" } }
    post:
      operationId: logHours
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              description: Parallel lists. 22.4 reads `date`; 18.10, `id` and `dates`. Nothing left finishes the task.
              required: [id, date, dates, consumed, left, work]
              properties:
                id: { type: array, items: { type: integer } }
                date: { type: array, items: { $ref: "#/components/schemas/Day" } }
                dates: { type: array, items: { $ref: "#/components/schemas/Day" } }
                consumed: { type: array, items: { $ref: "#/components/schemas/Hours" } }
                left: { type: array, items: { $ref: "#/components/schemas/Hours" } }
                work: { type: array, items: { type: string }, description: Plain text. }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/tasks/{id}/finish:
    post:
      operationId: finishTask
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [currentConsumed, finishedDate, assignedTo]
              properties:
                currentConsumed: { $ref: "#/components/schemas/Hours" }
                realStarted: { $ref: "#/components/schemas/SiteTime" }
                finishedDate: { $ref: "#/components/schemas/SiteTime" }
                assignedTo: { $ref: "#/components/schemas/Account" }
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/tasks/{id}/assignto:
    post:
      operationId: assignTask
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [assignedTo]
              properties:
                assignedTo: { $ref: "#/components/schemas/Account" }
                left: { $ref: "#/components/schemas/Hours" }
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/tasks/{id}/pause:
    post:
      operationId: pauseTask
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [comment]
              properties:
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/tasks/{id}/close:
    post:
      operationId: closeTask
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [comment]
              properties:
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/tasks/{id}/active:
    post:
      operationId: activateTask
      description: 21.7.5 answers 400 when it has worked.
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [assignedTo, left]
              properties:
                assignedTo: { $ref: "#/components/schemas/Account" }
                left: { $ref: "#/components/schemas/Hours" }
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/stories/{id}/assign:
    post:
      operationId: assignStory
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [assignedTo]
              properties:
                assignedTo: { $ref: "#/components/schemas/Account" }
                comment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v2/tasks/{id}:
    put:
      operationId: editTaskByApi
      description: Keeps what is left out, except the story. Version 1's edit wipes the start time.
      parameters: [$ref: "#/components/parameters/Id"]
      requestBody:
        content: { application/json: { schema: { type: object, additionalProperties: { type: string } } } }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /task-edit-{id}.json:
    post:
      operationId: editTaskByPath
      description: The web form. It wipes most of what is left out.
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer } }
      requestBody: { $ref: "#/components/requestBodies/WebForm" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /build-create-{execution}-{product}-{project}.json:
    post:
      operationId: createBuildByPath
      description: The web form, since 18.3's API refuses every build.
      parameters:
        - { name: execution, in: path, required: true, schema: { type: integer } }
        - { name: product, in: path, required: true, schema: { type: integer } }
        - { name: project, in: path, required: true, schema: { type: integer } }
      requestBody: { $ref: "#/components/requestBodies/WebForm" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /testtask-runCase-{row}-{id}-{version}.json:
    post:
      operationId: recordResultByPath
      description: The web form, since the API of 18.3 fails and that of 17.8 loses the steps.
      parameters:
        - { name: row, in: path, required: true, schema: { type: integer } }
        - { name: id, in: path, required: true, schema: { type: integer } }
        - { name: version, in: path, required: true, schema: { type: integer } }
      requestBody: { $ref: "#/components/requestBodies/WebForm" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/files:
    post:
      operationId: uploadFile
      parameters:
        - { name: uid, in: query, required: true, schema: { type: string }, description: Chosen by the caller. }
      requestBody:
        content:
          multipart/form-data:
            schema: { type: object, properties: { imgFile: { type: string, format: binary } } }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /api.php/v1/files/{id}:
    get:
      operationId: downloadFile
      parameters: [$ref: "#/components/parameters/Id"]
      responses:
        "200":
          description: The bytes. Some 18.10 sites add an error page after them.
          content: { application/octet-stream: {} }
  /api.php/v2/actions/comment:
    post:
      operationId: commentByApi
      description: Version 1 has no working comment route. 22.4 takes its token here.
      parameters:
        - { name: objectType, in: query, required: true, schema: { $ref: "#/components/schemas/ItemKind" } }
        - { name: objectID, in: query, required: true, schema: { type: integer } }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [actioncomment]
              properties:
                actioncomment: { $ref: "#/components/schemas/Html" }
      responses: { "200": { $ref: "#/components/responses/Written" } }
  /action-comment-{kind}-{id}.json:
    get:
      operationId: getCommentForm
      parameters: [$ref: "#/components/parameters/Kind", $ref: "#/components/parameters/Id"]
      responses: { "200": { description: "The form, where a token opens web pages; else the sign-in page." } }
    post:
      operationId: commentByPath
      description: The comment form on a site with PATH_INFO addresses. It needs a same-site Referer.
      parameters: [$ref: "#/components/parameters/Kind", $ref: "#/components/parameters/Id"]
      requestBody: { $ref: "#/components/requestBodies/CommentForm" }
      responses: { "200": { description: "A script, then JSON that always says success." } }
  /{kind}-view-{id}.html:
    get:
      operationId: viewPage
      description: Never requested. Cards link to it.
      parameters:
        - { name: kind, in: path, required: true, schema: { type: string } }
        - $ref: "#/components/parameters/Id"
      responses: { "200": { description: A web page. } }
  /index.php:
    get:
      operationId: getIndex
      description: The site's address style with `mode`; otherwise a page of a site with GET addresses.
      parameters:
        - { name: mode, in: query, schema: { type: string, enum: [getconfig] } }
        - { name: m, in: query, schema: { type: string, enum: [action, bug, task, story, product, build, testcase] } }
        - { name: f, in: query, schema: { type: string, enum: [comment, view, edit] } }
        - { name: bugID, in: query, schema: { type: integer } }
        - { name: t, in: query, schema: { type: string, enum: [json] } }
        - { name: objectType, in: query, schema: { $ref: "#/components/schemas/ItemKind" } }
        - { name: objectID, in: query, schema: { type: integer } }
      responses:
        "200":
          description: With `mode`, JSON under the label text/html.
          content:
            application/json:
              schema: { type: object, properties: { requestType: { type: string }, maxUploadSize: { type: string } } }
    post:
      operationId: commentByQuery
      description: The comment form on a site with GET addresses.
      parameters:
        - { name: m, in: query, required: true, schema: { type: string, enum: [action] } }
        - { name: f, in: query, required: true, schema: { type: string, enum: [comment] } }
        - { name: t, in: query, required: true, schema: { type: string, enum: [json] } }
        - { name: objectType, in: query, required: true, schema: { $ref: "#/components/schemas/ItemKind" } }
        - { name: objectID, in: query, required: true, schema: { type: integer } }
      requestBody: { $ref: "#/components/requestBodies/CommentForm" }
      responses: { "200": { description: "A script, then JSON that always says success." } }
components:
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: integer } }
    Kind: { name: kind, in: path, required: true, schema: { $ref: "#/components/schemas/ItemKind" } }
    Limit: { name: limit, in: query, schema: { type: integer } }
    Page: { name: page, in: query, schema: { type: integer } }
  requestBodies:
    TaskStart:
      content:
        application/json:
          schema:
            type: object
            description: "`consumed` is the new total. Nothing left finishes the task; 22.4 clears an omitted assignee."
            required: [consumed, left, assignedTo]
            properties:
              consumed: { $ref: "#/components/schemas/Hours" }
              left: { $ref: "#/components/schemas/Hours" }
              assignedTo: { $ref: "#/components/schemas/Account" }
              realStarted: { $ref: "#/components/schemas/SiteTime" }
              comment: { $ref: "#/components/schemas/Html" }
    WebForm:
      content:
        application/x-www-form-urlencoded: { schema: { type: object, additionalProperties: { type: string } } }
    CommentForm:
      content:
        application/x-www-form-urlencoded:
          schema:
            type: object
            required: [comment, actioncomment]
            properties:
              comment: { $ref: "#/components/schemas/Html" }
              actioncomment: { $ref: "#/components/schemas/Html" }
  responses:
    Item:
      description: Deleted ones too. One that the caller may not see comes after a refusal, in the same body.
      content: { application/json: { schema: { $ref: "#/components/schemas/Item" } } }
    BuildList:
      description: Not paged, and for every product served.
      content:
        application/json:
          schema:
            type: object
            required: [builds]
            properties:
              builds: { type: array, items: { $ref: "#/components/schemas/Named" } }
    Written:
      description: Proves nothing. Only a read-back shows what happened.
      content:
        application/json:
          schema: { type: object, properties: { id: { $ref: "#/components/schemas/Numeric" } } }
  schemas:
    BugId: { type: integer, minimum: 1, x-normalise: bug, x-item: bug, description: Bug id }
    TaskId: { type: integer, minimum: 1, x-normalise: task, x-item: task, description: Task id }
    StoryId: { type: integer, minimum: 1, x-normalise: story, x-item: story, description: Story id }
    ProductId: { type: integer, minimum: 1, x-normalise: product, description: Product id }
    CaseId: { type: integer, minimum: 1, x-item: case, description: Case id }
    FileId: { type: integer, minimum: 1, description: File id }
    ItemKind: { type: string, enum: [bug, task, story] }
    Account: { type: string, maxLength: 100, description: Account or name }
    Accounts: { type: array, maxItems: 100, items: { $ref: "#/components/schemas/Account" } }
    Build: { type: string, maxLength: 255, x-item: build, description: "`trunk` or an id. A name half-writes the bug." }
    Builds: { type: array, maxItems: 50, items: { $ref: "#/components/schemas/Build" } }
    Title: { type: string, maxLength: 255 }
    Html: { type: string }
    Level: { type: integer, minimum: 1, maximum: 255 }
    Hours: { type: number, minimum: 0, maximum: 10000 }
    Day: { type: string, pattern: '^\d{4}-\d\d-\d\d$' }
    SiteTime: { type: string, description: "`YYYY-MM-DD HH:MM:SS` in the site's time zone." }
    Resolution: { type: string, maxLength: 100, description: One of the site's own list. }
    BugFields:
      description: Ids and levels are numbers, and builds, people, systems and browsers lists. `uid` attaches uploads.
      type: object
      additionalProperties: { oneOf: [{ type: [string, number] }, { type: array, items: { type: string } }] }
    Numeric: { type: [number, string] }
    Flag: { type: [boolean, number, string] }
    Names: { type: object, additionalProperties: { type: string } }
    User:
      type: object
      required: [account]
      properties:
        account: { type: string }
        realname: { type: string }
        deleted: { $ref: "#/components/schemas/Flag" }
        view:
          type: object
          description: What the account may see, as comma lists of ids.
          properties: { products: { type: string }, sprints: { type: string } }
        last: { type: [string, "null"], description: The latest sign-in. }
    Person:
      description: A user or a bare account, by endpoint.
      oneOf: [$ref: "#/components/schemas/User", type: [string, "null"]]
    BuildReference:
      oneOf:
        - { type: object, required: [id], properties: { id: { type: string }, title: { type: string } } }
        - type: string
    Named:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        branch: { $ref: "#/components/schemas/Numeric" }
        name: { type: string }
        status: { type: string }
        product: { $ref: "#/components/schemas/Numeric" }
        deleted: { $ref: "#/components/schemas/Flag" }
        type: { type: string }
        shadow: { $ref: "#/components/schemas/Flag" }
        branchName: { type: string }
    FieldChange:
      description: From 21 on, the values are translated.
      type: object
      required: [field]
      properties:
        field: { type: string }
        old: { type: [string, "null"] }
        new: { type: [string, "null"] }
    Execution:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        projectInfo: { $ref: "#/components/schemas/Named" }
        name: { type: string }
        status: { type: string }
        projectName: { type: string }
        project: { $ref: "#/components/schemas/Numeric" }
        progress: { $ref: "#/components/schemas/Numeric" }
        begin: { type: [string, "null"] }
        end: { type: [string, "null"] }
        deleted: { $ref: "#/components/schemas/Flag" }
        PM: { $ref: "#/components/schemas/Person" }
        products: { type: array, items: { $ref: "#/components/schemas/Named" } }
        children: { type: array, items: { $ref: "#/components/schemas/Execution" } }
        dynamics: { type: array, items: { $ref: "#/components/schemas/Activity" } }
    Activity:
      type: object
      required: [objectType, action]
      properties:
        objectType: { type: string }
        objectID: { $ref: "#/components/schemas/Numeric" }
        objectName: { type: string }
        product: { $ref: "#/components/schemas/Numeric" }
        actor: { $ref: "#/components/schemas/Person" }
        action: { type: string }
        originalDate: { $ref: "#/components/schemas/SiteTime" }
    Effort:
      type: object
      required: [account, date]
      properties:
        account: { type: string }
        date: { $ref: "#/components/schemas/Day" }
        consumed: { $ref: "#/components/schemas/Numeric" }
        work: { type: string }
    BuildDetail:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        builder: { $ref: "#/components/schemas/Person" }
        desc: { $ref: "#/components/schemas/Html" }
        name: { type: string }
        product: { $ref: "#/components/schemas/Numeric" }
        project: { $ref: "#/components/schemas/Numeric" }
        execution: { $ref: "#/components/schemas/Numeric" }
        branch: { $ref: "#/components/schemas/Numeric" }
        date: { type: [string, "null"] }
        deleted: { $ref: "#/components/schemas/Flag" }
        bugs: { type: array, items: { $ref: "#/components/schemas/Numeric" } }
        stories: { type: array, items: { $ref: "#/components/schemas/Numeric" } }
    Case:
      type: object
      required: [id]
      properties:
        id: { type: [number, string], description: "In some lists `case_13`, or the id of a row of a run." }
        module: { $ref: "#/components/schemas/Numeric" }
        openedBy: { $ref: "#/components/schemas/Person" }
        case: { $ref: "#/components/schemas/Numeric" }
        product: { $ref: "#/components/schemas/Numeric" }
        story: { $ref: "#/components/schemas/Numeric" }
        pri: { $ref: "#/components/schemas/Numeric" }
        version: { $ref: "#/components/schemas/Numeric" }
        title: { type: string }
        type: { type: string }
        status: { type: string }
        precondition: { type: string }
        keywords: { type: string }
        deleted: { $ref: "#/components/schemas/Flag" }
        assignedTo: { $ref: "#/components/schemas/Person" }
        lastRunner: { $ref: "#/components/schemas/Person" }
        lastRunResult: { type: [string, "null"] }
        lastRunDate: { type: [string, "null"] }
        steps: { type: array, items: { $ref: "#/components/schemas/CaseStep" } }
    CaseStep:
      description: Its texts are HTML-escaped on every version. A result on 17.8 has only `result` and `real`.
      type: object
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        type: { type: string }
        desc: { type: string }
        expect: { type: string }
        result: { type: string }
        real: { type: string }
    CaseResult:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        run: { $ref: "#/components/schemas/Numeric" }
        task: { $ref: "#/components/schemas/Numeric" }
        version: { $ref: "#/components/schemas/Numeric" }
        caseResult: { type: string }
        lastRunner: { type: string }
        date: { $ref: "#/components/schemas/SiteTime" }
        stepResults: { type: array, items: { $ref: "#/components/schemas/CaseStep" } }
    Run:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        name: { type: string }
        buildName: { type: string }
        executionName: { type: string }
        status: { type: string, description: Translated in lists from 21 on. }
        rawStatus: { type: string }
        product: { $ref: "#/components/schemas/Numeric" }
        execution: { $ref: "#/components/schemas/Numeric" }
        owner: { $ref: "#/components/schemas/Person" }
        begin: { type: [string, "null"] }
        end: { type: [string, "null"] }
        deleted: { $ref: "#/components/schemas/Flag" }
        testcases: { type: array, items: { $ref: "#/components/schemas/Case" } }
    Module:
      type: object
      required: [id, name]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        branch: { $ref: "#/components/schemas/Numeric" }
        name: { type: string }
        children: { type: array, items: { $ref: "#/components/schemas/Module" } }
    File:
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        addedBy: { type: string }
        title: { type: string }
        extension: { type: string }
        size: { $ref: "#/components/schemas/Numeric" }
    Files:
      description: Keyed by id, or an empty list.
      type: object
      additionalProperties: { $ref: "#/components/schemas/File" }
    Action:
      type: object
      required: [id, action, actor, date]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        action: { type: string }
        actor: { type: string, description: "A display name, not an account." }
        date: { $ref: "#/components/schemas/SiteTime" }
        comment: { $ref: "#/components/schemas/Html" }
        extra: { type: string }
        history: { type: array, items: { $ref: "#/components/schemas/FieldChange" } }
        product: { type: string, description: Comma list of ids. }
        files: { $ref: "#/components/schemas/Files" }
    BugList:
      type: object
      required: [bugs]
      properties:
        total: { $ref: "#/components/schemas/Numeric" }
        bugs: { type: array, items: { $ref: "#/components/schemas/Item" } }
    Item:
      description: A bug, task or story. Each has its share of these.
      type: object
      required: [id]
      properties:
        id: { $ref: "#/components/schemas/Numeric" }
        category: { type: string }
        color: { type: string }
        estStarted: { type: [string, "null"] }
        finishedDate: { type: [string, "null"] }
        canceledDate: { type: [string, "null"] }
        canceledBy: { $ref: "#/components/schemas/Person" }
        closedReason: { type: string }
        executions: { type: object, description: "A story's, by id." }
        project: { $ref: "#/components/schemas/Numeric" }
        plan: { $ref: "#/components/schemas/Numeric" }
        projectName: { type: string }
        taskName: { type: string }
        productStatus: { type: string }
        executionStatus: { type: string }
        title: { type: string }
        name: { type: string, description: A task's title. }
        status: { type: string, description: "In the caller's own list of bugs, sometimes a label instead." }
        rawStatus:
          { type: string, description: "A task's real status, where `status` says that its story has changed." }
        stage: { type: string }
        type: { type: string }
        deleted: { $ref: "#/components/schemas/Flag" }
        confirmed: { $ref: "#/components/schemas/Flag" }
        product: { $ref: "#/components/schemas/Numeric" }
        productName: { type: string }
        module: { $ref: "#/components/schemas/Numeric" }
        moduleTitle: { type: string }
        execution: { $ref: "#/components/schemas/Numeric" }
        executionName: { type: string }
        story: { $ref: "#/components/schemas/Numeric" }
        task: { $ref: "#/components/schemas/Numeric" }
        severity: { $ref: "#/components/schemas/Numeric" }
        pri: { $ref: "#/components/schemas/Numeric" }
        keywords: { type: string }
        os: { type: string }
        browser: { type: string }
        deadline: { type: [string, "null"] }
        openedBy: { $ref: "#/components/schemas/Person" }
        assignedTo: { $ref: "#/components/schemas/Person" }
        resolvedBy: { $ref: "#/components/schemas/Person" }
        lastEditedBy: { $ref: "#/components/schemas/Person" }
        closedBy: { $ref: "#/components/schemas/Person" }
        finishedBy: { $ref: "#/components/schemas/Person" }
        mailto: { oneOf: [{ type: array, items: { $ref: "#/components/schemas/Person" } }, type: [string, "null"]] }
        openedBuild: { oneOf: [{ type: array, items: { $ref: "#/components/schemas/BuildReference" } }, type: string] }
        resolvedBuild: { $ref: "#/components/schemas/BuildReference" }
        resolution: { type: string }
        duplicateBug: { $ref: "#/components/schemas/Numeric" }
        toStory: { $ref: "#/components/schemas/Numeric", description: Reopening wipes it. }
        toTask: { $ref: "#/components/schemas/Numeric", description: Reopening wipes it. }
        estimate: { $ref: "#/components/schemas/Numeric" }
        consumed: { $ref: "#/components/schemas/Numeric" }
        left: { $ref: "#/components/schemas/Numeric" }
        realStarted: { type: [string, "null"], description: UTC. }
        parent: { $ref: "#/components/schemas/Numeric", description: "On 18.10, -1 marks a parent itself." }
        mode: { type: string, description: Set on a task that a team shares. }
        case: { $ref: "#/components/schemas/Numeric" }
        testtask: { $ref: "#/components/schemas/Numeric" }
        branch: { $ref: "#/components/schemas/Numeric" }
        activatedCount: { $ref: "#/components/schemas/Numeric" }
        storyVersion: { $ref: "#/components/schemas/Numeric" }
        latestStoryVersion: { $ref: "#/components/schemas/Numeric" }
        caseTitle: { type: string }
        storyTitle: { type: string }
        storyStatus: { type: string }
        design: { $ref: "#/components/schemas/Numeric" }
        isParent: { $ref: "#/components/schemas/Flag" }
        openedDate: { type: [string, "null"] }
        resolvedDate: { type: [string, "null"] }
        closedDate: { type: [string, "null"] }
        lastEditedDate: { type: [string, "null"] }
        cases: { type: array, items: { $ref: "#/components/schemas/Named" } }
        steps: { $ref: "#/components/schemas/Html" }
        desc: { $ref: "#/components/schemas/Html" }
        spec: { $ref: "#/components/schemas/Html" }
        verify: { $ref: "#/components/schemas/Html" }
        storySpec: { $ref: "#/components/schemas/Html" }
        storyVerify: { $ref: "#/components/schemas/Html" }
        children: { type: object, additionalProperties: { $ref: "#/components/schemas/Item" } }
        tasks: { type: array, items: { $ref: "#/components/schemas/Named" } }
        bugs: { type: array, items: { $ref: "#/components/schemas/Named" } }
        files: { $ref: "#/components/schemas/Files" }
        actions: { type: array, items: { $ref: "#/components/schemas/Action" } }
