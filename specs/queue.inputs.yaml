# Inputs of the queue tools, which every tracker offers under its own names.
showQueue:
  properties: {}
executionLog:
  properties:
    operation_ids: { type: array, maxItems: 100, items: { type: string }, description: "Default: pending, then latest" }
    limit: { type: integer, minimum: 1, maximum: 100, description: Default 20 }
    offset: { type: integer, minimum: 0, description: A reply's `next` }
    expand: { type: boolean, description: List every row of a plan }
    wait_seconds: { type: integer, minimum: 0, maximum: 49, description: "Wait for outcomes, under 50" }
plan:
  required: [title, steps]
  properties:
    title: { type: string, maxLength: 200, description: What the plan is for }
    steps:
      type: array
      minItems: 1
      description: In order; up to 500 operations
      items:
        required: [tool]
        properties:
          tool: { type: string, description: Any write tool }
          arguments: { type: object, additionalProperties: true, description: "That tool's" }
          name: { type: string, description: Of a create; later steps give "@name" as its key or id }
          each: { type: array, items: { type: string }, description: Keys or ids to repeat the step on }
retract:
  required: [operation_ids]
  properties:
    operation_ids:
      &ids { type: array, minItems: 1, maxItems: 500, items: { type: string }, description: Operation or plan ids }
    reason: { type: string, maxLength: 2000, description: Shown to the user }
undo:
  required: [operation_ids]
  properties:
    operation_ids: *ids
