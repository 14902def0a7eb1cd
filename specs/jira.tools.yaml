jira_query_issue:
  description: Read an issue with its links, sub-tasks, files, watchers, newest comments and an epic's issues.
  details: |
    Custom fields appear by name. Empty fields are left out. Cut text says how to read on. `fields` also takes
    `weblinks`, `watchers` and `epic_issues`.
  access: read
  endpoints: [getIssue, getFields, getWebLinks, getWatchers, getEpicIssues]
  input:
    required: [issue_key]
    properties:
      issue_key: &issueKey { $ref: "jira.yaml#/components/schemas/IssueKey" }
      fields: { $ref: "jira.yaml#/components/schemas/FieldNames", description: "Only these, by name or id" }
      offset: &offset { type: integer, minimum: 0, description: Where to resume cut text }

jira_query_comments:
  description: List comments, newest first.
  access: read
  endpoints: [getIssue, getComments]
  input: &entries
    required: [issue_key]
    properties:
      issue_key: *issueKey
      limit: { type: integer, minimum: 1, maximum: 1000, description: Default 20 }
      start_at: &startAt { $ref: "jira.yaml#/components/schemas/Search/properties/startAt" }
      offset: *offset

jira_query_worklogs:
  description: List worklogs, newest first.
  access: read
  endpoints: [getIssue, getWorklogs]
  input: *entries

jira_query_attachments:
  description: List an issue's files, or view one image or text.
  access: read
  endpoints: [getIssue, downloadAttachment]
  input:
    required: [issue_key]
    properties:
      issue_key: *issueKey
      attachment_id: { type: string, description: The file to view }
      encoding: { type: string, description: "If text is garbled, e.g. gbk" }
      offset: *offset

jira_jql_search:
  description: Search issues with JQL.
  details: With `JIRA_PROJECTS` set, the whole query is confined to those projects.
  access: read
  endpoints: [search, getFields, getMyself]
  input:
    required: [jql]
    properties:
      jql: { $ref: "jira.yaml#/components/schemas/Search/properties/jql" }
      fields: { $ref: "jira.yaml#/components/schemas/FieldNames", description: "Columns, by name or id" }
      start_at: *startAt
      max_results:
        { $ref: "jira.yaml#/components/schemas/Search/properties/maxResults", maximum: 1000, description: Default 20 }
      group_by: { type: string, description: "A field: counts by its values, in place of rows" }
      sum: { type: string, description: "A number field to total. Both cover up to 10,000 issues" }

jira_query_meta:
  description: Look up valid names and choices.
  details: |
    `fields` lists the edit screen of `issue_key`, or the create screen of `project_key` and `issue_type`, or with
    neither every field. `transitions` needs `issue_key`. `issue_types`, `sprints`, `versions`, `components` and `boards`
    need a project or an issue, and with one `users` lists only those who can be assigned.
  access: read
  endpoints:
    [
      getProjects,
      getProject,
      getIssue,
      getFields,
      getEditScreen,
      getCreateFields,
      getOldCreateMeta,
      getTransitions,
      getLinkTypes,
      searchUsers,
      searchAssignable,
      getBoards,
      getSprints,
      getVersions,
      getComponents,
    ]
  input:
    required: [kind]
    properties:
      kind:
        type: string
        enum: [projects, issue_types, fields, transitions, link_types, users, sprints, versions, components, boards]
        description: What to list
      issue_key: { $ref: "jira.yaml#/components/schemas/IssueKey", description: For transitions and editable fields }
      project_key:
        {
          $ref: "jira.yaml#/components/schemas/ProjectKey",
          description: "For types, sprints, versions, components, boards, assignees",
        }
      issue_type: { type: string, description: With project_key for create fields }
      query: { type: string, description: Filter by text }
      start_at: *startAt

jira_issue_create_append:
  description: Queue a new issue, sub-task or epic. Its key appears in the execution log.
  details: An epic's Epic Name defaults to its summary. `description_file` is read once, when the call is queued.
  access: write
  category: loose
  risk: medium
  subject: [parent_key]
  endpoints:
    [
      createIssue,
      assignIssue,
      putInSprint,
      putInBacklog,
      putInEpic,
      getProject,
      getCreateFields,
      getOldCreateMeta,
      getIssue,
      getPermissions,
      search,
      getServerInfo,
      getProjects,
      getFields,
      getMyself,
      getUser,
      searchUsers,
      searchAssignable,
      getBoards,
      getSprints,
      getConfiguration,
    ]
  input:
    required: [project_key, issue_type, summary]
    properties:
      project_key: { $ref: "jira.yaml#/components/schemas/ProjectKey" }
      issue_type: { type: string, description: Type name, x-editable: true }
      summary: { $ref: "jira.yaml#/components/schemas/Summary", x-editable: true }
      description: { $ref: "jira.yaml#/components/schemas/WikiText", x-editable: true }
      description_file: { type: string, description: "Path of a UTF-8 file, instead" }
      priority: { type: string, description: Priority name, x-editable: true }
      assignee: { type: string, description: "Login, e-mail, name or me", x-editable: true }
      parent_key: { $ref: "jira.yaml#/components/schemas/IssueKey", description: Parent of a sub-task, x-item: issue }
      extra_fields:
        &values {
          $ref: "jira.yaml#/components/schemas/FieldValues",
          description: Field name or id to plain value,
          x-editable: true,
          x-fields: true,
        }
      format: &format { type: string, enum: [wiki, markdown], description: Of text; default wiki }

jira_issue_clone_append:
  description: Queue a copy of an issue, linked to it.
  details: Copies the issue as it is when the call is queued. The card names any field that cannot be copied.
  access: write
  category: loose
  risk: medium
  subject: [issue_key]
  endpoints:
    [
      createIssue,
      addLink,
      addAttachment,
      assignIssue,
      putInSprint,
      putInBacklog,
      putInEpic,
      getProject,
      getCreateFields,
      getOldCreateMeta,
      getIssue,
      getLinkTypes,
      getPermissions,
      getAttachmentRules,
      downloadAttachment,
      search,
      getServerInfo,
      getProjects,
      getFields,
      getMyself,
      getUser,
      searchUsers,
      searchAssignable,
      getBoards,
      getSprints,
      getConfiguration,
    ]
  input:
    required: [issue_key]
    properties:
      issue_key: &item { $ref: "jira.yaml#/components/schemas/IssueKey", x-item: issue }
      summary:
        {
          $ref: "jira.yaml#/components/schemas/Summary",
          description: "Default: CLONE - and the title",
          x-editable: true,
        }
      clone_subtasks: { type: boolean, description: Copy sub-tasks too }
      clone_attachments: { type: boolean, description: Copy files too }

jira_issue_move_append:
  description: Queue a request to move an issue. Jira's API cannot, so it ends failed, with a link for the user.
  access: write
  category: structure
  risk: high
  subject: [issue_key]
  endpoints: [getIssue, getProject, getProjects]
  input:
    required: [issue_key, target_project_key]
    properties:
      issue_key: *item
      target_project_key: { $ref: "jira.yaml#/components/schemas/ProjectKey" }
      target_issue_type: { type: string, description: Type name there, x-editable: true }

jira_issue_type_change_append:
  description: Queue a change of issue type.
  details: Jira's API cannot turn a sub-task into a standard issue or back, or cross to another workflow.
  access: write
  category: structure
  risk: high
  subject: [issue_key]
  endpoints:
    [
      editIssue,
      assignIssue,
      putInSprint,
      putInBacklog,
      putInEpic,
      getIssue,
      getEditScreen,
      getStatuses,
      getCreateFields,
      getOldCreateMeta,
      getProject,
      getProjects,
      getFields,
      getMyself,
      getUser,
      searchUsers,
      searchAssignable,
      getBoards,
      getSprints,
      getConfiguration,
    ]
  input:
    required: [issue_key, target_issue_type]
    properties:
      issue_key: *item
      target_issue_type: { type: string, description: Type name, x-editable: true }
      fields_mapping:
        {
          $ref: "jira.yaml#/components/schemas/FieldValues",
          description: Field values for the new type,
          x-editable: true,
          x-fields: true,
        }

jira_issue_transition_append:
  description: Queue a status change. It may follow another that is still pending.
  access: write
  category: workflow
  risk: medium
  subject: [issue_key]
  endpoints:
    [
      transitionIssue,
      addComment,
      getIssue,
      getTransitions,
      getComments,
      getEditScreen,
      getStatuses,
      getResolutions,
      getCreateFields,
      getOldCreateMeta,
      getPermissions,
      getProject,
      getProjects,
      getFields,
      getMyself,
      getUser,
      searchUsers,
      searchAssignable,
      getBoards,
      getSprints,
      getConfiguration,
    ]
  input:
    required: [issue_key, transition_name]
    properties:
      issue_key: *item
      transition_name: { type: string, description: "Name, id or target status", x-editable: true }
      comment: { $ref: "jira.yaml#/components/schemas/WikiText", x-editable: true }
      fields:
        {
          $ref: "jira.yaml#/components/schemas/FieldValues",
          description: "Screen fields, such as resolution",
          x-editable: true,
          x-fields: true,
        }
      public: &public { type: boolean, description: Service desk customer sees the comment, x-editable: true }
      format: *format

jira_field_update_append:
  description: Queue changes to any fields, assignee and sprint included.
  access: write
  category: fields
  risk: medium
  subject: [issue_key]
  endpoints:
    &editing [
      editIssue,
      addWatcher,
      getWatchers,
      assignIssue,
      putInSprint,
      putInBacklog,
      putInEpic,
      getCreateFields,
      getOldCreateMeta,
      getIssue,
      getEditScreen,
      getPermissions,
      getProject,
      getProjects,
      getFields,
      getMyself,
      getUser,
      searchUsers,
      searchAssignable,
      getBoards,
      getSprints,
      getConfiguration,
    ]
  input:
    required: [issue_key]
    properties:
      issue_key: *item
      fields:
        {
          $ref: "jira.yaml#/components/schemas/FieldValues",
          description: Field name or id to plain value; replaces it,
          x-editable: true,
          x-fields: true,
        }
      add:
        {
          $ref: "jira.yaml#/components/schemas/FieldValues",
          description: "List field to members, as {labels:[x],watchers:[me]}",
          x-editable: true,
        }
      remove: { $ref: "jira.yaml#/components/schemas/FieldValues", description: Like add, x-editable: true }
      append:
        {
          $ref: "jira.yaml#/components/schemas/FieldValues",
          description: Text field to a paragraph to add,
          x-editable: true,
        }
      replace:
        $ref: "jira.yaml#/components/schemas/FieldValues"
        description: "Text field to [{find,with}]; each find must occur once"
      clear: { $ref: "jira.yaml#/components/schemas/FieldNames", description: Fields to empty }
      format: *format

jira_customfield_update_append:
  description: Queue changes to custom fields.
  access: write
  category: customFields
  risk: medium
  subject: [issue_key]
  endpoints: *editing
  input:
    required: [issue_key, custom_fields]
    properties:
      issue_key: *item
      custom_fields: *values
      format: *format

jira_attachment_add_append:
  description: Queue the upload of a local file, as it is now.
  access: write
  category: attachments
  risk: medium
  subject: [issue_key]
  endpoints: [addAttachment, getIssue, getAttachmentRules, getPermissions]
  input:
    required: [issue_key, file_path]
    properties:
      issue_key: *item
      file_path: { type: string, description: Absolute path }
      file_name: { type: string, maxLength: 255, description: Name in Jira }

jira_comment_add_append:
  description: Queue a comment.
  access: write
  category: comments
  risk: low
  subject: [issue_key]
  endpoints: [addComment, getIssue, getComments, getPermissions, getProject, getProjects, getMyself]
  input:
    required: [issue_key, body]
    properties:
      issue_key: *item
      body: { $ref: "jira.yaml#/components/schemas/WikiText", x-editable: true }
      visibility: { $ref: "jira.yaml#/components/schemas/Visibility", description: Restrict its readers }
      public: *public
      format: *format

jira_worklog_add_append:
  description: Queue a worklog.
  details: Days and weeks are Jira's working ones. A start with no offset is in the Jira account's time zone.
  access: write
  category: worklogs
  risk: low
  subject: [issue_key]
  endpoints: [addWorklog, search, getIssue, getWorklogs, getPermissions, getConfiguration, getMyself]
  input:
    required: [issue_key, time_spent]
    properties:
      issue_key: *item
      time_spent: { type: string, description: "Such as 45m, 1.5h, 1d 2h", x-editable: true }
      comment: { $ref: "jira.yaml#/components/schemas/WikiText", x-editable: true }
      started: { type: string, description: ISO time; default now, x-editable: true }
      adjust_estimate:
        $ref: "jira.yaml#/components/schemas/EstimateAdjustment"
        description: Default auto lowers the remaining estimate
        x-editable: true
      format: *format

jira_issuelink_add_append:
  description: "Queue a link that reads: issue_key link_type target_issue_key."
  access: write
  category: loose
  risk: low
  subject: [issue_key]
  endpoints: [addLink, getIssue, getLinkTypes, getPermissions]
  input:
    required: [issue_key, target_issue_key, link_type]
    properties:
      issue_key: *item
      target_issue_key: *item
      link_type: { type: string, description: "Such as blocks, is blocked by, Relates", x-editable: true }

jira_show_queue:
  description: Open the approval page for the user.
  access: read
  builtin: showQueue
  input: { $ref: "queue.inputs.yaml#/showQueue" }

jira_get_execution_log:
  description: "Pending and finished writes: outcomes, created keys, reasons."
  access: read
  builtin: executionLog
  endpoints: [getServerInfo]
  input: { $ref: "queue.inputs.yaml#/executionLog" }

jira_plan_append:
  description: Queue many writes as one plan for one review, all or none. Prefer it to separate calls.
  details: >-
    Each step passes the checks of its own tool. A faulty plan queues nothing, and lists every faulty step.
    A plan that is still pending is not queued twice.
  access: write
  builtin: plan
  endpoints: [search]
  input: { $ref: "queue.inputs.yaml#/plan" }

jira_retract_operations:
  description: Take back your queued, unapproved proposals.
  details: They, and what builds on them, can no longer be approved. A person dismisses or restores them.
  access: write
  builtin: retract
  input: { $ref: "queue.inputs.yaml#/retract" }

jira_undo_append:
  description: Queue the inverse of finished writes.
  details: It is refused where the field has changed since. What only added something has no inverse, since nothing is deleted.
  access: write
  builtin: undo
  endpoints:
    [
      search,
      editComment,
      editWorklog,
      editVersion,
      rankIssues,
      getComment,
      getWorklogs,
      getVersions,
      getMyself,
      getConfiguration,
      editIssue,
      transitionIssue,
      assignIssue,
      putInSprint,
      putInBacklog,
      putInEpic,
      getIssue,
      getEditScreen,
      getTransitions,
      getComments,
      getStatuses,
      getResolutions,
      getCreateFields,
      getOldCreateMeta,
      getPermissions,
      getProject,
      getProjects,
      getFields,
    ]
  input: { $ref: "queue.inputs.yaml#/undo" }

jira_query_history:
  description: >-
    Who changed, commented and logged what across a query, newest first: a stand-up, or a timesheet with totals.
    Reads up to 500 issues. A row omits the day, summary or full name given above it.
  details: Times are in the Jira account's time zone, and a worklog counts when its work started.
  access: read
  endpoints: [search, getIssue, getComments, getWorklogs, getFields, getMyself, getUser, searchUsers, searchAssignable]
  input:
    required: [jql]
    properties:
      jql: { type: string, description: "Which issues, e.g. project = WEB. Needs no dates" }
      since: { type: string, maxLength: 50, description: "Date, ISO time, or like -4h, -2w. Default -1d" }
      until: { type: string, maxLength: 50, description: Likewise; a date is included }
      author: { type: string, maxLength: 255, description: "Login, e-mail, name or me" }
      kinds:
        type: array
        items: { type: string, enum: [changes, comments, worklogs] }
        description: Default all; worklogs for a timesheet
        x-normalise: names
      start_at: *startAt

jira_comment_worklog_edit_append:
  description: Queue a correction of your own comment or worklog.
  details: >-
    Give one of the two ids. Who can read it stays, and so does the remaining estimate.
    Each `find` must occur exactly once.
  access: write
  category: comments
  risk: medium
  subject: [issue_key]
  endpoints:
    [editComment, editWorklog, getIssue, getComment, getWorklogs, getPermissions, getMyself, getConfiguration, search]
  input:
    required: [issue_key]
    properties:
      issue_key: *item
      comment_id: { type: integer, minimum: 1, description: From jira_query_comments }
      worklog_id: { type: integer, minimum: 1, description: Or from jira_query_worklogs }
      body:
        {
          $ref: "jira.yaml#/components/schemas/WikiText",
          description: "The whole new text, a worklog's comment too",
          x-editable: true,
        }
      replace:
        type: array
        items: { $ref: "jira.yaml#/components/schemas/FieldValues" }
        description: "Or parts, as [{find,with}]"
      time_spent: { type: string, description: "Worklog's, such as 2h", x-editable: true }
      started: { type: string, description: Worklog's ISO time, x-editable: true }
      format: *format

jira_weblink_add_append:
  description: Queue a link to a web page, such as a pull request.
  details: An address that the issue already links to is not added again.
  access: write
  category: loose
  risk: low
  subject: [issue_key]
  endpoints: [addWebLink, getIssue, getWebLinks, getPermissions]
  input:
    required: [issue_key, url]
    properties:
      issue_key: *item
      url: { type: string, maxLength: 2000, description: http(s) address, x-editable: true }
      title: { type: string, maxLength: 255, description: Link text, x-editable: true }

jira_version_append:
  description: Queue creating or releasing a version. Later plan steps call a new one by @name.
  details: Unresolved issues stay in a released version, and the card counts them.
  access: write
  category: loose
  risk: medium
  subject: [version]
  endpoints:
    [createVersion, editVersion, getVersions, countUnresolved, getProject, getProjects, getPermissions, getMyself]
  input:
    required: [project_key, action, version]
    properties:
      project_key: { $ref: "jira.yaml#/components/schemas/ProjectKey" }
      action: { type: string, enum: [create, release], description: What to do }
      version: { type: string, maxLength: 255, description: Its name, x-item: version }
      description: { type: string, description: Plain text, x-editable: true }
      release_date: { type: string, description: "ISO day; on release, default today", x-editable: true }

jira_sprint_append:
  description: Queue creating, starting or closing a sprint. Later plan steps call a new one by @name.
  details: Closing is high risk, and the card lists the open issues and where they go. Neither a start nor a close can be undone.
  access: write
  category: loose
  risk: medium
  subject: [sprint]
  endpoints:
    [
      createSprint,
      editSprint,
      putInSprint,
      getSprint,
      getSprints,
      getSprintIssues,
      getBoards,
      getBoardProjects,
      getBoardColumns,
      getProject,
      getProjects,
      getPermissions,
      getFields,
      getMyself,
    ]
  input:
    required: [project_key, action, sprint]
    properties:
      project_key: { $ref: "jira.yaml#/components/schemas/ProjectKey" }
      action: { type: string, enum: [create, start, close], description: What to do }
      sprint: { type: string, maxLength: 255, description: Its name, x-item: sprint }
      board: { type: string, description: "To create, if there are several" }
      goal: { type: string, description: Plain text, x-editable: true }
      start_date: { type: string, description: "ISO time; on start, default as planned or now", x-editable: true }
      end_date: { type: string, description: ISO time; needed to start, x-editable: true }
      move_to:
        {
          type: string,
          description: "On close, sprint for open issues; default backlog",
          x-item: sprint,
          x-editable: true,
        }

jira_issue_rank_append:
  description: Queue ranking an issue right before or after another.
  details: In a plan, `each` with one `before` ranks many issues in the order given.
  access: write
  category: loose
  risk: low
  subject: [issue_key]
  endpoints: [rankIssues, getIssue, getFields, getPermissions, search]
  input:
    required: [issue_key]
    properties:
      issue_key: *item
      before:
        {
          $ref: "jira.yaml#/components/schemas/IssueKey",
          description: "Issue to go above; with each, keeps their order",
          x-item: issue,
        }
      after: { $ref: "jira.yaml#/components/schemas/IssueKey", description: Or issue to go below, x-item: issue }
