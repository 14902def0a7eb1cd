import { timeNote } from '../../../model/notes.ts';
import type { Inspection, Preparation, StepInspection } from '../../../model/tracker.ts';
import type { Baseline, Expectation, Expectations } from '../expectation.ts';
import { normalisersFor, projectOf } from '../keys.ts';
import { note } from '../messages.ts';
import { ifOffered, type Reader, unlessMissing } from '../reader.ts';
import type { Issue } from '../types.ts';
import { comparable, sameName } from '../values.ts';
import { newestId } from './check.ts';
import { compareFields } from './fields.ts';

type Expected = Expectations['create'];
type Run = StepInspection<Expectation, Baseline>;

const IDENTITY = ['summary', 'issuetype', 'creator', 'reporter', 'created'];
const MOST_CANDIDATES = 100;

/** Both the clock and the newest id, since the search can lag and the same issue can be created twice on purpose. */
export async function prepareCreate({ project }: Expected, reader: Reader): Promise<Preparation<Baseline>> {
  const [latest, server] = await Promise.all([
    ifOffered(ourLatest(project, 1, reader)),
    ifOffered(reader.json('getServerInfo', {})),
  ]);
  const baseline = { newest: latest && newestId(latest), since: Date.parse(server?.serverTime ?? '') || undefined };
  return { values: {}, baseline };
}

export async function inspectCreate(expected: Expected, run: Run, reader: Reader): Promise<Inspection> {
  const { createdKey, record } = run;
  const load = (idOrKey: string) => reader.issue(idOrKey, [...IDENTITY, ...expected.wanted.map(({ field }) => field)]);
  if (createdKey) {
    const issue = await unlessMissing(load(normalisersFor(reader.baseUrl).issueKey(createdKey)));
    if (!issue) return { finding: 'not_applied', notes: [note('jira.noSuchIssue')] };
    const isOurs = record.receipt?.id ? issue.id === record.receipt.id : couldBeOurs(issue, expected, run);
    return isOurs
      ? judge(issue, expected, reader)
      : { finding: 'not_applied', notes: [note('jira.otherIssue', { summary: expected.summary })] };
  }
  if (record.receipt?.id) return judge(await load(record.receipt.id), expected, reader);

  const [found, ...twins] = (await ourLatest(expected.project, MOST_CANDIDATES, reader)).filter((issue) =>
    couldBeOurs(issue, expected, run),
  );
  if (!found)
    return { finding: 'unknown', notes: [note('jira.createUnseen', undefined, reader.urlOf(expected.project))] };
  if (twins.length > 0)
    return { finding: 'unknown', notes: [note('jira.createTwins', { keys: [found, ...twins].map(({ key }) => key) })] };
  if (record.baseline?.newest === undefined && !record.baseline?.since)
    return { finding: 'unknown', notes: [note('jira.createUndated', { key: found.key }, reader.urlOf(found.key))] };
  return judge(await load(found.id), expected, reader);
}

async function ourLatest(project: string, maxResults: number, reader: Reader): Promise<Issue[]> {
  const jql = `project = ${JSON.stringify(project)} AND creator = currentUser() ORDER BY key DESC`;
  return (await reader.json('search', { body: { jql, maxResults, fields: IDENTITY } })).issues;
}

function couldBeOurs(
  issue: Issue,
  { project, typeId, summary }: Expected,
  { operation, record, records }: Run,
): boolean {
  const { newest = 0, since = 0 } = record.baseline ?? {};
  const createdAt = Date.parse(issue.fields.created ?? '');
  // Some databases keep whole seconds.
  const isNew = Number(issue.id) > newest && createdAt + (createdAt % 1000 === 0 ? 999 : 0) >= since;
  return (
    isNew &&
    projectOf(issue) === project &&
    issue.fields.issuetype?.id === typeId &&
    comparable(issue.fields.summary) === summary &&
    sameName((issue.fields.creator ?? issue.fields.reporter)?.name, operation.connection.account) &&
    !Object.values(records).some(({ created }) => created?.id === issue.id)
  );
}

function judge(issue: Issue, { wanted }: Expected, reader: Reader): Inspection {
  const { id, key, fields } = issue;
  const { missed, notes } = compareFields(wanted, issue);
  const seen = note('jira.createSeen', { key, time: timeNote(fields.created ?? Date.now()) });
  const created = { id, key, url: reader.urlOf(key) };
  return missed.length > 0
    ? { finding: 'partial', notes: [seen, ...notes], created }
    : { finding: 'applied', notes: [seen], created };
}
