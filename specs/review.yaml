openapi: 3.1.0
info:
  title: ticketgate review API
  version: "1"
  description: >-
    What the review page calls, on 127.0.0.1 only. Every call but `openSession` needs the session cookie and the
    `X-CSRF-Token` header. A stale revision or digest gives 409 and changes nothing.
paths:
  /api/session:
    post:
      operationId: openSession
      summary: Trade the link's one-time token for a session.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SessionRequest" } } }
      responses:
        "200":
          description: Sets the session cookie.
          content:
            application/json:
              schema:
                type: object
                required: [csrf]
                properties:
                  csrf: { type: string }
                  command:
                    { type: string, description: "Opens the same queue from a terminal, once this server is gone." }
        default: { $ref: "#/components/responses/Problem" }
  /api/attention:
    get:
      operationId: awaitAttention
      summary: Answers when an agent shows the queue, or after 50 seconds. While a page keeps asking, no other is opened.
      responses:
        "200":
          description: Whether an agent did.
          content:
            application/json:
              schema: { type: object, required: [called], properties: { called: { type: boolean } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/state:
    get:
      operationId: getState
      summary: Everything unfinished, in display order.
      parameters:
        - { name: If-None-Match, in: header, schema: { type: string } }
      responses:
        "200":
          description: The state, with an ETag.
          content: { application/json: { schema: { $ref: "#/components/schemas/ReviewState" } } }
        "304": { description: Nothing changed. }
        default: { $ref: "#/components/responses/Problem" }
  /api/overview:
    get:
      operationId: getOverview
      summary: The order of everything unfinished, with the cards that have changed. It stays small for a long queue.
      parameters:
        - {
            name: since,
            in: query,
            description: "The last reply's `cursor`. Without it, every card.",
            schema: { type: integer },
          }
        - { name: If-None-Match, in: header, schema: { type: string } }
      responses:
        "200":
          description: The overview, with an ETag.
          content: { application/json: { schema: { $ref: "#/components/schemas/Overview" } } }
        "304": { description: Nothing changed. }
        default: { $ref: "#/components/responses/Problem" }
  /api/operations/{id}:
    get:
      operationId: getOperation
      summary: One operation in any state, with its exact requests and its events.
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The operation.
          content: { application/json: { schema: { $ref: "#/components/schemas/OperationDetail" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/operations/{id}/files/{sha256}:
    get:
      operationId: getFile
      summary: The frozen bytes of one of an operation's files.
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
        - { name: sha256, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: Always a download, never a document.
          content: { application/octet-stream: { schema: { type: string, format: binary } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/queue/submit:
    post:
      operationId: submit
      summary: Approve operations, all or none. They run in display order. 409 without what they build on, or if one is retracted or outdated.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SubmitRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Changed" }
        default: { $ref: "#/components/responses/Problem" }
  /api/queue/cancel:
    post:
      operationId: cancel
      summary: Cancel queued operations. What builds on them is planned again, or cancelled too. The agent can read the reason.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/CancelRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Changed" }
        default: { $ref: "#/components/responses/Problem" }
  /api/queue/reorder:
    post:
      operationId: reorder
      summary: Move one queued operation. 409 if it would stand before what it builds on, or after what builds on it.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ReorderRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Changed" }
        default: { $ref: "#/components/responses/Problem" }
  /api/queue/edit:
    post:
      operationId: edit
      summary: Plan a queued operation again with other text or choices, and then whatever builds on it.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/EditRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Changed" }
        default: { $ref: "#/components/responses/Problem" }
  /api/queue/preview:
    post:
      operationId: preview
      summary: What a cancel or an edit would do to other queued operations, or planning again to held ones. It changes nothing.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PreviewRequest" } } }
      responses:
        "200":
          description: What would follow.
          content: { application/json: { schema: { $ref: "#/components/schemas/Consequences" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/queue/restore:
    post:
      operationId: restore
      summary: Make retracted operations pending again. To dismiss one, cancel it.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/RestoreRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Changed" }
        default: { $ref: "#/components/responses/Problem" }
  /api/undo:
    post:
      operationId: undo
      summary: Queue the inverse of finished operations or plans, last first.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/UndoRequest" } } }
      responses:
        "200":
          description: What was queued, and what has no inverse. If nothing has one, it is refused.
          content: { application/json: { schema: { $ref: "#/components/schemas/Undone" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/execution/indeterminate/check:
    post:
      operationId: checkEvidence
      summary: Look in the tracker again for a step whose outcome is unknown.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/CheckRequest" } } }
      responses:
        "200":
          description: What it shows now.
          content: { application/json: { schema: { $ref: "#/components/schemas/Evidence" } } }
        default: { $ref: "#/components/responses/Problem" }
  /api/execution/indeterminate/resolve:
    post:
      operationId: resolveIndeterminate
      summary: Say what became of a step whose outcome is unknown.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/VerdictRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Changed" }
        default: { $ref: "#/components/responses/Problem" }
  /api/execution/held/resolve:
    post:
      operationId: resolveHeld
      summary: Resume, plan again or abandon held operations, all or none.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/HeldRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Changed" }
        default: { $ref: "#/components/responses/Problem" }
  /api/execution-history:
    get:
      operationId: getHistory
      summary: Finished operations, newest first.
      parameters:
        - { name: from, in: query, description: "Finished at or after this UTC time or day.", schema: { type: string } }
        - {
            name: to,
            in: query,
            description: "Finished by this UTC time, or on or before this day.",
            schema: { type: string },
          }
        - { name: page, in: query, schema: { type: integer, minimum: 1 } }
        - { name: pageSize, in: query, schema: { type: integer, minimum: 1, maximum: 200 } }
        - { name: state, in: query, schema: { type: string, enum: [success, failed, cancelled, abandoned] } }
        - { name: tracker, in: query, schema: { type: string } }
        - { name: text, in: query, description: "Part of an id, key, title, text or reason.", schema: { type: string } }
      responses:
        "200":
          description: One page.
          content: { application/json: { schema: { $ref: "#/components/schemas/HistoryPage" } } }
        default: { $ref: "#/components/responses/Problem" }
components:
  responses:
    Changed:
      description: Done.
      content:
        application/json:
          schema:
            type: object
            required: [revisions]
            properties: { revisions: { $ref: "#/components/schemas/Revisions" } }
    Problem:
      description: 400 bad input, 401 no session, 403 refused, 404 unknown, 409 stale, 502 tracker, 503 storage.
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error: { type: string, description: In English. }
              note: { $ref: "#/components/schemas/Note" }
  schemas:
    Note:
      description: A sentence as a code and values, so that each reader words it in their own language.
      type: object
      required: [code]
      properties:
        code: { type: string }
        values:
          type: object
          additionalProperties:
            oneOf:
              - type: [string, number]
              - $ref: "#/components/schemas/Note"
              - type: array
                items: { oneOf: [{ type: string }, { $ref: "#/components/schemas/Note" }] }
        link: { type: string, description: A page on the tracker that goes with the sentence. }
    State:
      type: string
      enum: [queued, staged, executing, held, indeterminate, success, failed, cancelled, abandoned]
    Risk: { type: string, enum: [low, medium, high] }
    Category:
      description: The first six sort within a group. `loose` and `structure` (a move or type change) stand alone.
      type: string
      enum: [fields, customFields, workflow, attachments, comments, worklogs, loose, structure]
    Connection:
      type: object
      required: [tracker, baseUrl, account]
      properties:
        tracker: { type: string }
        baseUrl: { type: string }
        account: { type: string }
    Target:
      type: object
      required: [kind, id, key, title, url, scope]
      properties:
        kind: { type: string, description: "`issue`, `bug`, `task` or `story`; for a create, `project` or `product`." }
        id: { type: string, description: "The numeric id, which outlives a move." }
        key: { type: string, description: "What people call it: `PROJ-12`, `#890`." }
        title: { type: string }
        url: { type: string }
        scope: { type: string, description: Its project's key or its product's id. }
        partOf: { type: string, description: "For a comment or worklog, the kind and id of its item: `issue 10001`." }
        container: { type: boolean, description: "A place to create in, so operations on it are unrelated." }
        createdBy:
          {
            type: string,
            description: "The operation that creates it. Until that has run, `key` is its title in quotes.",
          }
    FieldValue:
      description: A field as a person reads it. Null is empty.
      oneOf: [{ type: [string, "null"] }, { type: array, items: { type: string } }]
    Change:
      type: object
      required: [field, label, before, after]
      properties:
        field: { type: string }
        label: { type: string, description: "Shown unless the messages have `<tracker>.field.<field>`." }
        before: { $ref: "#/components/schemas/FieldValue" }
        after: { $ref: "#/components/schemas/FieldValue" }
        members:
          type: boolean
          description: Only some members of a list change. `before` holds those removed, and `after` those added.
        cut:
          type: object
          description: On an `abridged` card, the SHA-256 of each whole value that is cut short, to compare them by.
          properties: { before: { type: string }, after: { type: string } }
    Drift:
      type: object
      required: [field, label, was, now]
      properties:
        field: { type: string }
        label: { type: string }
        was: { $ref: "#/components/schemas/FieldValue" }
        now: { $ref: "#/components/schemas/FieldValue" }
        proposed: { $ref: "#/components/schemas/FieldValue" }
    FrozenFile:
      type: object
      required: [sha256, name, size, mediaType]
      properties:
        sha256: { type: string }
        name: { type: string }
        size: { type: integer }
        mediaType:
          {
            type: string,
            description: "From the bytes: a raster `image/*`, `text/plain` or `application/octet-stream`.",
          }
        givenPath: { type: string, description: "As the agent wrote it. Absent for bytes copied from the tracker." }
        sourcePath: { type: string, description: The real path that was read. }
    Created:
      type: object
      required: [id, key, url]
      properties:
        id: { type: string }
        key: { type: string }
        url: { type: string }
        name: { type: string, description: "What people call it, where that is more than its key." }
    PlanMembership:
      type: object
      required: [id, title]
      properties:
        id: { type: string }
        title:
          {
            type: string,
            description: "The agent's words. For an undo, those of the plan that it takes back, or none.",
          }
        name: { type: string, description: "What other steps call this one, after an `@`." }
    Retraction:
      description: Why a queued operation no longer counts as pending.
      type: object
      required: [at]
      properties:
        at: { type: string, format: date-time }
        reason: { type: string, description: The agent's words. }
        with: { type: string, description: The retracted operation that this one builds on. }
        cause:
          $ref: "#/components/schemas/Note"
          description: Set when no agent retracted it, but it can no longer be planned.
    Evidence:
      type: object
      required: [suggested, notes]
      properties:
        suggested: { type: string, enum: [applied, not_applied, unknown] }
        notes: { type: array, items: { $ref: "#/components/schemas/Note" } }
        createdKey: { type: string }
        hasSigns: { type: boolean, description: "Something of it exists, or may. Sending it again could double it." }
        checkedAt: { type: string, format: date-time }
    StepView:
      type: object
      required: [label, status]
      properties:
        label: { $ref: "#/components/schemas/Note" }
        status: { type: string, enum: [waiting, sending, acknowledged, applied, skipped, failed] }
        creates: { type: boolean, description: "The verdict `applied` needs a `createdKey`." }
        created: { $ref: "#/components/schemas/Created" }
        notes: { type: array, items: { $ref: "#/components/schemas/Note" } }
        sideEffects:
          description: What else the read-back saw change.
          type: array
          items: { $ref: "#/components/schemas/Change" }
    Card:
      type: object
      required:
        [
          id,
          digest,
          state,
          tool,
          category,
          risk,
          riskReasons,
          connection,
          target,
          summary,
          changes,
          notes,
          files,
          steps,
          buildsOn,
          createdAt,
        ]
      properties:
        id: { type: string }
        digest: { type: string }
        state: { $ref: "#/components/schemas/State" }
        tool: { type: string }
        category: { $ref: "#/components/schemas/Category" }
        risk: { $ref: "#/components/schemas/Risk" }
        riskReasons: { type: array, items: { $ref: "#/components/schemas/Note" } }
        connection: { $ref: "#/components/schemas/Connection" }
        target: { $ref: "#/components/schemas/Target" }
        summary: { $ref: "#/components/schemas/Note" }
        changes: { type: array, items: { $ref: "#/components/schemas/Change" } }
        notes:
          description: Known side effects and warnings.
          type: array
          items: { $ref: "#/components/schemas/Note" }
        files: { type: array, items: { $ref: "#/components/schemas/FrozenFile" } }
        steps: { type: array, items: { $ref: "#/components/schemas/StepView" } }
        buildsOn:
          description: The operations on whose results it was planned. Some may have finished since.
          type: array
          items: { type: string }
        plan: { $ref: "#/components/schemas/PlanMembership" }
        makes:
          description: The item that it creates.
          type: object
          required: [kind, title]
          properties: { kind: { type: string }, title: { type: string } }
        abridged:
          type: boolean
          description: In an overview, its long values are cut short. Load the operation before showing it for approval.
        undoes: { type: string, description: The finished operation that it takes back. }
        retracted: { $ref: "#/components/schemas/Retraction" }
        changed: { type: boolean, description: "Queued only. It was planned again, so it must be read again." }
        edited: { type: boolean, description: A person has changed its arguments. }
        outdated:
          type: boolean
          description: What it builds on has changed. It cannot be approved or resumed until it is planned again.
        partly: { type: boolean, description: "It failed, but something of it is in the tracker." }
        client: { type: string, description: "The MCP client that asked, by its own account." }
        createdAt: { type: string, format: date-time }
        finishedAt: { type: string, format: date-time }
        group:
          { type: string, description: "Queued only. Neighbours that share it form a group; a loose item has none." }
        detached: { type: boolean, description: Queued only. A person pulled it out of its group. }
        awaitsSignIn: { type: boolean, description: Staged only. This server cannot send it; another must. }
        reason: { $ref: "#/components/schemas/Note" }
        heldBehind: { type: string, description: The operation whose trouble holds this one. }
        waitsFor:
          { type: string, description: "The operation just ahead of it, which may itself be held behind another." }
        heldFor:
          description: "`target`: it follows a change to its own item, or builds on one. `site`: nothing gets through."
          type: string
          enum: [target, site]
        drift:
          description: Present when a field changed since queuing. It cannot be resumed, only planned again.
          type: array
          items: { $ref: "#/components/schemas/Drift" }
        evidence: { $ref: "#/components/schemas/Evidence" }
    OperationDetail:
      allOf:
        - $ref: "#/components/schemas/Card"
        - type: object
          required: [arguments, editable, requests, events]
          properties:
            arguments: { type: object, additionalProperties: true }
            editable:
              description: What a person may change. Empty unless it is queued and none of it has been sent.
              type: array
              items: { $ref: "#/components/schemas/Editable" }
            requests:
              description: One for each step, without credentials.
              type: array
              items:
                type: object
                required: [method, url]
                properties:
                  method: { type: string }
                  url: { type: string }
                  body: {}
                  form: { type: object, additionalProperties: { type: string } }
                  upload: { type: object, additionalProperties: { type: string } }
                  references:
                    description: Values filled in when the step runs.
                    type: array
                    items: { type: object, additionalProperties: true }
            events:
              type: array
              items:
                type: object
                required: [at, state]
                properties:
                  at: { type: string, format: date-time }
                  state: { $ref: "#/components/schemas/State" }
                  reason: { $ref: "#/components/schemas/Note" }
                  arguments:
                    description: In an edited operation, the version that this event brought. The first is the agent's.
                    type: object
                    additionalProperties: true
    Editable:
      type: object
      required: [path, type]
      properties:
        path: { type: array, items: { type: string }, description: Leads to it from the root of the arguments. }
        type: { type: string, description: "Its JSON type, such as `string`, `integer`, `boolean` or `array`." }
        value: { description: Absent for an optional argument that was not given. }
        choices: { type: array, items: { type: string } }
    Consequences:
      type: object
      required: [changed, cancelled]
      properties:
        changed: { type: array, items: { type: string }, description: The operations that would be planned again. }
        cancelled:
          description: "Those that cannot stand alone or, if held, be planned again."
          type: array
          items: { $ref: "#/components/schemas/Exception" }
    Undone:
      type: object
      required: [revisions, queued, left]
      properties:
        revisions: { $ref: "#/components/schemas/Revisions" }
        queued: { type: array, items: { type: string } }
        left: { type: array, items: { $ref: "#/components/schemas/Exception" } }
    Exception:
      type: object
      required: [id, reason]
      properties:
        id: { type: string }
        reason: { $ref: "#/components/schemas/Note" }
    Revisions:
      type: object
      required: [queue, execution, history]
      properties:
        queue: { type: integer }
        execution: { type: integer }
        history: { type: integer }
    ReviewState:
      type: object
      required: [revisions, queue, execution]
      properties:
        revisions: { $ref: "#/components/schemas/Revisions" }
        queue: { type: array, items: { $ref: "#/components/schemas/Card" } }
        execution:
          description: Indeterminate, then held, then executing and staged work.
          type: array
          items: { $ref: "#/components/schemas/Card" }
    Overview:
      type: object
      required: [revisions, cursor, queue, execution, cards]
      properties:
        revisions: { $ref: "#/components/schemas/Revisions" }
        cursor: { type: integer }
        queue: { type: array, items: { $ref: "#/components/schemas/Place" } }
        execution: { type: array, items: { $ref: "#/components/schemas/Place" } }
        cards: { type: array, items: { $ref: "#/components/schemas/Card" } }
    Place:
      description: An id, with the parts of its card that hang on the rest of its list. Lay them over the card.
      type: object
      required: [id]
      properties:
        id: { type: string }
        group: { type: string }
        detached: { type: boolean }
        awaitsSignIn: { type: boolean }
        reason: { $ref: "#/components/schemas/Note" }
    HistoryPage:
      type: object
      required: [items, total]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Card" } }
        total: { type: integer }
    SessionRequest:
      type: object
      required: [token]
      properties: { token: { type: string } }
    SubmitRequest:
      type: object
      required: [revision, operations]
      properties:
        revision: { type: integer }
        operations:
          type: array
          minItems: 1
          items:
            type: object
            required: [id, digest]
            properties: { id: { type: string }, digest: { type: string } }
        confirmHighRisk: { type: array, items: { type: string } }
    CancelRequest:
      type: object
      required: [revision, ids]
      properties:
        revision: { type: integer }
        ids: { type: array, minItems: 1, items: { type: string } }
        reason: { type: string, maxLength: 2000 }
    ReorderRequest:
      type: object
      required: [revision, id, after]
      properties:
        revision: { type: integer }
        id: { type: string }
        after:
          description: Null is first in its group or, for a loose item, in the queue. A loose item lands after a whole group.
          type: [string, "null"]
        detach: { type: boolean, description: True pulls it out of its group; false puts it back in automatic order. }
    EditRequest:
      type: object
      required: [revision, id, arguments]
      properties:
        revision: { type: integer }
        id: { type: string }
        arguments: &changedArguments
          description: Only those that change, each whole. Null takes an optional one away.
          type: object
          additionalProperties: true
    PreviewRequest:
      type: object
      required: [ids]
      properties:
        ids:
          {
            type: array,
            minItems: 1,
            items: { type: string },
            description: "To cancel; with `arguments`, the one to edit; if they are held, to plan again.",
          }
        arguments: *changedArguments
    RestoreRequest:
      type: object
      required: [revision, ids]
      properties:
        revision: { type: integer }
        ids: { type: array, minItems: 1, items: { type: string } }
    UndoRequest:
      type: object
      required: [ids]
      properties:
        ids: { type: array, minItems: 1, maxItems: 500, items: { type: string }, description: Of operations or plans. }
    CheckRequest:
      type: object
      required: [id]
      properties: { id: { type: string } }
    VerdictRequest:
      type: object
      required: [revision, id, verdict]
      properties:
        revision: { type: integer }
        id: { type: string }
        verdict: { type: string, enum: [applied, not_applied, abandon] }
        createdKey: { type: string }
    HeldRequest:
      type: object
      required: [revision, ids, action]
      properties:
        revision: { type: integer }
        ids: { type: array, minItems: 1, items: { type: string } }
        action: { type: string, enum: [resume, requeue, abandon] }
