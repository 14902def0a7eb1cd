import type { TestCase, TestRun } from './test-reads.ts';

export type Version = '22.4' | '21.7.5' | '18.10' | '18.3' | '17.8';
export type Kind = 'bug' | 'task' | 'story';

export interface User {
  account: string;
  realname: string;
  password?: string;
  /** As `module-method`, in lower case. */
  privileges: string[];
  failedSignIns?: number;
  /** Stays on their items, and is left out of the list of people. */
  deleted?: boolean;
  /** 17.8 then sends every web page to the one for preferences. */
  lacksPreferences?: boolean;
}

export interface Product {
  id: number;
  name: string;
  status: 'normal' | 'closed';
  /** Nobody here may see it. */
  hidden?: boolean;
  /** Stands in for a project that has no product, and is left out of the list. */
  shadow?: boolean;
  /** The names of its branches, by id. */
  branches?: Record<number, string>;
  deleted?: boolean;
}

export interface HistoryRow {
  id: number;
  actor: string;
  action: string;
  at: number;
  comment: string;
  extra: string;
  /** What it changed. */
  history?: { field: string; old: string; new: string }[];
}

export interface StoredFile {
  id: number;
  title: string;
  bytes: Uint8Array;
}

/** People are accounts, "" is nobody, titles are plain text and long texts are HTML. */
interface Item {
  id: number;
  title: string;
  status: string;
  pri: number;
  openedBy: string;
  assignedTo: string;
  mailto: string[];
  deleted: boolean;
  /** Ids of its attachments. */
  files: number[];
  history: HistoryRow[];
}

export interface Bug extends Item {
  product: number;
  module: number;
  execution: number;
  severity: number;
  type: string;
  keywords: string;
  steps: string;
  confirmed: number;
  deadline: string;
  openedBuild: string[];
  resolution: string;
  resolvedBuild: string;
  resolvedBy: string;
  closedBy: string;
  duplicateBug: number;
  branch?: number;
  project?: number;
  plan?: number;
  testtask?: number;
  story?: number;
  task?: number;
  case?: number;
  caseVersion?: number;
  toStory?: number;
  toTask?: number;
  /** Comma lists. */
  os?: string;
  browser?: string;
}

export interface Task extends Item {
  execution: number;
  story: number;
  desc: string;
  /** Set on a team task. */
  mode: string;
  estimate: number;
  consumed: number;
  left: number;
  realStarted?: number;
  type?: string;
  estStarted?: string;
  deadline?: string;
  color?: string;
  keywords?: string;
  finishedBy?: string;
  canceledBy?: string;
  closedBy?: string;
  closedReason?: string;
  module?: number;
  finishedDate?: number;
  canceledDate?: number;
  closedDate?: number;
  /** The text that its story had, if the story has changed since. */
  oldStory?: { spec: string; verify: string };
  efforts?: { account: string; date: string; consumed: number; work: string }[];
}

export interface Story extends Item {
  product: number;
  spec: string;
  verify: string;
  category?: string;
  estimate?: number;
  module?: number;
  branch?: number;
  isRequirement?: boolean;
}

export interface Build {
  id: number;
  product: number;
  name: string;
  branch?: number;
  execution?: number;
  builder?: string;
  date?: string;
  desc?: string;
}

export interface Execution {
  id: number;
  name: string;
  products: number[];
  /** Default `doing`. */
  status?: string;
  /** Default 2. */
  project?: number;
  begin?: string;
  end?: string;
  /** Its bugs are listed, as on 18.10, but cannot be read. */
  hidden?: boolean;
}

export interface SignIn {
  account: string;
  /** File ids by the uid they were uploaded under. */
  uploads: Map<string, number[]>;
  inFlight: number;
}

const HOUR_MS = 3_600_000;

/** Everything on the site. Edit it freely to play a colleague. */
export class ZentaoState {
  readonly users: User[] = [];
  readonly products: Product[] = [];
  readonly builds: Build[] = [];
  readonly modules: { id: number; product: number; path: string; branch?: number }[] = [];
  readonly executions: Execution[] = [];
  /** One that is tied to a branch is listed only when all branches are asked for. */
  readonly projects: { id: number; name: string; branch?: number }[] = [{ id: 2, name: '秋季大促' }];
  readonly cases = new Map<number, TestCase>();
  readonly runs: TestRun[] = [];
  readonly plans = new Map<number, { id: number; deleted?: boolean }>();
  /** The zone saved in the admin setting. The clock keeps Shanghai time whatever it says. */
  savedZone = 'Asia/Shanghai';
  /** What an administrator has changed: a bug's lists, a new bug's required fields, and read-only closed things. */
  readonly custom: {
    lists: Record<string, Record<string, string>>;
    required: string[];
    requiredOfTasks?: string[];
    locksClosed: boolean;
  } = {
    lists: {},
    required: [],
    locksClosed: false,
  };
  readonly bugs = new Map<number, Bug>();
  readonly tasks = new Map<number, Task>();
  readonly stories = new Map<number, Story>();
  readonly files = new Map<number, StoredFile>();
  /** By token. Clear it to expire them. */
  readonly signIns = new Map<string, SignIn>();
  urlStyle: 'PATH_INFO' | 'GET' = 'PATH_INFO';
  /** What the site calls its version, which need not be the one it behaves as. */
  versionName: string;
  /** A plug-in: it may rewrite each title, steps and comment before it is stored. */
  rewrite: (text: string, field: 'title' | 'steps' | 'comment') => string = (text) => text;
  readonly #lastIds = { bug: 0, task: 0, story: 0, file: 0, history: 0 };

  constructor(readonly version: Version) {
    this.versionName = version;
  }

  get isOld(): boolean {
    return this.isBefore('20');
  }

  isBefore(version: string): boolean {
    return this.version.localeCompare(version, 'en', { numeric: true }) < 0;
  }

  item(kind: string, id: number): Bug | Task | Story | undefined {
    return { bug: this.bugs, task: this.tasks, story: this.stories }[kind]?.get(id);
  }

  user(account: string): User | undefined {
    return this.users.find((user) => user.account === account);
  }

  /** Changes a display name. Like ZenTao's, the history then shows it on old rows too, cut at a colon. */
  rename(account: string, realname: string): void {
    Object.assign(this.user(account) ?? {}, { realname });
  }

  canSee(product: number): boolean {
    return this.products.some(({ id, hidden, deleted }) => id === product && !hidden && !deleted);
  }

  addBug(given: Partial<Bug> = {}, at?: number): Bug {
    const bug: Bug = {
      ...this.#opened('bug', given, at),
      ...{ status: 'active', product: 1, module: 0, execution: 0, severity: 3, type: 'codeerror', keywords: '' },
      ...{ steps: '', confirmed: 0, deadline: '', openedBuild: ['trunk'], duplicateBug: 0 },
      ...{ resolution: '', resolvedBuild: '', resolvedBy: '', closedBy: '', ...given },
    };
    this.bugs.set(bug.id, bug);
    return bug;
  }

  addTask(given: Partial<Task> = {}, at?: number): Task {
    const task: Task = {
      ...this.#opened('task', given, at),
      ...{ status: 'wait', execution: 3, story: 0, desc: '', mode: '', estimate: 8, consumed: 0, left: 8, ...given },
    };
    this.tasks.set(task.id, task);
    return task;
  }

  addStory(given: Partial<Story> = {}, at?: number): Story {
    const story = { ...this.#opened('story', given, at), status: 'active', product: 1, spec: '', verify: '', ...given };
    this.stories.set(story.id, story);
    return story;
  }

  /** Gives the new file's id. */
  addFile(title: string, bytes: Uint8Array): number {
    const id = ++this.#lastIds.file;
    this.files.set(id, { id, title, bytes });
    return id;
  }

  /** Adds a row to an item's history. */
  record(item: Pick<Item, 'history'>, row: Pick<HistoryRow, 'actor' | 'action'> & Partial<HistoryRow>): HistoryRow {
    const whole = { id: ++this.#lastIds.history, comment: '', extra: '', ...row, at: row.at ?? Date.now() };
    item.history.push(whole);
    return whole;
  }

  #opened(kind: Kind, { id = this.#lastIds[kind] + 1, openedBy = 'shenyue' }: Partial<Item>, at?: number) {
    this.#lastIds[kind] = Math.max(id, this.#lastIds[kind]);
    const blank = {
      title: `${kind} ${id}`,
      pri: 3,
      assignedTo: '',
      mailto: [],
      deleted: false,
      files: [],
      history: [],
    };
    this.record(blank, { actor: openedBy, action: 'opened', at });
    return { id, openedBy, ...blank };
  }
}

/** The site keeps Shanghai time. */
export function localTime(at: number): string {
  return new Date(at + 8 * HOUR_MS).toISOString().slice(0, 19).replace('T', ' ');
}

export function fromLocalTime(time: unknown): number {
  return Date.parse(`${String(time).replace(' ', 'T')}+08:00`);
}
