/** Everything that differs between versions and cannot be told from a reply's shape. */
export interface Dialect {
  /** Titles and names are stored, and returned, HTML-escaped. */
  escapesTitles: boolean;
  /** The tables hold three-byte UTF-8, unless an administrator has converted them. */
  mayLoseEmoji: boolean;
  /** Where a plain comment goes. Undefined: ask the site whether a token opens its web form. */
  commentsBy: 'form' | 'api' | undefined;
  /**
   * API v1's edit wipes fields. `api` is version 2. `form` is the web form, which wipes some of what is left out, and
   * `wholeForm` one that wipes all of it. Undefined: no way is known to lose nothing.
   */
  editsBugsBy: 'api' | 'wholeForm' | 'form' | undefined;
  /** How a file gets onto an item that exists: by API v2, by the editor's upload page, or by a bug's edit form. */
  attachesBy: 'api' | 'uploadPage' | 'bugForm' | undefined;
  /** The kinds of item on which a file then shows. */
  attachesTo: string[];
  /** The fields of a new bug that are dropped from JSON, and kept from a form. Undefined: unknown. */
  dropsFromJson: string[] | undefined;
  /** The API can resolve, reopen, assign, confirm and close a bug, and reopen a task. */
  hasBugActions: boolean;
  /** A product's list gives its bugs' statuses, people and copy lists just as their details do. */
  listsTrueRows: boolean;
  /** A title that the product has just got is taken for a double click. */
  mergesRepeatedTitles: boolean;
  /** A new bug with no steps gets the site's headings for them. */
  templatesEmptySteps: boolean;
  /** Any one of these privileges will do. */
  rights: { confirmBug: string[]; logHours: string[] };
}

/** Version 20, and the paid editions, which number their releases differently. */
const UNTESTED: Dialect = {
  escapesTitles: true,
  mayLoseEmoji: true,
  commentsBy: undefined,
  editsBugsBy: undefined,
  attachesBy: undefined,
  attachesTo: [],
  dropsFromJson: undefined,
  hasBugActions: true,
  listsTrueRows: false,
  mergesRepeatedTitles: false,
  templatesEmptySteps: false,
  rights: { confirmBug: ['confirm', 'confirmbug'], logHours: ['recordworkhour', 'recordestimate'] },
};

const DROPPED_BY_17 = ['branch', 'os', 'browser', 'deadline', 'case'];

const VERSION_17: Dialect = {
  ...UNTESTED,
  commentsBy: 'form',
  dropsFromJson: DROPPED_BY_17,
  mergesRepeatedTitles: true,
  rights: { confirmBug: ['confirmbug'], logHours: ['recordestimate'] },
};

const VERSION_17_8: Dialect = {
  ...VERSION_17,
  editsBugsBy: 'form',
  attachesBy: 'bugForm',
  attachesTo: ['bug'],
  dropsFromJson: ['branch', 'os', 'browser', 'deadline'],
};

const VERSION_21: Dialect = {
  ...UNTESTED,
  commentsBy: 'form',
  editsBugsBy: 'wholeForm',
  attachesBy: 'uploadPage',
  attachesTo: ['bug', 'task'],
  dropsFromJson: ['branch'],
  listsTrueRows: true,
  templatesEmptySteps: true,
};

const VERSION_22: Dialect = {
  ...UNTESTED,
  escapesTitles: false,
  mayLoseEmoji: false,
  editsBugsBy: 'api',
  attachesBy: 'api',
  attachesTo: ['bug', 'task', 'story'],
  dropsFromJson: [],
  listsTrueRows: true,
  templatesEmptySteps: true,
};

/** Each holds from its release on, newest first. */
const DIALECTS: [major: number, minor: number, Dialect][] = [
  [22, 5, VERSION_22],
  [22, 4, { ...VERSION_22, commentsBy: 'api', rights: { confirmBug: ['confirm'], logHours: ['recordworkhour'] } }],
  [22, 0, { ...VERSION_22, editsBugsBy: undefined, attachesBy: undefined, attachesTo: [] }],
  [21, 7, VERSION_21],
  [19, 0, UNTESTED],
  [18, 10, { ...VERSION_17_8, dropsFromJson: ['branch', 'os', 'browser'], listsTrueRows: true }],
  [17, 8, VERSION_17_8],
  [17, 0, VERSION_17],
  [0, 0, { ...VERSION_17, hasBugActions: false, dropsFromJson: [...DROPPED_BY_17, 'uid'] }],
];

export function dialectOf(version = ''): Dialect {
  const [major, minor = 0] = version.split('.').map((part) => Number.parseInt(part, 10) || 0);
  if (!major) return UNTESTED;
  return DIALECTS.find(([whole, part]) => major > whole || (major === whole && minor >= part))?.[2] ?? UNTESTED;
}

/** The writes that are refused on a version, for `healthCheck` and `doctor`. */
export function missingWrites({ hasBugActions, editsBugsBy, attachesTo }: Dialect): string[] {
  const bare = ['bug', 'task', 'story'].filter((kind) => !attachesTo.includes(kind));
  return [
    !hasBugActions && 'resolve, reopen, assign, confirm or close a bug',
    !hasBugActions && 'reopen a task',
    !editsBugsBy && 'edit a bug or a task',
    bare.length > 0 && `attach files to a ${bare.join(' or a ')}`,
  ].filter((write) => write !== false);
}

/** The list of my bugs that includes closed ones, as 22.4 and as 18.10 spell it. The wrong one is just empty. */
export const WHOLE_LIST_SPELLINGS = ['bysearch', 'bySearch'] as const;

/** What the history calls logged hours: 22.4, 18.10, and either when they start a waiting task. */
export const LOGGED_HOURS_VERBS = ['recordworkhour', 'recordestimate', 'started'];
