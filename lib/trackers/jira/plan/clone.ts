import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { limits, megabytes } from '../../../model/limits.ts';
import { fieldNote } from '../../../model/notes.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { isEmpty } from '../../shared/reply.ts';
import { isInternal, kindOf } from '../fields.ts';
import { projectOf } from '../keys.ts';
import { note } from '../messages.ts';
import { ifOffered, type Reader } from '../reader.ts';
import type { Field, Issue, IssueType } from '../types.ts';
import { sameName } from '../values.ts';
import { assertUploadable, attachmentPart, UNSAFE_IN_NAME } from './attachment.ts';
import { Converter } from './convert.ts';
import { assertRoutesOpen, createForm, creationParts } from './create.ts';
import { type FieldEdit, FieldEditor } from './field-edits.ts';
import { linkPart } from './link.ts';
import { assemble, type Handle, type JiraPlan, newIssue, type Part, refusal } from './parts.ts';
import { ALL_FIELDS, demand, deniedOn, type Subject, subjectOf } from './subject.ts';

const COPIED = [
  ...['description', 'environment', 'priority', 'security', 'assignee', 'reporter'],
  ...['labels', 'components', 'versions', 'fixVersions', 'duedate'],
];
/** These say where the original stands, rather than what it is about. */
const UNCOPIED_KINDS = ['gh-sprint', 'gh-lexo-rank', 'gh-epic-status', 'gh-epic-color'];
const MOST_SUBTASKS = 50;
const CLONE = newIssue('create');

export async function planClone(
  args: Inputs['jira_issue_clone_append'],
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  const [source, denied, linking] = await Promise.all([
    reader.describedIssue(args.issue_key, ALL_FIELDS),
    deniedOn({ issueKey: args.issue_key }, reader),
    // Jira answers 404 where linking is switched off.
    ifOffered(reader.cached('getLinkTypes', {})),
  ]);
  const subject = subjectOf(source, reader, context);
  const { issue, target } = subject;
  const summary = args.summary ?? `CLONE - ${target.title}`.slice(0, 255).replace(/\p{Surrogate}$/u, '');
  const [copy, files, subtasks] = await Promise.all([
    copyOf(issue, { key: 'create', summary, parent: issue.fields.parent }, reader),
    args.clone_attachments ? attachmentParts(subject, denied, reader, context) : [],
    args.clone_subtasks ? subtaskParts(issue, reader) : [],
  ]);
  const cloners = linking?.issueLinkTypes?.find(
    ({ name, outward }) => sameName(name, 'Cloners') || sameName(outward, 'clones'),
  );
  const link = cloners && !denied.includes('LINK_ISSUES') ? [linkPart(cloners, CLONE, issue, issue)] : [];
  const notes = [
    ...(link.length > 0 ? [] : [note('jira.cloneUnlinked')]),
    ...(subject.pending.length > 0 ? [note('jira.cloneAsItIs', { issue: issue.key })] : []),
  ];
  return {
    target,
    summary: note('jira.clone', { issue: issue.key, summary }),
    ...assemble([...copy, ...link, ...files, ...subtasks], context, notes),
  };
}

async function copyOf(
  source: Issue,
  { key, summary, parent }: { key: string; summary: string; parent?: Handle },
  reader: Reader,
): Promise<Part[]> {
  const project = projectOf(source);
  const type = source.fields.issuetype as IssueType;
  const form = await createForm(reader, project, type);
  const editor = new FieldEditor(new Converter(reader, { project }));
  const fields = copiableFields(source, type);
  const copied = fields.map(async (field): Promise<FieldEdit[]> => {
    try {
      const slot = await form.slot(field.id);
      await assertRoutesOpen([slot], project, reader);
      return [await editor.set(slot, source.fields[field.id])];
    } catch (error) {
      if (!(error instanceof GateError && ['input', 'policy', 'not_found', 'denied'].includes(error.kind))) throw error;
      if (field.id === 'security')
        throw refusal(
          `A copy of ${source.key} could not keep its security level, so more people would see it. ${error.message}`,
        );
      return [];
    }
  });
  const edits = (await Promise.all([editor.set(await form.slot('summary'), summary), ...copied])).flat();
  const isCopied = (id: string) => edits.some(({ slot }) => slot.id === id);
  const missing = form.missing(isCopied).map(({ name }) => name);
  if (missing.length > 0) {
    throw refusal(
      `A new ${type.name} requires ${missing.join(', ')}, which ${source.key} cannot supply. Use jira_issue_create_append.`,
    );
  }
  const [creation, ...rest] = creationParts({ key, project, type, parent, edits });
  const left = fields
    .filter(({ id }) => !isCopied(id))
    .map(({ id, name }) => fieldNote('jira', { field: id, label: name }));
  const warning = left.length > 0 ? [note('jira.notCopied', { issue: source.key, fields: left })] : [];
  return [{ ...creation, notes: [...(creation.notes ?? []), ...warning] }, ...rest];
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

async function subtaskParts({ key, fields: { subtasks = [] } }: Issue, reader: Reader): Promise<Part[]> {
  if (subtasks.length > MOST_SUBTASKS)
    throw refusal(`${key} has ${subtasks.length} sub-tasks, and a clone takes at most ${MOST_SUBTASKS}.`);
  const copies = subtasks.map(async ({ id }) => {
    const source = await reader.describedIssue(id, ALL_FIELDS);
    const parts = await copyOf(
      source,
      { key: `subtask ${id}`, summary: source.fields.summary ?? '', parent: CLONE },
      reader,
    );
    return parts.map((part) => ({
      ...part,
      changes: part.changes.map((change) => ({
        ...change,
        field: `${id} ${change.field}`,
        label: `${source.key} · ${change.label}`,
      })),
    }));
  });
  return (await Promise.all(copies)).flat();
}

async function attachmentParts(
  subject: Subject,
  denied: string[],
  reader: Reader,
  context: PlanContext,
): Promise<Part[]> {
  const files = (subject.issue.fields.attachment ?? []).filter(
    ({ id }) => !context.completed.includes(`attachment ${id}`),
  );
  if (files.length === 0) return [];
  const notes = demand('CREATE_ATTACHMENTS', denied, subject);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > limits.fileBytes) {
    throw refusal(
      `The attachments come to ${megabytes(size)}, and a clone takes at most ${megabytes(limits.fileBytes)}.`,
    );
  }
  const parts = files.map(async (file) => {
    await assertUploadable(file.filename, file.size, reader);
    const frozen = context.freeze(file.filename.replace(UNSAFE_IN_NAME, '_'), await reader.download(file));
    return { ...attachmentPart(`attachment ${file.id}`, CLONE, frozen.file), notes };
  });
  return Promise.all(parts);
}
