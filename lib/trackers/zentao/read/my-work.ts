import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { REPLY_BUDGET } from '../../shared/reply.ts';
import { type Me, may, type Paging, type Reader } from '../client/reader.ts';
import { FOR_THE_USER } from '../client/replies.ts';
import { productsOfTask, type TaskProductEndpoint } from '../lookup/items.ts';
import { accountOf, bugStatusOf, dateOf, hoursOf, numberOf, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { pageOf } from './lists.ts';

const LISTS = {
  bug: ({ bug }: Me) => ({ total: bug?.total, rows: bug?.bugs ?? [] }),
  task: ({ task }: Me) => ({ total: task?.total, rows: task?.tasks ?? [] }),
  story: ({ story }: Me) => ({ total: story?.total, rows: story?.stories ?? [] }),
};

export async function getMyWork(
  { kind, offset }: Inputs['getMyWork'],
  reader: Reader<'getMe' | TaskProductEndpoint>,
): Promise<ToolOutput> {
  if (offset && !kind) throw new GateError('input', note('zentao.needsKind'));
  const fields = kind ?? 'bug,task,story';
  const what = note('zentao.the.work');
  // One reply holds a page of every list.
  const pages: Promise<Me>[] = [];
  const fetchPage = (paging: Paging) =>
    (pages[paging.page] ??= reader.json('getMe', { query: { fields, ...paging } }, what));
  const list = (name: keyof typeof LISTS) =>
    reader.all(
      async (paging) => LISTS[name](await fetchPage(paging)),
      (item) => item.id,
    );
  const [bugs, tasks, stories] = [await list('bug'), await list('task'), await list('story')];
  const me = (await pages[1]) as Me;
  if (!me[kind ?? 'task']) throw new GateError('tracker', note('zentao.unexpected', { what }), FOR_THE_USER);
  if (bugs.length + tasks.length + stories.length === 0 && may(await reader.user(), 'my', ['work']) === false) {
    throw new GateError('denied', note('zentao.noPrivilege', { account: me.profile.account, privilege: 'my-work' }));
  }

  const inScope = (item: RawItem) => reader.scope.includes(item.product);
  const count = (status: string) => bugs.filter((bug) => inScope(bug) && bugStatusOf(bug) === status).length;
  const mine = (items: RawItem[]) => withChildren(items, me.profile.account);
  const budget = kind ? REPLY_BUDGET : REPLY_BUDGET / 2;
  const taskRows = (await tasksInScope(reader, mine(tasks))).map(taskRow);
  return {
    data: {
      bugs: kind ? undefined : { active: count('active'), resolved: count('resolved') },
      tasks: kind === 'story' ? undefined : pageOf(taskRows, offset, budget),
      stories: kind === 'task' ? undefined : pageOf(mine(stories).filter(inScope).map(storyRow), offset, budget),
    },
  };
}

/** 18.10 folds an item under its parent when both are in the list. */
function withChildren(items: RawItem[], account: string): RawItem[] {
  const all = items.flatMap((item) => [
    item,
    ...Object.values(item.children ?? {}).filter((child) => accountOf(child.assignedTo) === account),
  ]);
  return [...new Map(all.map((item) => [item.id, item])).values()];
}

async function tasksInScope(reader: Reader<TaskProductEndpoint>, tasks: RawItem[]): Promise<RawItem[]> {
  if (!reader.scope.members) return tasks;
  const sourceOf = (task: RawItem) => (numberOf(task.story) ? `story ${task.story}` : `execution ${task.execution}`);
  const allowed = new Set<string>();
  for (const [source, task] of new Map(tasks.map((task) => [sourceOf(task), task]))) {
    if ((await productsOfTask(reader, task)).every((product) => reader.scope.includes(product))) allowed.add(source);
  }
  return tasks.filter((task) => allowed.has(sourceOf(task)));
}

function taskRow(task: RawItem) {
  const { name: title, status, executionName: execution } = task;
  return {
    id: Number(task.id),
    title,
    status,
    pri: numberOf(task.pri),
    left: hoursOf(task.left),
    deadline: dateOf(task.deadline),
    execution,
  };
}

function storyRow({ id, title, status, stage, pri, product }: RawItem) {
  return { id: Number(id), title, status, stage, pri: numberOf(pri), product: Number(product) };
}
