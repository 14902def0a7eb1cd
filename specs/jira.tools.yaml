jira_comment_add_append:
  description: Queue a comment.
  access: write
  category: comments
  risk: low
  endpoints: [addComment]
  input:
    required: [issue_key, body]
    properties:
      issue_key: { $ref: "jira.yaml#/components/schemas/IssueKey" }
      body: { type: string, description: Wiki markup }
jira_show_queue:
  description: Open the approval page for the user.
  access: read
  builtin: showQueue
  input: { $ref: "queue.inputs.yaml#/showQueue" }
jira_get_execution_log:
  description: "Pending and finished writes: outcomes, created keys, reasons."
  access: read
  builtin: executionLog
  input: { $ref: "queue.inputs.yaml#/executionLog" }
