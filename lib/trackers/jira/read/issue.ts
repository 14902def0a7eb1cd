import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, fitting, isEmpty, jsonBytes, REPLY_BUDGET, table } from '../../shared/reply.ts';
import { naming } from '../client/catchers.ts';
import { newestFirst, type ReaderOf } from '../client/reader.ts';
import type { Comment, Issue, User } from '../client/types.ts';
import { BOOKKEEPING, isEpic, isInternal } from '../lookup/fields.ts';
import { TIME_FIELDS } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { cellOf, cutCell, fieldsNamed, headingsOf, wantsAll } from './cells.ts';
import { CUTS } from './cuts.ts';
import { commentRows } from './entries.ts';
import {
  embeddedLists,
  type List,
  type SeparateList,
  separateListNamed,
  separateLists,
  unlessFailed,
} from './related.ts';

const UNSHOWN = [...BOOKKEEPING, ...TIME_FIELDS, 'worklog', 'project'];
const FIRST = ['summary', 'issuetype', 'status', 'resolution', 'priority', 'assignee', 'reporter', 'description'];
const TABLES = ['issuelinks', 'subtasks', 'attachment', 'comment'];
const EVERY_ISSUES_LISTS: SeparateList[] = ['weblinks', 'watchers'];
const MOST_COMMENTS = 20;
const RECENT_COMMENTS = 3;
/** Cutting a shorter comment would save little more than its mark takes. */
const LONG_COMMENT_BYTES = 1200;
const LIST_BYTES = 2500;
const ALL_LISTS_BYTES = 7500;
/** However long the description is, the newest comments keep this much. */
const COMMENT_BYTES = 4000;

export async function queryIssue(
  args: Inputs['jira_query_issue'],
  reader: ReaderOf<'jira_query_issue'>,
): Promise<ToolOutput> {
  const { issue_key: key, fields: names = [], offset = 0 } = args;
  const isWhole = names.length === 0 || wantsAll(names);
  const separate = isWhole ? EVERY_ISSUES_LISTS : [...new Set(names.flatMap((name) => separateListNamed(name) ?? []))];
  const plainNames = names.filter((name) => !separateListNamed(name));
  const named = isWhole ? undefined : (await fieldsNamed(reader, plainNames)).map(({ id }) => id);
  const isSingle = named !== undefined && named.length + separate.length === 1;
  if (offset > 0 && !isSingle) throw new GateError('input', note('jira.offsetNeedsField'));
  const asked = named?.length === 0 ? ['summary'] : named;

  const readList = async (name: SeparateList) => {
    const reading = separateLists[name](key, reader, offset, isWhole);
    return [name, await reading.catch(isWhole ? unlessFailed : naming(key))] as const;
  };
  const [issue, fetched] = await Promise.all([
    reader.describedIssue(key, asked ?? ['*all', ...UNSHOWN.map((id) => `-${id}`)]),
    Promise.all(separate.map(readList)),
  ]);
  if (isWhole && isEpic(issue)) fetched.push(await readList('epic_issues'));
  const isShown = (id: string) =>
    !UNSHOWN.includes(id) && !(id.startsWith('customfield_') && isInternal(issue.fields[id]));
  const ids = separate.length > 0 && named?.length === 0 ? [] : (asked ?? Object.keys(issue.fields).filter(isShown));

  const embedded = Object.entries(embeddedLists(issue, reader, offset)).filter(([id]) => ids.includes(id));
  // A separate list that was asked for says so when it is empty.
  const shown = fetched.flatMap(([id, list]): [string, List][] =>
    list && (list.total || !isWhole) ? [[id, list]] : [],
  );
  const lists = tablesOf([...embedded.filter(([, list]) => list.total > 0), ...shown], offset, isSingle);
  const { comments = [], total = comments.length } = (ids.includes('comment') && issue.fields.comment) || {};
  const latest = latestRows(comments, isWhole ? [issue.fields.assignee as User | null, issue.fields.reporter] : []);

  const room = REPLY_BUDGET - jsonBytes(lists);
  const fields = fieldsWithin(issue, ids, room - Math.min(jsonBytes(latest), COMMENT_BYTES), offset);
  const { next, ...page } = table(latest, { total, budget: room - jsonBytes(fields) });
  return {
    data: {
      key: issue.key,
      url: reader.urlOf(issue.key),
      ...fields,
      ...Object.fromEntries(lists),
      unavailable: fetched.flatMap(([name, list]) => (list ? [] : name)),
      comment: total > 0 ? { ...page, more: next && `jira_query_comments with start_at ${next}` } : undefined,
    },
    about: { kind: 'issue', id: issue.id },
  };
}

function tablesOf(lists: [string, List][], offset: number, isSingle: boolean) {
  const budget = isSingle ? REPLY_BUDGET : Math.min(LIST_BYTES, ALL_LISTS_BYTES / lists.length);
  return lists.map(([id, { records, total }]) => {
    const { next, ...page } = table(records, { total, offset, budget });
    return [id, { ...page, more: next && `fields ${id} with offset ${next}` }];
  });
}

const roomForComment = (text: string, index: number) =>
  index >= RECENT_COMMENTS && jsonBytes(text) > LONG_COMMENT_BYTES ? CUTS.short : CUTS.medium;

/** Someone whom the reply has named already goes by their login alone. */
function latestRows(comments: Comment[], namedAbove: (User | null | undefined)[]) {
  const latest = newestFirst(comments, 'created').slice(0, MOST_COMMENTS);
  const logins = [...namedAbove, ...latest.map(({ author }) => author)].map((user) => user?.name);
  return commentRows(latest, { size: roomForComment }).map((row, index) => {
    const place = namedAbove.length + index;
    return logins.indexOf(logins[place]) < place ? { ...row, author: logins[place] } : row;
  });
}

/** The plain fields, with long text cut as little as `budget` allows. */
function fieldsWithin(issue: Issue, ids: string[], budget: number, offset: number): Record<string, Cell> {
  const rank = (id: string) =>
    FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length + Number(id.startsWith('customfield_'));
  const cells = ids
    .filter((id) => !TABLES.includes(id))
    .sort((a, b) => rank(a) - rank(b))
    .map((id) => ({ id, cell: cellOf(id, issue.fields[id]) }))
    .filter(({ cell }) => !isEmpty(cell));
  const headings = headingsOf(Object.keys(issue.fields).map((id) => ({ id, name: issue.names?.[id] ?? id })));
  const cutTo = (size: number) =>
    cells.map(({ id, cell }) => [headings.get(id) ?? id, cutCell(id, cell, size, offset)] as const);
  const size = Object.values(CUTS).find((size) => jsonBytes(cutTo(size)) <= budget);
  if (size) return Object.fromEntries(cutTo(size));
  const all = cutTo(CUTS.short);
  const shown = fitting(all, budget / 2);
  return {
    ...Object.fromEntries(shown),
    omitted: fitting(
      all.slice(shown.length).map(([heading]) => heading),
      budget / 2,
    ),
  };
}
