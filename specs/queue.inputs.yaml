# Inputs of the two queue tools, which every tracker offers under its own names.
showQueue:
  properties: {}
executionLog:
  properties:
    operation_ids: { type: array, maxItems: 100, items: { type: string }, description: "Default: pending, then latest" }
    limit: { type: integer, minimum: 1, maximum: 100, description: Default 20 }
    offset: { type: integer, minimum: 0, description: A reply's `next` }
    wait_seconds: { type: integer, minimum: 0, maximum: 49, description: "Wait for outcomes, under 50" }
