import type { Inputs } from '../../../../../generated/zentao/inputs.ts';
import type { EndpointsOf } from '../../../../../generated/zentao/tools.ts';
import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { Reader } from '../../client/reader.ts';
import { unlessHidden } from '../../client/replies.ts';
import { routesOf } from '../../client/work-routes.ts';
import { isSet, numberOf } from '../../lookup/values.ts';
import { itemNote, note } from '../../messages.ts';
import type { Action } from '../action.ts';
import type { Card, Subject } from '../subject.ts';
import type { RichText } from '../text.ts';

export type Task = Subject<'task'>;
export type TaskReader = Reader<EndpointsOf['updateTask']>;

/** A call, with its hours rounded as ZenTao stores them. */
export type Work = Omit<Inputs['updateTask'], 'comment'> & { hours: number; comment: RichText; askedAt: number };

export type Proposal<Endpoint extends string> = Action<Endpoint> & Card;

/** A team's hours are kept by member, and a parent's follow its children. */
export function requireSingle({ item: { id, raw } }: Task): void {
  if (raw.mode || isSet(raw.isParent) || Object.keys(raw.children ?? {}).length > 0) {
    const why = note(raw.mode ? 'zentao.teamTask' : 'zentao.parentTask', { id });
    throw new GateError('input', why, 'The user can change it in ZenTao.');
  }
}

export function sprintOf({ item }: Task, reader: Reader<'getExecution'>) {
  const params = { id: Number(item.raw.execution) };
  return reader.json('getExecution', { params }, note('zentao.execution', params)).catch(unlessHidden);
}

const EDITS = ['edit', 'editIdle'];
const MOVES_STORY = ['start', 'resume', 'log', 'finish', 'close', 'reopen'];
const DATES_PARENT = [...EDITS, 'start', 'resume'];

/** What ZenTao does to the task's parent, story, design, sprint and project on a change of this kind. */
export async function ripplesOf(task: Task, change: string, reader: Reader<'getExecution'>): Promise<Note[]> {
  const { parent, design } = task.item.raw;
  const routes = await routesOf(reader);
  const notes: Note[] = [];
  const id = numberOf(parent);
  if (id) notes.push(note(routes.parentFollowsAll ? 'zentao.parentFollowsAll' : 'zentao.parentFollows', { id }));
  if (id && routes.blanksParentStart && DATES_PARENT.includes(change)) notes.push(note('zentao.blanksParentStart'));
  const refreshes = routes.editRefreshesLinks && EDITS.includes(change);
  if (refreshes || MOVES_STORY.includes(change)) notes.push(...storyNote(task, 'zentao.storyStage'));
  if (refreshes && numberOf(design)) notes.push(note('zentao.confirmsDesign'));
  if (!routes.startsSprintOn.includes(change)) return notes;
  const { status, name = '', projectInfo: project } = (await sprintOf(task, reader)) ?? {};
  if (status === 'wait') notes.push(note('zentao.startsSprint', { name }));
  if (project?.status === 'wait') notes.push(note('zentao.startsProject', { name: project.name ?? '' }));
  return notes;
}

/** Nothing, for a task without a story. */
export function storyNote({ item }: Task, code: 'zentao.storyStage' | 'zentao.stageStays'): Note[] {
  const id = numberOf(item.raw.story);
  if (id) return [note(code, { item: itemNote({ kind: 'story', id }) })];
  return item.pending && item.fields.story ? [note(code, { item: note('zentao.itsStory') })] : [];
}
