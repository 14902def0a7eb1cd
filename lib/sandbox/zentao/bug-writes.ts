import { bugValue } from './bug-edits.ts';
import { type Exchange, error, type Handler, json, page, stored, storedHtml } from './exchange.ts';
import type { Bug } from './state.ts';
import { bugRow } from './views.ts';

const text = (value: unknown = '') => String(value);
const texts = (value: unknown = []) => [value].flat().map(String).filter(Boolean);

/** `change` edits the bug and names the history row, or answers by itself. */
function action(
  privilege: string,
  change: (bug: Bug, exchange: Exchange) => [verb: string, extra?: string] | Response,
) {
  return (exchange: Exchange): Response => {
    const { state, user, body, id } = exchange;
    // 18.10 checks no privilege, and neither version checks the product or whether the bug is deleted.
    if (!state.isOld && !user.privileges.includes(`bug-${privilege}`)) return error('Access not allowed', 403);
    const bug = state.bugs.get(id);
    if (!bug) return state.isOld ? page('') : error('error');
    const outcome = Object.keys(body).length > 0 ? change(bug, exchange) : undefined;
    if (outcome instanceof Response) return outcome;
    if (outcome) {
      const [action, extra = ''] = outcome;
      state.record(bug, { actor: user.account, action, extra, comment: storedHtml(state, body.comment) });
    }
    return json(bugRow(state, bug));
  };
}

const resolve = action('resolve', (bug, { state, body, user }) => {
  const [resolution, resolvedBuild] = [text(body.resolution), text(body.resolvedBuild)];
  const duplicateBug = Number(body.duplicateBug ?? 0);
  const unchanged = json(bugRow(state, bug));
  if (resolution === 'duplicate' && !duplicateBug)
    return state.isOld ? unchanged : error({ duplicateBug: ['不能为空'] });
  if (!state.isOld && bug.status === 'closed') return unchanged;
  if (!state.isOld && (!resolution || (resolution === 'fixed' && !resolvedBuild))) return error(['不能为空']);
  const assignedTo = text(body.assignedTo || (state.isOld ? bug.openedBy : ''));
  Object.assign(bug, { status: 'resolved', confirmed: 1, resolvedBy: user.account });
  Object.assign(bug, { resolution, resolvedBuild, duplicateBug, assignedTo });
  // A build's name breaks a query half way: the bug is resolved, with no history and no comment.
  return /^(\d*|trunk)$/.test(resolvedBuild) ? ['resolved', resolution] : page('');
});

const activate = action('activate', (bug, { state, body }) => {
  if (!state.isOld && bug.status === 'active') return error('状态不正确');
  if (!state.isOld && !body.openedBuild) return error({ openedBuild: ['不能为空'] });
  const reopened = {
    assignedTo: text(body.assignedTo || bug.resolvedBy),
    openedBuild: texts(body.openedBuild ?? bug.openedBuild),
  };
  Object.assign(bug, reopened, { status: 'active', resolution: '', resolvedBuild: '', resolvedBy: '', closedBy: '' });
  Object.assign(bug, { duplicateBug: 0 }, bug.toStory && { toStory: 0 }, bug.toTask && { toTask: 0 });
  return ['activated'];
});

const assign = action('assignto', (bug, { state, body }) => {
  if (bug.status !== 'closed') Object.assign(bug, { assignedTo: text(body.assignedTo), mailto: texts(body.mailto) });
  else if (!state.isOld) return json(bugRow(state, bug));
  return ['assigned', text(body.assignedTo)];
});

const confirm = action('confirm', (bug, { state, body }) => {
  bug.mailto = texts(body.mailto ?? (state.isOld ? [] : bug.mailto));
  Object.assign(bug, {
    confirmed: 1,
    assignedTo: text(body.assignedTo ?? bug.assignedTo),
    pri: Number(body.pri ?? bug.pri),
  });
  return ['bugconfirmed'];
});

const close = action('close', (bug, { user }) => {
  Object.assign(bug, { status: 'closed', confirmed: 1, assignedTo: 'closed', closedBy: user.account });
  return ['closed'];
});

/** The version from which a new bug's JSON keeps each of these. A form keeps them all. */
const KEPT_FROM = {
  project: '0',
  story: '0',
  task: '0',
  case: '0',
  keywords: '0',
  deadline: '18.10',
  os: '20',
  browser: '20',
  branch: '22',
};

function create(exchange: Exchange): Response {
  const { state, body, user, signIn, id, isForm } = exchange;
  const kept = Object.entries(KEPT_FROM).filter(
    ([field, version]) => body[field] && (isForm || !state.isBefore(version)),
  );
  const isEarly17 = state.versionName === '17.0';
  if (isEarly17 && isForm && Array.isArray(body.os)) return error('Uncaught TypeError', 500);
  if (!state.isOld && !user.privileges.includes('bug-create')) return error('Access not allowed', 403);
  const absent = ['title', 'pri', 'severity', 'type', ...(state.isOld ? ['openedBuild'] : [])].find(
    (key) => !body[key],
  );
  if (absent) return error(`『${absent}』不能为空。`);
  const required = state.custom.required.find((field) => !body[field]);
  if (required)
    return state.isOld ? error({ [required]: [`『${required}』不能为空。`] }) : new Response('', { status: 201 });
  const title = stored(state, body.title);
  // 18.10 takes the same title within half a minute for a double click, unless it has a space or a comma.
  const isTwin = (bug: Bug) =>
    bug.product === id && bug.title === title && Math.abs(Date.now() - (bug.history[0]?.at ?? 0)) < 30_000;
  const twin = state.isOld && !/[ ,]/.test(title) && [...state.bugs.values()].find(isTwin);
  if (twin) return json(bugRow(state, twin), 201);
  const caseVersion = Number((isForm ? body.caseVersion : state.cases.get(Number(body.case))?.version) ?? 1);
  const bug = state.addBug({
    ...{ product: id, openedBy: user.account, title, steps: storedHtml(state, body.steps, 'steps') },
    ...{ pri: Number(body.pri), severity: Number(body.severity), type: text(body.type) },
    ...{ module: Number(body.module ?? 0), execution: Number(body.execution ?? 0) },
    ...{
      openedBuild: texts(body.openedBuild ?? 'trunk'),
      assignedTo: text(body.assignedTo),
      mailto: texts(body.mailto),
    },
    ...Object.fromEntries(kept.map(([field]) => [field, bugValue(exchange, field, body[field])])),
    ...(body.case !== undefined && { caseVersion }),
    ...(isEarly17 && !isForm && { case: 0 }),
    files: state.versionName === '16.5' && !isForm ? [] : (signIn.uploads.get(text(body.uid)) ?? []),
  });
  return json(bugRow(state, bug), 201);
}

export const bugWrites: Record<string, Handler> = {
  '/products/:id/bugs': create,
  '/bugs/:id/resolve': resolve,
  '/bugs/:id/active': activate,
  '/bugs/:id/assign': assign,
  '/bugs/:id/confirm': confirm,
  '/bugs/:id/close': close,
};
