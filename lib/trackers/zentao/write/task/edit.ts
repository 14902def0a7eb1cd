import { decodeXML } from 'entities/decode';
import { GateError } from '../../../../model/errors.ts';
import { type Fields, hoursOf, only } from '../../lookup/values.ts';
import { pickPriority } from '../../lookup/work-lists.ts';
import { note } from '../../messages.ts';
import { checkedLine } from '../bug-fields.ts';
import { nameOfField } from '../compare.ts';
import { checkedDeadline, lateWarning } from '../deadline.ts';
import { isSame } from '../names.ts';
import { emojiWarning, richText } from '../text.ts';
import { type EditEndpoint, type EditReader, editRequest } from './edit-request.ts';
import { type Proposal, ripplesOf, sprintOf, type Task, type TaskReader, type Work } from './proposal.ts';

const EDITABLE = ['wait', 'doing', 'pause', 'done'];

export async function edit(task: Task, work: Work, reader: TaskReader): Promise<Proposal<EditEndpoint>> {
  await task.require(EDITABLE, 'task', ['edit']);
  const { title, pri, estimate, left, deadline, clear = [] } = work;
  const twice = clear.find((field) => work[field] !== undefined);
  if (twice) throw new GateError('input', note('zentao.editedTwice', { field: nameOfField(twice) }));
  const description = await richText(work.description, work.format);
  const wanted: Fields = {
    ...(title !== undefined && { title: await checkedLine(reader, 'title', title) }),
    ...(description.html && { desc: description.html }),
    ...(pri !== undefined && { pri: String(await pickPriority(reader, 'task', pri)) }),
    ...(estimate !== undefined && { estimate: String(hoursOf(estimate)) }),
    ...(left !== undefined && { left: String(hoursOf(left)) }),
    ...(deadline && { deadline: checkedDeadline(deadline) }),
    // ZenTao refuses a deadline before the planned start.
    ...(deadline && deadline < (task.text('estStarted') ?? '') && { estStarted: deadline }),
    ...Object.fromEntries(clear.map((field) => [field === 'description' ? 'desc' : field, null])),
  };
  const changes = only(wanted, (field) => !isSame(wanted[field], task.value(field)));
  if (Object.keys(changes).length === 0)
    throw new GateError('input', note('zentao.taskUnchanged', { item: task.item.name }));
  const proposal = await editing(task, changes, reader);
  const notes = [
    ...(proposal.notes ?? []),
    ...(deadline ? lateWarning(deadline, await sprintOf(task, reader)) : []),
    ...(await emojiWarning(reader, title, work.description)),
  ];
  return { ...proposal, from: EDITABLE, wholeText: 'desc', notes };
}

/** `earlier` is what the steps before this one will have changed. */
export async function editing(
  task: Task,
  changes: Fields,
  reader: EditReader,
  earlier: Fields = {},
): Promise<Proposal<EditEndpoint>> {
  const before = (field: string) => (field in earlier ? earlier[field] : task.value(field)) ?? null;
  const after = (field: string) => (field in changes ? changes[field] : before(field)) ?? null;
  const { reactions, basis } = reactionsTo(after, isSame(after('left'), before('left')));
  const sets = { ...changes, ...reactions };
  const status = String(sets.status ?? after('status'));
  if (['doing', 'pause', 'done'].includes(status) && ((sets.left ?? after('left')) === '0') !== (status === 'done')) {
    throw new GateError(
      'input',
      note(status === 'done' ? 'zentao.doneHasNoLeft' : 'zentao.needsLeft', { item: task.item.name }),
    );
  }
  // API v2 unescapes a title that it is not sent once too often, so one that spells an entity is sent again.
  const title = task.peek('title')?.toString() ?? '';
  const keeps = 'title' in changes || decodeXML(title) === title ? undefined : { title };
  const { notes = [], ...route } = await editRequest(reader, task.item, { ...keeps, ...changes });
  return {
    keeps,
    label: note('zentao.editTask', { item: task.item.name }),
    ...route,
    verbs: ['edited'],
    sets,
    basis,
    notes: [...notes, ...(await ripplesOf(task, status === 'doing' ? 'edit' : 'editIdle', reader))],
    category: 'fields',
    risk: { level: 'medium', reason: note('zentao.risk.editTask') },
  };
}

/** Any edit of a waiting task brings its hours and status into line. */
function reactionsTo(
  after: (field: string) => Fields[string],
  keepsLeft: boolean,
): { reactions: Fields; basis: string[] } {
  if (after('status') !== 'wait') return { reactions: {}, basis: ['status'] };
  const basis = ['status', 'estimate', 'consumed', 'left'];
  if (after('consumed') !== '0') return { reactions: after('left') === '0' ? {} : { status: 'doing' }, basis };
  return { reactions: keepsLeft && after('estimate') !== '0' ? { left: after('estimate') } : {}, basis };
}
