import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Finished, Plan, PlanContext } from '../../../model/planning.ts';
import { choices } from '../../shared/choices.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { Project, Version } from '../client/types.ts';
import { valuesOf } from '../lookup/raw-values.ts';
import { sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { checkOfNewRecord, checkOnRecord, type NewRecord, type OnRecord } from './checks/on-record.ts';
import { newItemOf } from './steps/named-issue.ts';
import { assertIn, containerOf, idAt, type JiraRecord, newNameOf, pendingRecord, setting } from './steps/records.ts';
import { deniedOn } from './steps/subject.ts';
import { NAME_A_PENDING_ONE } from './values/options.ts';
import { dateOf, nowOf } from './values/time.ts';

type Args = Inputs['jira_version_append'];
type Details = { status: 'released' | 'unreleased'; releaseDate?: string; description?: string };

export interface NewVersionExpectation extends NewRecord {
  kind: 'newVersion';
}

export interface VersionExpectation extends OnRecord {
  kind: 'version';
}

export async function planVersion(
  args: Args,
  reader: ReaderOf<'jira_version_append'>,
  context: PlanContext,
): Promise<Plan<NewVersionExpectation | VersionExpectation, 'createVersion' | 'editVersion'>> {
  const item = args.action === 'release' ? newItemOf('version', args.version, context) : undefined;
  const releaseDate = args.release_date === undefined ? undefined : dateOf(args.release_date);
  const project = await reader.project(args.project_key);
  const [all] = await Promise.all([versionsIn(project.key, reader), assertMayManage(project.key, reader)]);
  if (args.action === 'create') return creating({ ...args, release_date: releaseDate }, project, all, reader, context);

  if (item) assertIn(project.key, item);
  const version = item && !item.created ? pendingRecord(item) : versionCalled(args.version, all, item?.created?.id);
  const plan = changing(
    version,
    {
      status: 'released',
      releaseDate: releaseDate ?? dateOf(await nowOf(context, reader)),
      description: args.description,
    },
    context,
  );
  return { ...plan, notes: version.item ? [] : await unresolvedWarnings(version.target.id, reader) };
}

/** A day that was not there before stays, since no way of emptying it is documented. */
export async function undoRelease(
  { operation: { target }, before }: Finished,
  reader: ReaderOf<'jira_undo_append'>,
  context: PlanContext,
): Promise<Plan<VersionExpectation, 'editVersion'>> {
  const [version] = await Promise.all([loadVersion(target, reader), assertMayManage(target.scope, reader)]);
  const old = (field: string) => before[field]?.words?.toString();
  const status = old('status') === 'released' ? 'released' : 'unreleased';
  const description = before.description && (old('description') ?? '');
  const plan = changing(version, { status, releaseDate: old('releaseDate'), description }, context);
  return { ...plan, notes: before.releaseDate?.raw === null ? [note('jira.undo.releaseDateStays')] : [] };
}

function creating(
  { version, description, release_date: releaseDate }: Args,
  project: Project,
  all: JiraRecord[],
  reader: Reader,
  context: PlanContext,
): Plan<NewVersionExpectation, 'createVersion'> {
  const name = newNameOf(version, all, context);
  const fields = { version: name, description, releaseDate };
  const { changes, wanted } = setting(undefined, fields);
  const step = {
    key: 'create',
    label: note('jira.createVersion', { name, project: project.key }),
    request: request('createVersion', { body: { project: project.key, name, description, releaseDate } }),
    creates: true,
    expect: { kind: 'newVersion' as const, name, wanted },
  };
  const values = valuesOf({ fields: { ...fields, status: 'unreleased' } });
  const makes = { kind: 'version', step: step.key, title: name, values };
  return { target: containerOf(project, reader), summary: step.label, makes, changes, steps: [step] };
}

function changing(
  version: JiraRecord,
  details: Details,
  context: PlanContext,
): Plan<VersionExpectation, 'editVersion'> {
  const { target } = version;
  const { status, ...others } = details;
  const released = status === 'released';
  const projected = context.project(target, valuesOf(version));
  if (projected.value('status').raw === status)
    throw new GateError('input', note(released ? 'jira.releasedAlready' : 'jira.notReleased', { name: target.key }));
  const { changes, guards, effects, wanted } = setting(projected, details);
  const step = {
    key: 'version',
    label: note(released ? 'jira.release' : 'jira.unrelease', { name: target.key, project: target.scope }),
    request: request('editVersion', { params: { id: target.id }, body: { released, ...others } }),
    references: idAt(version, 'params', 'id'),
    guards,
    effects,
    expect: { kind: 'version' as const, wanted },
  };
  return { target, summary: step.label, changes, steps: [step] };
}

/** By name before id: a version can be called "10". */
function versionCalled(given: string, all: JiraRecord[], madeId?: string): JiraRecord {
  const named = madeId ? undefined : all.find(({ target }) => sameName(target.key, given));
  const found = named ?? all.find(({ target }) => target.id === (madeId ?? given.trim()));
  if (found) return found;
  const names = all.filter(({ fields }) => fields.status === 'unreleased').map(({ target }) => target.key);
  throw new GateError(
    'input',
    note('jira.noVersion', { name: given, choices: choices(given, names) }),
    NAME_A_PENDING_ONE,
  );
}

async function assertMayManage(project: string, reader: Reader<'getPermissions'>): Promise<void> {
  const denied = await deniedOn({ projectKey: project }, reader);
  if (denied.includes('ADMINISTER_PROJECTS') && denied.includes('ADMINISTER'))
    throw new GateError('denied', note('jira.lacksForPlanning', { permission: 'ADMINISTER_PROJECTS', project }));
}

async function unresolvedWarnings(id: string, reader: Reader<'countUnresolved'>): Promise<Note[]> {
  const counted = await reader.json('countUnresolved', { params: { id } }).catch(unlessUnavailable);
  const count = counted?.issuesUnresolvedCount;
  return count ? [note('jira.unresolvedInVersion', { count })] : [];
}

async function versionsIn(project: string, reader: Reader<'getVersions'>): Promise<JiraRecord[]> {
  const recordOf = ({ id, name, description, releaseDate, released }: Version): JiraRecord => {
    const url = `${reader.baseUrl}/projects/${encodeURIComponent(project)}/versions/${id}`;
    return {
      target: { kind: 'version', id, key: name, title: description ?? '', url, scope: project },
      fields: { version: name, description, releaseDate, status: released ? 'released' : 'unreleased' },
    };
  };
  return (await reader.json('getVersions', { params: { project } })).map(recordOf);
}

/** Through its project, which is what the scope knows. */
async function loadVersion({ id, key, scope }: JiraRecord['target'], reader: Reader<'getVersions'>) {
  return versionCalled(key, await versionsIn(scope, reader), id);
}

export const newVersionCheck = checkOfNewRecord<NewVersionExpectation, 'getVersions'>(({ scope }, _, reader) =>
  versionsIn(scope, reader),
);

export const versionCheck = checkOnRecord<VersionExpectation, 'getVersions'>((target, _, reader) =>
  loadVersion(target, reader),
);
