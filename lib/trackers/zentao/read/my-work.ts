import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { type Cell, REPLY_BUDGET } from '../../shared/reply.ts';
import { type Me, may, type Paging, type Reader } from '../client/reader.ts';
import { FOR_THE_USER, unlessUnavailable } from '../client/replies.ts';
import { type PersonEndpoint, personOption } from '../lookup/people.ts';
import { acrossProducts, allBugsShownFor, everyProduct } from '../lookup/products.ts';
import { listSprints } from '../lookup/sprints.ts';
import { accountOf, bugStatusOf, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { findAnyone } from './anyone.ts';
import { loggedHours } from './hours.ts';
import { pageOf } from './lists.ts';
import { myRequirements, type StoryListEndpoint, storiesOf, storyRow } from './story-lists.ts';
import {
  type TaskListEndpoint,
  taskRow,
  tasksFound,
  tasksInScope,
  withChildren,
  withTrueStatus,
} from './task-lists.ts';

type Args = Inputs['getMyWork'];
type WorkReader = Reader<'listEfforts' | 'listProductBugs' | PersonEndpoint | StoryListEndpoint | TaskListEndpoint>;

interface List {
  rows: RawItem[];
  leftOut?: string;
}

/** How to load each part of someone's work. */
type Work = Record<'bug' | 'task' | 'story' | 'requirement', () => Promise<List>>;

const LISTS = {
  bug: ({ bug }: Me) => ({ total: bug?.total, rows: bug?.bugs ?? [] }),
  task: ({ task }: Me) => ({ total: task?.total, rows: task?.tasks ?? [] }),
  story: ({ story }: Me) => ({ total: story?.total, rows: story?.stories ?? [] }),
};

export async function getMyWork(args: Args, reader: WorkReader): Promise<ToolOutput> {
  const { since, until, kind = since || until ? 'hours' : undefined, offset } = args;
  if (offset && !kind) throw new GateError('input', note('zentao.needsKind'));
  if ((since || until) && kind !== 'hours') throw new GateError('input', note('zentao.daysAreForHours'));
  const person = args.account ? await findAnyone(reader, args.account) : undefined;
  const who = { account: person?.id, name: person?.name };
  if (kind === 'hours')
    return { data: { ...who, hours: await loggedHours(reader, person ?? personOption(await reader.me()), args) } };

  const isMine = !person || person.id === (await reader.me()).account;
  const work = isMine ? await myWork(reader, kind) : workOf(reader, person.id);
  const budget = kind ? REPLY_BUDGET : REPLY_BUDGET / 3;
  const part = async (name: keyof Work, rowOf: (item: RawItem) => Record<string, Cell>) => {
    if (kind && kind !== name) return undefined;
    const { rows, leftOut } = await work[name]();
    // Many sites do not use requirements at all.
    if (name === 'requirement' && !kind && rows.length === 0 && !leftOut) return undefined;
    return { ...pageOf(rows.map(rowOf), offset, budget), leftOut };
  };
  // A list that this account may not see is no reason to withhold the others.
  const orWhyNot = (error: unknown) => {
    if (kind || !(error instanceof GateError)) throw error;
    return unlessUnavailable(error) ?? { leftOut: error.message };
  };
  const [bugs, tasks, stories, requirements] = await Promise.all([
    kind ? undefined : work.bug().then(bugCounts, orWhyNot),
    part('task', (task) => ({ ...taskRow(task), execution: task.executionName })),
    part('story', storyRow).catch(orWhyNot),
    isMine || kind ? part('requirement', storyRow).catch(orWhyNot) : 'Ask with kind requirement',
  ]);
  return { data: { ...who, bugs, tasks, stories, requirements } };
}

function bugCounts({ rows, leftOut }: List) {
  const count = (status: string) => rows.filter((bug) => bugStatusOf(bug) === status).length;
  return { active: count('active'), resolved: count('resolved'), leftOut };
}

async function myWork(reader: WorkReader, kind: Args['kind']): Promise<Work> {
  const fields = kind === 'task' || kind === 'story' ? kind : 'bug,task,story';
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
  if (!me[kind === 'story' ? kind : 'task'])
    throw new GateError('tracker', note('zentao.unexpected', { what }), FOR_THE_USER);
  if (bugs.length + tasks.length + stories.length === 0 && may(await reader.user(), 'my', ['work']) === false) {
    throw new GateError('denied', note('zentao.noPrivilege', { account: me.profile.account, privilege: 'my-work' }));
  }

  const { account } = me.profile;
  const inScope = (item: RawItem) => reader.scope.includes(item.product);
  const mine = (items: RawItem[]) => withChildren(items, (child) => accountOf(child.assignedTo) === account);
  return {
    bug: async () => ({ rows: bugs.filter(inScope) }),
    task: async () => ({ rows: await withTrueStatus(reader, await tasksInScope(reader, mine(tasks))) }),
    story: async () => ({ rows: mine(stories).filter(inScope) }),
    requirement: () => myRequirements(reader, account),
  };
}

function workOf(reader: WorkReader, account: string): Work {
  return {
    bug: async () =>
      acrossProducts(await everyProduct(reader), async ({ id }) =>
        (await allBugsShownFor(reader, id, 'unclosed')).filter((bug) => accountOf(bug.assignedTo) === account),
      ),
    async task() {
      const { tasks, leftOut } = await tasksFound(reader, { assignedTo: account, status: 'wait,doing,pause,done' });
      const rows = (await tasksInScope(reader, tasks)).sort((a, b) => Number(b.id) - Number(a.id));
      const sprints = rows.length > 0 ? await listSprints(reader, 'all').catch(unlessUnavailable) : [];
      const names = new Map(sprints?.map(({ id, name }) => [Number(id), name]));
      return { rows: rows.map((task) => ({ ...task, executionName: names.get(Number(task.execution)) })), leftOut };
    },
    story: () => storiesOf(reader, account, 'story'),
    requirement: () => storiesOf(reader, account, 'requirement'),
  };
}
