import { type EditBody, Edits, invalid, JIRA_TIME, secondsIn } from './edits.ts';
import { editScreen, transitionsOf } from './reads.ts';
import { bodyOf, type Call, created, demand, empty, type Routes } from './route.ts';
import { EPIC_LINK, LINK_TYPES, ROLES, SPRINT, STATUSES } from './scheme.ts';
import { type CommentProperty, type Issue, Rejection, stamp, type Value, type Visibility } from './state.ts';

type Reference = { id?: string; key?: string; name?: string };
type CommentBody = { body?: string; visibility?: Visibility; properties?: CommentProperty[] };

const editsOf = ({ db }: Call, issue: Issue) => new Edits(db, db.projectOf(issue), issue.fields);

export const writes: Routes = {
  'POST /rest/api/2/issue': async (call) => {
    const { db, user } = call;
    const body = await bodyOf<EditBody>(call);
    const { project: where, issuetype, ...fields } = body.fields ?? {};
    const project = db.project((where as Reference)?.id ?? (where as Reference)?.key ?? '', 400);
    const type = typeIn(call, issuetype);
    const values = new Edits(db, project, {}).read({ ...body, fields }, type.createScreen);
    const all = { project: project.key, issuetype: type.name, reporter: user.name, creator: user.name, ...values };
    requireFields(call, type.required, all);
    const issue = db.addIssue(project.key, { ...all, status: type.statuses[0] ?? null });
    runPostFunctions(call, issue, 'create');
    return created({ id: issue.id, key: issue.key });
  },

  'PUT /rest/api/2/issue/*': async (call, key) => {
    const { db, user } = call;
    const issue = db.issue(key);
    const body = await bodyOf<EditBody>(call);
    if (!body.fields && !body.update) throw new Rejection(400, "one of 'fields' or 'update' required");
    // A project is ignored, while the other fields are applied.
    const { project: _, ...fields } = body.fields ?? {};
    const values = editsOf(call, issue).read({ ...body, fields }, editScreen(call, issue));
    requireFields(
      call,
      db.typeOf(issue).required.filter((id) => id in values),
      values,
    );
    db.change(issue, user.name, { ...values, ...(fields.issuetype ? retyped(call, issue, fields.issuetype) : {}) });
    return empty();
  },

  'PUT /rest/api/2/issue/*/assignee': async (call, key) => {
    const issue = call.db.issue(key);
    demand(call, 'ASSIGN_ISSUES', 401);
    const assignee = await bodyOf<Reference>(call);
    const fields = { assignee: assignee.name === null ? null : assignee };
    call.db.change(issue, call.user.name, editsOf(call, issue).read({ fields }, ['assignee']));
    return empty();
  },

  'POST /rest/api/2/issue/*/transitions': async (call, key) => {
    const { db, user } = call;
    const issue = db.issue(key);
    const body = await bodyOf<EditBody & { transition?: Reference }>(call);
    const transition = transitionsOf(call, issue).find(({ id }) => id === body.transition?.id);
    if (!transition) throw new Rejection(500, 'Internal server error');
    const { to, screen, required = [], assignsToActor } = transition;
    const { comment: [remark] = [], ...update } = body.update ?? {};
    const values = editsOf(call, issue).read({ fields: body.fields, update }, screen ?? []);
    requireFields(call, required, { ...issue.fields, ...values, comment: remark ? 'given' : null });
    if (remark && screen) addComment(call, issue, remark.add as CommentBody);
    const resolution = STATUSES[to] === 'done' ? (values.resolution ?? issue.fields.resolution ?? 'Fixed') : null;
    db.change(issue, user.name, { ...values, status: to, resolution, ...(assignsToActor && { assignee: user.name }) });
    runPostFunctions(call, issue, 'transition');
    return empty();
  },

  'POST /rest/api/2/issue/*/comment': async (call, key) =>
    created(call.views.comment(addComment(call, call.db.issue(key), await bodyOf(call)))),

  'POST /rest/api/2/issue/*/worklog': async (call, key) => {
    const { db, views, user, query } = call;
    const issue = db.issue(key);
    demand(call, 'WORK_ON_ISSUES', 403);
    type Body = { started?: string; timeSpent?: string; timeSpentSeconds?: number; comment?: string };
    const { started = stamp(), timeSpent, timeSpentSeconds, comment } = await bodyOf<Body>(call);
    if (!JIRA_TIME.test(started)) throw new Rejection(500, 'Internal server error');
    const seconds = timeSpentSeconds ?? secondsIn(db, timeSpent, 'timeLogged');
    if (seconds < 60) throw invalid('timeLogged', 'You must indicate the time spent working.');
    const worklog = {
      id: db.nextId(),
      author: user.name,
      created: stamp(),
      started: stamp(started),
      seconds,
      comment: comment && db.rewritten(comment, 'worklog'),
    };
    issue.worklogs.push(worklog);
    const { timespent, timeestimate } = issue.fields;
    db.change(issue, user.name, {
      timespent: Number(timespent ?? 0) + seconds,
      ...(query.get('adjustEstimate') !== 'leave' && {
        timeestimate: Math.max(0, Number(timeestimate ?? 0) - seconds),
      }),
    });
    return created({ ...views.worklog(worklog), issueId: issue.id });
  },

  'POST /rest/api/2/issue/*/attachments': async (call, key) => {
    const { db, views, user, request } = call;
    if (request.headers.get('x-atlassian-token') !== 'no-check')
      return new Response('XSRF check failed', { status: 404 });
    const issue = db.issue(key);
    demand(call, 'CREATE_ATTACHMENTS', 403);
    const file = (await request.formData()).get('file');
    if (!file || typeof file === 'string') return [];
    if (file.size > db.settings.uploadLimit) throw new Rejection(404, 'The file exceeds its maximum permitted size.');
    return [
      views.attachment(
        db.addAttachment(issue.id, user.name, file.name, Buffer.from(await file.arrayBuffer()), file.type),
      ),
    ];
  },

  'POST /rest/api/2/issueLink': async (call) => {
    const { type, inwardIssue, outwardIssue } = await bodyOf<Record<string, Reference | undefined>>(call);
    demand(call, 'LINK_ISSUES', 401);
    const known = LINK_TYPES.find(({ id, name }) => id === type?.id || name === type?.name);
    if (!known) throw new Rejection(404, `No issue link type with name '${type?.name}' found.`);
    const keyOf = (end?: Reference) => end?.id ?? end?.key ?? '';
    // The inward issue is the one that blocks.
    call.db.addLink(keyOf(inwardIssue), known.name, keyOf(outwardIssue));
    return empty(201);
  },

  'POST /rest/agile/1.0/sprint/*/issue': (call, id) =>
    rehome(call, (edits) => ({ [SPRINT]: edits.sprints(Number(id)) })),
  'POST /rest/agile/1.0/backlog/issue': (call) => rehome(call, (edits) => ({ [SPRINT]: edits.sprints(null) })),
  'POST /rest/agile/1.0/epic/*/issue': (call, key) =>
    rehome(call, (edits) => ({ [EPIC_LINK]: key === 'none' ? null : edits.epic(key) })),
};

async function rehome(call: Call, valuesOf: (edits: Edits) => Record<string, Value>): Promise<Response> {
  for (const key of (await bodyOf<{ issues: string[] }>(call)).issues) {
    const issue = call.db.issue(key);
    call.db.change(issue, call.user.name, valuesOf(editsOf(call, issue)));
  }
  return empty();
}

function addComment(call: Call, issue: Issue, { body, visibility, properties }: CommentBody) {
  const { db, user } = call;
  demand(call, 'ADD_COMMENTS', 400);
  if (!body?.trim()) throw invalid('comment', 'Comment body can not be empty!');
  if (body.length > db.settings.textLimit) throw invalid('comment', 'The entered text is too long.');
  if (visibility && !(visibility.type === 'role' ? ROLES : user.groups).includes(visibility.value)) {
    throw invalid('commentLevel', `You are currently not a member of ${visibility.value}.`);
  }
  return db.addComment(issue.id, user.name, db.rewritten(body, 'comment'), { visibility, properties });
}

function runPostFunctions({ db }: Call, issue: Issue, event: 'create' | 'transition'): void {
  for (const run of db.postFunctions) {
    const failure = run(issue, event);
    if (failure) throw new Rejection(400, failure);
  }
}

function typeIn({ db }: Call, given: unknown) {
  const wanted = given as Reference | undefined;
  const type = db.types.find(({ id, name }) => id === wanted?.id || name === wanted?.name);
  if (!type) throw invalid('issuetype', 'valid issue type is required');
  return type;
}

function retyped(call: Call, issue: Issue, given: unknown): Record<string, Value> {
  const [from, to] = [call.db.typeOf(issue), typeIn(call, given)];
  // Jira answers 204 here, and changes nothing.
  if (from.subtask && to.subtask) return {};
  if (from.subtask !== to.subtask || String(from.statuses) !== String(to.statuses)) {
    throw invalid('issuetype', 'The issue type selected is invalid.');
  }
  return { issuetype: to.name };
}

function requireFields({ db }: Call, ids: string[], values: Record<string, Value>): void {
  const missing = ids.find((id) => String(values[id] ?? '') === '');
  if (missing) throw invalid(missing, `${db.field(missing).name} is required.`);
}
