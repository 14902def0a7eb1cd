// Edits of comments and worklogs; web links and watchers.
import { invalid, JIRA_TIME } from './edits.ts';
import { bodyOf, type Call, demand, empty, listed, type Routes } from './route.ts';
import { type Comment, Rejection, stamp, type Visibility } from './state.ts';

export const entryWrites: Routes = {
  'GET /rest/api/2/issue/*/comment/*': (call, key, id) =>
    call.views.comment(entryIn(call.db.issue(key).comments, id), listed(call, 'expand')),

  // The document does not say what becomes of a restriction that is not sent again, so the worst is assumed.
  'PUT /rest/api/2/issue/*/comment/*': async (call, key, id) => {
    const { db, views } = call;
    const comment = entryIn(db.issue(key).comments, id);
    demandEdit(call, comment, 'COMMENTS', 400);
    const { body, visibility, properties } = await bodyOf<Partial<Comment>>(call);
    if (!body?.trim()) throw invalid('comment', 'Comment body can not be empty!');
    if (body.length > db.settings.textLimit) throw invalid('comment', 'The entered text is too long.');
    return views.comment(Object.assign(comment, { body: db.rewritten(body, 'comment'), visibility, properties }));
  },

  'PUT /rest/api/2/issue/*/worklog/*': async (call, key, id) => {
    const { db, views, user, query } = call;
    const issue = db.issue(key);
    const worklog = entryIn(issue.worklogs, id);
    demandEdit(call, worklog, 'WORKLOGS', 403);
    type Body = { started?: string; timeSpentSeconds?: number; comment?: string; visibility?: Visibility };
    const { started, timeSpentSeconds: seconds = worklog.seconds, comment, visibility } = await bodyOf<Body>(call);
    if (started && !JIRA_TIME.test(started)) throw new Rejection(500, 'Internal server error');
    const more = seconds - worklog.seconds;
    if (started) worklog.started = stamp(started);
    if (comment !== undefined) worklog.comment = db.rewritten(comment, 'worklog');
    Object.assign(worklog, { seconds }, visibility && { visibility });
    const { timespent, timeestimate } = issue.fields;
    db.change(issue, user.name, {
      timespent: Number(timespent ?? 0) + more,
      ...(query.get('adjustEstimate') !== 'leave' && { timeestimate: Math.max(0, Number(timeestimate ?? 0) - more) }),
    });
    return views.worklog(worklog);
  },

  'POST /rest/api/2/issue/*/remotelink': async (call, key) => {
    const { webLinks } = call.db.issue(key);
    demand(call, 'LINK_ISSUES', 403);
    const { globalId, object } = await bodyOf<{ globalId?: string; object?: { url?: string; title?: string } }>(call);
    const { url, title } = object ?? {};
    if (!url || !title) throw invalid(url ? 'title' : 'url', 'This field is required.');
    const known = globalId ? webLinks.find((link) => link.globalId === globalId) : undefined;
    const link = Object.assign(known ?? { id: Number(call.db.nextId()), globalId }, { url, title });
    if (!known) webLinks.push(link);
    return { id: link.id };
  },

  'POST /rest/api/2/issue/*/watchers': async (call, key) => {
    const { watchers } = call.db.issue(key);
    const login = call.db.user(await bodyOf(call))?.name;
    if (!login) throw new Rejection(404, 'The user does not exist.');
    if (login !== call.user.name) demand(call, 'MANAGE_WATCHERS', 401);
    if (!watchers.includes(login)) watchers.push(login);
    return empty();
  },
};

function entryIn<Entry extends { id: string }>(entries: Entry[], id: string): Entry {
  const entry = entries.find((other) => other.id === id);
  if (!entry) throw new Rejection(404, `Can not find an entry with the id: ${id}.`);
  return entry;
}

function demandEdit(call: Call, { author }: { author: string }, entries: string, status: number): void {
  const mayEditOwn = author === call.user.name && !call.user.lacks.includes(`EDIT_OWN_${entries}`);
  if (!mayEditOwn) demand(call, `EDIT_ALL_${entries}`, status);
}
