import type { components } from '../../../../generated/zentao/api.ts';
import type { FieldValue } from '../../../model/value.ts';
import { storedHtmlOf } from './stored-html.ts';

type Schemas = components['schemas'];
export type RawItem = Schemas['Item'];
export type ItemKind = Schemas['ItemKind'];
/** Raw values by field: people as accounts, and builds as ids. */
export type Fields = Record<string, FieldValue>;

const BUG_STATUSES = ['active', 'resolved', 'closed'];

/** ZenTao writes "nobody" as null, as "" and, once an item is closed, as the word `closed`. */
export function accountOf(person: Schemas['Person'] | undefined): string | null {
  const account = typeof person === 'string' ? person : person?.account;
  return account && account !== 'closed' ? account : null;
}

export function isSet(flag: Schemas['Flag'] | undefined): boolean {
  return Number(flag) > 0;
}

/** From 8, "8.00" or "8.00h". */
export function hoursOf(value: Schemas['Numeric'] | undefined): number {
  return Math.round((Number.parseFloat(String(value)) || 0) * 100) / 100;
}

/** A reference or a level, for which zero or less means none. */
export function numberOf(value: Schemas['Numeric'] | undefined): number | undefined {
  return Number(value) > 0 ? Number(value) : undefined;
}

/** For a text inside one line of a list: its further lines are indented, so that none passes for an entry. */
export function hanging(text: string): string {
  return text.replace(/\r\n?|\n/g, '\n   ');
}

export function dateOf(value: string | null | undefined): string | undefined {
  return value && !value.startsWith('0000') ? value : undefined;
}

/** The list of one's own bugs puts labels such as `confirmed` and `delay` in place of the status. */
export function bugStatusOf({ status = '', closedBy, resolvedBy }: RawItem): string {
  if (BUG_STATUSES.includes(status)) return status;
  if (accountOf(closedBy)) return 'closed';
  return accountOf(resolvedBy) ? 'resolved' : 'active';
}

/** Once a task's story has changed, 22.4 calls the task `changed` and keeps its real status apart. */
export function taskStatusOf({ status = '', rawStatus }: RawItem): string {
  return rawStatus || status;
}

function listOf<T>(value: T[] | string | null | undefined): (T | string)[] {
  return typeof value === 'string' ? value.split(',').filter(Boolean) : (value ?? []);
}

const buildIdOf = (build: Schemas['BuildReference']) => (typeof build === 'string' ? build : String(build.id));

/** The fields that writes set, guard and watch. */
export function fieldsOf(kind: ItemKind, raw: RawItem): Fields {
  const reference = (value: Schemas['Numeric'] | undefined) => numberOf(value)?.toString() ?? null;
  const list = (members: (string | null)[]) => {
    const present = members.filter((member) => member !== null);
    return present.length > 0 ? present : null;
  };
  const shared = {
    title: raw.title ?? raw.name ?? null,
    status: raw.status ?? null,
    pri: reference(raw.pri),
    assignedTo: accountOf(raw.assignedTo),
    mailto: list(listOf(raw.mailto).map(accountOf)),
    deadline: dateOf(raw.deadline) ?? null,
  };
  const planned = { estimate: String(hoursOf(raw.estimate)), module: reference(raw.module) };
  if (kind === 'story') return { ...shared, ...planned, category: raw.category || null };
  if (kind === 'task') {
    return {
      ...shared,
      ...planned,
      ...taskFieldsOf(raw),
      story: reference(raw.story),
      execution: reference(raw.execution),
    };
  }
  return {
    ...shared,
    severity: reference(raw.severity),
    type: raw.type || null,
    module: reference(raw.module),
    execution: reference(raw.execution),
    confirmed: isSet(raw.confirmed) ? 'yes' : 'no',
    openedBuild: list(listOf(raw.openedBuild).map(buildIdOf)),
    resolution: raw.resolution || null,
    resolvedBuild: raw.resolvedBuild ? buildIdOf(raw.resolvedBuild) : null,
    resolvedBy: accountOf(raw.resolvedBy),
    duplicateBug: reference(raw.duplicateBug),
    keywords: raw.keywords || null,
    os: raw.os || null,
    browser: raw.browser || null,
    steps: raw.steps?.trim() ? storedHtmlOf(raw.steps) : null,
    branch: reference(raw.branch),
    project: reference(raw.project),
    plan: reference(raw.plan),
    testtask: reference(raw.testtask),
    story: reference(raw.story),
    task: reference(raw.task),
    case: reference(raw.case),
    toStory: reference(raw.toStory),
    toTask: reference(raw.toTask),
  };
}

/** Who finished, cancelled or closed a task, and when. Reopening clears them. */
export const TASK_ENDING = [
  'finishedBy',
  'finishedDate',
  'canceledBy',
  'canceledDate',
  'closedBy',
  'closedDate',
  'closedReason',
];

function taskFieldsOf(raw: RawItem): Fields {
  return {
    status: taskStatusOf(raw),
    taskType: raw.type || null,
    desc: raw.desc?.trim() ? storedHtmlOf(raw.desc) : null,
    consumed: String(hoursOf(raw.consumed)),
    left: String(hoursOf(raw.left)),
    estStarted: dateOf(raw.estStarted) ?? null,
    realStarted: dateOf(raw.realStarted) ?? null,
    finishedBy: accountOf(raw.finishedBy),
    finishedDate: dateOf(raw.finishedDate) ?? null,
    canceledBy: accountOf(raw.canceledBy),
    canceledDate: dateOf(raw.canceledDate) ?? null,
    closedBy: accountOf(raw.closedBy),
    closedDate: dateOf(raw.closedDate) ?? null,
    closedReason: raw.closedReason || null,
  };
}

/** Display names by account, for the people on an item. */
export function peopleOf({ openedBy, assignedTo, resolvedBy, closedBy, finishedBy, mailto }: RawItem) {
  const people = [openedBy, assignedTo, resolvedBy, closedBy, finishedBy, ...listOf(mailto)];
  return new Map(
    people.flatMap((person) =>
      typeof person === 'object' && person?.realname && accountOf(person) ? [[person.account, person.realname]] : [],
    ),
  );
}

/** Names by id, for the builds on a bug. The trunk's name follows the site's language, so it stays `trunk`. */
export function buildsOf({ openedBuild, resolvedBuild }: RawItem): Map<string, string> {
  return new Map(
    [...listOf(openedBuild), resolvedBuild].flatMap((build) =>
      typeof build === 'object' && build.title && build.id !== 'trunk' ? [[String(build.id), build.title]] : [],
    ),
  );
}

export function only(fields: Fields, keeps: (field: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([field]) => keeps(field)));
}
