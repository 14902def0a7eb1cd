// Correcting one's own comment or worklog. The entry itself is the target, so edits of two entries are unrelated.
import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Finished, Plan, PlanContext, Projection } from '../../../model/planning.ts';
import { sameValue } from '../../../model/value.ts';
import { unlessMissing } from '../client/catchers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Comment, Issue, Worklog } from '../client/types.ts';
import { isInServiceDesk, isInternalComment, restrictionsOf } from '../lookup/audience.ts';
import { projectOf } from '../lookup/keys.ts';
import { heldIn, valuesOf } from '../lookup/raw-values.ts';
import { hoursOf, personOf, sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { endsAtCut } from '../read/cuts.ts';
import { checkOnRecord, type OnRecord } from './checks/on-record.ts';
import { audienceRisk, commentBody, type Remark } from './comment.ts';
import { assertExists } from './steps/named-issue.ts';
import { assertUnused, guardOn, type JiraRecord, type RecordFields, setting } from './steps/records.ts';
import { deniedOn } from './steps/subject.ts';
import { replaced, replacementsIn } from './values/replace.ts';
import { asWiki, asWikiPart, lengthWarnings } from './values/text.ts';
import { secondsOf, timeOf } from './values/time.ts';
import { dayWith, type WorkdayReads, workdayOf } from './workday.ts';

type Args = Inputs['jira_comment_worklog_edit_append'];
type EntryReads = 'getIssue' | 'getComment' | 'getWorklogs';
type EntryPlan = Plan<EntryExpectation, 'editComment' | 'editWorklog'>;
type Correction = { comment?: string; worklog?: string; started?: string };

export interface EntryExpectation extends OnRecord {
  kind: 'entry';
  issueId: string;
}

interface Entry extends JiraRecord {
  issue: Issue;
  held: Comment | Worklog;
  audience: Omit<Remark, 'body'>;
}

export async function planEntryEdit(
  args: Args,
  reader: ReaderOf<'jira_comment_worklog_edit_append'>,
  context: PlanContext,
): Promise<EntryPlan> {
  const { comment_id: commentId, worklog_id: worklogId, body, replace, format } = args;
  const id = commentId ?? worklogId;
  if (!id || (commentId && worklogId)) throw new GateError('input', note('jira.oneEntry'));
  if (body !== undefined && replace) throw new GateError('input', note('jira.bodyOrReplace'));
  const unused: (keyof Args)[] = commentId ? ['time_spent', 'started'] : [];
  assertUnused(args, unused, 'comment_id');
  const key = assertExists(args.issue_key, context, 'Retract the pending operation, and queue the right one.');
  const entry = await loadOwnEntry(key, commentId ? 'comment' : 'worklog', String(id), reader);
  const projected = context.project(entry.target, valuesOf(entry));

  let comment = body === undefined ? undefined : await asWiki(body, format);
  if (comment && endsAtCut(comment, String(entry.fields.comment ?? '')))
    throw new GateError('input', note('jira.endsAtCut', { field: 'body' }), 'Change a part with `replace`.');
  for (const part of replace ? replacementsIn(replace, 'replace') : []) {
    const text = comment ?? String(heldIn(projected.value('comment')) ?? '');
    comment = replaced(text, { ...part, with: await asWikiPart(part.with, format) }, 'Comment');
  }
  if (commentId && comment?.trim() === '') throw new GateError('input', note('jira.blankComment'));
  const seconds = args.time_spent === undefined ? undefined : await secondsOf(args.time_spent, reader);
  if (seconds === 0) throw new GateError('input', note('jira.underAMinute'));
  const started = args.started === undefined ? undefined : await timeOf(args.started, reader);
  const correction = { comment, worklog: seconds ? hoursOf(seconds) : undefined, started };
  return { ...(await correcting(entry, correction, body !== undefined, reader, context)), unused };
}

export async function undoEntryEdit(
  { operation, before }: Finished,
  reader: ReaderOf<'jira_undo_append'>,
  context: PlanContext,
): Promise<EntryPlan> {
  const { key, kind, id } = operation.target;
  const old = Object.entries(before).map(([field, value]) => [field, heldIn(value) ?? '']);
  return correcting(await loadOwnEntry(key, kind, id, reader), Object.fromEntries(old), false, reader, context);
}

async function correcting(
  entry: Entry,
  correction: Correction,
  isWholeText: boolean,
  reader: Reader<WorkdayReads | 'getConfiguration'>,
  context: PlanContext,
): Promise<EntryPlan> {
  const { target, issue, audience } = entry;
  const projected = context.project(target, valuesOf(entry));
  const { changes, guards, effects, wanted } = setting(projected, correction, !isWholeText);
  if (changes.length === 0) throw new GateError('input', note('jira.entryUnchanged'), 'Give what is to change.');

  const { comment, worklog, started } = correction;
  const isComment = target.kind === 'comment';
  const notes = lengthWarnings(comment);
  if (audience.visibility) notes.push(note('jira.staysRestricted', { name: audience.visibility.value }));
  if (audience.isInternal) notes.push(note('jira.internalComment'));
  if (worklog) notes.push(note('jira.keepsEstimate'));
  const day = (worklog ?? started) ? await dayAfter(correction, projected, reader, context) : undefined;
  notes.push(...(day?.notes ?? []));

  // Who may read it is sent again, since Jira may take its absence for a wish to lift the restriction.
  const params = { issue: issue.id, id: target.id };
  const timeSpentSeconds = worklog ? await secondsOf(worklog, reader) : undefined;
  const step = {
    key: 'entry',
    label: note(isComment ? 'jira.editComment' : 'jira.editWorklog', { issue: issue.key }),
    request: isComment
      ? request('editComment', { params, body: commentBody({ body: comment ?? '', ...audience }) })
      : request('editWorklog', {
          params,
          query: { adjustEstimate: 'leave' },
          body: { comment, started, timeSpentSeconds, visibility: audience.visibility },
        }),
    guards: [...guards, guardOn(projected, 'audience')],
    effects: effects.map((effect) => (isWholeText && effect.field === 'comment' ? { ...effect, isWholeText } : effect)),
    expect: { kind: 'entry' as const, issueId: issue.id, wanted },
  };
  const category = isComment ? 'comments' : 'worklogs';
  const risk = audienceRisk(audience);
  return { target, summary: step.label, category, risk, changes, notes, tallies: day?.tallies, steps: [step] };
}

async function dayAfter(
  { worklog, started }: Correction,
  projected: Projection,
  reader: Reader<WorkdayReads | 'getConfiguration'>,
  context: PlanContext,
) {
  const old = {
    started: String(heldIn(projected.peek('started'))),
    seconds: await secondsOf(projected.peek('worklog').raw, reader),
  };
  const work = { started: started ?? old.started, seconds: worklog ? await secondsOf(worklog, reader) : old.seconds };
  return dayWith(work, await workdayOf(work.started, reader), context, old);
}

/** An administrator may edit anyone's words in Jira, but not through us. */
async function loadOwnEntry(
  key: string,
  kind: string,
  id: string,
  reader: Reader<EntryReads | 'getMyself' | 'getPermissions'>,
): Promise<Entry> {
  const [entry, me, denied] = await Promise.all([
    loadEntry(key, kind, id, reader),
    reader.cached('getMyself', {}),
    deniedOn({ issueKey: key }, reader),
  ]);
  const { held, issue } = entry;
  if (!sameName(held.author?.name, me.name)) {
    const reason = note('jira.notYourEntry', { id, person: personOf(held.author) || '?' });
    throw new GateError('policy', reason, 'Answer it with jira_comment_add_append.');
  }
  const entries = `${kind.toUpperCase()}S`;
  const permission = `EDIT_OWN_${entries}`;
  if (denied.includes(permission) && denied.includes(`EDIT_ALL_${entries}`))
    throw new GateError('denied', note('jira.lacksOnIssue', { permission, issue: issue.key }));
  return entry;
}

async function loadEntry(
  wanted: string | Pick<Issue, 'id' | 'key'>,
  kind: string,
  id: string,
  reader: Reader<EntryReads>,
): Promise<Entry> {
  const [isComment, idOrKey] = [kind === 'comment', typeof wanted === 'string' ? wanted : wanted.id];
  const call = { params: { issue: idOrKey, id }, query: { expand: 'properties' } };
  const [issue, comment, worklogs] = await Promise.all([
    reader.issue(wanted, ['summary', 'project']),
    isComment ? reader.json('getComment', call).catch(unlessMissing) : undefined,
    isComment ? undefined : reader.worklogs(idOrKey).catch(unlessMissing),
  ]);
  const worklog = worklogs?.find((other) => other.id === id);
  const isServiceDesk = isInServiceDesk(issue);
  const held = comment ?? worklog;
  if (!held) {
    const reason = note(isComment ? 'jira.noComment' : 'jira.noWorklog', { id, issue: issue.key });
    throw new GateError('not_found', reason, `Take its id from jira_query_${kind}s.`);
  }
  if (comment && isServiceDesk && !comment.properties) throw new GateError('input', note('jira.audienceUnseen'));

  const { visibility } = held;
  const isInternal = comment && isServiceDesk ? isInternalComment(comment) : undefined;
  const fields: RecordFields = {
    comment: comment ? comment.body : worklog?.comment,
    worklog: worklog && hoursOf(worklog.timeSpentSeconds ?? 0),
    started: worklog?.started,
    audience: restrictionsOf(held),
  };
  const url = `${reader.urlOf(issue.key)}?${isComment ? 'focusedCommentId' : 'focusedWorklogId'}=${id}`;
  const [title = '', partOf] = [issue.fields.summary, `issue ${issue.id}`];
  const target = { kind, id, partOf, key: issue.key, title, url, scope: projectOf(issue) };
  return { target, fields, issue, held, audience: { visibility, isInternal } };
}

export const entryCheck = checkOnRecord<EntryExpectation, EntryReads>(
  ({ key, kind, id }, { issueId }, reader) => loadEntry({ id: issueId, key }, kind, id, reader),
  (now, { before }) => (sameValue(before?.audience, now.audience) ? undefined : note('jira.audienceChanged')),
);
