import { request } from '../../../../../generated/zentao/client.ts';
import { routesOf } from '../../client/work-routes.ts';
import { dateOf, hoursOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { checkedDeadline, lateWarning } from '../deadline.ts';
import type { NamedItem } from '../named-item.ts';
import { richText } from '../text.ts';
import type { Draft, WorkPlan } from './draft.ts';

export async function planTask(draft: Draft): Promise<WorkPlan> {
  const { args, reader, notes } = draft;
  const pri = await draft.priority();
  const execution = await draft.execution();
  const params = { id: Number(execution.id) };
  const sprint = await reader.json('getExecution', { params }, note('zentao.execution', params));
  const story = await draft.story();
  if (story) notes.push(...storyNotes(story, execution.id));
  // Without a story, a task belongs to all of its execution's products.
  else for (const { id } of sprint.products ?? []) reader.scope.assert(Number(id), note('zentao.execution', params));

  // The API insists on both dates.
  const today = await draft.today();
  const earliest = latestOf(today, dateOf(sprint.begin));
  const deadline = args.deadline ? checkedDeadline(args.deadline) : latestOf(earliest, dateOf(sprint.end));
  const [estStarted = earliest] = [earliest, deadline].sort();
  notes.push(...lateWarning(deadline, sprint));

  const assignedTo = (await draft.person('assignedTo')) ?? '';
  const module = (await draft.module('story', story))?.id ?? null;
  const type = await draft.type('taskType', 'devel');
  const description = await richText(args.description, args.format);
  const estimate = hoursOf(args.estimate);
  const { listsAssignees } = await routesOf(reader);
  const body = {
    name: draft.title,
    type,
    pri,
    estimate,
    estStarted,
    deadline,
    desc: description.html,
    assignedTo: listsAssignees ? [assignedTo] : assignedTo,
    // 17.8 does not work it out from the execution.
    project: execution.project,
    module: Number(module),
    story: story?.id ?? 0,
  };
  const hours = { estimate: String(estimate), left: String(estimate) };
  return draft.plan({
    request: request('createTask', { params, body }),
    execution: params.id,
    story,
    sets: {
      execution: execution.id,
      module,
      taskType: type,
      pri: String(pri),
      assignedTo: assignedTo || null,
      estStarted,
      deadline,
      ...hours,
    },
    texts: { description: description.reads },
    shows: { description: description.typed },
    leaves: { status: 'wait', consumed: '0', desc: description.html || null },
  });
}

function latestOf(day: string, other = day): string {
  return other > day ? other : day;
}

function storyNotes({ name: item, raw }: NamedItem<'story'>, execution: string) {
  const outside = execution in (raw.executions ?? {}) ? [] : [note('zentao.storyOutsideSprint', { item })];
  return [...outside, note('zentao.storyStage', { item })];
}
