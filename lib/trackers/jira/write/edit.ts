import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { ReaderOf } from '../client/reader.ts';
import { editScreen } from '../lookup/metadata.ts';
import { valuesOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { checkOnIssue, type OnIssue } from './checks/on-issue.ts';
import { compareFields, sameValue, type Wanted } from './fields/compare.ts';
import { FieldEditor } from './fields/editor.ts';
import { assertEachOnce, Form, type FormField, permissionsFor } from './fields/form.ts';
import { editNote, fieldSteps, type OwnEndpoint, stepKeyOf } from './fields/steps.ts';
import { assemble } from './steps/planned-step.ts';
import { ALL_FIELDS, awaits, demand, deniedOn, laterScreen, loadSubject } from './steps/subject.ts';
import { Converter } from './values/convert.ts';

export interface FieldsExpectation extends OnIssue {
  kind: 'fields';
  wanted: Wanted[];
}

export async function planEdit(
  args: Inputs['jira_field_update_append'],
  reader: ReaderOf<'jira_field_update_append'>,
  context: PlanContext,
): Promise<Plan<FieldsExpectation, 'editIssue' | OwnEndpoint>> {
  const { issue_key: key, clear = [] } = args;
  const [subject, current] = await Promise.all([
    loadSubject(key, ALL_FIELDS, reader, context),
    editScreen(reader, key),
  ]);
  const { issue, target } = subject;
  const mayChange = awaits(subject, 'status', 'issuetype');
  const screen = mayChange ? await laterScreen(current, subject, reader) : current;
  const form = new Form(reader, screen, note('jira.screen.edit', { issue: issue.key }), {
    mayChange,
    ownEndpoints: true,
  });
  const editor = new FieldEditor(new Converter(reader, subject.place, args.format), subject);

  const unsent = async (values?: Record<string, unknown>) =>
    (await form.entries(values)).filter(([field]) => !context.completed.includes(stepKeyOf(field)));
  const [sets, appends, adds, removes, clears] = await Promise.all([
    unsent(args.fields),
    unsent(args.append),
    unsent(args.add),
    unsent(args.remove),
    unsent(Object.fromEntries(clear.map((name) => [name, null]))),
  ]);
  const membersFor = (entries: [FormField, unknown][], { id }: FormField) =>
    entries.flatMap(([field, members]) => (field.id === id ? members : []));
  const lists = [...new Map([...adds, ...removes].map(([field]) => [field.id, field])).values()];
  const touched = [...[...sets, ...appends, ...clears].map(([field]) => field), ...lists];
  if (touched.length + context.completed.length === 0) throw new GateError('input', note('jira.nothingToEdit'));
  assertEachOnce(touched);

  const permissions = permissionsFor(touched);
  const [denied, ...edits] = await Promise.all([
    permissions.length > 0 ? deniedOn({ issueKey: issue.key }, reader) : [],
    ...sets.map(([field, value]) => editor.set(field, value)),
    ...appends.map(([field, text]) => editor.append(field, text)),
    ...lists.map((field) => editor.members(field, membersFor(adds, field), membersFor(removes, field))),
    ...clears.map(async ([field]) => editor.clear(field)),
  ]);
  const notes = [
    ...permissions.flatMap((permission) => demand(permission, denied, subject)),
    ...(mayChange ? [CHECKED_LATER] : []),
  ];
  return { target, summary: editNote(issue, edits), ...assemble(fieldSteps(issue, edits), context, notes) };
}

export const fieldsCheck = checkOnIssue<FieldsExpectation>({
  async inspect(run) {
    const { wanted } = run.expected;
    const { receipt, before = {} } = run.record;
    const issue = await run.issue;
    const { took, missed, notes, wrote } = compareFields(wanted, issue, before);
    const seen = { notes, wrote, intended: wanted.map(({ field }) => field) };
    if (missed.length === 0) return { ...seen, finding: 'applied' };
    const now = valuesOf(issue);
    const moved = ({ field }: Wanted) => field in before && !sameValue(before[field], now[field]);
    if (!wanted.some(moved) && (took.length === 0 || !receipt)) return { ...seen, finding: 'not_applied' };
    // Without a reply, a third value may as well be a colleague's, written over ours.
    return { ...seen, finding: receipt || took.some(moved) ? 'partial' : 'unknown' };
  },
});
