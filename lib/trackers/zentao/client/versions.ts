/** Everything that differs between versions and cannot be told from a reply's shape. */
export interface Dialect {
  /** Titles and names are stored, and returned, HTML-escaped. */
  escapesTitles: boolean;
  /** The tables hold three-byte UTF-8, unless an administrator has converted them. */
  mayLoseEmoji: boolean;
  /** Where a plain comment goes. Undefined: ask the site whether a token opens its web form. */
  commentsBy: 'form' | 'api' | undefined;
  /** Any one of these privileges will do. */
  rights: { confirmBug: string[]; logHours: string[] };
}

const VERSION_18: Dialect = {
  escapesTitles: true,
  mayLoseEmoji: true,
  commentsBy: 'form',
  rights: { confirmBug: ['confirmbug'], logHours: ['recordestimate'] },
};

const VERSION_22: Dialect = {
  escapesTitles: false,
  mayLoseEmoji: false,
  commentsBy: 'api',
  rights: { confirmBug: ['confirm'], logHours: ['recordworkhour'] },
};

/** Other releases, and the paid editions, which number theirs differently. */
const UNTESTED: Dialect = {
  escapesTitles: true,
  mayLoseEmoji: true,
  commentsBy: undefined,
  rights: { confirmBug: ['confirm', 'confirmbug'], logHours: ['recordworkhour', 'recordestimate'] },
};

export function dialectOf(version = ''): Dialect {
  if (version === '18.10') return VERSION_18;
  if (version === '22.4') return VERSION_22;
  return Number.parseInt(version, 10) >= 22 ? { ...UNTESTED, escapesTitles: false, mayLoseEmoji: false } : UNTESTED;
}

/** The list of my bugs that includes closed ones, as 22.4 and as 18.10 spell it. The wrong one is just empty. */
export const WHOLE_LIST_SPELLINGS = ['bysearch', 'bySearch'] as const;

/** What the history calls logged hours: 22.4, 18.10, and either when they start a waiting task. */
export const LOGGED_HOURS_VERBS = ['recordworkhour', 'recordestimate', 'started'];
