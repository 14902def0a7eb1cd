// Versions, components, boards, epics and sprints.
import type { JiraDatabase } from './database.ts';
import { listed, pageOf, type Routes } from './route.ts';
import { EPIC_LINK, SPRINT, STATUSES } from './scheme.ts';
import { type Issue, projectKeyOf, Rejection, type Sprint } from './state.ts';
import { optionId } from './views.ts';

const SPRINT_ORDER = ['closed', 'active', 'future'];

export const planningReads: Routes = {
  'GET /rest/api/2/project/*/versions': ({ db, views }, key) =>
    db.project(key).versions.map((name) => views.version(db.project(key), name)),
  'GET /rest/api/2/version/*': ({ db, views }, id) => {
    const { project, name } = db.projectVersion(id);
    return views.version(project, name);
  },
  'GET /rest/api/2/version/*/unresolvedIssueCount': ({ db }, id) => {
    const { project, name } = db.projectVersion(id);
    const issues = db.issues.filter((issue) => projectKeyOf(issue) === project.key && !issue.fields.resolution);
    return { issuesUnresolvedCount: issues.filter(({ fields }) => [fields.fixVersions].flat().includes(name)).length };
  },
  'GET /rest/api/2/project/*/components': ({ db }, key) =>
    db.project(key).components.map((name, _, all) => ({ id: optionId(all, name), name, archived: false })),

  'GET /rest/agile/1.0/board': ({ db, query }) => {
    const project = db.project(query.get('projectKeyOrId') ?? '', 400);
    return pageOf([{ id: Number(project.id), name: `${project.key} board`, type: 'scrum' }], query, 50);
  },
  'GET /rest/agile/1.0/board/*/project': ({ db, views, query }, board) => {
    const { key, boardProjects = [key] } = db.project(board);
    return pageOf(
      boardProjects.map((other) => views.project(db.project(other))),
      query,
      50,
    );
  },
  'GET /rest/agile/1.0/board/*/configuration': ({ views }) => {
    const statusesIn = (category: string) =>
      Object.keys(STATUSES).flatMap((name) => (STATUSES[name] === category ? { id: views.status(name).id } : []));
    return {
      columnConfig: { columns: ['new', 'indeterminate', 'done'].map((name) => ({ name, statuses: statusesIn(name) })) },
    };
  },
  'GET /rest/agile/1.0/board/*/sprint': (call, boardId) => {
    const { key } = call.db.project(boardId);
    const states = listed(call, 'state');
    const sprints = call.db.sprints
      .filter(({ project, state }) => project === key && (states.length === 0 || states.includes(state)))
      .sort((a, b) => SPRINT_ORDER.indexOf(a.state) - SPRINT_ORDER.indexOf(b.state))
      .map((sprint) => call.views.sprint(sprint));
    const { total: _, ...page } = pageOf(sprints, call.query, 50);
    return page;
  },
  'GET /rest/agile/1.0/epic/*/issue': (call, key) => {
    const { db, views, query } = call;
    const epic = db.issue(key);
    if (epic.fields.issuetype !== 'Epic') throw new Rejection(404, 'The epic does not exist.');
    const children = db.issues.filter(({ fields }) => fields[EPIC_LINK] === epic.key);
    const { values, isLast: _, ...page } = pageOf(children, query, db.settings.searchCap);
    return { ...page, issues: values.map((child) => views.issue(child, listed(call, 'fields'))) };
  },
  'GET /rest/agile/1.0/sprint/*': ({ db, views }, id) => views.sprint(db.sprint(id)),
  'GET /rest/agile/1.0/sprint/*/issue': (call, id) => {
    const { values, isLast: _, ...page } = pageOf(issuesIn(call.db, call.db.sprint(id)), call.query, 50);
    return { ...page, issues: values.map((issue) => call.views.issue(issue, listed(call, 'fields'))) };
  },
};

/** A sub-task is in its parent's sprints. */
export function issuesIn(db: JiraDatabase, { id }: Sprint): Issue[] {
  const sprintsOf = ({ fields }: Issue) => (fields.parent ? db.issue(String(fields.parent)).fields : fields)[SPRINT];
  return db.issues.filter((issue) => [sprintsOf(issue)].flat().includes(String(id)));
}
