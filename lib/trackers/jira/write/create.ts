import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { timeNote } from '../../../model/notes.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import { unlessMissing, unlessUnavailable } from '../client/catchers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Issue, IssueType, Project } from '../client/types.ts';
import { normalisersFor, projectOf } from '../lookup/keys.ts';
import { typeIn } from '../lookup/metadata.ts';
import { comparable, sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { type Baseline, newestId } from './checks/baseline.ts';
import type { FieldsExpectation } from './edit.ts';
import { compareFields, type Wanted } from './fields/compare.ts';
import { assertMaySet, createForm, withEpicName } from './fields/create-form.ts';
import { bodyOf, type FieldEdit, FieldEditor, gathered } from './fields/editor.ts';
import { assertEachOnce, assertNoneMissing, withoutEmpty } from './fields/form.ts';
import { type OwnEndpoint, ownEndpointSteps } from './fields/steps.ts';
import { addition, assemble, type IssueRef, keyAt, newIssue, type PlannedStep } from './steps/planned-step.ts';
import { Converter } from './values/convert.ts';
import { readTextFile } from './values/text.ts';

export interface CreateExpectation {
  kind: 'create';
  project: string;
  typeId: string;
  summary: string;
  wanted: Wanted[];
}

const IDENTITY = ['summary', 'issuetype', 'creator', 'reporter', 'created'];
const MOST_CANDIDATES = 100;

export type CreationStep = PlannedStep<CreateExpectation | FieldsExpectation, 'createIssue' | OwnEndpoint>;

interface Creation {
  key: string;
  project: string;
  type: IssueType;
  parent?: IssueRef;
  edits: FieldEdit[];
}

export async function planCreate(
  args: Inputs['jira_issue_create_append'],
  reader: ReaderOf<'jira_issue_create_append'>,
  context: PlanContext,
): Promise<Plan<CreateExpectation | FieldsExpectation, 'createIssue' | OwnEndpoint>> {
  const { summary, priority, assignee, description_file: file } = args;
  if (file && args.description) throw new GateError('input', note('jira.twoDescriptions'));
  const project = await reader.project(args.project_key);
  const type = typeIn(project, args.issue_type);
  const converter = new Converter(reader, { project: project.key }, args.format);

  const extras = Object.entries(withoutEmpty(args.extra_fields));
  const givenParent = extras.find(([name]) => sameName(name, 'parent'));
  const [form, parent, description] = await Promise.all([
    createForm(reader, project.key, type),
    parentOf(args.parent_key ?? givenParent?.[1], project, type, converter),
    file ? readTextFile(file, context) : args.description,
  ]);
  const entries = [
    ...(await form.entries(
      withoutEmpty({ summary, description: description?.trim() && description, priority, assignee }),
    )),
    ...(await form.entries(Object.fromEntries(extras.filter((entry) => entry !== givenParent)))),
  ];
  assertEachOnce(entries.map(([field]) => field));
  const filled = withEpicName(form, entries, summary);
  assertNoneMissing(
    form.missing((id) => filled.some(([field]) => field.id === id)),
    note('jira.typeInProject', { type: type.name, project: project.key }),
    'extra_fields',
  );

  await assertMaySet(
    filled.map(([field]) => field),
    project.key,
    reader,
  );

  const editor = new FieldEditor(converter);
  const edits = await Promise.all(filled.map(([field, value]) => editor.set(field, value)));
  const steps = creationSteps({ key: 'create', project: project.key, type, parent, edits });
  return {
    target: {
      kind: 'project',
      id: project.id,
      key: project.key,
      title: project.name,
      url: reader.urlOf(project.key),
      scope: project.key,
      container: true,
    },
    summary: steps[0].step.label,
    ...assemble(steps, context),
  };
}

/** The request that creates an issue, then those for any fields that its create screen lacks. */
export function creationSteps({ key, project, type, parent, edits }: Creation): [CreationStep, ...CreationStep[]] {
  const onScreen = edits.filter(({ field }) => !field.ownEndpoint);
  const { changes, wanted, notes } = gathered(onScreen);
  const fields = {
    project: { key: project },
    issuetype: { id: type.id },
    ...(parent && { parent: { key: parent.key } }),
    ...bodyOf(onScreen).fields,
  };
  const summary = String(onScreen.find(({ field }) => field.id === 'summary')?.set);
  const placed = parent && !parent.createdBy ? [{ field: 'parent', label: 'Parent', is: parent.key }] : [];
  const step = {
    key,
    label: note('jira.create', { type: type.name, project, summary }),
    request: request('createIssue', { body: { fields } }),
    references: parent && keyAt(parent, 'body', 'fields', 'parent', 'key'),
    creates: true,
    expect: { kind: 'create' as const, project, typeId: type.id, summary, wanted: [...placed, ...wanted] },
  };
  const placing = [
    addition('issuetype', 'Issue Type', type.name),
    ...placed.map(({ field, label, is }) => addition(field, label, is)),
  ];
  return [{ step, changes: [...placing, ...changes], notes }, ...ownEndpointSteps(newIssue(key), edits)];
}

async function parentOf(
  given: unknown,
  project: Project,
  type: IssueType,
  converter: Converter,
): Promise<IssueRef | undefined> {
  if (given === undefined && !type.subtask) return undefined;
  if (given === undefined) throw new GateError('input', note('jira.needsParent', { type: type.name }));
  if (!type.subtask) {
    const types = project.issueTypes?.filter(({ subtask }) => subtask).map(({ name }) => name);
    throw new GateError(
      'input',
      note('jira.takesNoParent', { type: type.name }),
      `Choose a sub-task type (${types?.join(', ')}), or set Epic Link in extra_fields.`,
    );
  }
  const parent = await converter.issue(given, ['issuetype']);
  if (projectOf(parent) !== project.key)
    throw new GateError('input', note('jira.parentElsewhere', { parent: parent.key, project: project.key }));
  if (parent.fields.issuetype?.subtask)
    throw new GateError('input', note('jira.parentIsSubtask', { parent: parent.key }));
  return parent;
}

export const createCheck: Check<CreateExpectation, Baseline, Reader<'search' | 'getServerInfo' | 'getIssue'>> = {
  prepare: prepareCreate,
  inspect: inspectCreate,
};

/** Both the clock and the newest id, since the search can lag and the same issue can be created twice on purpose. */
async function prepareCreate(
  { step }: StepRun<CreateExpectation, Baseline>,
  reader: Reader<'search' | 'getServerInfo'>,
): Promise<Preparation<Baseline>> {
  const [latest, server] = await Promise.all([
    ourLatest(step.expect.project, 1, reader).catch(unlessUnavailable),
    reader.json('getServerInfo', {}).catch(unlessUnavailable),
  ]);
  const baseline = { newest: latest && newestId(latest), since: Date.parse(server?.serverTime ?? '') || undefined };
  return { values: {}, baseline };
}

async function inspectCreate(
  run: StepInspection<CreateExpectation, Baseline>,
  reader: Reader<'search' | 'getIssue'>,
): Promise<Inspection> {
  const { createdKey, record } = run;
  const expected = run.step.expect;
  const load = (idOrKey: string) => reader.issue(idOrKey, [...IDENTITY, ...expected.wanted.map(({ field }) => field)]);
  if (createdKey) {
    const issue = await load(normalisersFor(reader.baseUrl).issueKey(createdKey)).catch(unlessMissing);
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

async function ourLatest(project: string, maxResults: number, reader: Reader<'search'>): Promise<Issue[]> {
  const jql = `project = ${JSON.stringify(project)} AND creator = currentUser() ORDER BY key DESC`;
  return (await reader.json('search', { body: { jql, maxResults, fields: IDENTITY } })).issues;
}

function couldBeOurs(
  issue: Issue,
  { project, typeId, summary }: CreateExpectation,
  { operation, record, records }: StepInspection<CreateExpectation, Baseline>,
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

function judge(issue: Issue, { wanted }: CreateExpectation, reader: Reader): Inspection {
  const { id, key, fields } = issue;
  const { missed, notes } = compareFields(wanted, issue);
  const seen = note('jira.createSeen', { key, time: timeNote(fields.created ?? reader.clock.now()) });
  const created = { id, key, url: reader.urlOf(key) };
  return missed.length > 0
    ? { finding: 'partial', notes: [seen, ...notes], created }
    : { finding: 'applied', notes: [seen], created };
}
