import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { addServiceDesk, jiraRewrites } from '../../lib/sandbox/jira/index.ts';
import { afterEachWrite, bodyOf, statesOf, useJira, words } from './support.ts';

const start = useJira();
const EDIT = 'jira_comment_worklog_edit_append';
const issue_key = 'SHOP-1';

function withComment(more = {}, options = {}) {
  const gate = start(options);
  const comment = gate.jira.addComment(issue_key, 'dana', 'Seen on staging.\r\nFixed in 2.3.', more);
  return { ...gate, comment, mine: { issue_key, comment_id: comment.id } };
}

describe('a comment', () => {
  test('has a part replaced, keeps its other bytes and its restriction, and is put back by undo', async () => {
    const visibility = { type: 'role', value: 'Developers' };
    const { write, comment, mine } = withComment({ visibility });
    const done = await write(EDIT, { ...mine, replace: [{ find: '2.3', with: '**2.4**' }], format: 'markdown' });
    expect(done).toMatchObject({
      state: 'success',
      changes: [
        { field: 'comment', before: 'Seen on staging.\nFixed in 2.3.', after: 'Seen on staging.\nFixed in *2.4*.' },
      ],
    });
    expect(comment).toMatchObject({ body: 'Seen on staging.\r\nFixed in *2.4*.', visibility });

    expect((await write('jira_undo_append', { operation_ids: [done.id] })).state).toBe('success');
    expect(comment).toMatchObject({ body: 'Seen on staging.\r\nFixed in 2.3.', visibility });
  });

  test('takes stacked parts, but no whole text behind them', async () => {
    const { queue, refusal, approve, comment, mine } = withComment();
    const first = await queue(EDIT, { ...mine, replace: [{ find: 'staging', with: 'production' }] });
    const second = await queue(EDIT, { ...mine, replace: [{ find: 'on production', with: 'in production' }] });
    expect(second.buildsOn).toEqual([first.id]);
    expect(await refusal(EDIT, { ...mine, body: 'All new.' })).toContain(second.id);
    expect(statesOf(await approve())).toEqual(['success', 'success']);
    expect(comment.body).toBe('Seen in production.\r\nFixed in 2.3.');
  });

  test.each([
    ['comment', { body: 'Changed in the browser.' }],
    ['audience', { visibility: { type: 'role', value: 'Developers' } }],
  ])('is held when its %s has changed since', async (field, change) => {
    const { call, approve, site, comment, mine } = withComment();
    await call(EDIT, { ...mine, body: 'Seen in production. Fixed in 2.4.' });
    Object.assign(comment, change);
    expect(await approve()).toMatchObject([{ state: 'held', drift: [{ field }] }]);
    expect(site.writes).toEqual([]);
  });

  test('is read again when Jira was slow, and a change in that time holds it', async () => {
    const { call, approve, site, comment, mine } = withComment();
    await call(EDIT, { ...mine, body: 'Seen in production. Fixed in 2.4.' });
    const reads = () => site.visits.filter(({ url }) => url.pathname.includes('/comment/')).length;
    const slowOne = reads() + 1;
    site.faultFor = async ({ url }) => {
      if (url.pathname.includes('/comment/') && reads() === slowOne) await sleep(1000);
      else if (reads() >= slowOne) comment.body = 'Changed in the browser.';
    };
    expect(await approve()).toMatchObject([{ state: 'held', drift: [{ now: 'Changed in the browser.' }] }]);
  });

  test.each([
    [true, 'medium'],
    [false, 'high'],
  ])('in a service desk stays internal: %s, at %s risk', async (internal, risk) => {
    const { jira, write } = start();
    const properties = [{ key: 'sd.public.comment', value: { internal } }];
    const comment = jira.addComment(addServiceDesk(jira).key, 'dana', 'Lost by the carier.', { properties });
    const done = await write(EDIT, { issue_key: 'HELP-1', comment_id: comment.id, body: 'Lost by the carrier.' });
    expect(done).toMatchObject({ state: 'success', risk });
    expect(comment).toMatchObject({ body: 'Lost by the carrier.', properties });
  });

  test('that loses its restriction on the way is no success', async () => {
    const { jira, write, logOf, comment, mine } = withComment({ visibility: { type: 'role', value: 'Developers' } });
    afterEachWrite(jira, () => (comment.visibility = undefined));
    const done = await write(EDIT, { ...mine, body: 'Seen in production. Fixed in 2.4.' });
    expect(done.state).toBe('failed');
    expect(JSON.stringify(await logOf(done))).toContain('Who can read it has changed');
  });

  test('that a plug-in adds to is a success that says so', async () => {
    const { jira, write, logOf, mine } = withComment();
    jira.rewrites = [jiraRewrites.addLink];
    const done = await write(EDIT, { ...mine, body: 'Seen in production. Fixed in 2.4.' });
    expect(done.state).toBe('success');
    expect(JSON.stringify(await logOf(done))).toContain('form of its own');
  });

  test('is refused when it is a colleague’s, elsewhere, unchanged or ill described', async () => {
    const { jira, refusal, mine } = withComment({}, { projects: ['SHOP'] });
    const hidden = jira.addComment('HR-1', 'dana', 'Mine, but out of scope.');
    const cases = [
      [{ issue_key, comment_id: jira.issue(issue_key).comments[0].id, body: 'x' }, 'Only your own'],
      [{ issue_key: 'HR-1', comment_id: hidden.id, body: 'x' }, 'JIRA_PROJECTS'],
      [{ issue_key, comment_id: hidden.id, body: 'x' }, 'has no comment'],
      [{ ...mine, body: 'Seen on staging.\nFixed in 2.3.' }, 'change nothing'],
      [{ ...mine, body: ' ' }, /empty|blank/],
      [{ ...mine, body: 'x', replace: [{ find: 'Seen', with: 'x' }] }, 'either body or replace'],
      [{ ...mine, time_spent: '1h' }, 'cannot go with comment_id'],
      [{ issue_key, body: 'x' }, 'either comment_id or worklog_id'],
    ];
    for (const [args, reason] of cases) expect(await refusal(EDIT, args)).toMatch(reason);
    jira.user('dana').lacks.push('EDIT_OWN_COMMENTS', 'EDIT_ALL_COMMENTS');
    expect(await refusal(EDIT, { ...mine, body: 'x' })).toContain('EDIT_OWN_COMMENTS');
  });
});

describe('a worklog', () => {
  test('gets another length, start and text, leaves the estimate, and is put back by undo', async () => {
    const { jira, write, site, fieldsOf } = start();
    const [worklog] = jira.issue(issue_key).worklogs;
    const [old, { timeestimate }] = [{ ...worklog }, fieldsOf(issue_key)];
    const change = { time_spent: '30m', started: '2026-03-02T10:00', body: 'Found the cause.' };
    const done = await write(EDIT, { issue_key, worklog_id: worklog.id, ...change });
    expect(done.state).toBe('success');
    expect(done.changes).toContainEqual(expect.objectContaining({ field: 'worklog', before: '2h', after: '30m' }));
    expect(bodyOf(site.writes[0])).toMatchObject({ timeSpentSeconds: 1800 });
    expect(worklog).toMatchObject({ seconds: 1800, started: '2026-03-02T02:00:00.000+0000', comment: change.body });
    expect(fieldsOf(issue_key).timeestimate).toBe(timeestimate);

    expect((await write('jira_undo_append', { operation_ids: [done.id] })).state).toBe('success');
    expect(worklog).toEqual(old);
  });

  test('is warned of in the future, and where my day, across issues, passes 24 hours', async () => {
    const { jira, queue, cancel } = start();
    const log = (key, author, started, hours) => {
      const worklog = { id: jira.nextId(), author, created: started, started, seconds: hours * 3600 };
      jira.issue(key).worklogs.push(worklog);
      return worklog;
    };
    // The first is on 2 March in the account's zone, and the last is not.
    const early = log('SHOP-2', 'dana', '2026-03-01T17:00:00.000+0000', 10);
    log('OPS-1', 'dana', '2026-03-02T04:00:00.000+0000', 10);
    log('OPS-1', 'omar', '2026-03-02T04:00:00.000+0000', 10);
    log('OPS-1', 'dana', '2026-03-02T17:00:00.000+0000', 10);
    const warnings = async (tool, args) => {
      const { id, notes } = await queue(tool, args);
      await cancel([id]);
      return words(notes);
    };
    const adding = (time_spent, started) =>
      warnings('jira_worklog_add_append', { issue_key: 'SHOP-3', time_spent, started });
    const editing = (time_spent) => warnings(EDIT, { issue_key: 'SHOP-2', worklog_id: early.id, time_spent });

    expect(await adding('4h', '2026-03-02')).toBe('');
    expect(await adding('5h', '2026-03-02')).toContain('25h of your work on 2026-03-02');
    expect(await adding('1h', '2099-01-01')).toContain('in the future');
    expect(await adding('1h', undefined)).toBe('');
    expect(await editing('14h')).not.toContain('of your work');
    expect(await editing('15h')).toContain('25h of your work');
  });

  const LOG = 'jira_worklog_add_append';
  const day = { started: '2026-03-02', adjust_estimate: 'leave' };
  const warningsIn = async (review) => (await review.state()).queue.map(({ notes }) => words(notes));

  test('counts the rest of its timesheet, and a reviewer’s edit of it', async () => {
    const { call, review, edit, cancel, queue } = start();
    const steps = [
      { tool: LOG, arguments: { ...day, time_spent: '8h' }, each: ['SHOP-1', 'SHOP-2', 'OPS-1'] },
      { tool: LOG, arguments: { ...day, issue_key: 'SHOP-6', time_spent: '8h', started: '2026-03-03' } },
      { tool: LOG, arguments: { ...day, issue_key: 'SHOP-3', time_spent: '1h' } },
    ];
    await call('jira_plan_append', { title: 'Timesheet', steps });
    expect(await warningsIn(review)).toEqual([
      '',
      '',
      '',
      '',
      expect.stringContaining('25h of your work on 2026-03-02'),
    ]);

    const [first, second] = (await review.state()).queue;
    await edit(first.id, { time_spent: '10h' });
    expect((await warningsIn(review))[0]).toContain('27h');
    await cancel([second.id]);
    expect((await queue(LOG, { ...day, issue_key: 'SHOP-8', time_spent: '5h' })).notes).toEqual([]);
  });

  test('counts calls that arrive together, and refuses none of them', async () => {
    const { call, review, jira } = start();
    await Promise.all(jira.addIssues(12).map(({ key }) => call(LOG, { ...day, issue_key: key, time_spent: '4h' })));
    expect((await warningsIn(review)).filter(Boolean)).toHaveLength(6);
  });

  test('counts a pending correction that moves work off the day', async () => {
    const { jira, queue } = start();
    const [worklog] = jira.issue(issue_key).worklogs;
    Object.assign(worklog, { started: '2026-03-02T01:00:00.000+0000', seconds: 20 * 3600 });
    await queue(EDIT, { issue_key, worklog_id: worklog.id, started: '2026-03-03' });
    const adding = async (started) =>
      words((await queue(LOG, { ...day, issue_key: 'SHOP-2', time_spent: '5h', started })).notes);
    expect([await adding('2026-03-02'), await adding('2026-03-03')]).toEqual(['', expect.stringContaining('25h')]);
  });
});

test('a pending correction is listed wherever its issue is read, and on no other', async () => {
  const { call, queue, jira, mine, approve } = withComment();
  const [worklog] = jira.issue(issue_key).worklogs;
  const first = await queue(EDIT, { ...mine, body: 'Fixed in 2.4.' });
  const second = await queue(EDIT, { issue_key, worklog_id: worklog.id, time_spent: '3h' });
  for (const tool of ['jira_query_issue', 'jira_query_comments', 'jira_query_worklogs'])
    expect((await call(tool, { issue_key })).pending).toEqual([
      `${first.id} queued: edits comment ${mine.comment_id}: Comment "Fixed in 2.4."`,
      `${second.id} queued: edits worklog ${worklog.id}: Time spent "3h"`,
    ]);
  expect(await call('jira_query_issue', { issue_key: 'SHOP-2' })).not.toHaveProperty('pending');
  await approve();
  expect(await call('jira_query_issue', { issue_key })).not.toHaveProperty('pending');
});

test('a correction is sent before a later change of its issue’s status, which may forbid it', async () => {
  const { call, approve, jira } = start();
  const tools = ['jira_comment_add_append', EDIT, 'jira_issue_transition_append'];
  await call(tools[0], { issue_key, body: 'Done.' });
  await call(tools[1], { issue_key, worklog_id: jira.issue(issue_key).worklogs[0].id, time_spent: '3h' });
  await call(tools[2], { issue_key, transition_name: 'Resolved', fields: { resolution: 'Fixed' } });
  expect((await approve()).map(({ tool }) => tool)).toEqual(tools);
});
