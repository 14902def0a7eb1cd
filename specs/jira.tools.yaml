jira_query_issue:
  description: Read an issue with its links, sub-tasks, files and newest comments.
  details: Custom fields appear by name. Empty fields are left out. Cut text says how to read on.
  access: read
  endpoints: [getIssue, getFields]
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
  endpoints: [search, getFields]
  input:
    required: [jql]
    properties:
      jql: { $ref: "jira.yaml#/components/schemas/Search/properties/jql" }
      fields: { $ref: "jira.yaml#/components/schemas/FieldNames", description: "Columns, by name or id" }
      start_at: *startAt
      max_results:
        { $ref: "jira.yaml#/components/schemas/Search/properties/maxResults", maximum: 1000, description: Default 20 }

jira_query_meta:
  description: Look up valid names and choices.
  details: |
    `fields` lists the edit screen of `issue_key`, or the create screen of `project_key` and `issue_type`, or with
    neither every field. `transitions` needs `issue_key`. `issue_types` and `sprints` need a project or an issue, and
    with one `users` lists only those who can be assigned.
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
    ]
  input:
    required: [kind]
    properties:
      kind:
        type: string
        enum: [projects, issue_types, fields, transitions, link_types, users, sprints]
        description: What to list
      issue_key: { $ref: "jira.yaml#/components/schemas/IssueKey", description: For transitions and editable fields }
      project_key: { $ref: "jira.yaml#/components/schemas/ProjectKey", description: "For types, sprints, assignees" }
      issue_type: { type: string, description: With project_key for create fields }
      query: { type: string, description: Filter by text }
      start_at: *startAt

jira_issue_create_append:
  description: Queue a new issue, sub-task or epic. Its key appears in the execution log.
  details: An epic's Epic Name defaults to its summary. `description_file` is read once, when the call is queued.
  access: write
  category: loose
  risk: medium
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
      issue_type: { type: string, description: Type name }
      summary: { $ref: "jira.yaml#/components/schemas/Summary" }
      description: { $ref: "jira.yaml#/components/schemas/WikiText" }
      description_file: { type: string, description: "Path of a UTF-8 file, instead" }
      priority: { type: string, description: Priority name }
      assignee: { type: string, description: "Login, e-mail, name or me" }
      parent_key: { $ref: "jira.yaml#/components/schemas/IssueKey", description: Parent of a sub-task }
      extra_fields:
        &values { $ref: "jira.yaml#/components/schemas/FieldValues", description: Field name or id to plain value }
      format: &format { type: string, enum: [wiki, markdown], description: Of text; default wiki }

jira_issue_clone_append:
  description: Queue a copy of an issue, linked to it.
  details: Copies the issue as it is when the call is queued. The card names any field that cannot be copied.
  access: write
  category: loose
  risk: medium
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
      issue_key: *issueKey
      summary: { $ref: "jira.yaml#/components/schemas/Summary", description: "Default: CLONE - and the title" }
      clone_subtasks: { type: boolean, description: Copy sub-tasks too }
      clone_attachments: { type: boolean, description: Copy files too }

jira_issue_move_append:
  description: Queue a request to move an issue. Jira's API cannot, so it ends failed, with a link for the user.
  access: write
  category: structure
  risk: high
  endpoints: [getIssue, getProject, getProjects]
  input:
    required: [issue_key, target_project_key]
    properties:
      issue_key: *issueKey
      target_project_key: { $ref: "jira.yaml#/components/schemas/ProjectKey" }
      target_issue_type: { type: string, description: Type name there }

jira_issue_type_change_append:
  description: Queue a change of issue type.
  details: Jira's API cannot turn a sub-task into a standard issue or back, or cross to another workflow.
  access: write
  category: structure
  risk: high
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
      issue_key: *issueKey
      target_issue_type: { type: string, description: Type name }
      fields_mapping: { $ref: "jira.yaml#/components/schemas/FieldValues", description: Field values for the new type }

jira_issue_transition_append:
  description: Queue a status change. It may follow another that is still pending.
  access: write
  category: workflow
  risk: medium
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
      issue_key: *issueKey
      transition_name: { type: string, description: "Name, id or target status" }
      comment: { $ref: "jira.yaml#/components/schemas/WikiText" }
      fields: { $ref: "jira.yaml#/components/schemas/FieldValues", description: "Screen fields, such as resolution" }
      format: *format

jira_field_update_append:
  description: Queue changes to any fields, assignee and sprint included.
  access: write
  category: fields
  risk: medium
  endpoints:
    &editing [
      editIssue,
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
      issue_key: *issueKey
      fields:
        { $ref: "jira.yaml#/components/schemas/FieldValues", description: Field name or id to plain value; replaces it }
      add: { $ref: "jira.yaml#/components/schemas/FieldValues", description: "List field to members, as {labels:[x]}" }
      remove: { $ref: "jira.yaml#/components/schemas/FieldValues", description: Like add }
      append: { $ref: "jira.yaml#/components/schemas/FieldValues", description: Text field to a paragraph to add }
      clear: { $ref: "jira.yaml#/components/schemas/FieldNames", description: Fields to empty }
      format: *format

jira_customfield_update_append:
  description: Queue changes to custom fields.
  access: write
  category: customFields
  risk: medium
  endpoints: *editing
  input:
    required: [issue_key, custom_fields]
    properties:
      issue_key: *issueKey
      custom_fields: *values
      format: *format

jira_attachment_add_append:
  description: Queue the upload of a local file, as it is now.
  access: write
  category: attachments
  risk: medium
  endpoints: [addAttachment, getIssue, getAttachmentRules, getPermissions]
  input:
    required: [issue_key, file_path]
    properties:
      issue_key: *issueKey
      file_path: { type: string, description: Absolute path }
      file_name: { type: string, maxLength: 255, description: Name in Jira }

jira_comment_add_append:
  description: Queue a comment.
  access: write
  category: comments
  risk: low
  endpoints: [addComment, getIssue, getComments, getPermissions, getProject, getProjects, getMyself]
  input:
    required: [issue_key, body]
    properties:
      issue_key: *issueKey
      body: { $ref: "jira.yaml#/components/schemas/WikiText" }
      visibility: { $ref: "jira.yaml#/components/schemas/Visibility", description: Restrict its readers }
      format: *format

jira_worklog_add_append:
  description: Queue a worklog.
  details: Days and weeks are Jira's working ones. A start with no offset is in the Jira account's time zone.
  access: write
  category: worklogs
  risk: low
  endpoints: [addWorklog, getIssue, getWorklogs, getPermissions, getConfiguration, getMyself]
  input:
    required: [issue_key, time_spent]
    properties:
      issue_key: *issueKey
      time_spent: { type: string, description: "Such as 45m, 1.5h, 1d 2h" }
      comment: { $ref: "jira.yaml#/components/schemas/WikiText" }
      started: { type: string, description: ISO time; default now }
      adjust_estimate:
        $ref: "jira.yaml#/components/schemas/EstimateAdjustment"
        description: Default auto lowers the remaining estimate
      format: *format

jira_issuelink_add_append:
  description: "Queue a link that reads: issue_key link_type target_issue_key."
  access: write
  category: loose
  risk: low
  endpoints: [addLink, getIssue, getLinkTypes, getPermissions]
  input:
    required: [issue_key, target_issue_key, link_type]
    properties:
      issue_key: *issueKey
      target_issue_key: *issueKey
      link_type: { type: string, description: "Such as blocks, is blocked by, Relates" }

jira_show_queue:
  description: Open the approval page for the user.
  access: read
  builtin: showQueue
  input: { $ref: "queue.inputs.yaml#/showQueue" }

jira_get_execution_log:
  description: "Pending and finished writes: outcomes, created keys, reasons."
  access: read
  builtin: executionLog
  endpoints: [getMyself]
  input: { $ref: "queue.inputs.yaml#/executionLog" }

jira_plan_append:
  description: Queue many writes as one plan for one review, all or none. Prefer it to separate calls.
  details: >-
    Each step passes the checks of its own tool. A faulty plan queues nothing, and lists every faulty step.
    A plan that is still pending is not queued twice.
  access: write
  builtin: plan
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
  endpoints: [getIssue]
  input: { $ref: "queue.inputs.yaml#/undo" }
