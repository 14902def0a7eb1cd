// Editing a bug, and attaching files to what exists.
import { decodeXML } from 'entities/decode';
import { type Exchange, error, goneLinkIn, json, page, stored, storedHtml } from './exchange.ts';
import { type Bug, localTime } from './state.ts';
import { escaped, lastEditedAt, UNSET } from './views.ts';

const TEMPLATE = '<p>[步骤]</p><p></p><p>[结果]</p><p></p><p>[期望]</p><p></p>';
const NUMBERS = [
  'product',
  'branch',
  'project',
  'module',
  'execution',
  'plan',
  'testtask',
  'story',
  'task',
  'case',
  'severity',
  'pri',
  'duplicateBug',
];
const WORDS = [
  'type',
  'deadline',
  'os',
  'browser',
  'assignedTo',
  'resolution',
  'resolvedBuild',
  'resolvedBy',
  'closedBy',
];
/** Before 20, the form wipes only the others when it is not sent them. */
const KEPT = [
  'testtask',
  'title',
  'keywords',
  'steps',
  'project',
  'case',
  'severity',
  'pri',
  'type',
  'resolvedBuild',
  'resolvedBy',
  'closedBy',
];
const FIELDS = [...NUMBERS, ...WORDS, 'openedBuild', 'mailto', 'title', 'keywords', 'steps'];
const OWN_IMAGE = / src="[^"]*(?:file-read-(\d+)\.(\w+)|t=(\w+)&amp;fileID=(\d+))" /g;

const lastEdited = (bug: Bug) => {
  const at = lastEditedAt(bug);
  return at === undefined ? '' : localTime(at);
};

/** What the database keeps of a field that was sent. */
export function bugValue({ state }: Exchange, field: string, sent: unknown = ''): unknown {
  const members = [sent].flat().join().split(',').filter(Boolean);
  if (field === 'openedBuild' || field === 'mailto') return members;
  if (NUMBERS.includes(field)) return Number(sent);
  if (WORDS.includes(field)) return members.join();
  if (field !== 'steps') return field === 'title' ? stored(state, sent) : String(sent);
  // The sanitiser breaks an image that is sent as it is stored.
  const html = storedHtml(state, sent, 'steps').replace(/ src="\{(\d+\.\w+)\}"/g, ' src="%7B$1%7D"');
  return html.replace(
    OWN_IMAGE,
    (_, id, type, queryType, queryId) => ` src="{${id ?? queryId}.${type ?? queryType}}" `,
  );
}

function edit(exchange: Exchange, bug: Bug, sent: Exchange['body'], fields: string[], hasFile = false): void {
  const { state, user } = exchange;
  const after = {
    ...bug,
    ...Object.fromEntries(fields.map((field) => [field, bugValue(exchange, field, sent[field])])),
  };
  if (!state.isOld) after.steps ||= TEMPLATE;
  after.status = after.closedBy ? 'closed' : after.resolution ? 'resolved' : 'active';
  if (after.resolution) after.confirmed = 1;
  if (after.status === 'resolved') after.assignedTo ||= bug.openedBy;
  const history = FIELDS.map((field) => ({
    field,
    old: String(Reflect.get(bug, field) || ''),
    new: String(Reflect.get(after, field) || ''),
  })).filter((change) => change.old !== change.new);
  Object.assign(bug, after);
  if (history.length > 0 || hasFile) state.record(bug, { actor: user.account, action: 'edited', history });
}

/** API v2 takes what is left out from the web form, which unescapes the title again and may offer none of its links. */
export function editByApi(exchange: Exchange): Response {
  const { state, id, body, user } = exchange;
  const bug = state.bugs.get(id);
  if (!user.privileges.includes('bug-edit')) return error('Access not allowed', 403);
  const message = bug ? goneLinkIn(exchange) : 'Bug does not exist.';
  if (!bug || message) return json({ status: 'fail', message });
  const sent = { title: decodeXML(bug.title), plan: 0, testtask: 0, task: 0, case: 0, ...body };
  if (!('comment' in body))
    edit(
      exchange,
      bug,
      sent,
      FIELDS.filter((field) => field in sent),
    );
  return json({ status: 'success', data: `${id}` });
}

export function showEditForm({ state, id, root }: Exchange): Response {
  const bug = state.bugs.get(id);
  if (!bug) return page('');
  const row = {
    ...{
      ...UNSET,
      color: '',
      notifyEmail: '',
      feedbackBy: '',
      resolvedDate: '',
      closedDate: '',
      ...bug,
      history: undefined,
    },
    ...{ title: escaped(bug.title), keywords: escaped(bug.keywords), lastEditedDate: lastEdited(bug) },
    ...{ openedBuild: bug.openedBuild.join(), mailto: bug.mailto.join(), [state.isOld ? 'linkBug' : 'relatedBug']: '' },
    steps: bug.steps.replace(/ src="\{(\d+)\.(\w+)\}" /g, ` src="${new URL(`${root}/`).pathname}file-read-$1.$2" `),
  };
  return page(JSON.stringify({ status: 'success', data: JSON.stringify({ bug: row }) }));
}

export async function editByForm(exchange: Exchange): Promise<Response> {
  const { state, id, body, user } = exchange;
  const bug = state.bugs.get(id);
  const isCurrent = bug && (!body.lastEditedDate || body.lastEditedDate === lastEdited(bug));
  if (bug && isCurrent && user.privileges.includes('bug-edit')) {
    const [file] = [body.files].flat();
    const hasFile = (await keep(exchange, bug, file)) !== undefined;
    const fields = FIELDS.filter((field) => field in body || !(state.isOld && KEPT.includes(field)));
    edit(exchange, bug, body, fields, hasFile);
  }
  return page("<html><meta charset='utf-8'/><script>parent.location='';</script>");
}

/** It checks no privilege, and leaves no history. */
export async function attach(exchange: Exchange, kind: unknown, id: unknown, file: unknown): Promise<Response> {
  // Before 22, a story never shows a file that came this way.
  const isShown = kind !== 'story' || !exchange.state.isBefore('22');
  const item = isShown ? exchange.state.item(String(kind), Number(id)) : undefined;
  const fileId = await keep(exchange, item ?? { files: [] }, file);
  if (!fileId) return json({ status: 'fail', message: '文件上传失败，文件格式不在规定范围内' });
  return json(
    exchange.state.isBefore('22') ? { error: 0, url: `/file-read-${fileId}.txt` } : { status: 'success', id: fileId },
  );
}

async function keep({ state }: Exchange, item: { files: number[] }, file: unknown): Promise<number | undefined> {
  if (!(file instanceof File) || file.size === 0 || /[<>:]/.test(file.name)) return undefined;
  const id = state.addFile(file.name, new Uint8Array(await file.arrayBuffer()));
  item.files.push(id);
  return id;
}
