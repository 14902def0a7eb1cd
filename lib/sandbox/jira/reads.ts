import { Query } from './jql.ts';
import { type Call, isAtLeast, listed, pageOf, type Routes } from './route.ts';
import { type IssueType, LINK_TYPES, ROLES } from './scheme.ts';
import { type Issue, type Project, Rejection, stamp } from './state.ts';
import { addressed, optionId } from './views.ts';

const PERMISSIONS = [
  'ADD_COMMENTS',
  'ADMINISTER',
  'ADMINISTER_PROJECTS',
  'ASSIGN_ISSUES',
  'CREATE_ATTACHMENTS',
  'EDIT_ALL_COMMENTS',
  'EDIT_ALL_WORKLOGS',
  'EDIT_ISSUES',
  'EDIT_OWN_COMMENTS',
  'EDIT_OWN_WORKLOGS',
  'LINK_ISSUES',
  'MANAGE_SPRINTS_PERMISSION',
  'MANAGE_WATCHERS',
  'SCHEDULE_ISSUES',
  'WORK_ON_ISSUES',
];

export const reads: Routes = {
  'GET /rest/api/2/serverInfo': ({ db: { version } }) => ({
    ...{ version, versionNumbers: version.split('.').map(Number) },
    ...{ deploymentType: 'Server', serverTime: stamp(), serverTitle: 'Sandbox Jira' },
  }),
  'GET /rest/api/2/myself': (call) => {
    const { name, groups } = call.user;
    const items = listed(call, 'expand').includes('groups') ? groups.map((group) => ({ name: group })) : [];
    return { ...call.views.user(name), groups: { size: groups.length, items } };
  },
  'GET /rest/api/2/mypermissions': ({ user }) => ({
    permissions: Object.fromEntries(
      PERMISSIONS.map((key) => [key, { key, havePermission: !user.lacks.includes(key) }]),
    ),
  }),
  'GET /rest/api/2/configuration': ({ db }) => ({
    timeTrackingEnabled: true,
    timeTrackingConfiguration: { workingHoursPerDay: db.settings.hoursPerDay, workingDaysPerWeek: 5 },
  }),
  'GET /rest/api/2/attachment/meta': ({ db }) => ({ enabled: true, uploadLimit: db.settings.uploadLimit }),
  'GET /rest/api/2/issueLinkType': () => ({ issueLinkTypes: LINK_TYPES }),
  'GET /rest/api/2/field': ({ db, views }) =>
    db.fields.map((field) => ({
      id: field.id,
      name: field.name,
      custom: Boolean(field.custom),
      schema: views.schema(field),
    })),
  'GET /rest/api/2/resolution': ({ db }) =>
    db.field('resolution').options?.map((name, _, all) => ({ id: optionId(all, name), name })),

  'GET /rest/api/2/user': ({ db, views, query }) => {
    const byKey = db.users.find(({ name }) => views.user(name).key === query.get('key'));
    const user = byKey ?? db.user(query.get('username'));
    if (!user) throw new Rejection(404, 'The user does not exist');
    return views.user(user.name);
  },
  'GET /rest/api/2/user/search': (call) => (call.user.lacks.includes('USER_PICKER') ? [] : people(call)),
  'GET /rest/api/2/user/assignable/search': (call) => people(call, 'ASSIGNABLE_USER'),

  'GET /rest/api/2/project': ({ db, views }) => db.projects.map((project) => views.project(project)),
  'GET /rest/api/2/project/*': ({ db, views }, key) => ({
    ...views.project(db.project(key)),
    issueTypes: db.types.map(({ name }) => views.type(name)),
    roles: Object.fromEntries(ROLES.map((role) => [role, 'http://jira.internal.invalid/role'])),
  }),
  'GET /rest/api/2/project/*/statuses': ({ db, views }) =>
    db.types.map(({ name, statuses }) => ({ ...views.type(name), statuses: statuses.map(views.status) })),

  'GET /rest/api/2/issue/createmeta': (call) => {
    const { db, views } = call;
    if (isAtLeast(db.version, 9)) throw new Rejection(404, 'Issue Does Not Exist');
    const withFields = listed(call, 'expand').includes('projects.issuetypes.fields');
    const typeIds = listed(call, 'issuetypeIds');
    const types = db.types.filter(({ id }) => typeIds.length === 0 || typeIds.includes(id));
    const projects = db.projects.filter(({ key }) => listed(call, 'projectKeys').includes(key));
    return {
      projects: projects.map((project) => ({
        ...views.project(project),
        issuetypes: types.map((type) => ({
          ...views.type(type.name),
          fields: withFields ? createScreen(call, project, type) : undefined,
        })),
      })),
    };
  },
  'GET /rest/api/2/issue/createmeta/*/issuetypes': (call, key) =>
    createMeta(call, key, () => call.db.types.map(({ name }) => call.views.type(name))),
  'GET /rest/api/2/issue/createmeta/*/issuetypes/*': (call, key, typeId) =>
    createMeta(call, key, (project) =>
      call.db.types
        .filter(({ id }) => id === typeId)
        .flatMap((type) => Object.values(createScreen(call, project, type))),
    ),

  'GET /rest/api/2/issue/*': (call, key) =>
    call.views.issue(
      call.db.issue(key),
      call.query.has('fields') ? listed(call, 'fields') : ['*all'],
      listed(call, 'expand'),
    ),
  'GET /rest/api/2/issue/*/editmeta': (call, key) => editMeta(call, call.db.issue(key)),
  'GET /rest/api/2/issue/*/transitions': (call, key) => ({ transitions: transitionViews(call, call.db.issue(key)) }),
  'GET /rest/api/2/issue/*/comment': (call, key) => {
    const { db, views, query } = call;
    const { id, comments } = db.issue(key);
    const ordered = query.get('orderBy') === '-created' ? comments.toReversed() : comments;
    const { values, isLast: _, ...page } = pageOf(ordered, query, db.settings.pageCap);
    return {
      ...page,
      comments: values.map((comment) => addressed(views.comment(comment, listed(call, 'expand')), id, 'comment')),
    };
  },
  'GET /rest/api/2/issue/*/worklog': ({ db, views, query }, key) => {
    const worklogs = db.issue(key).worklogs.filter(() => !db.settings.hidesWorklogs);
    const { values, isLast: _, ...page } = pageOf(worklogs, query, db.settings.worklogPageCap, worklogs.length);
    return {
      ...page,
      worklogs: values.map((worklog) => addressed(views.worklog(worklog), db.issue(key).id, 'worklog')),
    };
  },
  'GET /rest/api/2/issue/*/remotelink': ({ db, query }, key) => {
    const links = db.issue(key).webLinks.map(({ id, globalId, relationship, ...object }) => {
      return { id, globalId, application: {}, relationship, object };
    });
    if (!query.has('globalId')) return links;
    const link = links.find(({ globalId }) => globalId === query.get('globalId'));
    if (!link) throw new Rejection(404, 'The remote issue link does not exist.');
    return link;
  },
  'GET /rest/api/2/issue/*/watchers': ({ db, views, user }, key) => {
    const { watchers } = db.issue(key);
    const shown = user.lacks.includes('VIEW_VOTERS_AND_WATCHERS') ? [] : watchers;
    return {
      isWatching: watchers.includes(user.name),
      watchCount: watchers.length,
      watchers: shown.map((login) => views.user(login)),
    };
  },
  'GET /secure/attachment/*/*': ({ db }, id) => {
    const file = db.issues.flatMap((issue) => issue.attachments).find((attachment) => attachment.id === id);
    if (!file) throw new Rejection(404, 'The attachment was not found.');
    return new Response(file.bytes, { headers: { 'content-type': file.mimeType } });
  },

  'GET /rest/api/2/search': (call) => search(call),
  'POST /rest/api/2/search': async (call) => {
    const body = Object.entries((await call.request.json()) as object);
    return search({
      ...call,
      query: new URLSearchParams(body.map(([name, value]): [string, string] => [name, String(value)])),
    });
  },
};

/** A closed issue cannot be edited. */
export function editScreen({ db, user }: Call, issue: Issue): string[] {
  return issue.fields.status === 'Closed' || user.lacks.includes('EDIT_ISSUES') ? [] : db.typeOf(issue).editScreen;
}

export function transitionsOf({ db }: Call, issue: Issue) {
  return db.workflow.filter(({ from }) => from.includes(String(issue.fields.status)));
}

function createScreen({ views }: Call, project: Project, type: IssueType) {
  return views.screen(type.createScreen, type.required, project);
}

function createMeta({ db, query }: Call, key: string, list: (project: Project) => unknown[]) {
  if (!isAtLeast(db.version, 8, 4)) throw new Rejection(404, 'null for uri');
  return pageOf(list(db.project(key, 400)), query, db.settings.pageCap);
}

/** Matches the start of a login, an e-mail address, or a word of a name. */
function people({ db, views, query }: Call, permission = '') {
  const start = (query.get('username') ?? '').toLowerCase();
  const found = db.users
    .filter((user) => user.active && !user.lacks.includes(permission))
    .map((user) => views.user(user.name))
    .filter(({ emailAddress, displayName }) => ` ${emailAddress} ${displayName}`.toLowerCase().includes(` ${start}`));
  return pageOf(found, query, 1000).values;
}

function search(call: Call) {
  const { db, views, user, query } = call;
  const found = new Query(db, user.name, query.get('jql') ?? '').run();
  const { values, isLast: _, ...page } = pageOf(found, query, db.settings.searchCap);
  const fields = query.has('fields') ? listed(call, 'fields') : ['*navigable'];
  const expand = listed(call, 'expand');
  const issues = values.map((issue) => ({
    ...views.issue(issue, fields, expand),
    editmeta: expand.includes('editmeta') ? editMeta(call, issue) : undefined,
    transitions: expand.includes('transitions') ? transitionViews(call, issue) : undefined,
  }));
  // A search gives the fields' names and schemas once, beside its issues.
  const { names, schema } = issues[0] ?? {};
  return { ...page, names, schema, issues: issues.map((issue) => ({ ...issue, names: undefined, schema: undefined })) };
}

function editMeta(call: Call, issue: Issue) {
  const { db, views } = call;
  return { fields: views.screen(editScreen(call, issue), db.typeOf(issue).required, db.projectOf(issue)) };
}

function transitionViews(call: Call, issue: Issue) {
  const { db, views } = call;
  const withFields = listed(call, 'expand').includes('transitions.fields');
  return transitionsOf(call, issue).map(({ id, name, to, screen = [], required = [] }) => ({
    id,
    name,
    to: views.status(to),
    fields: withFields ? views.screen(screen, required, db.projectOf(issue)) : undefined,
  }));
}
