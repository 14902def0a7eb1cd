import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Finished, Plan, PlanContext } from '../../../model/planning.ts';
import { sameValue } from '../../../model/value.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { ProjectReads, Reader, ReaderOf } from '../client/reader.ts';
import type { Field } from '../client/types.ts';
import type { CreateScreenReads } from '../lookup/metadata.ts';
import { note } from '../messages.ts';
import { isAccepted } from './checks/baseline.ts';
import { Changes } from './checks/history.ts';
import { checkOnIssue, type OnIssue } from './checks/on-issue.ts';
import { compareFields, findingOf, type Wanted } from './fields/compare.ts';
import { FieldEditor } from './fields/editor.ts';
import type { FieldEdit } from './fields/field-edit.ts';
import { assertEachOnce, choicesFor, Form, type FormField, permissionsFor } from './fields/form.ts';
import { assertRemovable } from './fields/irremovable.ts';
import { restoring } from './fields/restore.ts';
import { editNote, fieldSteps, type OwnEndpoint, stepKeyOf } from './fields/steps.ts';
import { assemble, isSent } from './steps/planned-step.ts';
import {
  ALL_FIELDS,
  awaitsScreens,
  demand,
  deniedOnIssue,
  laterScreen,
  loadEditable,
  type Subject,
  willDiffer,
} from './steps/subject.ts';
import { typeBack } from './type-change.ts';
import { Converter } from './values/convert.ts';
import { splitWatchers, type WatcherExpectation, watcherSteps } from './watcher.ts';

export interface FieldsExpectation extends OnIssue {
  kind: 'fields';
  wanted: Wanted[];
}

type EditPlan = Plan<FieldsExpectation, 'editIssue' | OwnEndpoint>;

/** `fieldsArgument` is what the calling tool names `fields`. */
export async function planEdit(
  args: Inputs['jira_field_update_append'],
  reader: ReaderOf<'jira_field_update_append'>,
  context: PlanContext,
  fieldsArgument = 'fields',
): Promise<Plan<FieldsExpectation | WatcherExpectation, 'editIssue' | OwnEndpoint | 'addWatcher'>> {
  const [subject, current] = await loadEditable(args.issue_key, reader, context);
  const { issue, target, place } = subject;
  const form = await editForm(subject, current, reader);
  const editor = new FieldEditor(new Converter(reader, context, place, args.format), subject);
  const { watchers, others: members } = splitWatchers(args.add, current);
  assertRemovable([...Object.keys(args.remove ?? {}), ...(args.clear ?? [])], current);

  const unsent = async (values?: Record<string, unknown>) =>
    (await form.entries(values)).filter(([field]) => !isSent(context, stepKeyOf(field)));
  const [sets, appends, replaces, adds, removes, clears] = await Promise.all([
    unsent(args.fields),
    unsent(args.append),
    unsent(args.replace),
    unsent(members),
    unsent(args.remove),
    unsent(Object.fromEntries((args.clear ?? []).map((name) => [name, null]))),
  ]);
  const membersFor = (entries: [FormField, unknown][], { id }: FormField) =>
    entries.flatMap(([field, members]) => (field.id === id ? members : []));
  const lists = [...new Map([...adds, ...removes].map(([field]) => [field.id, field])).values()];
  const touched = [...[...sets, ...appends, ...replaces, ...clears].map(([field]) => field), ...lists];
  if (touched.length + watchers.length + context.completed.length === 0)
    throw new GateError('input', note('jira.nothingToEdit'));
  assertEachOnce(touched);

  const permissions = permissionsFor(touched);
  const [watching, denied, ...edits] = await Promise.all([
    watcherSteps(watchers, subject, reader, context),
    deniedOnIssue(permissions.length > 0 ? place.issueKey : undefined, reader),
    ...sets.map(([field, value]) => editor.set(field, value)),
    ...appends.map(([field, text]) => editor.append(field, text)),
    ...replaces.map(([field, parts]) => editor.replace(field, parts)),
    ...lists.map((field) => editor.members(field, membersFor(adds, field), membersFor(removes, field))),
    ...clears.map(async ([field]) => editor.clear(field)),
  ]);
  const notes = [
    ...permissions.flatMap((permission) => demand(permission, denied, subject)),
    ...screenNotes(subject, current, edits),
  ];
  return {
    target,
    summary: editNote(issue, [...edits, ...watching.slice(0, 1)]),
    choices: { ...choicesFor(sets, fieldsArgument), ...choicesFor(adds, 'add') },
    ...assemble([...fieldSteps(issue, edits), ...watching], context, notes),
  };
}

export async function editForm(
  subject: Subject,
  current: Field[],
  reader: Reader<ProjectReads | CreateScreenReads | 'getFields'>,
  mayChange = Boolean(subject.issue.awaited) || willDiffer(subject, 'status', 'issuetype'),
): Promise<Form> {
  const screen = mayChange ? await laterScreen(current, subject, reader) : current;
  const title = note('jira.screen.edit', { issue: subject.issue.key });
  return new Form(reader, screen, title, { mayChange, ownEndpoints: true });
}

/** A change of members that could be sent now commutes with a pending change of status, and so builds on none. */
function screenNotes(subject: Subject, current: Field[], edits: FieldEdit[]) {
  const commutes = edits.every(({ field, guards }) => guards.length === 0 && current.some(({ id }) => id === field.id));
  return (commutes ? willDiffer(subject, 'status', 'issuetype') : awaitsScreens(subject)) ? [CHECKED_LATER] : [];
}

/** Also for a change of type. Its fields go back first, since they may be on the present type's screen only. */
export async function undoEdit(
  finished: Finished<{ wanted?: Wanted[]; kind: string }>,
  reader: ReaderOf<'jira_undo_append'>,
  context: PlanContext,
): Promise<EditPlan> {
  const { operation, before, after } = finished;
  const [subject, current] = await loadEditable(operation.target.key, reader, context);
  const { issue, target } = subject;
  const form = await editForm(subject, current, reader);
  const wanted = operation.steps
    .flatMap(({ expect }) => expect.wanted ?? [])
    .filter(({ field }) => field !== 'issuetype');
  const { edits, notes } = await restoring(wanted, finished, subject, (id) => form.field(id));
  const steps = fieldSteps(issue, edits);
  const watchers = operation.steps.some(({ expect }) => expect.kind === 'watcher') ? [note('jira.undo.watcher')] : [];
  const allNotes = [...notes, ...watchers, ...screenNotes(subject, current, edits)];
  if (before.issuetype && !sameValue(before.issuetype, after.issuetype))
    return typeBack(subject, before.issuetype, steps, allNotes, context);
  if (edits.length === 0) throw new GateError('input', notes[0] ?? note('jira.undo.nothingChanged'));
  return { target, summary: editNote(issue, edits), ...assemble(steps, context, allNotes) };
}

export const fieldsCheck = checkOnIssue<FieldsExpectation, 'getIssue'>({
  prepare: async ({ issue }) => ({ baseline: { since: Date.parse((await issue).fields.updated ?? '') || undefined } }),

  async inspect({ expected: { wanted }, record, issue, account }, reader) {
    const circumstances = { before: record.before ?? {}, isAccepted: isAccepted(record) };
    let seen = compareFields(wanted, await issue, circumstances);
    const since = record.baseline?.since;
    // Only the history tells a value that Jira rewrote from a colleague's. It can be long, so it is read only now.
    if (!seen.isAsSent && since) {
      const again = await reader.issue(await issue, ALL_FIELDS, 'names,changelog');
      const changes = Changes.of(again, account, ({ created }) => Date.parse(created) > since);
      seen = compareFields(wanted, again, { ...circumstances, changes });
    }
    return { ...findingOf(seen, circumstances), intended: wanted.map(({ field }) => field) };
  },
});
