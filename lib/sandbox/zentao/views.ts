// How records look in replies, which differs by version and by endpoint.
import type { Exchange } from './exchange.ts';
import { type Bug, type HistoryRow, localTime, type Story, type Task, type ZentaoState } from './state.ts';

type Item = Bug | Task | Story;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#039;' };

export const escaped = (text: string) => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);

export function plain(state: ZentaoState, text: string): string {
  return state.isBefore('22') ? escaped(text) : text;
}

export const utc = (at?: number) => (at ? new Date(at).toISOString().replace(/\.\d+/, '') : null);

export function person(state: ZentaoState, account: string) {
  const user = state.user(account);
  return user ? { id: state.users.indexOf(user) + 1, account, avatar: '', realname: user.realname } : null;
}

export function buildName(state: ZentaoState, id: string): string {
  return id === 'trunk' ? '主干' : plain(state, state.builds.find((build) => `${build.id}` === id)?.name ?? '');
}

export function productName(state: ZentaoState, id: number): string {
  return plain(state, state.products.find((product) => product.id === id)?.name ?? '');
}

export function executionName(state: ZentaoState, id: number): string {
  return escaped(state.executions.find((execution) => execution.id === id)?.name ?? '');
}

function withImages({ state, root }: Exchange, html: string): string {
  return html.replace(/ src="\{(\d+)\.(\w+)\}"/g, (_, id, type) =>
    state.isBefore('22')
      ? ` onload="setImageSize(this,0)" src="${root}/file-read-${id}.${type}"`
      : ` onload="setImageSize(this,0)" src="${new URL(`${root}/`).pathname}index.php?m=file&f=read&t=${type}&fileID=${id}"`,
  );
}

/** A bug's page links the bare addresses in its steps. */
function withLinks(html: string): string {
  return html.replace(/<a\b.*?<\/a>|<pre\b.*?<\/pre>|<[^<>]*>|(https?:\/\/[\w=?./&%;-]+)/gs, (whole, address) =>
    address ? `<a href="${address}" target="_blank">${address}</a>` : whole,
  );
}

const productStatus = (state: ZentaoState, id: number) => state.products.find((product) => product.id === id)?.status;

/** A row of one's own lists: people are bare accounts, and times are local. */
export function bareRow(state: ZentaoState, { history, files, ...item }: Item) {
  return {
    ...item,
    title: plain(state, item.title),
    mailto: item.mailto.join(','),
    openedDate: localTime(history[0]?.at ?? 0),
    deleted: state.isOld ? '0' : 0,
  };
}

const isEdit = ({ action }: HistoryRow) => action !== 'opened' && action !== 'commented';

export const lastEditedAt = ({ history }: Item) => history.findLast(isEdit)?.at;

export function formattedRow(state: ZentaoState, item: Item) {
  return {
    ...bareRow(state, item),
    openedBy: person(state, item.openedBy),
    assignedTo: person(state, item.assignedTo),
    lastEditedBy: person(state, item.history.findLast(isEdit)?.actor ?? ''),
    mailto: item.mailto.map((account) => person(state, account)),
    openedDate: utc(item.history[0]?.at),
    lastEditedDate: utc(lastEditedAt(item)),
    deleted: item.deleted,
  };
}

function historyAndFiles(exchange: Exchange, item: Item) {
  const { state } = exchange;
  const nameOf = (account: string) => state.user(account)?.realname ?? account;
  const files = item.files
    .flatMap((id) => state.files.get(id) ?? [])
    .map(({ id, title, bytes }) => {
      const realPath = `/var/www/zentao/www/data/upload/1/${id}`;
      return [id, { id, title, extension: title.split('.').at(-1), size: bytes.length, realPath }];
    });
  return {
    files: files.length > 0 ? Object.fromEntries(files) : [],
    actions: item.history.map(({ at, ...row }) => ({
      ...row,
      actor: nameOf(row.actor).replace(/^.*?:/, ''),
      date: localTime(at),
      comment: withImages(exchange, row.comment),
      extra: row.action === 'assigned' ? nameOf(row.extra) : row.extra,
    })),
  };
}

export function myBugRow(state: ZentaoState, bug: Bug) {
  const labels = [
    bug.status === 'active' && bug.deadline && bug.deadline < localTime(Date.now()) && 'delay',
    bug.resolution === 'postponed' && 'postponed',
    bug.status === 'active' && bug.confirmed && 'confirmed',
  ];
  return {
    ...bareRow(state, bug),
    status: labels.find(Boolean) || bug.status,
    openedBuild: bug.openedBuild.map((id) => (state.isOld ? id : buildName(state, id))).join(','),
    productName: productName(state, bug.product),
  };
}

const timeOf = ({ history }: Bug, verb: string) =>
  utc((history.findLast(({ action }) => action === verb) ?? history[0])?.at);

export function bugRow(state: ZentaoState, bug: Bug) {
  return {
    ...formattedRow(state, bug),
    resolvedBy: person(state, bug.resolvedBy),
    closedBy: person(state, bug.closedBy),
    resolvedDate: bug.resolvedBy ? timeOf(bug, 'resolved') : null,
    closedDate: bug.closedBy ? timeOf(bug, 'closed') : null,
    deadline: bug.deadline || null,
    keywords: escaped(bug.keywords),
    productStatus: productStatus(state, bug.product),
    openedBuild: bug.openedBuild.map((id) => buildName(state, id)).join(','),
    resolvedBuild: buildName(state, bug.resolvedBuild),
  };
}

/** A bug's row has these even when nothing has set them. */
export const UNSET = { branch: 0, project: 0, plan: 0, story: 0, task: 0, case: 0, testtask: 0, os: '', browser: '' };

export function bugDetail(exchange: Exchange, bug: Bug) {
  const { state } = exchange;
  const build = (id: string) => ({ id, title: buildName(state, id) });
  return {
    ...UNSET,
    ...bugRow(state, bug),
    steps: withLinks(withImages(exchange, bug.steps)),
    openedBuild: bug.openedBuild.map(build),
    resolvedBuild: bug.resolvedBuild && build(bug.resolvedBuild),
    productName: productName(state, bug.product),
    executionName: executionName(state, bug.execution),
    storyTitle: escaped(state.stories.get(bug.story ?? 0)?.title ?? ''),
    taskName: escaped(state.tasks.get(bug.task ?? 0)?.title ?? ''),
    moduleTitle: state.modules.find(({ id }) => id === bug.module)?.path.slice(1) ?? '/',
    ...historyAndFiles(exchange, bug),
  };
}

export function taskParts(state: ZentaoState, task: Task, unit = '') {
  const hours = (value: number) => (state.isOld ? value : `${value.toFixed(2)}${unit}`);
  return {
    title: undefined,
    oldStory: undefined,
    efforts: undefined,
    storyVersion: 1,
    latestStoryVersion: task.oldStory ? 2 : 1,
    ...(task.oldStory && !state.isOld && { status: 'changed', rawStatus: 'changed' }),
    name: plain(state, task.title),
    estimate: hours(task.estimate),
    consumed: hours(task.consumed),
    left: hours(task.left),
    realStarted: utc(task.realStarted),
    finishedDate: utc(task.finishedDate),
    canceledDate: utc(task.canceledDate),
    closedDate: utc(task.closedDate),
    executionName: executionName(state, task.execution),
  };
}

export function taskDetail(exchange: Exchange, task: Task) {
  const { state } = exchange;
  const story = task.oldStory ?? state.stories.get(task.story);
  const texts = {
    rawStatus: state.isOld ? undefined : task.status,
    desc: withImages(exchange, task.desc),
    executionStatus: state.executions.find(({ id }) => id === task.execution)?.status ?? 'doing',
    storySpec: story?.spec,
    storyVerify: story?.verify,
  };
  return { ...formattedRow(state, task), ...taskParts(state, task), ...texts, ...historyAndFiles(exchange, task) };
}

export function storyDetail(exchange: Exchange, story: Story) {
  const { state } = exchange;
  return {
    ...formattedRow(state, story),
    spec: withImages(exchange, story.spec),
    productStatus: productStatus(state, story.product),
    type: story.isRequirement ? 'requirement' : 'story',
    cases: [...state.cases.values()].filter((row) => row.story === story.id).map(({ id }) => ({ id })),
    productName: productName(state, story.product),
    tasks: [...state.tasks.values()].filter((task) => task.story === story.id).map(({ id }) => ({ id })),
    ...historyAndFiles(exchange, story),
  };
}
