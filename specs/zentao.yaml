openapi: 3.1.0
info:
  title: ZenTao, as ticketgate calls it
  version: "1"
paths:
  /api.php/v1/bugs/{id}:
    get:
      operationId: getBug
      parameters:
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/BugId" } }
      responses:
        "200":
          description: The bug.
          content: { application/json: { schema: { type: object, properties: { id: { type: integer } } } } }
components:
  schemas:
    BugId: { type: integer, minimum: 1, description: Bug id }
