import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Reference } from '../../../model/operation.ts';
import type { Finished, Plan, PlanContext } from '../../../model/planning.ts';
import { plainValue, sameValue, type Values } from '../../../model/value.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Issue } from '../client/types.ts';
import { projectOf } from '../lookup/keys.ts';
import { valueIn } from '../lookup/raw-values.ts';
import { agileField } from '../lookup/sprints.ts';
import { note } from '../messages.ts';
import type { Baseline } from './checks/baseline.ts';
import { checkOnIssue, type OnIssue } from './checks/on-issue.ts';
import { addition, assemble } from './steps/planned-step.ts';
import { keyAt } from './steps/references.ts';
import { loadPermitted, loadSubject } from './steps/subject.ts';

type Side = 'before' | 'after';
type RankPlan = Plan<RankExpectation, 'rankIssues'>;

export interface RankExpectation extends OnIssue {
  kind: 'rank';
  field: string;
  side: Side;
  other: string;
}

export async function planRank(
  { issue_key: key, before, after }: Inputs['jira_issue_rank_append'],
  reader: ReaderOf<'jira_issue_rank_append'>,
  context: PlanContext,
): Promise<RankPlan> {
  const other = before ?? after;
  if (!other || (before && after)) throw new GateError('input', note('jira.oneSide'));
  return ranking(key, before ? 'before' : 'after', other, reader, context);
}

/** Ranks are Jira's to give out, so it goes back beside the issue that was its neighbour. */
export async function undoRank(
  { operation, records, before }: Finished<unknown, Baseline>,
  reader: ReaderOf<'jira_undo_append'>,
  context: PlanContext,
): Promise<RankPlan> {
  const { neighbours = {} } = records.rank?.baseline ?? {};
  const side = neighbours.after ? 'after' : 'before';
  const other = neighbours[side];
  if (!other) throw new GateError('input', note('jira.undo.rank'), 'Place it with jira_issue_rank_append.');
  return ranking(operation.target.key, side, other, reader, context, before);
}

async function ranking(
  key: string,
  side: Side,
  otherKey: string,
  reader: Reader<'getIssue' | 'getFields' | 'getPermissions'>,
  context: PlanContext,
  restored: Values = {},
): Promise<RankPlan> {
  const field = await agileField('gh-lexo-rank', reader);
  const [beside, { issue, target, projected, notes }] = await Promise.all([
    loadSubject(otherKey, [field], reader, context),
    loadPermitted(key, 'SCHEDULE_ISSUES', [field], reader, context),
  ]);
  const other = beside.issue;
  if (target.id === beside.target.id) throw new GateError('input', note('jira.selfRank', { issue: issue.key }));
  // Its place is where the other will be.
  beside.projected.awaits(field);

  const anchor = side === 'before' ? 'rankBeforeIssue' : 'rankAfterIssue';
  const body = { issues: [issue.key], [anchor]: other.key, rankCustomFieldId: Number(field.replace(/\D+/, '')) };
  const expected = keyAt(other, 'other').map((reference): Reference => ({ ...reference, within: 'expect' }));
  const step = {
    key: 'rank',
    label: note(`jira.rank.${side}`, { issue: issue.key, other: other.key }),
    request: request('rankIssues', { body }),
    references: [...keyAt(issue, 'body', 'issues', 0), ...keyAt(other, 'body', anchor), ...expected],
    guards: [projected.guard(field, 'Rank')],
    // The new rank cannot be foreseen. An undo's stands for the old one, so that an earlier ranking can be undone too.
    effects: [{ field, value: restored[field] ?? plainValue(`${side} ${other.key}`) }],
    expect: { kind: 'rank' as const, field, side, other: other.key },
  };
  const title = other.awaited ? '' : ` (${other.fields.summary})`;
  const changes = [addition(`rank.${side}`, `Ranked ${side}`, other.key + title)];
  const risk = { level: 'low' as const, reason: note('jira.risk.ranks') };
  return { target, summary: step.label, risk, ...assemble([{ step, changes }], context, notes) };
}

/** The issues of its project that it stands right before and right after. */
async function neighboursOf(issue: Issue, field: string, reader: Reader<'search'>): Promise<Baseline['neighbours']> {
  const [rank, project] = [issue.fields[field], projectOf(issue)].map((text) => JSON.stringify(text));
  const name = `cf[${field.replace(/\D+/, '')}]`;
  const nearest = async (comparison: string, order: string) => {
    const jql = `project = ${project} AND ${name} ${comparison} ${rank} ORDER BY ${name} ${order}`;
    const page = await reader
      .json('search', { body: { jql, maxResults: 1, fields: [field] } })
      .catch(unlessUnavailable);
    return page?.issues[0]?.key;
  };
  const [before, after] = await Promise.all([nearest('>', 'ASC'), nearest('<', 'DESC')]);
  return { before, after };
}

export const rankCheck = checkOnIssue<RankExpectation, 'getIssue' | 'search'>({
  async prepare({ expected: { field, other }, issue }, reader) {
    // The other issue may have been moved out of scope, or deleted.
    const [found] = await Promise.all([issue, reader.issue(other, [field])]);
    return { baseline: { neighbours: await neighboursOf(found, field, reader) } };
  },

  async inspect({ expected: { field, side, other }, issue, record }, reader) {
    const [own, beside] = await Promise.all([issue, reader.issue(other, [field])]);
    const [rank, otherRank] = [own.fields[field], beside.fields[field]];
    if (typeof rank !== 'string' || typeof otherRank !== 'string')
      return { finding: 'unknown', notes: [note('jira.fieldHidden', { field: 'Rank' })] };
    const now = valueIn(field, rank);
    const hasMoved = !sameValue(record.before?.[field], now);
    // Ranks sort as text. One that stood on that side already has moved up to the other, unless it was next to it.
    const isPlaced = side === 'before' ? rank < otherRank : rank > otherRank;
    if (isPlaced && (hasMoved || record.baseline?.neighbours?.[side] === beside.key)) {
      const notes = [note(`jira.ranked.${side}`, { other: beside.key })];
      return { finding: 'applied', notes, wrote: { [field]: now }, intended: [field] };
    }
    return hasMoved
      ? { finding: 'unknown', hasSigns: true, notes: [note('jira.rankedElsewhere')] }
      : { finding: 'not_applied', notes: [note('jira.rankUnchanged')] };
  },
});
