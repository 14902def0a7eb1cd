import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { clip, table } from '../../shared/reply.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Comment, Worklog } from '../client/types.ts';
import { restrictionsOf } from '../lookup/audience.ts';
import { hoursOf, personOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { minuteOf } from './cells.ts';
import { CUTS } from './cuts.ts';

type Listing = Inputs['jira_query_comments'];

/** Which part of a list its rows are, and how much of each one's text they show. */
interface View {
  size: number | ((text: string, index: number) => number);
  startAt?: number;
  offset?: number;
}

const USUAL_LIMIT = 20;

export async function queryComments(args: Listing, reader: ReaderOf<'jira_query_comments'>): Promise<ToolOutput> {
  const { issue_key: key, limit = USUAL_LIMIT, start_at: startAt = 0 } = args;
  const view = viewOf(args);
  const { total, comments } = await reader.within(key, reader.comments(key, startAt, limit, 'properties'));
  return {
    data: table(commentRows(comments, view), { total, offset: startAt }),
    about: await issueOf(comments, key, reader),
  };
}

export async function queryWorklogs(args: Listing, reader: ReaderOf<'jira_query_worklogs'>): Promise<ToolOutput> {
  const { issue_key: key, limit = USUAL_LIMIT, start_at: startAt = 0 } = args;
  const view = viewOf(args);
  const worklogs = await reader.within(key, reader.worklogs(key));
  const rows = worklogRows(worklogs.slice(startAt, startAt + limit), view);
  const seconds = worklogs.reduce((sum, worklog) => sum + (worklog.timeSpentSeconds ?? 0), 0);
  return {
    data: {
      ...table(rows, { total: worklogs.length, offset: startAt }),
      total_time: seconds > 0 ? hoursOf(seconds) : undefined,
    },
    about: await issueOf(worklogs, key, reader),
  };
}

export function commentRows(comments: Comment[], view: View) {
  return comments.map((comment, index) => ({
    id: comment.id,
    author: personOf(comment.author),
    created: minuteOf(comment.created),
    visibility: restrictionsOf(comment).join(', '),
    body: textOf(comment.body, 'jira_query_comments', index, view),
  }));
}

export function worklogRows(worklogs: Worklog[], view: View) {
  return worklogs.map((worklog, index) => ({
    id: worklog.id,
    author: personOf(worklog.author),
    started: minuteOf(worklog.started),
    time_spent: worklog.timeSpent,
    visibility: restrictionsOf(worklog).join(', '),
    comment: textOf(worklog.comment, 'jira_query_worklogs', index, view),
  }));
}

/** An entry's own address holds its issue's id, which saves a request. */
async function issueOf([entry]: { self?: string }[], key: string, reader: Reader<'getIssue'>) {
  const id = /\/issue\/(\d+)\//.exec(entry?.self ?? '')?.[1] ?? (await reader.issue(key, ['summary'])).id;
  return { kind: 'issue', id };
}

function viewOf({ limit, start_at: startAt, offset = 0 }: Listing): View {
  if (offset > 0 && limit !== 1) throw new GateError('input', note('jira.offsetNeedsLimit'));
  return { size: limit === 1 ? CUTS.page : CUTS.long, startAt, offset };
}

function textOf(text = '', tool: string, index: number, { size, startAt = 0, offset }: View): string {
  return clip(
    text,
    typeof size === 'number' ? size : size(text, index),
    (next) => `${tool} with start_at ${startAt + index}, limit 1 and offset ${next}`,
    offset,
  );
}
