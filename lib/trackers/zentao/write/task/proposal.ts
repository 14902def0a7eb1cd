import type { Inputs } from '../../../../../generated/zentao/inputs.ts';
import type { EndpointsOf } from '../../../../../generated/zentao/tools.ts';
import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import type { Reader } from '../../client/reader.ts';
import { unlessHidden } from '../../client/replies.ts';
import { type WorkRoutes, workRoutesOf } from '../../client/work-routes.ts';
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

export async function routesOf(reader: Reader): Promise<WorkRoutes> {
  return workRoutesOf((await reader.site()).version);
}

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

const MOVES_STORY = ['start', 'resume', 'log', 'finish', 'close', 'reopen'];

/** What ZenTao does to the task's parent, story, sprint and project on a change of this kind. */
export async function ripplesOf(task: Task, change: string, reader: Reader<'getExecution'>): Promise<Note[]> {
  const { raw, pending } = task.item;
  const [parent, story] = [numberOf(raw.parent), numberOf(raw.story)];
  const notes: Note[] = parent ? [note('zentao.parentFollows', { id: parent })] : [];
  if (MOVES_STORY.includes(change) && (story || (pending && task.item.fields.story))) {
    notes.push(
      note('zentao.storyStage', { item: story ? itemNote({ kind: 'story', id: story }) : note('zentao.itsStory') }),
    );
  }
  if (!(await routesOf(reader)).startsSprintOn.includes(change)) return notes;
  const { status, name = '', projectInfo: project } = (await sprintOf(task, reader)) ?? {};
  if (status === 'wait') notes.push(note('zentao.startsSprint', { name }));
  if (project?.status === 'wait') notes.push(note('zentao.startsProject', { name: project.name ?? '' }));
  return notes;
}
