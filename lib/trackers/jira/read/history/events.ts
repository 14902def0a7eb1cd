// What happened to an issue, as rows.
import { type Cell, clip } from '../../../shared/reply.ts';
import type { Field, History, Issue, User } from '../../client/types.ts';
import { kindOf, knownAs } from '../../lookup/fields.ts';
import { hoursOf, partsOf, sameName, TIME_FIELDS } from '../../lookup/values.ts';
import { CUTS } from '../cuts.ts';
import { commentRows, worklogRows } from '../entries.ts';
import type { Past } from './gather.ts';

export interface Event {
  at: number;
  issue: Issue;
  author?: User;
  what: string;
  cells?: Record<string, Cell>;
  /** Of a worklog, where Jira gives its length as a number. */
  seconds?: number;
}

type Item = History['items'][number];

/** The rows that are not a field's change. No field may pass for one. */
const OWN_ROWS = ['created', 'comment', 'worklog'];
const BOOKKEEPING = ['WorklogId', 'WorklogTimeSpent', 'timespent', 'Workflow'];
const LONG_VALUE = 200;
const CONTEXT = 30;

export function eventsOf({ issue, changes, comments, worklogs }: Past, isRank: (name?: string) => boolean): Event[] {
  const event = (time: string, author: User | undefined, what: string) => ({
    at: Date.parse(time),
    issue,
    author,
    what,
  });
  const { created, creator } = issue.fields;
  const said = commentRows(comments, { size: CUTS.short });
  const logged = worklogRows(worklogs, { size: CUTS.short });
  return [
    ...comments.map((comment, index) => ({
      ...event(comment.created, comment.author, 'comment'),
      cells: { text: said[index]?.body, visibility: said[index]?.visibility },
    })),
    ...worklogs.map((worklog, index) => ({
      ...event(worklog.started, worklog.author, 'worklog'),
      cells: {
        spent: worklog.timeSpentSeconds === undefined ? worklog.timeSpent : hoursOf(worklog.timeSpentSeconds),
        text: logged[index]?.comment,
        visibility: logged[index]?.visibility,
      },
      seconds: worklog.timeSpentSeconds,
    })),
    ...changes
      .toReversed()
      .flatMap((entry) =>
        entry.items
          .filter((item) => !isRank(item.field) && !isBookkeeping(item, entry))
          .map((item) => ({ ...event(entry.created, entry.author, nameOf(item)), cells: valuesOf(item) })),
      ),
    ...(created ? [event(created, creator, 'created')] : []),
  ];
}

/** The history names a custom field, and does not say of what type it is. */
export function rankTest(fields: Field[]): (name?: string) => boolean {
  const ranks = fields.filter(({ schema }) => /^gh-(lexo|global)-rank$/.test(kindOf(schema) ?? ''));
  return (name = '') => knownAs(name) === 'gh-lexo-rank' || ranks.some((rank) => [rank.id, rank.name].includes(name));
}

function isBookkeeping(item: Item, { items }: History): boolean {
  if (item.fieldtype === 'custom') return false;
  const isOfWorklog = items.some(({ field }) => field === 'WorklogId' || field === 'timespent');
  const isLoop = item.field === 'status' && textIn(item, 'fromString') === textIn(item, 'toString');
  return BOOKKEEPING.includes(item.field ?? '') || (item.field === 'timeestimate' && isOfWorklog) || isLoop;
}

const isRemovedComment = ({ field, fieldtype }: Item) => field === 'Comment' && fieldtype !== 'custom';

function nameOf(item: Item): string {
  const { field = '' } = item;
  if (isRemovedComment(item)) return 'comment removed';
  return OWN_ROWS.some((name) => sameName(name, field.trim().split(' ')[0])) ? `field ${field}` : field;
}

function valuesOf(item: Item): Record<string, Cell> {
  // Nothing says who was allowed to read it.
  if (isRemovedComment(item)) return {};
  const values = [textIn(item, 'fromString'), textIn(item, 'toString')];
  const isTime = TIME_FIELDS.includes(item.field ?? '');
  const [from, to] = isTime ? values.map((seconds) => seconds && hoursOf(Number(seconds))) : differing(values);
  return { from, to };
}

/** Jira calls one of them `toString`, which every object has. */
function textIn(item: Item, side: 'fromString' | 'toString'): string {
  const text: unknown = partsOf(item)[side];
  return typeof text === 'string' || typeof text === 'number' ? String(text) : '';
}

/** Of two long texts, only the part that differs, with `…` for what they share. */
function differing([from = '', to = '']: string[]): string[] {
  if (Math.max(from.length, to.length) <= LONG_VALUE) return [from, to];
  const [before, after] = [[...from], [...to]];
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [start, end] = [Math.max(0, head - CONTEXT), Math.max(0, tail - CONTEXT)];
  return [before, after].map((letters) => {
    const part = `${start > 0 ? '…' : ''}${letters.slice(start, letters.length - end).join('')}${end > 0 ? '…' : ''}`;
    return clip(part, CUTS.short, () => 'jira_query_issue shows the present text');
  });
}
