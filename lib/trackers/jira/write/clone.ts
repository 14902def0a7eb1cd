import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { limits, megabytes } from '../../../model/limits.ts';
import { fieldNote } from '../../../model/notes.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { isEmpty } from '../../shared/reply.ts';
import { unlessUnavailable } from '../client/catchers.ts';
import type { ReaderOf } from '../client/reader.ts';
import type { Field, Issue, IssueType } from '../client/types.ts';
import { isInternal, kindOf } from '../lookup/fields.ts';
import { projectOf } from '../lookup/keys.ts';
import { sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { type AttachmentExpectation, assertUploadable, attachmentStep, UNSAFE_IN_NAME } from './attachment.ts';
import type { CreateExpectation } from './create-check.ts';
import type { FieldsExpectation } from './edit.ts';
import { assertMaySet, createForm } from './fields/create-form.ts';
import { FieldEditor } from './fields/editor.ts';
import type { FieldEdit } from './fields/field-edit.ts';
import type { OwnEndpoint } from './fields/steps.ts';
import { type LinkExpectation, linkStep } from './link.ts';
import { type Creation, type CreationStep, creationSteps, makingOf } from './steps/creation.ts';
import { assertExists } from './steps/named-issue.ts';
import { assemble, isSent, type PlannedStep } from './steps/planned-step.ts';
import { type IssueRef, newIssue } from './steps/references.ts';
import { ALL_FIELDS, demand, deniedOn, type Subject, subjectOf, willDiffer } from './steps/subject.ts';
import { Converter } from './values/convert.ts';
import { isWritableAsRead } from './values/plug-ins.ts';

type CloneReader = ReaderOf<'jira_issue_clone_append'>;

const COPIED = [
  'description',
  'environment',
  'priority',
  'security',
  'assignee',
  'reporter',
  'labels',
  'components',
  'versions',
  'fixVersions',
  'duedate',
];
/** These say where the original stands, rather than what it is about. */
const UNCOPIED_KINDS = ['gh-sprint', 'gh-lexo-rank', 'gh-epic-status', 'gh-epic-color'];
const MOST_SUBTASKS = 50;
const CLONE = newIssue('create');

export async function planClone(
  args: Inputs['jira_issue_clone_append'],
  reader: CloneReader,
  context: PlanContext,
): Promise<
  Plan<
    CreateExpectation | FieldsExpectation | LinkExpectation | AttachmentExpectation,
    'createIssue' | OwnEndpoint | 'addLink' | 'addAttachment'
  >
> {
  const key = assertExists(args.issue_key, context, 'Repeat its create step instead.');
  const [source, denied, linking] = await Promise.all([
    reader.describedIssue(key, ALL_FIELDS),
    deniedOn({ issueKey: key }, reader),
    // Jira answers 404 where linking is switched off.
    reader.cached('getLinkTypes', {}).catch(unlessUnavailable),
  ]);
  const subject = subjectOf(source, reader, context);
  const { issue, target } = subject;
  const summary = args.summary ?? `CLONE - ${target.title}`.slice(0, 255).replace(/\p{Surrogate}$/u, '');
  const [copy, files, subtasks] = await Promise.all([
    copyOf(issue, { key: 'create', summary, parent: issue.fields.parent }, reader, context),
    args.clone_attachments ? attachmentSteps(subject, denied, reader, context) : [],
    args.clone_subtasks ? subtaskSteps(issue, reader, context) : [],
  ]);
  const cloners = linking?.issueLinkTypes?.find(
    ({ name, outward }) => sameName(name, 'Cloners') || sameName(outward, 'clones'),
  );
  const link = cloners && !denied.includes('LINK_ISSUES') ? [linkStep(cloners, CLONE, issue, issue)] : [];
  const notes = [
    ...(link.length > 0 ? [] : [note('jira.cloneUnlinked')]),
    ...(willDiffer(subject, ...Object.keys(subject.now)) ? [note('jira.cloneAsItIs', { issue: issue.key })] : []),
  ];
  return {
    target,
    summary: note('jira.clone', { issue: issue.key, summary }),
    makes: makingOf(copy.creation, issue.fields.project),
    ...assemble([...copy.steps, ...link, ...files, ...subtasks], context, notes),
  };
}

async function copyOf(
  source: Issue,
  { key, summary, parent }: { key: string; summary: string; parent?: IssueRef },
  reader: CloneReader,
  context: PlanContext,
): Promise<{ creation: Creation; steps: CreationStep[] }> {
  const project = projectOf(source);
  const type = source.fields.issuetype as IssueType;
  const form = await createForm(reader, project, type);
  const editor = new FieldEditor(new Converter(reader, context, { project }));
  const fields = copiableFields(source, type);
  const copied = fields.map(async (field): Promise<FieldEdit[]> => {
    try {
      const onForm = await form.field(field.id);
      if (!isWritableAsRead(onForm, source.fields[field.id])) return [];
      await assertMaySet([onForm], project, reader);
      return [await editor.set(onForm, source.fields[field.id])];
    } catch (error) {
      if (!(error instanceof GateError && ['input', 'policy', 'not_found', 'denied'].includes(error.kind))) throw error;
      if (field.id === 'security')
        throw new GateError(
          'input',
          note('jira.cloneExposes', { issue: source.key, problem: error.note }),
          error.advice,
        );
      return [];
    }
  });
  const edits = (await Promise.all([editor.set(await form.field('summary'), summary), ...copied])).flat();
  const isCopied = (id: string) => edits.some(({ field }) => field.id === id);
  const missing = form.missing(isCopied).map(({ name }) => name);
  if (missing.length > 0) {
    throw new GateError(
      'input',
      note('jira.cloneLacks', { type: type.name, fields: missing, issue: source.key }),
      'Use jira_issue_create_append.',
    );
  }
  const creation = { key, project, type, parent, form, edits };
  const [first, ...rest] = creationSteps(creation);
  const left = fields
    .filter(({ id }) => !isCopied(id))
    .map(({ id, name }) => fieldNote('jira', { field: id, label: name }));
  const warning = left.length > 0 ? [note('jira.notCopied', { issue: source.key, fields: left })] : [];
  return { creation, steps: [{ ...first, notes: [...(first.notes ?? []), ...warning] }, ...rest] };
}

function copiableFields({ fields, names = {}, schema = {} }: Issue, { subtask }: IssueType): Field[] {
  // A sub-task is in its parent's epic, and takes its parent's security level.
  const inherited = subtask ? ['gh-epic-link', 'security'] : [];
  return Object.keys(fields)
    .filter(
      (id) => (COPIED.includes(id) || id.startsWith('customfield_')) && !isEmpty(fields[id]) && !isInternal(fields[id]),
    )
    .filter((id) => ![...UNCOPIED_KINDS, ...inherited].includes(kindOf(schema[id]) ?? id))
    .map((id) => ({ id, name: names[id] ?? id }));
}

async function subtaskSteps(
  { key, fields: { subtasks = [] } }: Issue,
  reader: CloneReader,
  context: PlanContext,
): Promise<CreationStep[]> {
  if (subtasks.length > MOST_SUBTASKS)
    throw new GateError(
      'input',
      note('jira.cloneSubtasks', { issue: key, count: subtasks.length, limit: MOST_SUBTASKS }),
    );
  const copies = subtasks.map(async ({ id }) => {
    const source = await reader.describedIssue(id, ALL_FIELDS);
    const { steps } = await copyOf(
      source,
      { key: `subtask ${id}`, summary: source.fields.summary ?? '', parent: CLONE },
      reader,
      context,
    );
    return steps.map((planned) => ({
      ...planned,
      changes: planned.changes.map((change) => ({
        ...change,
        field: `${id} ${change.field}`,
        label: `${source.key} · ${change.label}`,
      })),
    }));
  });
  return (await Promise.all(copies)).flat();
}

async function attachmentSteps(
  subject: Subject,
  denied: string[],
  reader: CloneReader,
  context: PlanContext,
): Promise<PlannedStep<AttachmentExpectation, 'addAttachment'>[]> {
  const files = (subject.issue.fields.attachment ?? []).filter(({ id }) => !isSent(context, `attachment ${id}`));
  if (files.length === 0) return [];
  const notes = demand('CREATE_ATTACHMENTS', denied, subject);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > limits.fileBytes) {
    throw new GateError(
      'input',
      note('jira.cloneFiles', { size: megabytes(size), limit: megabytes(limits.fileBytes) }),
    );
  }
  const steps = files.map(async (file) => {
    await assertUploadable(file.filename, file.size, reader);
    const frozen = context.freeze(file.filename.replace(UNSAFE_IN_NAME, '_'), await reader.download(file));
    return { ...attachmentStep(`attachment ${file.id}`, CLONE, frozen.file), notes };
  });
  return Promise.all(steps);
}
