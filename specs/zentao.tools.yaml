# Any reply may need getConfigurations and getIndex: whether a title is HTML-escaped depends on the version.
initZentao:
  description: Sign in for this session. Not needed when credentials are configured.
  details: Kept in memory. It cannot leave a configured site, and the configured product scope still applies.
  access: read
  endpoints: [getMe, getIndex, getConfigurations]
  input:
    properties:
      baseUrl: { type: string, description: Site address }
      account: { $ref: "zentao.yaml#/components/schemas/Account", description: Account }
      password: { type: string, description: Password }
      token: { type: string, description: Instead of a password }
healthCheck:
  description: Check the connection; gives account, version and the time zone of all times.
  access: read
  endpoints: [getMe, getIndex, getConfigurations]
  input: { properties: {} }
getProducts:
  description: List products.
  details: Status `shadow` marks the hidden product of a project that has none; that project's bugs are filed in it.
  access: read
  endpoints: [getMe, getProduct, listProducts, getIndex, getConfigurations]
  input:
    properties:
      offset: &offset { type: integer, minimum: 0, description: A reply's `next` }
getMyBugs:
  description: List my bugs, newest first.
  details: Closing a bug takes it from its assignee, so ask for closed ones with `role` opened or resolved.
  access: read
  endpoints: [getMe, listProductBugs, getProduct, listProducts, getIndex, getConfigurations]
  input:
    properties:
      status: { type: string, enum: [active, resolved, closed, all], description: Default active }
      productId: &productId { $ref: "zentao.yaml#/components/schemas/ProductId" }
      role:
        type: string
        enum: [assigned, opened, resolved]
        description: Default assigned; the others default to all statuses
      offset: *offset
getProductBugs:
  description: Search or count bugs, newest first. For release notes give resolvedBuild.
  details: >-
    ZenTao has no bug search, so a filter reads whole lists, up to 20,000 bugs in each product. `status` defaults to all
    when the question is about how bugs ended: with `resolvedBuild`, `resolvedBy`, or a `dateField` or `groupBy` of that kind.
    A keyword ranks titles first; if no bug has every word, `similar` lists the five nearest titles.
  access: read
  endpoints:
    - listProductBugs
    - getBuild
    - getBugOptions
    - listModules
    - listProjectBuilds
    - listExecutionBuilds
    - listAllExecutions
    - getExecution
    - listProductProjects
    - listExecutions
    - getMe
    - getProduct
    - listProducts
    - listUsers
    - getUser
    - getIndex
    - getConfigurations
  input:
    properties:
      productId: { $ref: "zentao.yaml#/components/schemas/ProductId", description: Default all }
      status:
        {
          type: string,
          enum: [active, resolved, closed, all],
          description: "Default active; all if asking how bugs ended",
        }
      assignedTo: { $ref: "zentao.yaml#/components/schemas/Account" }
      severity: { $ref: "zentao.yaml#/components/schemas/Level", description: 1 (worst) to 4 }
      keyword: { type: string, maxLength: 200, description: "Words in title, keywords or steps" }
      openedBy: { $ref: "zentao.yaml#/components/schemas/Account", description: Reporter }
      resolvedBy: { $ref: "zentao.yaml#/components/schemas/Account", description: Resolver }
      resolvedBuild: &nameOrId { type: string, maxLength: 255, description: Name or id }
      module: *nameOrId
      execution: *nameOrId
      since: { $ref: "zentao.yaml#/components/schemas/Day", description: YYYY-MM-DD }
      until: &until { $ref: "zentao.yaml#/components/schemas/Day", description: Inclusive }
      dateField: { type: string, enum: [openedDate, resolvedDate, closedDate], description: Default openedDate }
      groupBy:
        type: string
        enum:
          [
            assignedTo,
            openedBy,
            resolvedBy,
            status,
            severity,
            pri,
            type,
            resolution,
            resolvedBuild,
            product,
            module,
            execution,
          ]
        description: Counts in place of rows
      columns:
        type: array
        maxItems: 20
        items: { type: string, maxLength: 50 }
        description: groupBy or dateField values, deadline, story, openedBuild. Only id drops titles
      limit: { type: integer, minimum: 1, maximum: 200, description: Default 50 }
      offset: *offset
getBugDetail:
  description: Read a bug with its steps, comments, history, attachments and screenshots.
  details: Shows up to 4 images of 3.5 MB each and 5 MB in all. `getFile` gives the others, and any text that was cut.
  access: read
  endpoints: [getBug, getStory, downloadFile, getIndex, getConfigurations]
  input:
    required: [bugId]
    properties:
      bugId: &bugId { $ref: "zentao.yaml#/components/schemas/BugId" }
      images: &images { type: boolean, description: "Show up to 4; default true" }
getMyWork:
  description: List my or another's tasks, stories and requirements, with bug counts; or logged hours.
  details: Hours are read task by task, from up to 200 tasks. Another person's stories and bugs are read product by product.
  access: read
  endpoints:
    - listEfforts
    - listProductBugs
    - listProductStories
    - listMyRequirements
    - getMyRequirementsPage
    - listUsers
    - getUser
    - searchTasks
    - listExecutionTasks
    - getTask
    - getStory
    - listAllExecutions
    - getExecution
    - listProductProjects
    - listExecutions
    - getMe
    - getProduct
    - listProducts
    - getIndex
    - getConfigurations
  input:
    properties:
      kind: { type: string, enum: [task, story, requirement, hours], description: Only this list }
      account: { $ref: "zentao.yaml#/components/schemas/Account", description: Default me }
      since: { $ref: "zentao.yaml#/components/schemas/Day", description: "For hours: YYYY-MM-DD; default last 7 days" }
      until: *until
      offset: *offset
getWorkDetail:
  description: Read one task, story or requirement.
  access: read
  endpoints: [getTask, getStory, getExecution, downloadFile, getIndex, getConfigurations]
  input:
    properties:
      taskId: &taskId { $ref: "zentao.yaml#/components/schemas/TaskId" }
      storyId: &storyId { $ref: "zentao.yaml#/components/schemas/StoryId" }
      images: *images
getOptions:
  description: List valid values for bug fields.
  access: read
  endpoints:
    - getBugOptions
    - getProduct
    - listProducts
    - listUsers
    - listModules
    - listProductProjects
    - listExecutions
    - listProjectBuilds
    - listExecutionBuilds
    - getIndex
    - getConfigurations
  input:
    required: [kind]
    properties:
      kind: { type: string, enum: [builds, modules, people, executions, types], description: What to list }
      productId: { $ref: "zentao.yaml#/components/schemas/ProductId", description: Needed except for people }
      keyword: { type: string, maxLength: 200, description: Part of a name }
      offset: *offset
getFile:
  description: Read an image or text file of one bug, task or story.
  access: read
  endpoints: [getBug, getTask, getStory, getExecution, downloadFile, getIndex, getConfigurations]
  input:
    properties:
      bugId: *bugId
      taskId: *taskId
      storyId: *storyId
      fileId: { $ref: "zentao.yaml#/components/schemas/FileId", description: Omit for the item's own uncut text }
      encoding: { type: string, description: "If text is garbled, e.g. gbk" }
      offset: { type: integer, minimum: 0, description: First character }
resolveBug:
  description: Queue resolving an active bug.
  access: write
  category: workflow
  risk: high
  subject: [bugId]
  endpoints:
    - resolveBug
    - getBug
    - getMe
    - getBugOptions
    - listProductProjects
    - listExecutions
    - listProjectBuilds
    - listExecutionBuilds
    - listUsers
    - getUser
    - getProduct
    - getLanguage
    - getRequiredFields
    - getIndex
    - getConfigurations
  input:
    required: [bugId, resolution]
    properties:
      bugId: *bugId
      resolution:
        description: How it was resolved
        x-shorthand: resolution
        required: [resolution]
        properties:
          resolution:
            $ref: "zentao.yaml#/components/schemas/Resolution"
            description: fixed, notrepro, duplicate, bydesign, willnotfix, tostory, external, postponed or the site's own
            x-editable: true
          resolvedBuild:
            { $ref: "zentao.yaml#/components/schemas/Build", description: Name or id; default trunk, x-editable: true }
          duplicateBug: { $ref: "zentao.yaml#/components/schemas/BugId", description: "The original, for duplicate" }
          comment: &comment { type: string, description: Comment, x-editable: true }
          format: &format { type: string, enum: [text, markdown], x-listed: false, description: text or markdown }
          assignedTo:
            { $ref: "zentao.yaml#/components/schemas/Account", description: "Default: the reporter", x-editable: true }
activateBug:
  description: Queue reopening a resolved or closed bug.
  access: write
  category: workflow
  risk: high
  subject: [bugId]
  endpoints:
    - activateBug
    - getBug
    - getMe
    - getBugOptions
    - listProductProjects
    - listExecutions
    - listProjectBuilds
    - listExecutionBuilds
    - listUsers
    - getUser
    - getProduct
    - attachByApi
    - attachByPath
    - editBugByPath
    - postByQuery
    - getBugForm
    - getCommentForm
    - getIndex
    - getConfigurations
  input:
    required: [bugId]
    properties:
      bugId: *bugId
      assignedTo:
        { $ref: "zentao.yaml#/components/schemas/Account", description: "Default: the resolver", x-editable: true }
      openedBuild:
        {
          $ref: "zentao.yaml#/components/schemas/Builds",
          description: Names or ids; default unchanged,
          x-editable: true,
        }
      comment: *comment
      format: *format
      files: &files { type: array, maxItems: 10, items: { type: string }, description: Paths to attach }
createBug:
  description: Queue a new bug. The execution log gives its id.
  access: write
  category: loose
  risk: medium
  subject: [productId]
  endpoints:
    - createBug
    - uploadFile
    - downloadFile
    - getBug
    - listProductBugs
    - getProduct
    - listProducts
    - getMe
    - getBugOptions
    - listUsers
    - getUser
    - listModules
    - listProductProjects
    - listExecutions
    - listProjectBuilds
    - listExecutionBuilds
    - getStory
    - getTask
    - getCase
    - getExecution
    - getLanguage
    - getRequiredFields
    - attachByApi
    - attachByPath
    - editBugByPath
    - postByQuery
    - getBugForm
    - getCommentForm
    - getIndex
    - getConfigurations
  input:
    required: [productId, title]
    properties:
      productId: *productId
      title: { $ref: "zentao.yaml#/components/schemas/Title", description: One line, x-editable: true }
      steps: { type: string, description: "Steps, result, expected", x-editable: true }
      severity:
        { $ref: "zentao.yaml#/components/schemas/Level", description: 1 (worst) to 4; default 3, x-editable: true }
      pri: { $ref: "zentao.yaml#/components/schemas/Level", description: Priority 1 to 4; default 3, x-editable: true }
      type: { type: string, maxLength: 100, description: Default codeerror, x-editable: true }
      openedBuild:
        { $ref: "zentao.yaml#/components/schemas/Builds", description: Names or ids; default trunk, x-editable: true }
      module: { type: string, maxLength: 255, description: Name or id, x-editable: true }
      execution: { type: string, maxLength: 255, description: Name or id, x-editable: true }
      assignedTo: &assignee { $ref: "zentao.yaml#/components/schemas/Account", x-editable: true }
      mailto: { $ref: "zentao.yaml#/components/schemas/Accounts", description: People to copy, x-editable: true }
      screenshots: { type: array, maxItems: 5, items: { type: string }, description: Image paths }
      files: *files
      format: *format
      story: &story { $ref: "zentao.yaml#/components/schemas/StoryId", description: Id }
      task: &task { $ref: "zentao.yaml#/components/schemas/TaskId", description: Id }
      case: &case { $ref: "zentao.yaml#/components/schemas/CaseId", description: Id }
      deadline: &deadline { $ref: "zentao.yaml#/components/schemas/Day", description: YYYY-MM-DD, x-editable: true }
      keywords: &keywords { type: string, maxLength: 255, description: Words, x-editable: true }
      os: &os { type: string, maxLength: 255, description: "E.g. win11,ios", x-editable: true }
      browser: &browser { type: string, maxLength: 255, description: E.g. chrome, x-editable: true }
assignBug:
  description: Queue assigning a bug.
  details: The copy list is kept.
  access: write
  category: fields
  risk: medium
  subject: [bugId]
  endpoints: [assignBug, getBug, getMe, listUsers, getUser, getIndex, getConfigurations]
  input:
    required: [bugId, assignedTo]
    properties:
      bugId: *bugId
      assignedTo: *assignee
      comment: *comment
      format: *format
confirmBug:
  description: Queue confirming an active bug.
  access: write
  category: workflow
  risk: medium
  subject: [bugId]
  endpoints:
    - confirmBug
    - getBug
    - getMe
    - listUsers
    - getUser
    - getLanguage
    - getIndex
    - getConfigurations
  input:
    required: [bugId]
    properties:
      bugId: *bugId
      assignedTo: *assignee
      pri: { $ref: "zentao.yaml#/components/schemas/Level", description: Priority 1 to 4, x-editable: true }
      comment: *comment
      format: *format
closeBug:
  description: Queue closing a resolved bug.
  access: write
  category: workflow
  risk: high
  subject: [bugId]
  endpoints: [closeBug, getBug, getMe, listUsers, getIndex, getConfigurations]
  input:
    required: [bugId]
    properties:
      bugId: *bugId
      comment: *comment
      format: *format
addComment:
  description: Queue a comment on one bug, task or story.
  access: write
  category: comments
  risk: low
  subject: [bugId, taskId, storyId]
  endpoints:
    - commentByApi
    - commentByPath
    - commentByQuery
    - getCommentForm
    - getBug
    - getTask
    - getStory
    - getExecution
    - getMe
    - listUsers
    - attachByApi
    - attachByPath
    - editBugByPath
    - postByQuery
    - getBugForm
    - getIndex
    - getConfigurations
  input:
    required: [comment]
    properties:
      bugId: *bugId
      taskId: *taskId
      storyId: *storyId
      comment: *comment
      format: *format
      files: *files
updateTask:
  description: Queue a change to a task. `start` also resumes; `edit` sets title, description, pri, estimate, left, deadline.
  details: >-
    Only `finish` finishes: starting or logging with no hours left is refused. `close` takes a finished or cancelled
    task, and `reopen` needs hours left. `edit` takes no comment. Team tasks and parent tasks are refused.
  access: write
  category: workflow
  risk: low
  subject: [taskId]
  endpoints:
    - startTask
    - restartTask
    - logHours
    - finishTask
    - assignTask
    - pauseTask
    - closeTask
    - activateTask
    - editTaskByApi
    - editTaskByPath
    - postByQuery
    - getCommentForm
    - getTask
    - getStory
    - getExecution
    - getLanguage
    - getMe
    - listUsers
    - getUser
    - getIndex
    - getConfigurations
  input:
    required: [taskId, action]
    properties:
      taskId: *taskId
      action: { type: string, enum: [start, log, finish, edit, assign, pause, close, reopen], description: What to do }
      hours: { $ref: "zentao.yaml#/components/schemas/Hours", description: Hours worked to add, x-editable: true }
      left:
        $ref: "zentao.yaml#/components/schemas/Hours"
        description: "Hours left; default: reduced by `hours`"
        x-editable: true
      date:
        $ref: "zentao.yaml#/components/schemas/Day"
        description: "For log: YYYY-MM-DD; default today"
        x-editable: true
      assignedTo:
        $ref: "zentao.yaml#/components/schemas/Account"
        description: "For assign, finish, reopen"
        x-editable: true
      comment: *comment
      format: *format
      title: { $ref: "zentao.yaml#/components/schemas/Title", description: One line, x-editable: true }
      description: { type: string, description: Replaces it, x-editable: true }
      pri: { $ref: "zentao.yaml#/components/schemas/Level", description: Priority, x-editable: true }
      estimate: { $ref: "zentao.yaml#/components/schemas/Hours", description: Hours, x-editable: true }
      deadline: { $ref: "zentao.yaml#/components/schemas/Day", description: YYYY-MM-DD, x-editable: true }
      clear: { type: array, description: To empty, items: { type: string, enum: [description, deadline] } }
showQueue:
  description: Open the approval page for the user.
  access: read
  builtin: showQueue
  input: { $ref: "queue.inputs.yaml#/showQueue" }
getExecutionLog:
  description: "Pending and finished writes: outcomes, created ids, reasons."
  access: read
  builtin: executionLog
  endpoints: [getMe, getIndex, getConfigurations]
  input: { $ref: "queue.inputs.yaml#/executionLog" }
queuePlan:
  description: Queue many writes as one plan for one review, all or none. Prefer it to separate calls.
  details: >-
    Each step passes the checks of its own tool. A faulty plan queues nothing, and lists every faulty step.
    A plan that is still pending is not queued twice.
  access: write
  builtin: plan
  endpoints: [listProductBugs, getMe, getIndex, getConfigurations]
  input: { $ref: "queue.inputs.yaml#/plan" }
retractOperations:
  description: Take back your queued, unapproved proposals.
  details: They, and what builds on them, can no longer be approved. A person dismisses or restores them.
  access: write
  builtin: retract
  input: { $ref: "queue.inputs.yaml#/retract" }
undoOperations:
  description: Queue the inverse of finished writes.
  details: >-
    For editing, assigning, resolving, reopening and closing a bug, and for any change to a task that added no hours.
    It is refused where the field has changed since. What only added something has no inverse, since nothing is deleted.
  access: write
  builtin: undo
  endpoints:
    - assignBug
    - activateBug
    - resolveBug
    - closeBug
    - assignTask
    - startTask
    - restartTask
    - closeTask
    - editTaskByApi
    - editTaskByPath
    - getTask
    - getStory
    - getExecution
    - getBug
    - listProductBugs
    - getMe
    - listUsers
    - editBugByApi
    - editBugByPath
    - postByQuery
    - getBugForm
    - getCommentForm
    - getCase
    - getPlan
    - getRun
    - getLanguage
    - getRequiredFields
    - getUser
    - getIndex
    - getConfigurations
  input: { $ref: "queue.inputs.yaml#/undo" }
getSprint:
  description: "A sprint's progress, tasks by person, overdue work and activity."
  details: A finished task counts for whoever finished it. Activity is the latest 15 events. `offset` pages the tasks.
  access: read
  endpoints:
    - listExecutionBugs
    - searchTasks
    - listExecutionTasks
    - getTask
    - getStory
    - listAllExecutions
    - getExecution
    - listProductProjects
    - listExecutions
    - getMe
    - getProduct
    - listProducts
    - getIndex
    - getConfigurations
  input:
    properties:
      execution: { type: string, maxLength: 255, description: Name or id; omit to list running sprints }
      offset: *offset
getTests:
  description: Read test cases, runs and results. Give one id.
  details: A product shows its newest 20 runs, and a case its newest 10 results. `offset` pages the cases, or a case's steps.
  access: read
  endpoints:
    - getCase
    - listResults
    - getRun
    - listRuns
    - listProductCases
    - listExecutionCases
    - listAllExecutions
    - getExecution
    - listExecutions
    - listProductProjects
    - getMe
    - getProduct
    - listProducts
    - getIndex
    - getConfigurations
  input:
    properties:
      productId: { $ref: "zentao.yaml#/components/schemas/ProductId", description: Its runs and cases }
      runId: { type: integer, minimum: 1, description: Its cases' results }
      caseId: { type: integer, minimum: 1, description: Its steps and results }
      keyword: { type: string, maxLength: 200, description: Words in case titles }
      offset: *offset
editBug:
  description: Queue changing a bug's fields, or attaching files.
  details: >-
    Only what is named changes. `replace` keeps the images and formatting of the steps, which `fields.steps` does not.
    Each `find` must occur exactly once, within one run of text. A version with no lossless way to edit is refused.
  access: write
  category: fields
  risk: medium
  subject: [bugId]
  endpoints:
    - editBugByApi
    - attachByApi
    - attachByPath
    - editBugByPath
    - postByQuery
    - getBugForm
    - getCommentForm
    - getBug
    - getStory
    - getTask
    - getCase
    - getPlan
    - getRun
    - getExecution
    - getProduct
    - getMe
    - getBugOptions
    - getLanguage
    - getRequiredFields
    - listUsers
    - getUser
    - listModules
    - listProductProjects
    - listExecutions
    - listProjectBuilds
    - listExecutionBuilds
    - getIndex
    - getConfigurations
  input:
    required: [bugId]
    properties:
      bugId: *bugId
      fields:
        description: New values, named as in createBug; not assignedTo
        x-fields: true
        x-listed: false
        properties:
          title: { $ref: "zentao.yaml#/components/schemas/Title", description: One line, x-editable: true }
          steps: { type: string, description: The whole text, x-editable: true }
          severity: { $ref: "zentao.yaml#/components/schemas/Level", description: 1 is worst, x-editable: true }
          pri: { $ref: "zentao.yaml#/components/schemas/Level", description: Priority, x-editable: true }
          type: { type: string, maxLength: 100, description: Name or id, x-editable: true }
          openedBuild: { $ref: "zentao.yaml#/components/schemas/Builds", description: Names or ids, x-editable: true }
          module: { type: string, maxLength: 255, description: Name or id, x-editable: true }
          execution: { type: string, maxLength: 255, description: Name or id, x-editable: true }
          mailto:
            { $ref: "zentao.yaml#/components/schemas/Accounts", description: The whole copy list, x-editable: true }
          story: *story
          task: *task
          case: *case
          deadline: *deadline
          keywords: *keywords
          os: *os
          browser: *browser
      clear:
        type: array
        description: Fields to empty
        x-listed: false
        items:
          type: string
          enum: [steps, module, execution, mailto, story, task, case, deadline, keywords, os, browser]
      replace:
        description: "Edit parts: {steps:[{find,with}]}, as plain words"
        x-listed: false
        properties:
          steps:
            type: array
            maxItems: 50
            description: Applied in turn
            items:
              required: [find]
              properties:
                find: { type: string, description: Text that occurs exactly once }
                with: { type: string, description: Its replacement; empty removes it }
      files: *files
      format: *format
createWork:
  description: Queue a new task, story, build or test case.
  details: >-
    A task starts today, and by default is due when its execution ends. A task or a case takes its story's module. A
    story goes into review with a reviewer, and is a draft without one. A build is by you, today.
  access: write
  category: loose
  risk: medium
  subject: [productId]
  endpoints:
    - createTask
    - createStory
    - assignStory
    - createBuild
    - createBuildByPath
    - createCase
    - postByQuery
    - getCommentForm
    - getTask
    - getStory
    - getBuild
    - getCase
    - listExecutionTasks
    - listProductStories
    - listExecutionBuilds
    - listProductCases
    - listProjectBuilds
    - getExecution
    - listExecutions
    - listProductProjects
    - getProduct
    - listProducts
    - listModules
    - getLanguage
    - getRequiredFields
    - getMe
    - listUsers
    - getUser
    - getIndex
    - getConfigurations
  input:
    required: [kind, productId, title]
    properties:
      kind: { type: string, enum: [task, story, build, case], description: What to create }
      productId: *productId
      title: { $ref: "zentao.yaml#/components/schemas/Title", description: One line, x-editable: true }
      description: { type: string, description: Needed for a story; a case's precondition, x-editable: true }
      format: *format
      execution: { type: string, maxLength: 255, description: "Task, build: sprint name or id", x-editable: true }
      storyId: { $ref: "zentao.yaml#/components/schemas/StoryId", description: "Task, case: its story" }
      assignedTo: { $ref: "zentao.yaml#/components/schemas/Account", description: "Task, story", x-editable: true }
      type: { type: string, maxLength: 100, description: Default devel or feature, x-editable: true }
      pri: { $ref: "zentao.yaml#/components/schemas/Level", description: Default 3, x-editable: true }
      module: { type: string, maxLength: 255, description: Name or id, x-editable: true }
      estimate: { $ref: "zentao.yaml#/components/schemas/Hours", description: Hours, x-editable: true }
      deadline: { $ref: "zentao.yaml#/components/schemas/Day", description: "Task: YYYY-MM-DD", x-editable: true }
      acceptance: { type: string, description: "Story: criteria", x-editable: true }
      reviewer:
        $ref: "zentao.yaml#/components/schemas/Account"
        description: "Story: needed from ZenTao 22"
        x-editable: true
      branch: { type: string, maxLength: 255, description: "Build: name or id", x-editable: true }
      steps:
        type: array
        maxItems: 100
        description: Needed for a case
        items:
          type: object
          required: [step]
          properties:
            step: { type: string, description: What to do }
            expect: { type: string, description: Expected }
recordResult:
  description: Queue a test case's result in a run.
  details: The case fails if a step fails, and otherwise is blocked if one is. A case without steps takes one result.
  access: write
  category: loose
  risk: medium
  subject: [caseId]
  endpoints:
    - recordResult
    - recordResultByPath
    - postByQuery
    - getCommentForm
    - getRun
    - getCase
    - listResults
    - getProduct
    - getExecution
    - getMe
    - getIndex
    - getConfigurations
  input:
    required: [runId, caseId, steps]
    properties:
      runId: { type: integer, minimum: 1, description: Test run id }
      caseId: { type: integer, minimum: 1, x-normalise: case, description: Case id }
      steps:
        type: array
        maxItems: 500
        description: One for every step, in order
        items:
          type: object
          required: [result]
          properties:
            result: { type: string, enum: [pass, fail, blocked, n/a], description: Outcome }
            actual: { type: string, description: What happened }
