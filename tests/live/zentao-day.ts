// One suite for a real ZenTao (`npm run test:live`) and for the stand-in (`npm test`), so the stand-in stays honest.
import { beforeAll, expect, test } from 'vitest';
import { SAMPLE_PNG } from '../../lib/sandbox/zentao/index.ts';
import { recordsOf } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { fileHolding } from '../zentao/support.ts';
import { connectTo, lastComment, unique } from './zentao-connect.ts';

const COMMENT = 'if a<b use List<String>';
const AWKWARD = 'a < b && c > "d" &amp; 中文\n\n  indented\nlast';

/** `site()` gives `{ baseUrl, account, password, productId }`. */
export function zentaoDay(site) {
  let me: string;
  let productId: number;
  beforeAll(() => {
    ({ account: me, productId } = site());
  });

  const connect = () => connectTo(site());
  const createdBy = (ended) => ended.map(({ steps }) => Number(steps.at(-1).created.key));
  const idsOf = (list) => list.rows.map(([id]) => id);

  /** Through the API itself, as a colleague's would be. */
  async function newTask(execution) {
    const { baseUrl, password } = site();
    const post = async (path, body, headers = {}) =>
      (await fetch(`${baseUrl}/api.php/v1${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
    const { token } = await post('/tokens', { account: me, password });
    const day = new Date().toISOString().slice(0, 10);
    const task = {
      name: unique('a<b & c'),
      type: 'devel',
      assignedTo: me,
      estStarted: day,
      deadline: day,
      estimate: 8,
    };
    return Number((await post(`/executions/${execution}/tasks`, task, { token })).id);
  }

  test('signs in when nothing is configured, and answers a ping amid 30 calls at once', async () => {
    const { baseUrl, password, httpBackend = '' } = site();
    const { call, client } = await startServer({ ZENTAO_HTTP_BACKEND: httpBackend });
    await call('initZentao', { baseUrl: `${baseUrl}/api.php/v1`, account: me, password });
    const calls = Array.from({ length: 30 }, () => call('healthCheck'));
    const all = Promise.all(calls);
    await calls[0];
    expect(await Promise.race([client.ping().then(() => 'ping'), all])).toBe('ping');
    const replies = await all;
    expect(replies.map(({ account }) => account)).toEqual(Array(30).fill(me));
    expect(idsOf(await call('getProducts'))).toContain(productId);
  });

  test('reports, finds and reads a bug with a screenshot', async () => {
    const { call, callTool, refusal, options, newBug, colleague } = await connect();
    const [[module], [execution]] = [await options('modules'), await options('executions')];
    const title = unique('a<b & "c" &lt;');
    const placed = { module: module.name, execution: execution.id, mailto: [colleague], severity: 2 };
    const bugId = await newBug({ title, steps: AWKWARD, screenshots: [fileHolding()], ...placed });

    const { content } = await callTool('getBugDetail', { bugId });
    const bug = JSON.parse(content[0].text);
    expect(bug).toMatchObject({ title, steps: AWKWARD, status: 'active', assignedTo: me, mailto: [colleague] });
    const image = { type: 'image', mimeType: 'image/png', data: SAMPLE_PNG.toString('base64') };
    expect(content.slice(1)).toEqual([image]);
    expect((await callTool('getFile', { bugId, fileId: bug.attachments.rows[0][0] })).content[1]).toEqual(image);

    for (const args of [{}, { status: 'all' }, { role: 'opened' }]) {
      expect(recordsOf(await call('getMyBugs', args))[0]).toMatchObject({ id: bugId, title });
    }
    const found = await call('getProductBugs', { productId, keyword: title, assignedTo: 'me', severity: 2 });
    expect(recordsOf(found)).toMatchObject([{ id: bugId, title, assignedTo: me }]);
    expect((await call('getProductBugs', { productId, offset: 100_000 })).rows).toEqual([]);
    expect(await refusal('getBugDetail', { bugId: 99_999_999 })).toMatch(/did not find bug #99999999/);
  });

  test('resolves with a named build, then reopens, keeping comment and builds', async () => {
    const { call, refusal, options, carryOut, newBug, bug } = await connect();
    const [, fixedIn, foundIn] = await options('builds');
    const bugId = await newBug({ openedBuild: foundIn.name });
    const resolution = { resolution: 'fixed', resolvedBuild: fixedIn.name, comment: COMMENT };
    const [{ id }] = await carryOut(['resolveBug', { bugId, resolution }]);
    const resolved = await bug(bugId);
    expect(resolved).toMatchObject({ status: 'resolved', resolvedBuild: fixedIn.name, assignedTo: me });
    expect(lastComment(resolved)).toBe(COMMENT);
    expect(idsOf(await call('getMyBugs', { status: 'resolved' }))).toContain(bugId);
    expect(JSON.stringify(await call('getExecutionLog', { operation_ids: [id] }))).toContain('success');
    expect(await refusal('resolveBug', { bugId, resolution })).toMatch(/is resolved/);

    await carryOut(['activateBug', { bugId, comment: AWKWARD }]);
    const reopened = await bug(bugId);
    expect(reopened).toMatchObject({ status: 'active', openedBuild: [foundIn.name], assignedTo: me });
    expect(lastComment(reopened)).toBe(AWKWARD);
  });

  test('assigns, confirms, resolves, closes and comments in one review', async () => {
    const { call, carryOut, newBug, bug, colleague } = await connect();
    const bugId = await newBug({ mailto: [colleague, me] });
    await carryOut(
      ['assignBug', { bugId, assignedTo: colleague, comment: COMMENT }],
      ['confirmBug', { bugId, pri: 1 }],
      ['resolveBug', { bugId, resolution: { resolution: 'duplicate', duplicateBug: await newBug() } }],
      ['closeBug', { bugId }],
      ['addComment', { bugId, comment: AWKWARD }],
    );
    const closed = await bug(bugId);
    expect(closed).toMatchObject({ status: 'closed', pri: 1, resolution: 'duplicate' });
    expect(closed.mailto.toSorted()).toEqual([colleague, me].sort());
    expect(lastComment(closed)).toBe(AWKWARD);
    expect(idsOf(await call('getMyBugs', { role: 'resolved', status: 'closed' }))).toContain(bugId);
  });

  test('takes every other resolution that the site lists', async () => {
    const { carryOut, refusal, newBug } = await connect();
    const bugId = await newBug();
    const listed = await refusal('resolveBug', { bugId, resolution: 'no-such' });
    const stock = ['notrepro', 'bydesign', 'willnotfix', 'tostory', 'external', 'postponed'];
    const resolutions = stock.filter((resolution) => listed.includes(resolution));
    expect(resolutions.length).toBeGreaterThan(3);
    for (const resolution of resolutions) {
      await carryOut(['resolveBug', { bugId, resolution: { resolution } }], ['activateBug', { bugId }]);
    }
  });

  test('keeps an emoji, or says that it was lost', async () => {
    const { carryOut, newBug, bug } = await connect();
    const bugId = await newBug();
    const [{ steps }] = await carryOut(['addComment', { bugId, comment: 'done 🎉' }]);
    const saysLost = steps[0].notes.some(({ code }) => code === 'zentao.lostEmoji');
    expect(lastComment(await bug(bugId))).toBe(saysLost ? 'done ????' : 'done 🎉');
  });

  test('files a bug, assigns it and comments on it in one plan, and closes a duplicate of it', async () => {
    const { call, approveAll, basics, bug, colleague } = await connect();
    const steps = [
      { tool: 'createBug', name: 'bug', arguments: { ...basics, title: unique('Planned'), mailto: [me, colleague] } },
      { tool: 'assignBug', arguments: { bugId: '@bug', assignedTo: colleague } },
      { tool: 'addComment', arguments: { bugId: '@bug', comment: AWKWARD } },
      { tool: 'createBug', name: 'twin', arguments: { ...basics, title: unique('Twin') } },
      { tool: 'resolveBug', arguments: { bugId: '@twin', resolution: 'duplicate', duplicateBug: '@bug' } },
      { tool: 'closeBug', arguments: { bugId: '@twin' } },
    ];
    await call('queuePlan', { title: 'File and hand over', steps });
    const ended = await approveAll(steps.length);
    const [bugId, twin] = createdBy(ended.filter(({ tool }) => tool === 'createBug'));
    const filed = await bug(bugId);
    expect([filed.assignedTo, filed.mailto.length, lastComment(filed)]).toEqual([colleague, 2, AWKWARD]);
    expect(await bug(twin)).toMatchObject({ status: 'closed', duplicateBug: bugId });
  });

  test('reassigns 20 bugs in one step, and undoes that', async () => {
    const { call, approveAll, basics, bug, colleague } = await connect();
    const owners = Array.from({ length: 20 }, (_, n) => (n % 5 ? me : undefined));
    const filing = (assignedTo) => ({
      tool: 'createBug',
      arguments: { ...basics, title: unique('Batch'), assignedTo },
    });
    await call('queuePlan', { title: 'File 20', steps: owners.map(filing) });
    const ids = createdBy(await approveAll(20));
    const assignees = () => Promise.all(ids.map(async (id) => (await bug(id)).assignedTo));
    const before = await assignees();

    const step = { tool: 'assignBug', arguments: { assignedTo: colleague }, each: ids.map(String) };
    const { plan_id } = await call('queuePlan', { title: 'Hand over', steps: [step] });
    await approveAll(20);
    expect(await assignees()).toEqual(Array(20).fill(colleague));
    await call('undoOperations', { operation_ids: [plan_id] });
    await approveAll(20);
    expect(await assignees()).toEqual(before);
    expect(before).toEqual(owners);
  });

  test.each(['somebody', 'nobody'])('undoes a reopening, a close and a resolve of a bug with %s', async (owner) => {
    const { call, options, carryOut, approveAll, newBug, bug, colleague } = await connect();
    const [, fixedIn, foundIn] = await options('builds');
    const assignedTo = owner === 'somebody' ? colleague : undefined;
    const bugId = await newBug({ openedBuild: foundIn.name, assignedTo, mailto: [colleague] });
    const fields = async () => ({
      ...(await bug(bugId)),
      history: undefined,
      confirmed: undefined,
      reopened: undefined,
      people: undefined,
    });
    const done = [];
    for (const write of [
      ['resolveBug', { bugId, resolution: 'fixed', resolvedBuild: fixedIn.name }],
      ['closeBug', { bugId }],
      ['activateBug', { bugId }],
    ]) {
      done.unshift({ before: await fields(), id: (await carryOut(write))[0].id });
    }
    for (const { before, id } of done) {
      await call('undoOperations', { operation_ids: [id] });
      await approveAll(1);
      expect(await fields()).toEqual(before);
    }
  });

  test('a cancelled change is left out of those that built on it', async () => {
    const { call, options, cancel, review, approveAll, newBug, bug } = await connect();
    const taskId = await newTask((await options('executions'))[0].id);
    const bugId = await newBug();
    const first = await call('updateTask', { taskId, action: 'log', hours: 1 });
    await call('updateTask', { taskId, action: 'log', hours: 2, comment: '0' });
    const resolve = await call('resolveBug', { bugId, resolution: 'fixed' });
    const close = await call('closeBug', { bugId });
    await cancel([first.operation_id, resolve.operation_id]);
    expect((await review.operation(close.operation_id)).state).toBe('cancelled');

    const [{ changes }] = await approveAll(1);
    expect(changes).toContainEqual(expect.objectContaining({ field: 'consumed', before: '0', after: '2' }));
    const task = await call('getWorkDetail', { taskId });
    expect([task.consumed, task.left, lastComment(task)]).toEqual([2, 6, '0']);
    expect((await bug(bugId)).status).toBe('active');
  });

  test('an agent takes a queued change back', async () => {
    const { call, review, newBug } = await connect();
    const { operation_id } = await call('confirmBug', { bugId: await newBug() });
    await call('retractOperations', { operation_ids: [operation_id] });
    expect((await review.state()).queue).toMatchObject([{ id: operation_id, retracted: expect.anything() }]);
  });

  test('starts a task, logs hours, comments and finishes it', async () => {
    const { call, options, carryOut } = await connect();
    const [execution] = await options('executions');
    const [taskId, unstarted] = [await newTask(execution.id), await newTask(execution.id)];
    const work = await call('getMyWork');
    expect(idsOf(work.tasks)).toContain(taskId);

    await carryOut(
      ['updateTask', { taskId, action: 'start', comment: COMMENT }],
      ['addComment', { taskId, comment: COMMENT }],
      ['updateTask', { taskId, action: 'log', hours: 1.5, comment: AWKWARD }],
    );
    const task = await call('getWorkDetail', { taskId });
    expect(task).toMatchObject({ status: 'doing', consumed: 1.5, left: 6.5, assignedTo: me });
    expect(task.title).toMatch(/^a<b & c/);
    expect(lastComment(task)).toBe(AWKWARD);
    await carryOut(
      ['updateTask', { taskId, action: 'finish', hours: 2, comment: COMMENT }],
      ['updateTask', { taskId: unstarted, action: 'log', hours: 1 }],
      ['updateTask', { taskId: unstarted, action: 'finish' }],
    );
    expect(await call('getWorkDetail', { taskId })).toMatchObject({ status: 'done', consumed: 3.5, left: 0 });

    const [storyId] = idsOf(work.stories);
    await carryOut(['addComment', { storyId, comment: COMMENT }]);
    expect(lastComment(await call('getWorkDetail', { storyId }))).toBe(COMMENT);
  });
}
