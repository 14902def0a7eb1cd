// Plug-ins and workflow scripts. A stand-in has none until a test or the chaos run installs them.
import type { JiraDatabase } from './database.ts';
import { ASSETS, CHECKLIST, PARENT_LINK, TEMPO_ACCOUNT } from './scheme.ts';
import type { Issue, Project, Value } from './state.ts';

/** Gives what is stored for a written value. `field` is a field's id, `comment` or `worklog`. */
export type Rewrite = (value: Value, field: string) => Value;

/** Runs once an issue has been created or has changed status. A message that it returns becomes a 400, too late. */
export type PostFunction = (issue: Issue, event: 'create' | 'transition') => string | undefined;

const onText =
  (change: (text: string) => string, ...fields: string[]): Rewrite =>
  (value, field) =>
    typeof value === 'string' && fields.includes(field) ? change(value) : value;

export const jiraRewrites = {
  /** As a database without four-byte characters does. */
  dropEmoji: onText(
    (text) => text.replace(/[\u{10000}-\u{10ffff}]/gu, '').trim(),
    'summary',
    'description',
    'comment',
    'worklog',
  ),
  /** As a plug-in that links to a build server does. */
  addLink: onText((text) => `${text}\n\n[Build|https://ci.example.com/latest]`, 'comment', 'worklog'),
  /** Jira keeps three decimals. */
  round: ((value) => (typeof value === 'number' ? Math.trunc(value * 1000) / 1000 : value)) as Rewrite,
};

/**
 * Puts these on every screen: "Checklist" (`[{ name, checked }]`), "Assets" (`[{ key }]`, read back as "web (CI-2)"),
 * Tempo's "Account" (`"69"`, read back as an object) and "Parent Link" (a key).
 */
export function addPluginFields(db: JiraDatabase): void {
  db.fields.push(
    {
      id: CHECKLIST,
      name: 'Checklist',
      type: 'array',
      items: 'checklist-item',
      custom: 'com.example.checklist:checklist',
      operations: ['set'],
    },
    {
      id: ASSETS,
      name: 'Assets',
      type: 'array',
      items: 'any',
      custom: 'com.riadalabs.jira.plugins.insight:rlabs-customfield-default-object',
    },
    {
      id: TEMPO_ACCOUNT,
      name: 'Account',
      type: 'account',
      custom: 'com.tempoplugin.tempo-accounts:accounts.customfield',
    },
    { id: PARENT_LINK, name: 'Parent Link', type: 'any', custom: 'com.atlassian.jpo:jpo-custom-field-parent' },
  );
  for (const type of db.types)
    for (const screen of [type.createScreen, type.editScreen])
      screen.push(CHECKLIST, ASSETS, TEMPO_ACCOUNT, PARENT_LINK);
}

/** Adds the Service Management project HELP, with one customer's request. */
export function addServiceDesk(db: JiraDatabase): Issue {
  const project: Project = {
    id: db.nextId(),
    key: 'HELP',
    name: 'Help Desk',
    components: [],
    versions: [],
    lastNumber: 0,
  };
  db.projects.push({ ...project, isServiceDesk: true });
  return db.addIssue('HELP', { summary: 'My parcel has not arrived', reporter: 'guest', creator: 'guest' });
}

const ASSET_LABELS: Record<string, string> = { 'CI-1': 'db', 'CI-2': 'web', 'CI-3': 'cache' };

interface Codec {
  /** Undefined for what the plug-in refuses. */
  store(given: { name?: unknown; checked?: unknown; key?: unknown }, text?: string): string | undefined;
  show(stored: string): unknown;
}

/** How one member of each plug-in's field is written and read. */
export const PLUGIN_FIELDS: Record<string, Codec | undefined> = {
  [CHECKLIST]: {
    store: ({ name, checked }) => (typeof name === 'string' ? `[${checked ? 'x' : ' '}] ${name}` : undefined),
    show: (stored) => ({ name: stored.slice(4), checked: stored[1] === 'x', mandatory: false }),
  },
  [TEMPO_ACCOUNT]: {
    store: (_, id) => (id === '69' ? id : undefined),
    show: (id) => ({ id: Number(id), key: 'WEB', name: 'Web shop upkeep', global: false }),
  },
  [ASSETS]: {
    store: ({ key }) => (typeof key === 'string' && Object.hasOwn(ASSET_LABELS, key) ? key : undefined),
    show: (key) => `${ASSET_LABELS[key]} (${key})`,
  },
};
