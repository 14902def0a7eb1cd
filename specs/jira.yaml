openapi: 3.1.0
info:
  title: Jira Server and Data Center, as ticketgate calls it
  version: "1"
paths:
  /rest/api/2/issue/{issueIdOrKey}/comment:
    post:
      operationId: addComment
      parameters:
        - { name: issueIdOrKey, in: path, required: true, schema: { type: string } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [body], properties: { body: { type: string } } }
      responses:
        "201":
          description: The comment.
          content: { application/json: { schema: { type: object, properties: { id: { type: string } } } } }
components:
  schemas:
    IssueKey: { type: string, description: Issue key, x-normalise: issueKey }
