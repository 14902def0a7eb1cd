import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jiraColleague } from '../../lib/sandbox/jira/index.ts';
import { recordsOf } from '../support/gateway.ts';
import { afterEachWrite, bodyOf, fileWith, statesOf, useJira, words } from './support.ts';

const start = useJira();
const issue = { issue_key: 'SHOP-2' };

test('wiki markup is stored as typed, and talk of deleting is fine', async () => {
  const { jira, write } = start({ token: jiraColleague.token });
  const body = '# item\n*bold* a_b_c {"k":1} <b>delete the cache</b> 中文 😀';
  expect(await write('jira_comment_add_append', { ...issue, body })).toMatchObject({ state: 'success', risk: 'low' });
  expect(jira.issue('SHOP-2').comments).toMatchObject([{ body, author: 'lin' }]);
});

test('the card shows Markdown as the wiki text that is sent', async () => {
  const card = await start().queue('jira_comment_add_append', { ...issue, body: '# Title', format: 'markdown' });
  expect(card.changes).toMatchObject([{ field: 'comment', before: null, after: 'h1. Title' }]);
});

test('a comment can be restricted, and has failed if it came out unrestricted', async () => {
  const { jira, call, write, refusal } = start();
  const restricted = (type, value) => ({ ...issue, body: `For ${value}`, visibility: { type, value } });
  expect(await refusal('jira_comment_add_append', restricted('group', 'admins'))).toMatch(/Choices: jira-users/);
  const done = await write('jira_comment_add_append', restricted('role', 'developers'));
  expect(done).toMatchObject({ state: 'success', changes: [{}, { after: 'Developers' }] });
  expect(recordsOf(await call('jira_query_comments', issue))[0].visibility).toBe('role Developers');
  afterEachWrite(jira, () => (jira.issue('SHOP-2').comments.at(-1).visibility = undefined));
  expect((await write('jira_comment_add_append', restricted('group', 'jira-users'))).state).toBe('failed');
});

test.each([
  ['1.5h', 8, 90],
  ['1d 2h', 8, 600],
  ['1d 2h', 7.5, 570],
  ['1w', 8, 2400],
  ['1h30m', 8, 90],
  ['2 Hours 5 mins', 8, 125],
])('a worklog of %s, with a day of %d hours, is %d minutes', async (time_spent, hoursPerDay, minutes) => {
  const { jira, write } = start();
  jira.settings.hoursPerDay = hoursPerDay;
  expect((await write('jira_worklog_add_append', { ...issue, time_spent })).state).toBe('success');
  expect(jira.issue('SHOP-2').worklogs).toMatchObject([{ seconds: minutes * 60 }]);
});

test.each([
  ...['half a day', '90', '-1h', '1,5h', '1h and a bit', '1 month'].map((time_spent) => [
    { time_spent },
    /not a duration/,
  ]),
  [{ time_spent: '0m' }, /one minute/],
  ...['yesterday', '2027-02-30T09:00Z', '2027-01-02T25:00'].map((started) => [
    { time_spent: '1h', started },
    /not an ISO time/,
  ]),
])('the worklog %j is refused', async (args, message) => {
  expect(await start().refusal('jira_worklog_add_append', { ...issue, ...args })).toMatch(message);
});

test.each([
  ['2027-01-02T09:00:00Z', '2027-01-02T09:00:00.000+0000'],
  ['2027-01-02T09:00:00.123456+05:30', '2027-01-02T09:00:00.123+0530'],
  ['2027-01-02T09:00-07', '2027-01-02T09:00:00.000-0700'],
  ['20270102T0900+0100', '2027-01-02T09:00:00.000+0100'],
  ['2027-01-02 14:30', '2027-01-02T14:30:00.000+0800'],
  ['2027-01-02', '2027-01-02T09:00:00.000+0800'],
])('a worklog started %s is sent as %s', async (started, sent) => {
  const { site, write } = start();
  expect((await write('jira_worklog_add_append', { ...issue, time_spent: '1h', started })).state).toBe('success');
  expect(bodyOf(site.writes[0]).started).toBe(sent);
});

test('the card shows what a worklog does to the estimate', async () => {
  const { write, fieldsOf } = start();
  const work = { issue_key: 'SHOP-1', time_spent: '90m' };
  expect((await write('jira_worklog_add_append', work)).changes.at(-1)).toMatchObject({
    field: 'timeestimate',
    before: '6h',
    after: '4h 30m',
  });
  await write('jira_worklog_add_append', { ...work, adjust_estimate: 'leave' });
  expect(fieldsOf('SHOP-1').timeestimate).toBe(4.5 * 3600);
});

test.each([
  ['blocks', 'SHOP-2 blocks SHOP-3', 'SHOP-2', 'SHOP-3'],
  ['Is Blocked By', 'SHOP-2 is blocked by SHOP-3', 'SHOP-3', 'SHOP-2'],
  ['blocked by', 'SHOP-2 is blocked by SHOP-3', 'SHOP-3', 'SHOP-2'],
  ['Duplicate', 'SHOP-2 duplicates SHOP-3', 'SHOP-2', 'SHOP-3'],
  ['relates to', 'SHOP-2 relates to SHOP-3', 'SHOP-2', 'SHOP-3'],
])('the link %j reads "%s"', async (link_type, sentence, inward, outward) => {
  const { site, write } = start();
  const done = await write('jira_issuelink_add_append', { ...issue, target_issue_key: 'SHOP-3', link_type });
  expect([done.state, words(done.summary)]).toEqual(['success', `Link: ${sentence}`]);
  expect(bodyOf(site.writes[0])).toMatchObject({ inwardIssue: { key: inward }, outwardIssue: { key: outward } });
});

test.each([
  ['SHOP-2', 'breaks', /Choices: blocks/],
  ['SHOP-999', 'blocks', /SHOP-999/],
  ['OPS-1', 'blocks', /itself/],
  ['SHOP-1', 'Relates', /exists already/],
])('linking OPS-1 to %s by %j is refused', async (target_issue_key, link_type, message) => {
  expect(
    await start().refusal('jira_issuelink_add_append', { issue_key: 'OPS-1', target_issue_key, link_type }),
  ).toMatch(message);
});

test('the reviewed bytes are uploaded, under a non-ASCII name', async () => {
  const { jira, call, approve } = start();
  const bytes = Buffer.from([0, 13, 10, 255, 45, 45]);
  const path = fileWith(bytes, '截图 e\u0301 😀.bin');
  await call('jira_attachment_add_append', { ...issue, file_path: path });
  writeFileSync(path, 'Changed after review');
  expect(await approve()).toMatchObject([{ state: 'success' }]);
  expect(jira.issue('SHOP-2').attachments).toMatchObject([{ filename: '截图 é 😀.bin', bytes }]);
});

test('an upload is checked first, and its stored name afterwards', async () => {
  const { jira, write, refusal, logOf } = start();
  const upload = { ...issue, file_path: fileWith('12345', '报告.txt') };
  expect(await refusal('jira_attachment_add_append', { ...upload, file_name: '../a.txt' })).toMatch(
    /cannot be a file name/,
  );
  jira.settings.uploadLimit = 4;
  expect(await refusal('jira_attachment_add_append', upload)).toMatch(/over this Jira's limit of 4/);
  jira.settings.uploadLimit = 5;
  afterEachWrite(jira, () => (jira.issue('SHOP-2').attachments[0].filename = '??.txt'));
  expect(await logOf(await write('jira_attachment_add_append', upload))).toMatchObject({
    state: 'success',
    detail: expect.stringContaining('as ??.txt'),
  });
});

test('a missing permission is refused before queuing', async () => {
  const { refusal } = start({ token: 'sandbox-jira-token-of-guest' });
  const calls = {
    ADD_COMMENTS: ['jira_comment_add_append', { body: 'Hello' }],
    WORK_ON_ISSUES: ['jira_worklog_add_append', { time_spent: '1h' }],
    CREATE_ATTACHMENTS: ['jira_attachment_add_append', { file_path: fileWith('x') }],
    LINK_ISSUES: ['jira_issuelink_add_append', { target_issue_key: 'SHOP-1', link_type: 'blocks' }],
    ASSIGN_ISSUES: ['jira_field_update_append', { fields: { assignee: 'lin' } }],
  };
  for (const [permission, [tool, args]] of Object.entries(calls))
    expect(await refusal(tool, { ...issue, ...args })).toContain(permission);
});

test('a worklog is held when a colleague has changed the estimate that its card lowers, unless it leaves it', async () => {
  const { jira, call, approve, fieldsOf } = start();
  await call('jira_worklog_add_append', { issue_key: 'SHOP-1', time_spent: '30m', adjust_estimate: 'leave' });
  await call('jira_worklog_add_append', { issue_key: 'SHOP-1', time_spent: '1h' });
  jira.change(jira.issue('SHOP-1'), 'omar', { timeestimate: 7200 });
  expect([statesOf(await approve()), fieldsOf('SHOP-1').timeestimate]).toEqual([['success', 'held'], 7200]);
});
