// Versions, components, boards, epics and sprints.
import { listed, pageOf, type Routes } from './route.ts';
import { EPIC_LINK } from './scheme.ts';
import { Rejection } from './state.ts';
import { optionId } from './views.ts';

const SPRINT_ORDER = ['closed', 'active', 'future'];

export const planningReads: Routes = {
  'GET /rest/api/2/project/*/versions': ({ db, views }, key) =>
    db.project(key).versions.map((name) => views.version(db.project(key), name)),
  'GET /rest/api/2/version/*': ({ db, views }, id) => {
    const { project, name } = db.projectVersion(id);
    return views.version(project, name);
  },
  'GET /rest/api/2/project/*/components': ({ db }, key) =>
    db.project(key).components.map((name, _, all) => ({ id: optionId(all, name), name, archived: false })),

  'GET /rest/agile/1.0/board': ({ db, query }) => {
    const project = db.project(query.get('projectKeyOrId') ?? '', 400);
    return pageOf([{ id: Number(project.id), name: `${project.key} board`, type: 'scrum' }], query, 50);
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
};
