getBugDetail:
  description: Read a bug.
  access: read
  endpoints: [getBug]
  input:
    required: [bugId]
    properties:
      bugId: { $ref: "zentao.yaml#/components/schemas/BugId" }
showQueue:
  description: Open the approval page for the user.
  access: read
  builtin: showQueue
  input: { $ref: "queue.inputs.yaml#/showQueue" }
getExecutionLog:
  description: "Pending and finished writes: outcomes, created ids, reasons."
  access: read
  builtin: executionLog
  input: { $ref: "queue.inputs.yaml#/executionLog" }
