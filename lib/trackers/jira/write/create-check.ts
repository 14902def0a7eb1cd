import { GateError } from '../../../model/errors.ts';
import { type Note, timeNote } from '../../../model/notes.ts';
import type { Inspection, StepInspection } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import { unlessMissing, unlessUnavailable } from '../client/catchers.ts';
import type { Reader } from '../client/reader.ts';
import type { Issue } from '../client/types.ts';
import { normalisersFor, projectOf } from '../lookup/keys.ts';
import { sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './checks/baseline.ts';
import { Changes } from './checks/history.ts';
import { hasSameWords, keepsWords } from './checks/likeness.ts';
import { watchedValues } from './checks/on-issue.ts';
import { compareFields, type Wanted } from './fields/compare.ts';
import { ALL_FIELDS } from './steps/subject.ts';

export interface CreateExpectation {
  kind: 'create';
  project: string;
  typeId: string;
  summary: string;
  wanted: Wanted[];
}

type Run = StepInspection<CreateExpectation, Baseline>;

const IDENTITY = ['summary', 'issuetype', 'creator', 'reporter', 'created'];
const MOST_CANDIDATES = 100;
/** Deleted issues and failed creates leave gaps among a project's keys. After this many unused, it has no more. */
const LONGEST_GAP = 10;
const MOST_DIRECT_READS = 60;

const numberOf = ({ key }: Issue) => Number(key.slice(key.lastIndexOf('-') + 1));

export const createCheck: Check<CreateExpectation, Baseline, Reader<'search' | 'getServerInfo' | 'getIssue'>> = {
  /** Both the clock and the last key, since the search can lag and the same issue can be created twice on purpose. */
  async prepare({ step }, reader) {
    const [latest, server] = await Promise.all([
      latestIn(step.expect.project, 1, reader).catch(unlessUnavailable),
      reader.json('getServerInfo', {}).catch(unlessUnavailable),
    ]);
    const since = Date.parse(server?.serverTime ?? '') || undefined;
    return { values: {}, baseline: { lastNumber: latest && Math.max(0, ...latest.map(numberOf)), since } };
  },

  async inspect(run, reader) {
    const { createdKey, record } = run;
    const { project, summary } = run.step.expect;
    const load = (idOrKey: string) => reader.issue(idOrKey, ALL_FIELDS, 'names,changelog');
    const unknown = (seen: Note, hasSigns?: boolean): Inspection => ({ finding: 'unknown', hasSigns, notes: [seen] });
    if (createdKey) {
      const issue = await load(normalisersFor(reader.baseUrl).issueKey(createdKey)).catch(unlessMissing);
      if (!issue) return { finding: 'not_applied', notes: [note('jira.noSuchIssue')] };
      const isOurs = record.receipt?.id
        ? issue.id === record.receipt.id
        : couldBeOurs(issue, run) && keepsWords(issue.fields.summary, summary);
      return isOurs
        ? judge(issue, run, reader)
        : { finding: 'not_applied', notes: [note('jira.otherIssue', { summary })] };
    }
    if (record.receipt?.id) {
      const issue = await load(record.receipt.id).catch(unlessMissing);
      return issue
        ? judge(issue, run, reader)
        : unknown(note('jira.createHidden', undefined, reader.urlOf(project)), true);
    }

    const { candidates, isComplete } = await newIssues(run, reader);
    const [found, ...twins] = candidates.filter(({ fields }) => hasSameWords(fields.summary, summary));
    const keys = (issues: Issue[]) => ({ keys: issues.map(({ key }) => key) });
    if (!found && candidates.length > 0) return unknown(note('jira.createOthers', keys(candidates)), true);
    if (!found && isComplete) return { finding: 'not_applied', notes: [note('jira.createAbsent', { project })] };
    if (!found) return unknown(note('jira.createUnseen', undefined, reader.urlOf(project)));
    if (twins.length > 0) return unknown(note('jira.createTwins', keys([found, ...twins])), true);
    const { newest, lastNumber, since } = record.baseline ?? {};
    if ((newest ?? lastNumber ?? since) === undefined)
      return unknown(note('jira.createUndated', { key: found.key }, reader.urlOf(found.key)), true);
    return judge(await load(found.id), run, reader);
  },
};

async function latestIn(project: string, maxResults: number, reader: Reader<'search'>, only = ''): Promise<Issue[]> {
  const jql = `project = ${JSON.stringify(project)} ${only} ORDER BY key DESC`;
  return (await reader.json('search', { body: { jql, maxResults, fields: IDENTITY } })).issues;
}

/** The issues that the step may have made. A search can lag, so the keys after the last known one are read as well. */
async function newIssues(run: Run, reader: Reader<'search' | 'getIssue'>) {
  const { project, summary, wanted } = run.step.expect;
  const lastNumber = run.record.baseline?.lastNumber;
  const oursIn = (issues: Issue[]) => issues.filter((issue) => couldBeOurs(issue, run));
  const searched = oursIn(await latestIn(project, MOST_CANDIDATES, reader, 'AND creator = currentUser()'));
  if (lastNumber === undefined || searched.some(({ fields }) => hasSameWords(fields.summary, summary)))
    return { candidates: searched, isComplete: false };
  const { issues, isComplete } = await issuesAfter(lastNumber, project, reader);
  return {
    candidates: [...new Map([...searched, ...oursIn(issues)].map((issue) => [issue.id, issue])).values()],
    // A security level may hide an issue from the very account that created it.
    isComplete: isComplete && !wanted.some(({ field }) => field === 'security'),
  };
}

async function issuesAfter(lastNumber: number, project: string, reader: Reader<'search' | 'getIssue'>) {
  const issues = (await latestIn(project, MOST_CANDIDATES, reader)).filter((issue) => numberOf(issue) > lastNumber);
  const known = new Set(issues.map(numberOf));
  let highest = Math.max(lastNumber, ...known);
  let isComplete = true;
  const read = async (number: number) => {
    const call = { params: { issue: `${project}-${number}` }, query: { fields: IDENTITY.join() } };
    try {
      issues.push(await reader.json('getIssue', call));
    } catch (error) {
      if (!(error instanceof GateError && error.kind === 'denied')) return unlessMissing(error);
      isComplete = false;
    }
    highest = Math.max(highest, number);
  };
  for (let done = lastNumber, reads = 0; done < highest + LONGEST_GAP; ) {
    const count = highest + LONGEST_GAP - done;
    const numbers = Array.from({ length: count }, (_, index) => done + 1 + index).filter(
      (number) => !known.has(number),
    );
    reads += numbers.length;
    if (reads > MOST_DIRECT_READS) return { issues, isComplete: false };
    done += count;
    await Promise.all(numbers.map(read));
  }
  return { issues, isComplete };
}

function couldBeOurs(issue: Issue, { step, operation, record, records }: Run): boolean {
  // `newest` is the first release's.
  const { newest = 0, lastNumber = 0, since = 0 } = record.baseline ?? {};
  const { created, issuetype, creator, reporter } = issue.fields;
  const createdAt = Date.parse(created ?? '');
  // Some databases keep whole seconds.
  const isRecent = createdAt + (createdAt % 1000 === 0 ? 999 : 0) >= since;
  return (
    isRecent &&
    Number(issue.id) > newest &&
    numberOf(issue) > lastNumber &&
    projectOf(issue) === step.expect.project &&
    issuetype?.id === step.expect.typeId &&
    sameName((creator ?? reporter)?.name, operation.connection.account) &&
    !Object.values(records).some((other) => other.created?.id === issue.id)
  );
}

function judge(issue: Issue, { step, operation }: Run, reader: Reader): Inspection {
  const { id, key, fields } = issue;
  const changes = Changes.of(issue, operation.connection.account);
  const { missed, isAsSent, isAltered, notes } = compareFields(step.expect.wanted, issue, {
    changes,
    isAccepted: true,
  });
  const untouched = Object.entries(watchedValues(issue)).filter(([field]) => !changes?.theirs(field));
  return {
    finding: missed.length > 0 ? 'partial' : 'applied',
    isAltered,
    notes: [
      note('jira.createSeen', { key, time: timeNote(fields.created ?? reader.clock.now()) }),
      ...(isAsSent ? [] : notes),
    ],
    created: { id, key, url: reader.urlOf(key) },
    made: step.key === operation.makes?.step ? Object.fromEntries(untouched) : undefined,
  };
}
