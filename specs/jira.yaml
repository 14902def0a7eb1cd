openapi: 3.1.0
info:
  title: Jira Server and Data Center, as ticketgate calls it
  description: Only the endpoints and properties that are used. Replies are typed as real servers send them.
  version: "1"
paths:
  /rest/api/2/myself:
    get:
      operationId: getMyself
      parameters:
        - {
            name: expand,
            in: query,
            schema: { type: string },
            x-undocumented: The reply itself offers `groups` to expand.,
          }
      responses:
        "200":
          description: The signed-in user. The only sure test of credentials.
          content: { application/json: { schema: { $ref: "#/components/schemas/User" } } }
  /rest/api/2/serverInfo:
    get:
      operationId: getServerInfo
      responses:
        "200":
          description: The server's clock, among other things.
          content: { application/json: { schema: { type: object, properties: { serverTime: { type: string } } } } }
  /rest/api/2/configuration:
    get:
      operationId: getConfiguration
      responses:
        "200":
          description: Site-wide switches, and the length of a working day.
          content: { application/json: { schema: { $ref: "#/components/schemas/Configuration" } } }
  /rest/api/2/mypermissions:
    get:
      operationId: getPermissions
      parameters:
        - { name: issueKey, in: query, schema: { type: string } }
        - { name: projectKey, in: query, schema: { type: string } }
      responses:
        "200":
          description: What the user may do, by permission key.
          content: { application/json: { schema: { $ref: "#/components/schemas/Permissions" } } }
  /rest/api/2/field:
    get:
      operationId: getFields
      responses:
        "200":
          description: Every field of the site.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Field" } } } }
  /rest/api/2/resolution:
    get:
      operationId: getResolutions
      responses:
        "200":
          description: Every resolution.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Option" } } } }
  /rest/api/2/user:
    get:
      operationId: getUser
      parameters:
        - { name: username, in: query, schema: { type: string } }
        - { name: key, in: query, schema: { type: string } }
      responses:
        "200":
          description: One user. Needs no right to browse users.
          content: { application/json: { schema: { $ref: "#/components/schemas/User" } } }
  /rest/api/2/user/search:
    get:
      operationId: searchUsers
      parameters:
        - { name: username, in: query, schema: { type: string } }
        - { $ref: "#/components/parameters/maxResults" }
      responses:
        "200":
          description: Active users whose login, name or address starts so.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/User" } } } }
  /rest/api/2/user/assignable/search:
    get:
      operationId: searchAssignable
      parameters:
        - { name: username, in: query, schema: { type: string } }
        - { name: project, in: query, schema: { type: string } }
        - { name: issueKey, in: query, schema: { type: string } }
        - { $ref: "#/components/parameters/maxResults" }
      responses:
        "200":
          description: Those of them who can be assigned there.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/User" } } } }
  /rest/api/2/project:
    get:
      operationId: getProjects
      responses:
        "200":
          description: Every visible project.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Project" } } } }
  /rest/api/2/project/{project}:
    get:
      operationId: getProject
      parameters:
        - { $ref: "#/components/parameters/project" }
      responses:
        "200":
          description: The project. A former key finds it too.
          content: { application/json: { schema: { $ref: "#/components/schemas/Project" } } }
  /rest/api/2/project/{project}/statuses:
    get:
      operationId: getStatuses
      parameters:
        - { $ref: "#/components/parameters/project" }
      responses:
        "200":
          description: Each issue type with the statuses of its workflow.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/IssueType" } } } }
  /rest/api/2/project/{project}/versions:
    get:
      operationId: getVersions
      parameters:
        - { $ref: "#/components/parameters/project" }
      responses:
        "200":
          description: The project's versions, in its own order.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Version" } } } }
  /rest/api/2/project/{project}/components:
    get:
      operationId: getComponents
      parameters:
        - { $ref: "#/components/parameters/project" }
      responses:
        "200":
          description: The project's components.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Component" } } } }
  /rest/api/2/issue/createmeta/{project}/issuetypes/{type}:
    get:
      operationId: getCreateFields
      parameters:
        - { $ref: "#/components/parameters/project" }
        - { name: type, in: path, required: true, schema: { type: string } }
        - { $ref: "#/components/parameters/startAt" }
        - { $ref: "#/components/parameters/maxResults" }
      responses:
        "200":
          description: One type's create screen. From Jira 8.4.
          content: { application/json: { schema: { $ref: "#/components/schemas/ScreenPage" } } }
  /rest/api/2/issue/createmeta:
    get:
      operationId: getOldCreateMeta
      x-undocumented: Removed in Jira 9, and the only route before 8.4.
      parameters:
        - { name: projectKeys, in: query, schema: { type: string } }
        - { name: issuetypeIds, in: query, schema: { type: string } }
        - { name: expand, in: query, schema: { type: string } }
      responses:
        "200":
          description: Types and create screens in one.
          content: { application/json: { schema: { $ref: "#/components/schemas/OldCreateMeta" } } }
  /rest/api/2/search:
    post:
      operationId: search
      x-effect: read
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Search" } } }
      responses:
        "200":
          description: One page of issues.
          content: { application/json: { schema: { $ref: "#/components/schemas/SearchPage" } } }
  /rest/api/2/issue:
    post:
      operationId: createIssue
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/IssueEdit" } } }
      responses:
        "201":
          description: The new issue, without its fields.
          content: { application/json: { schema: { $ref: "#/components/schemas/Made" } } }
  /rest/api/2/issue/{issue}:
    get:
      operationId: getIssue
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { name: fields, in: query, schema: { type: string } }
        - { name: expand, in: query, schema: { type: string } }
      responses:
        "200":
          description: The issue, under its present key.
          content: { application/json: { schema: { $ref: "#/components/schemas/Issue" } } }
    put:
      operationId: editIssue
      parameters:
        - { $ref: "#/components/parameters/issue" }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/IssueEdit" } } }
      responses:
        "204":
          description: Accepted, though a field may have been ignored.
  /rest/api/2/issue/{issue}/editmeta:
    get:
      operationId: getEditScreen
      parameters:
        - { $ref: "#/components/parameters/issue" }
      responses:
        "200":
          description: The fields that can be edited now.
          content:
            application/json:
              schema: { type: object, properties: { fields: { $ref: "#/components/schemas/Screen" } } }
  /rest/api/2/issue/{issue}/assignee:
    put:
      operationId: assignIssue
      parameters:
        - { $ref: "#/components/parameters/issue" }
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [name], properties: { name: { type: [string, "null"] } } }
      responses:
        "204":
          description: Assigned. No screen is needed.
  /rest/api/2/issue/{issue}/transitions:
    get:
      operationId: getTransitions
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { name: expand, in: query, schema: { type: string }, x-undocumented: Named only in the description. }
      responses:
        "200":
          description: The transitions that are available now.
          content:
            application/json:
              schema:
                {
                  type: object,
                  properties: { transitions: { type: array, items: { $ref: "#/components/schemas/Transition" } } },
                }
    post:
      operationId: transitionIssue
      parameters:
        - { $ref: "#/components/parameters/issue" }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/IssueEdit" } } }
      responses:
        "204":
          description: Done, though a comment may have been dropped.
  /rest/api/2/issue/{issue}/comment:
    get:
      operationId: getComments
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { $ref: "#/components/parameters/startAt" }
        - { $ref: "#/components/parameters/maxResults" }
        - { name: orderBy, in: query, schema: { type: string } }
        - { name: expand, in: query, schema: { type: string } }
      responses:
        "200":
          description: One page of comments.
          content: { application/json: { schema: { $ref: "#/components/schemas/CommentPage" } } }
    post:
      operationId: addComment
      parameters:
        - { $ref: "#/components/parameters/issue" }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/NewComment" } } }
      responses:
        "201":
          description: The new comment.
          content: { application/json: { schema: { $ref: "#/components/schemas/Made" } } }
  /rest/api/2/issue/{issue}/comment/{id}:
    get:
      operationId: getComment
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { $ref: "#/components/parameters/id" }
        - { name: expand, in: query, schema: { type: string } }
      responses:
        "200":
          description: One comment.
          content: { application/json: { schema: { $ref: "#/components/schemas/Comment" } } }
    put:
      operationId: editComment
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { $ref: "#/components/parameters/id" }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/NewComment" } } }
      responses:
        "200":
          description: The comment as it is now.
  /rest/api/2/issue/{issue}/worklog/{id}:
    put:
      operationId: editWorklog
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { $ref: "#/components/parameters/id" }
        - { name: adjustEstimate, in: query, schema: { $ref: "#/components/schemas/EstimateAdjustment" } }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/WorklogEdit" } } }
      responses:
        "200":
          description: The worklog as it is now. What was not sent stays.
  /rest/api/2/issue/{issue}/worklog:
    get:
      operationId: getWorklogs
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { name: startAt, in: query, schema: { type: integer }, x-undocumented: Some 9.x servers page this list. }
      responses:
        "200":
          description: The worklogs, oldest first.
          content: { application/json: { schema: { $ref: "#/components/schemas/WorklogPage" } } }
    post:
      operationId: addWorklog
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { name: adjustEstimate, in: query, schema: { $ref: "#/components/schemas/EstimateAdjustment" } }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/NewWorklog" } } }
      responses:
        "201":
          description: The new worklog.
          content: { application/json: { schema: { $ref: "#/components/schemas/Made" } } }
  /rest/api/2/issue/{issue}/remotelink:
    get:
      operationId: getWebLinks
      parameters:
        - { $ref: "#/components/parameters/issue" }
      responses:
        "200":
          description: The issue's links to other sites.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/WebLink" } } } }
    post:
      operationId: addWebLink
      parameters:
        - { $ref: "#/components/parameters/issue" }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/NewWebLink" } } }
      responses:
        "200":
          description: The id of the new link.
  /rest/api/2/issue/{issue}/watchers:
    post:
      operationId: addWatcher
      parameters:
        - { $ref: "#/components/parameters/issue" }
        - { name: userName, in: query, schema: { type: string } }
      requestBody:
        content: { application/json: { schema: { type: string, description: A login. } } }
      responses:
        "204":
          description: Added, or watching already.
    get:
      operationId: getWatchers
      parameters:
        - { $ref: "#/components/parameters/issue" }
      responses:
        "200":
          description: How many watch the issue, and who, if the account may see that.
          content: { application/json: { schema: { $ref: "#/components/schemas/Watchers" } } }
  /rest/api/2/issue/{issue}/attachments:
    post:
      operationId: addAttachment
      parameters:
        - { $ref: "#/components/parameters/issue" }
      requestBody:
        content:
          multipart/form-data:
            schema: { type: object, properties: { file: { type: string, format: binary } } }
      responses:
        "200":
          description: The new attachment, in a list.
          content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Made" } } } }
  /rest/api/2/attachment/meta:
    get:
      operationId: getAttachmentRules
      responses:
        "200":
          description: Whether files are taken, and up to how many bytes.
          content:
            application/json:
              schema: { type: object, properties: { enabled: { type: boolean }, uploadLimit: { type: integer } } }
  /secure/attachment/{id}/{name}:
    get:
      operationId: downloadAttachment
      x-undocumented: Downloads are outside the REST API.
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
        - { name: name, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The file's bytes.
  /rest/api/2/issueLinkType:
    get:
      operationId: getLinkTypes
      responses:
        "200":
          description: Every link type.
          content:
            application/json:
              schema:
                {
                  type: object,
                  properties: { issueLinkTypes: { type: array, items: { $ref: "#/components/schemas/LinkType" } } },
                }
  /rest/api/2/issueLink:
    post:
      operationId: addLink
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/NewLink" } } }
      responses:
        "201":
          description: Linked. The reply is empty.
  /rest/api/2/version:
    post:
      operationId: createVersion
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/VersionEdit" } } }
      responses:
        "201":
          description: The new version.
          content: { application/json: { schema: { $ref: "#/components/schemas/Made" } } }
  /rest/api/2/version/{id}:
    put:
      operationId: editVersion
      parameters:
        - { $ref: "#/components/parameters/id" }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/VersionEdit" } } }
      responses:
        "200":
          description: Changed.
  /rest/api/2/version/{id}/unresolvedIssueCount:
    get:
      operationId: countUnresolved
      parameters:
        - { $ref: "#/components/parameters/id" }
      responses:
        "200":
          description: How many issues with this fix version are unresolved.
          content:
            { application/json: { schema: { type: object, properties: { issuesUnresolvedCount: { type: integer } } } } }
  /rest/agile/1.0/issue/rank:
    put:
      operationId: rankIssues
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/Ranking" } } }
      responses:
        "204":
          description: Ranked. A 207 lists the issues that were not.
  /rest/agile/1.0/board:
    get:
      operationId: getBoards
      parameters:
        - { name: projectKeyOrId, in: query, schema: { type: string } }
        - { name: type, in: query, schema: { type: string } }
        - { $ref: "#/components/parameters/startAt" }
        - { $ref: "#/components/parameters/maxResults" }
      responses:
        "200":
          description: A project's boards.
          content: { application/json: { schema: { $ref: "#/components/schemas/AgilePage" } } }
  /rest/agile/1.0/board/{board}/sprint:
    get:
      operationId: getSprints
      parameters:
        - { $ref: "#/components/parameters/board" }
        - { name: state, in: query, schema: { type: string } }
        - { $ref: "#/components/parameters/startAt" }
        - { $ref: "#/components/parameters/maxResults" }
      responses:
        "200":
          description: A board's sprints.
          content: { application/json: { schema: { $ref: "#/components/schemas/AgilePage" } } }
  /rest/agile/1.0/board/{board}/project:
    get:
      operationId: getBoardProjects
      parameters:
        - { $ref: "#/components/parameters/board" }
        - { $ref: "#/components/parameters/startAt" }
        - { $ref: "#/components/parameters/maxResults" }
      responses:
        "200":
          description: The projects that the board's filter confines it to.
          content: { application/json: { schema: { $ref: "#/components/schemas/ProjectPage" } } }
  /rest/agile/1.0/board/{board}/configuration:
    get:
      operationId: getBoardColumns
      parameters:
        - { $ref: "#/components/parameters/board" }
      responses:
        "200":
          description: Its columns, among other things.
          content: { application/json: { schema: { $ref: "#/components/schemas/BoardConfiguration" } } }
  /rest/agile/1.0/sprint:
    post:
      operationId: createSprint
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/SprintEdit" } } }
      responses:
        "201":
          description: The new, future sprint.
          content: { application/json: { schema: { $ref: "#/components/schemas/Sprint" } } }
  /rest/agile/1.0/sprint/{sprint}:
    get:
      operationId: getSprint
      parameters:
        - { $ref: "#/components/parameters/sprint" }
      responses:
        "200":
          description: One sprint.
          content: { application/json: { schema: { $ref: "#/components/schemas/Sprint" } } }
    post:
      operationId: editSprint
      parameters:
        - { $ref: "#/components/parameters/sprint" }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/SprintEdit" } } }
      responses:
        "200":
          description: Changed. Unlike a PUT, it keeps what was not sent.
  /rest/agile/1.0/sprint/{sprint}/issue:
    get:
      operationId: getSprintIssues
      parameters:
        - { $ref: "#/components/parameters/sprint" }
        - { name: fields, in: query, schema: { type: string } }
        - { $ref: "#/components/parameters/startAt" }
        - { $ref: "#/components/parameters/maxResults" }
      responses:
        "200":
          description: One page of the sprint's issues.
          content: { application/json: { schema: { $ref: "#/components/schemas/SearchPage" } } }
    post:
      operationId: putInSprint
      parameters:
        - { $ref: "#/components/parameters/sprint" }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/IssueKeys" } } }
      responses:
        "204":
          description: Done. No screen is needed.
  /rest/agile/1.0/backlog/issue:
    post:
      operationId: putInBacklog
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/IssueKeys" } } }
      responses:
        "204":
          description: Taken out of their open sprints.
  /rest/agile/1.0/epic/{epic}/issue:
    get:
      operationId: getEpicIssues
      parameters:
        - { name: epic, in: path, required: true, schema: { type: string } }
        - { name: fields, in: query, schema: { type: string } }
        - { $ref: "#/components/parameters/startAt" }
        - { $ref: "#/components/parameters/maxResults" }
      responses:
        "200":
          description: The epic's issues, by rank.
          content: { application/json: { schema: { $ref: "#/components/schemas/SearchPage" } } }
    post:
      operationId: putInEpic
      parameters:
        - { name: epic, in: path, required: true, schema: { type: string } }
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/IssueKeys" } } }
      responses:
        "204":
          description: Done. The epic `none` takes them out of theirs.
components:
  parameters:
    issue: { name: issue, in: path, required: true, description: An id or a key., schema: { type: string } }
    project: { name: project, in: path, required: true, description: An id or a key., schema: { type: string } }
    id: { name: id, in: path, required: true, schema: { type: string } }
    board: { name: board, in: path, required: true, schema: { type: string } }
    sprint: { name: sprint, in: path, required: true, schema: { type: string } }
    startAt: { name: startAt, in: query, schema: { type: integer } }
    maxResults: { name: maxResults, in: query, schema: { type: integer } }
  schemas:
    IssueKey: { type: string, description: Issue key, maxLength: 255, x-normalise: issueKey }
    ProjectKey: { type: string, description: Project key, maxLength: 255, x-normalise: projectKey }
    Summary: { type: string, description: Title, maxLength: 255 }
    WikiText: { type: string, description: Wiki markup }
    FieldNames: { type: array, maxItems: 100, items: { type: string }, x-normalise: names }
    FieldValues: { type: object, additionalProperties: true }
    EstimateAdjustment: { type: string, enum: [auto, leave] }
    Visibility:
      type: object
      required: [type, value]
      properties:
        type: { type: string, enum: [role, group], description: Kind of audience }
        value: { type: string, description: Its name }

    Search:
      type: object
      required: [jql]
      properties:
        jql: { type: string, description: JQL }
        startAt: { type: integer, minimum: 0, description: The previous reply's next }
        maxResults: { type: integer, minimum: 0 }
        validateQuery: { type: boolean }
        expand: { type: array, items: { type: string } }
        fields: { $ref: "#/components/schemas/FieldNames" }
    IssueEdit:
      type: object
      properties:
        transition: { type: object, required: [id], properties: { id: { type: string } } }
        fields: { $ref: "#/components/schemas/FieldValues" }
        update:
          description: By field, a list of verbs with their values, such as `add`.
          type: object
          additionalProperties: { type: array, items: { type: object, additionalProperties: true } }
    NewComment:
      type: object
      required: [body]
      properties:
        body: { $ref: "#/components/schemas/WikiText" }
        visibility: { $ref: "#/components/schemas/Visibility" }
        properties: { $ref: "#/components/schemas/CommentProperties" }
    CommentProperties:
      description: Service Management keeps a comment from customers by `sd.public.comment`.
      type: array
      items:
        type: object
        required: [key]
        properties:
          key: { type: string }
          value: { type: object, properties: { internal: { type: [boolean, string] } } }
    NewWorklog:
      type: object
      required: [started]
      properties:
        started: { type: string, description: "Only as 2026-01-02T09:00:00.000+0800." }
        timeSpentSeconds: { type: integer }
        timeSpent: { type: string, description: "Instead of seconds, such as 1d 2h." }
        comment: { $ref: "#/components/schemas/WikiText" }
    NewLink:
      description: With the type Blocks, the inward issue blocks the outward one.
      type: object
      required: [type, inwardIssue, outwardIssue]
      properties:
        type: { type: object, required: [name], properties: { name: { type: string } } }
        inwardIssue: { type: object, required: [key], properties: { key: { type: string } } }
        outwardIssue: { type: object, required: [key], properties: { key: { type: string } } }
    WorklogEdit:
      type: object
      properties:
        started: { type: string }
        timeSpentSeconds: { type: integer }
        comment: { $ref: "#/components/schemas/WikiText" }
        visibility: { $ref: "#/components/schemas/Visibility" }
    NewWebLink:
      type: object
      required: [object]
      properties:
        object: { type: object, required: [url, title], properties: { url: { type: string }, title: { type: string } } }
    VersionEdit:
      type: object
      properties:
        project: { type: string, description: Its key. }
        name: { type: string }
        description: { type: string }
        releaseDate: { type: string }
        released: { type: boolean }
    SprintEdit:
      type: object
      properties:
        name: { type: string }
        originBoardId: { type: integer }
        state: { type: string, enum: [active, closed] }
        goal: { type: string }
        startDate: { type: string, description: "As 2026-01-02T09:00:00.000+08:00." }
        endDate: { type: string }
    Ranking:
      type: object
      required: [issues]
      properties:
        issues: { type: array, items: { type: string } }
        rankBeforeIssue: { type: string }
        rankAfterIssue: { type: string }
        rankCustomFieldId: { type: integer }
    IssueKeys:
      type: object
      required: [issues]
      properties:
        issues: { type: array, items: { type: string } }

    Made:
      type: object
      properties:
        id: { type: string }
    Problem:
      type: object
      properties:
        errorMessages: { type: array, items: { type: string } }
        errors: { type: object, additionalProperties: { type: string } }
        message: { type: string }
    Configuration:
      type: object
      properties:
        timeTrackingEnabled: { type: boolean }
        timeTrackingConfiguration:
          type: object
          properties:
            workingHoursPerDay: { type: number }
            workingDaysPerWeek: { type: number }
    Permissions:
      type: object
      properties:
        permissions:
          type: object
          additionalProperties: { type: object, properties: { havePermission: { type: boolean } } }
    User:
      type: object
      required: [name]
      properties:
        name: { type: string, description: The login. }
        key: { type: string }
        displayName: { type: string }
        emailAddress: { type: string }
        active: { type: boolean }
        timeZone: { type: string }
        groups: { type: object, properties: { items: { type: array, items: { $ref: "#/components/schemas/Option" } } } }
    Project:
      type: object
      required: [id, key, name]
      properties:
        id: { type: string }
        key: { type: string }
        name: { type: string }
        projectTypeKey: { type: string }
        issueTypes: { type: array, items: { $ref: "#/components/schemas/IssueType" } }
        roles: { type: object, additionalProperties: { type: string } }
    Version:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        startDate: { type: string }
        releaseDate: { type: string }
        released: { type: boolean }
        archived: { type: boolean }
        projectId: { type: integer }
    Sprint:
      type: object
      required: [id, name]
      properties:
        id: { type: integer }
        name: { type: string }
        state: { type: string }
        goal: { type: string }
        startDate: { type: string }
        endDate: { type: string }
        originBoardId: { type: integer }
        incompleteIssuesDestinationId: { type: integer }
    BoardConfiguration:
      type: object
      properties:
        columnConfig:
          type: object
          properties:
            columns:
              type: array
              items:
                type: object
                properties:
                  statuses: { type: array, items: { $ref: "#/components/schemas/Made" } }
    Component:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        lead: { $ref: "#/components/schemas/User" }
        archived: { type: boolean }
    WebLink:
      type: object
      required: [id]
      properties:
        id: { type: integer }
        globalId: { type: string }
        relationship: { type: string }
        object:
          { type: object, properties: { url: { type: string }, title: { type: string }, summary: { type: string } } }
    Watchers:
      type: object
      properties:
        isWatching: { type: boolean }
        watchCount: { type: integer }
        watchers: { type: array, items: { $ref: "#/components/schemas/User" } }
    IssueType:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
        subtask: { type: boolean }
        statuses: { type: array, items: { $ref: "#/components/schemas/Status" } }
        fields: { $ref: "#/components/schemas/Screen" }
    Status:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
        statusCategory: { type: object, properties: { key: { type: string } } }
    Option:
      description: One choice of a field. System fields call it by `name`, custom ones by `value`.
      type: object
      properties:
        id: { type: string }
        key: { type: string }
        name: { type: string }
        value: { type: string }
        disabled: { type: boolean }
        children: { type: array, items: { $ref: "#/components/schemas/Option" } }
    FieldSchema:
      type: object
      properties:
        type: { type: string }
        items: { type: string }
        custom: { type: string, description: "The kind of custom field. Unlike its id, the same on every site." }
    Field:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
        schema: { $ref: "#/components/schemas/FieldSchema" }
    ScreenField:
      type: object
      properties:
        fieldId: { type: string }
        name: { type: string }
        schema: { $ref: "#/components/schemas/FieldSchema" }
        required: { type: boolean }
        hasDefaultValue: { type: boolean }
        defaultValue: { description: In the shape that the field reads in. }
        operations: { type: array, items: { type: string } }
        allowedValues: { type: array, items: { $ref: "#/components/schemas/Option" } }
    Screen: { type: object, additionalProperties: { $ref: "#/components/schemas/ScreenField" } }
    OldCreateMeta:
      type: object
      properties:
        projects:
          type: array
          items:
            type: object
            properties:
              issuetypes: { type: array, items: { $ref: "#/components/schemas/IssueType" } }
    Transition:
      type: object
      required: [id, name, to]
      properties:
        id: { type: string }
        name: { type: string }
        to: { $ref: "#/components/schemas/Status" }
        fields: { $ref: "#/components/schemas/Screen" }
    LinkType:
      type: object
      required: [id, name, inward, outward]
      properties:
        id: { type: string }
        name: { type: string }
        inward: { type: string }
        outward: { type: string }
    Link:
      description: Read on A, an `outwardIssue` B means "A blocks B".
      type: object
      required: [id, type]
      properties:
        id: { type: string }
        type: { $ref: "#/components/schemas/LinkType" }
        inwardIssue: { $ref: "#/components/schemas/Issue" }
        outwardIssue: { $ref: "#/components/schemas/Issue" }
    Comment:
      type: object
      required: [id, created]
      properties:
        id: { type: string }
        self: { type: string }
        author: { $ref: "#/components/schemas/User" }
        created: { type: string }
        body: { type: string }
        visibility: { $ref: "#/components/schemas/Visibility" }
        properties: { $ref: "#/components/schemas/CommentProperties" }
    Worklog:
      type: object
      required: [id, created, started]
      properties:
        id: { type: string }
        self: { type: string }
        author: { $ref: "#/components/schemas/User" }
        created: { type: string }
        started: { type: string }
        timeSpent: { type: string }
        timeSpentSeconds: { type: integer }
        comment: { type: string }
        visibility: { $ref: "#/components/schemas/Visibility" }
    Attachment:
      type: object
      required: [id, filename, created, size]
      properties:
        id: { type: string }
        filename: { type: string }
        author: { $ref: "#/components/schemas/User" }
        created: { type: string }
        size: { type: integer }
        mimeType: { type: string }
    History:
      type: object
      required: [id, created, items]
      properties:
        id: { type: string }
        author: { $ref: "#/components/schemas/User" }
        created: { type: string }
        items:
          type: array
          items:
            type: object
            properties:
              field: { type: string }
              fieldtype: { type: string }
              to: { type: [string, "null"] }
    Issue:
      type: object
      required: [id, key, fields]
      properties:
        id: { type: string }
        key: { type: string }
        fields:
          type: object
          additionalProperties: true
          properties:
            summary: { type: string }
            created: { type: string }
            updated: { type: string }
            project: { $ref: "#/components/schemas/Project" }
            reporter: { $ref: "#/components/schemas/User" }
            creator: { $ref: "#/components/schemas/User" }
            status: { $ref: "#/components/schemas/Status" }
            issuetype: { $ref: "#/components/schemas/IssueType" }
            parent: { $ref: "#/components/schemas/Issue" }
            subtasks: { type: array, items: { $ref: "#/components/schemas/Issue" } }
            issuelinks: { type: array, items: { $ref: "#/components/schemas/Link" } }
            attachment: { type: array, items: { $ref: "#/components/schemas/Attachment" } }
            comment: { $ref: "#/components/schemas/CommentPage" }
            worklog: { $ref: "#/components/schemas/WorklogPage" }
        names: { type: object, additionalProperties: { type: string } }
        schema: { type: object, additionalProperties: { $ref: "#/components/schemas/FieldSchema" } }
        changelog:
          type: object
          properties:
            total: { type: integer }
            histories: { type: array, items: { $ref: "#/components/schemas/History" } }

    SearchPage:
      type: object
      required: [total, issues]
      properties:
        total: { type: integer }
        issues: { type: array, items: { $ref: "#/components/schemas/Issue" } }
    CommentPage:
      type: object
      required: [comments]
      properties:
        startAt: { type: integer }
        total: { type: integer }
        comments: { type: array, items: { $ref: "#/components/schemas/Comment" } }
    WorklogPage:
      type: object
      required: [worklogs]
      properties:
        total: { type: integer }
        worklogs: { type: array, items: { $ref: "#/components/schemas/Worklog" } }
    ProjectPage:
      type: object
      required: [values]
      properties:
        isLast: { type: boolean }
        values: { type: array, items: { $ref: "#/components/schemas/Project" } }
    ScreenPage:
      type: object
      required: [values]
      properties:
        isLast: { type: boolean }
        total: { type: integer }
        values: { type: array, items: { $ref: "#/components/schemas/ScreenField" } }
    AgilePage:
      type: object
      required: [values]
      properties:
        isLast: { type: boolean }
        values:
          type: array
          items:
            type: object
            required: [id, name]
            properties:
              id: { type: integer }
              name: { type: string }
              state: { type: string }
              type: { type: string, description: Of a board. }
              goal: { type: string }
              startDate: { type: string }
              endDate: { type: string }
              completeDate: { type: string }
              originBoardId: { type: integer }
