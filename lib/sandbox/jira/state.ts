export interface User {
  name: string;
  displayName: string;
  token: string;
  password: string;
  active: boolean;
  /** Permissions that this user lacks everywhere, such as `LINK_ISSUES`. */
  lacks: string[];
  groups: string[];
  /** Three wrong passwords in a row bring up the CAPTCHA. */
  failedSignIns: number;
}

export interface Project {
  id: string;
  key: string;
  name: string;
  components: string[];
  versions: string[];
  /** By name. A version that is not here is unreleased, with no dates. */
  versionDetails?: Record<string, VersionDetails>;
  lastNumber: number;
  /** The keys of the projects that its board spans, if not just its own. None, for a filter that could bring in any. */
  boardProjects?: string[];
  /** A Service Management project, whose comments reach the customer unless they are internal. */
  isServiceDesk?: boolean;
}

export interface VersionDetails {
  description?: string;
  /** Days, such as `2027-01-31`. */
  startDate?: string;
  releaseDate?: string;
  released?: boolean;
  archived?: boolean;
}

export interface WebLink {
  id: number;
  globalId?: string;
  relationship?: string;
  url: string;
  title: string;
  summary?: string;
}

export interface Visibility {
  type: string;
  value: string;
}

interface Entry {
  id: string;
  /** A login. */
  author: string;
  created: string;
}

export type CommentProperty = { key: string; value: { internal?: boolean } };
export type Comment = Entry & { body: string; visibility?: Visibility; properties?: CommentProperty[] };
export type Worklog = Entry & { started: string; seconds: number; comment?: string };
export type Attachment = Entry & { filename: string; mimeType: string; bytes: Uint8Array };
export type History = Entry & { items: { field: string; from: Value; to: Value }[] };

/** As a person would say it: a login, an option's name, `[parent, child]`, sprint ids, seconds, `[x] item`, an asset's key. */
export type Value = string | number | string[] | null;

export interface Issue {
  id: string;
  key: string;
  /** The keys that it had before it was moved. They still find it. */
  formerKeys: string[];
  /** By field id. */
  fields: Record<string, Value>;
  comments: Comment[];
  worklogs: Worklog[];
  attachments: Attachment[];
  history: History[];
  webLinks: WebLink[];
  /** Logins. */
  watchers: string[];
  /** False until the search index has caught up. */
  indexed: boolean;
}

/** `from` and `to` are issue ids, and read "from blocks to". */
export interface Link {
  id: string;
  type: string;
  from: string;
  to: string;
}

export interface Sprint {
  id: number;
  name: string;
  state: 'closed' | 'active' | 'future';
  /** Each project has one board, whose id is the project's. */
  project: string;
  goal?: string;
  /** Times, such as `2027-01-04T09:00:00.000+08:00`. */
  startDate?: string;
  endDate?: string;
  completeDate?: string;
}

export const projectKeyOf = (issue: Issue) => issue.key.replace(/-\d+$/, '');

/** Jira writes offsets without a colon. */
export const stamp = (at: number | string = Date.now()) => new Date(at).toISOString().replace('Z', '+0000');

/** Ends a request with Jira's error body. */
export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly problem: string | Record<string, string>,
  ) {
    super(JSON.stringify(problem));
  }

  get response(): Response {
    const { problem, status } = this;
    const general = typeof problem === 'string';
    return Response.json({ errorMessages: general ? [problem] : [], errors: general ? {} : problem }, { status });
  }
}
