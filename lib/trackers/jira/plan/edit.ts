import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import { editScreen } from '../metadata.ts';
import type { Reader } from '../reader.ts';
import { Converter } from './convert.ts';
import { FieldEditor } from './field-edits.ts';
import { editNote, fieldParts, stepKeyOf } from './field-steps.ts';
import { assertEachOnce, Form, permissionsFor, type Slot } from './form.ts';
import { assemble, type JiraPlan, refusal } from './parts.ts';
import { ALL_FIELDS, awaits, demand, deniedOn, laterScreen, loadSubject } from './subject.ts';

export async function planEdit(
  args: Inputs['jira_field_update_append'],
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  const { issue_key: key, clear = [] } = args;
  const [subject, current] = await Promise.all([
    loadSubject(key, ALL_FIELDS, reader, context),
    editScreen(reader, key),
  ]);
  const { issue, target } = subject;
  const mayChange = awaits(subject, 'status', 'issuetype');
  const screen = mayChange ? await laterScreen(current, subject, reader) : current;
  const form = new Form(reader, screen, `the edit screen of ${issue.key}`, { mayChange, ownRoutes: true });
  const editor = new FieldEditor(new Converter(reader, subject.place, args.format), subject);

  const unsent = async (values?: Record<string, unknown>) =>
    (await form.slots(values)).filter(([slot]) => !context.completed.includes(stepKeyOf(slot)));
  const [sets, appends, adds, removes, clears] = await Promise.all([
    unsent(args.fields),
    unsent(args.append),
    unsent(args.add),
    unsent(args.remove),
    unsent(Object.fromEntries(clear.map((name) => [name, null]))),
  ]);
  const membersFor = (entries: [Slot, unknown][], { id }: Slot) =>
    entries.flatMap(([slot, members]) => (slot.id === id ? members : []));
  const lists = [...new Map([...adds, ...removes].map(([slot]) => [slot.id, slot])).values()];
  const slots = [...[...sets, ...appends, ...clears].map(([slot]) => slot), ...lists];
  if (slots.length + context.completed.length === 0) throw refusal('No field is given, so there is nothing to change.');
  assertEachOnce(slots);

  const permissions = permissionsFor(slots);
  const [denied, ...edits] = await Promise.all([
    permissions.length > 0 ? deniedOn({ issueKey: issue.key }, reader) : [],
    ...sets.map(([slot, value]) => editor.set(slot, value)),
    ...appends.map(([slot, text]) => editor.append(slot, text)),
    ...lists.map((slot) => editor.members(slot, membersFor(adds, slot), membersFor(removes, slot))),
    ...clears.map(async ([slot]) => editor.clear(slot)),
  ]);
  const notes = [
    ...permissions.flatMap((permission) => demand(permission, denied, subject)),
    ...(mayChange ? [CHECKED_LATER] : []),
  ];
  return { target, summary: editNote(issue, edits), ...assemble(fieldParts(issue, edits), context, notes) };
}
