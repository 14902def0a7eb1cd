// Servers and proxies that offer less than a stock Jira does.
import { expect, onTestFinished, test, vi } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { afterEachWrite, bodyOf, fileWith, statesOf, useJira, withPassword, words } from './support.ts';

const start = useJira();
const issue = { issue_key: 'SHOP-2' };
const MOVE_ON = 'jira_issue_transition_append';
const resolve = { ...issue, transition_name: 'Resolve Issue', fields: { resolution: 'duplicate' } };
const bug = { project_key: 'SHOP', issue_type: 'Bug', summary: 'New' };

function turnAway(site, path, status) {
  site.faultFor = ({ url }) => (path.test(url.pathname) ? { when: 'before', reply: { status } } : undefined);
}

function ignoreParameters(jira, ...names) {
  const handle = jira.handle.bind(jira);
  jira.handle = (request) => {
    const url = new URL(request.url);
    for (const name of names) url.searchParams.delete(name);
    return handle(request.method === 'GET' ? new Request(url, { headers: request.headers }) : request);
  };
}

function omitProperties(jira, ...names) {
  rewriteReplies(jira, (name, value) => (names.includes(name) ? undefined : value));
}

function rewriteReplies(jira, replacer) {
  const handle = jira.handle.bind(jira);
  jira.handle = async (request) => {
    const response = await handle(request);
    if (!response.headers.get('content-type')?.includes('json')) return response;
    const body = JSON.stringify(await response.json(), replacer);
    return new Response(body, response);
  };
}

test.each([403, 404, 405])('writes work when the helper endpoints answer %d', async (status) => {
  const { jira, site, call, approve, fieldsOf } = start(withPassword);
  jira.settings.sendsUserHeader = false;
  turnAway(
    site,
    /mypermissions|configuration|statuses|resolution|meta$(?<!editmeta)|serverInfo|search|agile|Type$/,
    status,
  );
  await call('jira_worklog_add_append', { ...issue, time_spent: '1d 2h' });
  await call('jira_comment_add_append', { ...issue, body: 'Noted.' });
  await call('jira_attachment_add_append', { ...issue, file_path: fileWith('x') });
  await call('jira_field_update_append', { ...issue, fields: { assignee: 'lin', Sprint: 2 } });
  await call(MOVE_ON, { ...issue, transition_name: 'Start Progress', comment: 'Starting.' });
  await call(MOVE_ON, { ...resolve, fields: { resolution: 'Duplicate' } });
  await call('jira_issue_type_change_append', { issue_key: 'SHOP-8', target_issue_type: 'Bug' });
  await call('jira_issue_clone_append', { issue_key: 'SHOP-3' });
  await call('jira_issue_create_append', { ...bug, assignee: 'omar' });
  expect(statesOf(await approve())).toEqual(Array(9).fill('success'));
  expect(fieldsOf('SHOP-2')).toMatchObject({ timespent: 36_000, customfield_10101: ['2'], resolution: 'Duplicate' });
  expect(bodyOf(site.writes.find(({ url }) => url.pathname.endsWith('worklog'))).timeSpent).toBe('1d 2h');
});

test('where no board lists its sprints, a name is refused and the id is asked for', async () => {
  const { site, refusal } = start();
  turnAway(site, /board\/\d+\/sprint/, 403);
  expect(await refusal('jira_field_update_append', { ...issue, fields: { Sprint: 'Next' } })).toMatch(/sprint's id/);
});

test('with nothing to tell new from old, an older twin is not suggested for a lost create', async () => {
  const { site, write, evidence } = start();
  await write('jira_issue_create_append', bug);
  let isSent = false;
  site.faultFor = ({ url, isWrite }) => {
    isSent ||= isWrite;
    if (isWrite) return { when: 'before', reply: { status: 504 } };
    return !isSent && /serverInfo|search/.test(url.pathname) ? { when: 'before', reply: { status: 404 } } : undefined;
  };
  expect((await evidence((await write('jira_issue_create_append', bug)).id)).suggested).toBe('unknown');
});

test.each([[['orderBy']], [['orderBy', 'startAt', 'maxResults']]])(
  'comments are newest first, verified and never doubled when %j is ignored',
  async (ignored) => {
    const { jira, call, write } = start();
    ignoreParameters(jira, ...ignored);
    jira.settings.pageCap = ignored.length > 1 ? 50 : 7;
    for (let n = 1; n <= 30; n++) jira.addComment('SHOP-2', 'lin', `No. ${n}`);
    const page = async (args) => recordsOf(await call('jira_query_comments', { ...issue, ...args })).map((c) => c.body);
    expect(await page({ limit: 1 })).toEqual(['No. 30']);
    expect(await page({ limit: 2, start_at: 3 })).toEqual(['No. 27', 'No. 26']);
    expect(await page({ start_at: 29 })).toEqual(['No. 1']);
    expect((await write('jira_comment_add_append', { ...issue, body: 'Plain.' })).state).toBe('success');
    expect((await write(MOVE_ON, { ...resolve, comment: 'Inline.' })).state).toBe('success');
    expect(await page({ limit: 3 })).toEqual(['Inline.', 'Plain.', 'No. 30']);
  },
);

test('with expand and fields ignored, fields still go by name and transitions take theirs', async () => {
  const { jira, call, write, fieldsOf } = start();
  ignoreParameters(jira, 'expand', 'fields');
  expect(await call('jira_query_issue', { issue_key: 'SHOP-1' })).toMatchObject({ Severity: 'Major' });
  expect((await write('jira_issue_clone_append', { issue_key: 'SHOP-1' })).state).toBe('success');
  expect(fieldsOf('SHOP-9').customfield_10101).toBeFalsy();
  const restricted = { ...issue, body: 'Ours.', visibility: { type: 'group', value: 'jira-users' } };
  expect((await write('jira_comment_add_append', restricted)).state).toBe('success');
  expect((await write(MOVE_ON, resolve)).state).toBe('success');
  expect(fieldsOf('SHOP-2').resolution).toBe('Duplicate');
});

test('without a history, the status is the evidence, and a third one is not called a failure', async () => {
  const { jira, site, write, evidence, verdict } = start();
  omitProperties(jira, 'changelog');
  site.failNextWrite({ when: 'after', reply: { status: 504 } });
  const { id } = await write(MOVE_ON, resolve);
  expect((await evidence(id)).suggested).toBe('applied');
  await verdict(id, 'applied');
  afterEachWrite(jira, () => jira.change(jira.issue('SHOP-3'), 'omar', { status: 'In Review' }));
  expect((await write(MOVE_ON, { issue_key: 'SHOP-3', transition_name: '11' })).state).toBe('indeterminate');
});

test('resolving and reopening are high risk without status categories', async () => {
  const { jira, queue } = start();
  omitProperties(jira, 'statusCategory');
  const risk = async (issue_key, transition_name) => (await queue(MOVE_ON, { issue_key, transition_name })).risk;
  expect((await queue(MOVE_ON, resolve)).risk).toBe('high');
  expect([await risk('SHOP-6', 'Closed'), await risk('SHOP-7', 'Open')]).toEqual(['high', 'high']);
  expect(await risk('SHOP-3', 'In Progress')).toBe('medium');
});

test('a lost create is recognised without a creator field, and a role without a list of roles', async () => {
  const { jira, site, write, verdict, review } = start();
  omitProperties(jira, 'creator', 'roles');
  const restricted = { ...issue, body: 'Ours.', visibility: { type: 'role', value: 'Developers' } };
  expect((await write('jira_comment_add_append', restricted)).state).toBe('success');
  site.failNextWrite({ when: 'after', reply: { status: 504 } });
  const { id } = await write('jira_issue_create_append', bug);
  await verdict(id, 'applied', 'SHOP-9');
  expect((await review.operation(id)).state).toBe('success');
});

test.each([
  ['attachment', 'jira_attachment_add_append', () => ({ file_path: fileWith('x') })],
  ['issuelinks', 'jira_issuelink_add_append', () => ({ target_issue_key: 'SHOP-3', link_type: 'blocks' })],
])('a write is not called failed because the issue hides its %s', async (field, tool, argsOf) => {
  const { jira, write } = start();
  omitProperties(jira, field);
  expect((await write(tool, { ...issue, ...argsOf() })).state).toBe('indeterminate');
});

test('without the user header, a burst of reads asks who we are once', async () => {
  const { jira, site, call } = start();
  jira.settings.sendsUserHeader = false;
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  for (const issue_key of ['SHOP-1', 'SHOP-2', 'SHOP-3']) await call('jira_query_issue', { issue_key });
  expect(site.visits.filter(({ url }) => url.pathname.endsWith('myself'))).toHaveLength(1);
});

test.each([
  ['GMT+08:00', '+0800'],
  ['GMT-05:30', '-0530'],
  ['PRC', '+0800'],
])("Java's time zone %s is understood", async (timeZone, offset) => {
  const { jira, queue } = start();
  rewriteReplies(jira, (name, value) => (name === 'timeZone' ? timeZone : value));
  const { changes } = await queue('jira_worklog_add_append', { ...issue, time_spent: '1h', started: '2026-03-01' });
  expect(changes[1].after).toBe(`2026-03-01T09:00:00.000${offset}`);
});

test('in a time zone that only Java knows, a time needs its offset', async () => {
  const { jira, refusal } = start();
  rewriteReplies(jira, (name, value) => (name === 'timeZone' ? 'SystemV/Nowhere' : value));
  const worklog = { ...issue, time_spent: '1h', started: '2026-03-01T09:00' };
  expect(await refusal('jira_worklog_add_append', worklog)).toMatch(/Add an offset/);
});

test('a time that Jira keeps to the minute has taken', async () => {
  const { jira, write, fieldsOf } = start();
  afterEachWrite(jira, () => (fieldsOf('SHOP-2').customfield_10205 = '2026-03-01T01:30:00.000+0000'));
  const set = async (time) =>
    (await write('jira_field_update_append', { ...issue, fields: { 'Deployed At': time } })).state;
  expect([await set('2026-03-01T09:30:45+08:00'), await set('2026-03-01T09:31+08:00')]).toEqual(['success', 'failed']);
});

test("a plug-in's list that kept a member it should have lost has not taken", async () => {
  const { jira, write } = start();
  jira.fields.push({ id: 'customfield_10300', name: 'Assets', type: 'array', items: 'any', custom: 'vendor:assets' });
  jira.typeOf(jira.issue('SHOP-2')).editScreen.push('customfield_10300');
  rewriteReplies(jira, (name, value) =>
    name === 'fields' && value.status ? { ...value, customfield_10300: ['a', 'b'] } : value,
  );
  const set = async (Assets) => (await write('jira_field_update_append', { ...issue, fields: { Assets } })).state;
  expect([await set(['b', 'a']), await set(['a'])]).toEqual(['success', 'failed']);
});

test('an account that may not assign is never left with a half-made issue', async () => {
  const { jira, refusal, write } = start();
  jira.user('dana').lacks.push('ASSIGN_ISSUES');
  for (const type of jira.types) type.createScreen = type.createScreen.filter((id) => id !== 'assignee');
  expect(await refusal('jira_issue_create_append', { ...bug, assignee: 'lin' })).toMatch(/ASSIGN_ISSUES in SHOP/);
  const clone = await write('jira_issue_clone_append', issue);
  expect([clone.state, words(clone.notes)]).toEqual(['success', expect.stringMatching(/Not copied.*Assignee/)]);
});

test("a transition's comment is not doubled when comments name no author", async () => {
  const { jira, write } = start();
  omitProperties(jira, 'author');
  expect((await write(MOVE_ON, { ...resolve, comment: 'Once.' })).state).toBe('success');
  expect(jira.issue('SHOP-2').comments).toHaveLength(1);
});
