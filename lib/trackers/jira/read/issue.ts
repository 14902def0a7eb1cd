import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, fitting, isEmpty, jsonBytes, REPLY_BUDGET, table } from '../../shared/reply.ts';
import { newestFirst, type Reader, type ReaderOf } from '../client/reader.ts';
import type { Issue } from '../client/types.ts';
import { BOOKKEEPING, isInternal } from '../lookup/fields.ts';
import { projectOf } from '../lookup/keys.ts';
import { otherEndOf, relationOf, TIME_FIELDS } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { attachmentRows } from './attachments.ts';
import { cellOf, cutCell, fieldsNamed, headingsOf, wantsAll } from './cells.ts';
import { CUTS } from './cuts.ts';
import { commentRows } from './entries.ts';

const UNSHOWN = [...BOOKKEEPING, ...TIME_FIELDS, 'worklog', 'project'];
const FIRST = ['summary', 'issuetype', 'status', 'resolution', 'priority', 'assignee', 'reporter', 'description'];
const TABLES = ['issuelinks', 'subtasks', 'attachment', 'comment'];
const MOST_COMMENTS = 20;
const LIST_BYTES = 2500;
/** However long the description is, the newest comments keep this much. */
const COMMENT_BYTES = 4000;

export async function queryIssue(
  args: Inputs['jira_query_issue'],
  reader: ReaderOf<'jira_query_issue'>,
): Promise<ToolOutput> {
  const { issue_key: key, fields: names = [], offset = 0 } = args;
  const named =
    names.length === 0 || wantsAll(names) ? undefined : (await fieldsNamed(reader, names)).map(({ id }) => id);
  const isSingle = named?.length === 1;
  if (offset > 0 && !isSingle) throw new GateError('input', note('jira.offsetNeedsField'));
  const asked = named?.length === 0 ? ['summary'] : named;
  const issue = await reader.describedIssue(key, asked ?? ['*all', ...UNSHOWN.map((id) => `-${id}`)]);
  const ids =
    asked ??
    Object.keys(issue.fields).filter(
      (id) => !UNSHOWN.includes(id) && !(id.startsWith('customfield_') && isInternal(issue.fields[id])),
    );

  const rows = relatedRows(issue, reader);
  const lists = Object.entries(rows)
    .filter(([id, records]) => ids.includes(id) && records.length > 0)
    .map(([id, records]) => {
      const { next, ...list } = table(records.slice(offset), {
        total: records.length,
        offset,
        budget: isSingle ? REPLY_BUDGET : LIST_BYTES,
      });
      return [id, { ...list, more: next && `fields ${id} with offset ${next}` }];
    });
  const { comments = [], total = comments.length } = (ids.includes('comment') && issue.fields.comment) || {};
  const latest = commentRows(newestFirst(comments, 'created').slice(0, MOST_COMMENTS), { size: CUTS.medium });

  const room = REPLY_BUDGET - jsonBytes(lists);
  const fields = fieldsWithin(issue, ids, room - Math.min(jsonBytes(latest), COMMENT_BYTES), offset);
  const { next, ...page } = table(latest, { total, budget: room - jsonBytes(fields) });
  return {
    data: {
      key: issue.key,
      url: reader.urlOf(issue.key),
      ...fields,
      ...Object.fromEntries(lists),
      comment: total > 0 ? { ...page, more: next && `jira_query_comments with start_at ${next}` } : undefined,
    },
    about: { kind: 'issue', id: issue.id },
  };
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

function relatedRows({ fields }: Issue, { scope }: Reader): Record<string, Record<string, Cell>[]> {
  const about = (other: Issue) =>
    scope.includes(projectOf(other))
      ? { status: other.fields?.status?.name, summary: other.fields?.summary }
      : { summary: '(outside JIRA_PROJECTS)' };
  return {
    issuelinks: (fields.issuelinks ?? []).flatMap((link) => {
      const other = otherEndOf(link);
      return other ? { key: other.key, relation: relationOf(link), ...about(other) } : [];
    }),
    subtasks: (fields.subtasks ?? []).map((child) => ({ key: child.key, ...about(child) })),
    attachment: attachmentRows(fields.attachment),
  };
}
