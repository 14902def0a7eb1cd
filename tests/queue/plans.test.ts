import { describe, expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';

const create = (issue_type, summary, more?) => ({
  tool: 'jira_issue_create_append',
  arguments: { project_key: 'SHOP', issue_type, summary, ...more },
});
const remark = (issue_key, body) => ({ tool: 'jira_comment_add_append', arguments: { issue_key, body } });
const label = (each) => ({ tool: 'jira_field_update_append', arguments: { add: { labels: ['triaged'] } }, each });
const queueOf = async (gate) => (await gate.review.state()).queue;

describe('a plan', () => {
  test('is queued once, and is one line of the log with the keys that it created', async () => {
    const { gate, jira } = await startWithJira();
    const plan = {
      title: 'Wish lists',
      steps: [
        { ...create('Story', 'Wish list'), name: 'story' },
        create('Sub-task', 'Store it', { parent_key: '@story' }),
        remark('@story', 'Ask @story about it.'),
        { tool: 'jira_field_update_append', arguments: { issue_key: '@story', fields: { priority: 'High' } } },
      ],
    };
    const { plan_id } = await gate.call('jira_plan_append', plan);
    expect(await gate.call('jira_plan_append', plan)).toMatchObject({
      plan_id,
      message: expect.stringMatching(/^Already/),
    });
    const queue = await queueOf(gate);
    expect(queue.map(({ plan }) => plan.title)).toEqual(Array(4).fill('Wish lists'));
    expect(queue.slice(1).map(({ buildsOn }) => buildsOn)).toEqual(Array(3).fill([queue[0].id]));

    const cards = await gate.approve();
    expect(statesOf(cards)).toEqual(Array(4).fill('success'));
    expect(cards.at(-1).target.key).toBe('SHOP-9');
    expect(jira.issue('SHOP-9')).toMatchObject({
      fields: { priority: 'High' },
      comments: [{ body: 'Ask @story about it.' }],
    });
    expect(recordsOf(await gate.call('jira_get_execution_log'))).toEqual([
      { id: plan_id, state: 'success', summary: 'Plan of 4: Wish lists', created: ['@story=SHOP-9', 'SHOP-10'] },
    ]);
    expect((await gate.call('jira_get_execution_log', { operation_ids: [plan_id], expand: true })).total).toBe(4);
    expect((await gate.review.history({ text: 'shop-10' })).total).toBe(1);
    expect((await gate.call('jira_plan_append', plan)).notes.join()).toMatch(/repeats op_\w+, which created SHOP-9/);
  });

  test('goes on past a row that drifted, and the log names that row alone', async () => {
    const { gate, jira } = await startWithJira();
    const steps = [
      {
        tool: 'jira_field_update_append',
        arguments: { fields: { priority: 'Low' } },
        each: ['SHOP-2', 'shop-3', 'SHOP-8'],
      },
    ];
    await gate.call('jira_plan_append', { title: 'Triage', steps });
    jira.issue('SHOP-3').fields.priority = 'Highest';
    expect(statesOf(await gate.approve())).toEqual(['success', 'held', 'success']);
    const [{ state, detail }] = recordsOf(await gate.call('jira_get_execution_log'));
    expect(state).toBe('2 success, 1 held');
    expect(detail).toMatch(/^op_\w+ \(SHOP-3\): held.*Highest[^\n]*$/);
  });

  test('that is faulty queues nothing, and lists each faulty step with its choices', async () => {
    const { gate, sibling } = await startWithJira();
    const steps = [
      remark('SHOP-2', 'Fine.'),
      { ...create('Saga', 'No such type'), name: 'saga' },
      remark('@saga', 'Builds on a faulty step.'),
      label(['SHOP-2', 'SHOP-999']),
      { tool: 'jira_plan_append', arguments: {} },
      remark('@later', 'Names a later step.'),
      { ...create('Task', 'Later'), name: 'later' },
      { tool: 'jira_comment_add_append', arguments: { issue_key: 'SHOP-2' } },
    ];
    const lines = (await gate.refusal('jira_plan_append', { title: 'Faulty', steps })).split('\n');
    expect(lines.slice(1).map((line) => line.split(':')[0])).toEqual([
      'Step 2',
      'Step 3',
      'Step 4 (SHOP-999)',
      'Step 5',
      'Step 6',
      'Step 8',
    ]);
    expect(lines[1]).toMatch(/Saga.*Story/);

    const narrowed = sibling({ tools: ['jira_plan_append', 'jira_comment_add_append'], jira: { projects: ['SHOP'] } });
    const refusal = await narrowed.refusal('jira_plan_append', {
      title: 'Around',
      steps: [label(['SHOP-2']), remark('HR-1', 'Hello.')],
    });
    expect(refusal).toMatch(/Step 1.*switched off.*\nStep 2.*JIRA_PROJECTS/);
    expect(await sibling({ readOnly: true }).refusal('jira_plan_append', { title: 'No', steps })).toMatch(
      /switched off/,
    );
    expect(await queueOf(gate)).toEqual([]);
  });

  test('of over 500 operations is refused without a request', async () => {
    const { gate, site } = await startWithJira();
    const steps = [label(Array(500).fill('SHOP-2')), remark('SHOP-2', 'One more.')];
    expect(await gate.refusal('jira_plan_append', { title: 'Long', steps })).toMatch(/501 operations.*at most 500/);
    expect(site.visits).toEqual([]);
  });

  test('reports progress, and queues nothing once its call is cancelled', async () => {
    const { gate } = await startWithJira();
    const call = new AbortController();
    const seen = [];
    const onProgress = (done, total) => seen.push([done, total]) === 2 && call.abort();
    const steps = [label(['SHOP-2', 'SHOP-3'])];
    const result = await gate.agent.callTool(
      'jira_plan_append',
      { title: 'Triage', steps },
      { onProgress, signal: call.signal },
    );
    expect([result.isError, seen]).toEqual([
      true,
      [
        [1, 2],
        [2, 2],
      ],
    ]);
    await gate.agent.callTool('jira_comment_add_append', { issue_key: 'SHOP-2', body: 'No.' }, { signal: call.signal });
    expect(await queueOf(gate)).toEqual([]);
  });

  test('stacks steps that reach one issue by different keys', async () => {
    const { gate, jira } = await startWithJira();
    const add = (issue_key, description) => ({
      tool: 'jira_field_update_append',
      arguments: { issue_key, append: { description } },
    });
    jira.issue('SHOP-8').formerKeys = ['OPS-77'];
    await gate.call('jira_plan_append', { title: 'Notes', steps: [add('SHOP-8', 'One.'), add('OPS-77', 'Two.')] });
    expect(statesOf(await gate.approve())).toEqual(['success', 'success']);
    expect(jira.issue('SHOP-8').fields.description).toMatch(/One.\s+Two.$/);
  });
});

describe('a reference', () => {
  test('reaches only a create, within the scope', async () => {
    const { gate, queue, comment, sibling } = await startWithJira();
    const secret = await queue('jira_issue_create_append', {
      project_key: 'HR',
      issue_type: 'Task',
      summary: 'Secret',
    });
    const refusal = (through, issue_key) => through.refusal('jira_comment_add_append', { issue_key, body: 'Hello.' });
    expect(await refusal(sibling({ jira: { projects: ['SHOP'] } }), secret)).toMatch(/names no earlier create/);
    expect(await refusal(gate, await comment('SHOP-2', 'one'))).toMatch(/creates nothing/);
    expect(await refusal(gate, '@epic')).toMatch(/same plan/);
  });

  test('and the real key name the same issue once it exists', async () => {
    const { gate, queue, edit } = await startWithJira();
    const made = await queue('jira_issue_create_append', create('Task', 'New').arguments);
    const first = await edit(made, { fields: { summary: 'Newer' } });
    await gate.approve(made);
    const second = await edit('SHOP-9', { fields: { summary: 'Newest' } });
    expect(await gate.review.operation(second)).toMatchObject({ buildsOn: [first], changes: [{ before: 'Newer' }] });
    expect((await gate.review.operation(await edit(made, { add: { labels: ['a'] } }))).target.key).toBe('SHOP-9');
    expect(statesOf(await gate.approve())).toEqual(['success', 'success', 'success']);
  });

  test('holds its operation while the create has failed, so that nothing is orphaned', async () => {
    const { gate, site } = await startWithJira();
    const steps = [
      { ...create('Story', 'Parent'), name: 'story' },
      create('Sub-task', 'Child', { parent_key: '@story' }),
    ];
    await gate.call('jira_plan_append', { title: 'Two', steps });
    site.failNextWrite({ when: 'before', reply: 'reset' });
    const [parent, child] = await gate.approve();
    await gate.verdict(parent.id, 'not_applied');
    await expect(gate.resolveHeld('resume', child.id)).rejects.toMatchObject({ kind: 'conflict' });
    await gate.approve(parent.id);
    await gate.resolveHeld('resume', child.id);
    expect(statesOf((await gate.review.history()).items)).toEqual(['success', 'success']);
  });
});

describe('the agent sees its own work', () => {
  test('when it reads an issue', async () => {
    const { gate, edit } = await startWithJira();
    const id = await edit('SHOP-2', { fields: { priority: 'Low' } });
    expect((await gate.call('jira_query_issue', { issue_key: 'SHOP-2' })).pending).toEqual([
      `${id} queued: Priority "Low"`,
    ]);
  });

  test("in the log, which tells look-alikes apart and gives times in the tracker's zone", async () => {
    const { gate, jira, queue } = await startWithJira();
    for (const parent_key of ['SHOP-2', 'SHOP-3'])
      await queue('jira_issue_create_append', create('Sub-task', 'Test it', { parent_key }).arguments);
    await gate.approve();
    const rows = recordsOf(await gate.call('jira_get_execution_log'));
    expect(rows.map(({ changes }) => changes)).toEqual(['Parent "SHOP-3"', 'Parent "SHOP-2"']);
    expect(rows[0].detail).toContain(`${jira.issue('SHOP-10').fields.created.slice(0, 16)}Z`);
  });
});

test('a create that went wrong goes by its title, in the log and on the cards behind it', async () => {
  const { gate, site } = await startWithJira();
  const steps = [
    { ...create('Story', 'Wish list'), name: 'story' },
    create('Sub-task', 'Store it', { parent_key: '@story' }),
  ];
  const { operation_ids: ids } = await gate.call('jira_plan_append', { title: 'Wish lists', steps });
  site.failNextWrite({ when: 'before', reply: { status: 400, body: { errors: { summary: 'No.' } } } });
  await gate.approve();
  const [{ detail }] = recordsOf(await gate.call('jira_get_execution_log'));
  expect(detail).toContain(`${ids[0]} (“Wish list”): failed.`);
  expect(detail).toContain(`${ids[1]} (“Store it”): held. Not sent, because an earlier change to “Wish list” did not`);
  await expect(gate.resolveHeld('requeue', ids[1])).rejects.toThrow('“Store it” cannot be planned again.');
});
