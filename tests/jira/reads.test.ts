import { expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { useJira } from './support.ts';

const start = useJira();
const issue = { issue_key: 'SHOP-1' };

/** Follows cut marks to the end of a text. */
async function readOn(first, next) {
  let text = '';
  for (let part = first; ; ) {
    const [, shown, offset] = /^(.*)\[…cut by ticketgate:.*offset (\d+)\]$/s.exec(part) ?? [];
    if (!offset) return text + part;
    text += shown;
    part = await next(Number(offset));
  }
}
const numbered = (count) => Array.from({ length: count }, (_, line) => `第 ${line} 行 😀 "quoted"`).join('\r\n');

test('an issue reads in plain values, with custom fields and sprints by name', async () => {
  const { call, fieldsOf, baseUrl } = start();
  Object.assign(fieldsOf('SHOP-1'), {
    customfield_10101: ['1', '3'],
    customfield_10203: ['Asia', 'Japan'],
    customfield_10207: 'Blue',
  });
  const reply = await call('jira_query_issue', issue);
  expect(reply).toMatchObject({
    url: `${baseUrl}/browse/SHOP-1`,
    assignee: 'Dana Sample (dana)',
    components: ['Cart'],
    Sprint: ['Shop Sprint 11', 'Shop Sprint 13, checkout'],
    Region: 'Asia > Japan',
    'Team (customfield_10207)': 'Blue',
    issuelinks: { rows: [['OPS-1', 'relates to', 'Open', 'Add a second database replica']] },
    comment: { total: 3 },
  });
  expect(JSON.stringify(reply)).not.toMatch(/Rank|avatar|internal\.invalid|null/);
});

test.each([
  'shop-1',
  ' SHOP 1 ',
  '{base}/browse/SHOP-1?focusedCommentId=3',
  '{base}/secure/RapidBoard.jspa?selectedIssue=SHOP-1',
])('the key %j is understood', async (key) => {
  const { call, baseUrl } = start({ contextPath: '/jira' });
  const reply = await call('jira_query_issue', {
    issue_key: key.replace('{base}', baseUrl),
    fields: 'Status, severity',
  });
  expect(reply).toEqual({ key: 'SHOP-1', url: `${baseUrl}/browse/SHOP-1`, status: 'In Progress', Severity: 'Major' });
});

test.each([
  [{ issue_key: 'https://other.test/browse/SHOP-1' }, /not on the configured Jira/],
  [{ issue_key: '../myself' }, /not an issue key/],
  [{ issue_key: 'SHOP-999' }, /SHOP-999.*Not found/],
  [{ ...issue, fields: ['Severty'] }, /no field "Severty".*: Severity/],
  [{ ...issue, offset: 10 }, /exactly one/],
])('%j is refused', async (args, message) => {
  expect(await start().refusal('jira_query_issue', args)).toMatch(message);
});

test('a 1 MB description gives a bounded reply that keeps the comments, and reads on to the end', async () => {
  const { call, fieldsOf } = start();
  const description = numbered(36_000);
  fieldsOf('SHOP-1').description = description;
  const reply = await call('jira_query_issue', issue);
  expect(Buffer.byteLength(description)).toBeGreaterThan(1_000_000);
  expect(reply.comment.rows).toHaveLength(3);
  const next = async (offset) =>
    (await call('jira_query_issue', { ...issue, fields: ['description'], offset })).description;
  expect((await readOn(reply.description, next)) === description).toBe(true);
});

test('an issue that is huge in every way still answers, and says how to get the rest', async () => {
  const { call, jira, fieldsOf } = start();
  for (let n = 0; n < 300; n++) {
    jira.fields.push({ id: `customfield_${20_000 + n}`, name: `Notes ${n}`, type: 'string', custom: 'textarea' });
    fieldsOf('SHOP-1')[`customfield_${20_000 + n}`] = numbered(100);
    jira.addLink('SHOP-1', 'Blocks', jira.addIssue('SHOP', { summary: '长'.repeat(255), parent: 'SHOP-1' }).key);
    jira.addComment('SHOP-1', 'lin', numbered(500));
    jira.addAttachment('SHOP-1', 'lin', `${'图'.repeat(200)}.png`, Buffer.from('x'));
  }
  const reply = await call('jira_query_issue', issue);
  expect(reply.omitted).toContain('Notes 100');
  expect(reply.comment).toMatchObject({ total: 303, more: expect.stringContaining('start_at') });
  const rest = await call('jira_query_issue', { ...issue, fields: ['subtasks'], offset: reply.subtasks.rows.length });
  expect(rest.subtasks.rows[0][0]).toBe(`SHOP-${9 + reply.subtasks.rows.length}`);
});

test('comments with limit 1 give the newest, with the true total', async () => {
  const { call, jira } = start();
  for (let n = 1; n <= 120; n++) jira.addComment('SHOP-2', 'lin', `Number ${n}`);
  const newest = await call('jira_query_comments', { issue_key: 'SHOP-2', limit: 1 });
  expect([newest.total, newest.next, recordsOf(newest)[0].body]).toEqual([120, 1, 'Number 120']);
  const last = await call('jira_query_comments', { issue_key: 'SHOP-2', start_at: 119 });
  expect([last.next, recordsOf(last)[0].body]).toEqual([undefined, 'Number 1']);
});

test('a long comment reads on to the end', async () => {
  const { call, jira } = start();
  const { body } = jira.addComment('SHOP-2', 'lin', numbered(2000));
  const bodyAt = async (args) => recordsOf(await call('jira_query_comments', { issue_key: 'SHOP-2', ...args }))[0].body;
  expect(await readOn(await bodyAt(), (offset) => bodyAt({ limit: 1, offset }))).toBe(body);
});

test.each([Number.POSITIVE_INFINITY, 20])(
  'worklogs are complete and newest first when Jira pages by %d',
  async (cap) => {
    const { call, jira } = start();
    jira.settings.worklogPageCap = cap;
    for (let day = 10; day < 55; day++) {
      const started = `20${day}-01-01T09:00:00.000+0800`;
      jira
        .issue('SHOP-2')
        .worklogs.push({ id: jira.nextId(), author: 'lin', created: started, started, seconds: 3600 });
    }
    const reply = await call('jira_query_worklogs', { issue_key: 'SHOP-2', limit: 2 });
    expect(reply).toMatchObject({ total: 45, total_time: '45h', next: 2 });
    expect(recordsOf(reply)[0].started).toBe('2054-01-01T09:00+0800');
  },
);

test('an image is an MCP image, a log is paged text, and anything else says where to open it', async () => {
  const { call, callTool, refusal, jira } = start({ contextPath: '/jira' });
  const [picture] = jira.issue('SHOP-1').attachments;
  const { content } = await callTool('jira_query_attachments', { ...issue, attachment_id: Number(picture.id) });
  expect(content[1]).toEqual({ type: 'image', mimeType: 'image/png', data: picture.bytes.toString('base64') });

  const log = jira.addAttachment('SHOP-1', 'lin', '日志 100%/a.log', Buffer.from(numbered(2000)));
  const textAt = async (offset) =>
    (await call('jira_query_attachments', { ...issue, attachment_id: log.id, offset })).text;
  expect(await readOn(await textAt(0), textAt)).toBe(numbered(2000));

  const archive = jira.addAttachment('SHOP-1', 'lin', 'dump.bin', Buffer.from([0, 255, 1]));
  expect(await refusal('jira_query_attachments', { ...issue, attachment_id: archive.id })).toMatch(
    /neither.*browse\/SHOP-1/,
  );
});

test('a log names the encoding it was read in, which an argument overrides', async () => {
  const { call, jira } = start();
  const log = jira.addAttachment('SHOP-1', 'lin', 'a.log', Buffer.from('the order of José was paid', 'latin1'));
  const view = (encoding) => call('jira_query_attachments', { ...issue, attachment_id: log.id, encoding });
  expect(await view(undefined)).toMatchObject({ encoding: 'windows-1252', text: 'the order of José was paid' });
  expect(await view('cp1251')).toMatchObject({ encoding: 'windows-1251', text: 'the order of Josй was paid' });
});

test('a sign-in page is never passed off as the file', async () => {
  const { refusal, site } = start();
  site.faultFor = ({ url }) =>
    url.pathname.startsWith('/secure/') ? { when: 'before', reply: 'signInPage' } : undefined;
  expect(await refusal('jira_query_attachments', { ...issue, attachment_id: 'checkout.log' })).toMatch(/sign-in page/);
});

test.each([7, 1000])('search pages miss and repeat nothing when Jira caps them at %d', async (cap) => {
  const { call, jira } = start();
  jira.settings.searchCap = cap;
  const keys = ['OPS-1', ...jira.addIssues(200, 'OPS').map(({ key }) => key)];
  const seen = [];
  for (let next = 0; next !== undefined; ) {
    const page = await call('jira_jql_search', {
      jql: 'project = OPS ORDER BY key',
      start_at: next,
      max_results: 1000,
    });
    seen.push(...page.rows.map(([key]) => key));
    ({ next } = page);
  }
  expect(seen).toEqual(keys);
});

test('a search takes columns by name, counts, and passes on what Jira dislikes', async () => {
  const { call, refusal } = start();
  expect(await call('jira_jql_search', { jql: 'key = SHOP-2', fields: ['key', 'story points', 'Epic Link'] })).toEqual({
    total: 1,
    columns: ['key', 'Story Points', 'Epic Link'],
    rows: [['SHOP-2', 3, 'SHOP-4']],
  });
  expect(await call('jira_jql_search', { jql: 'type = Bug', max_results: 0 })).toMatchObject({ total: 3, rows: [] });
  expect(await refusal('jira_jql_search', { jql: 'status = Nowhere' })).toMatch(
    /does not exist for the field 'status'/,
  );
});

test.each([
  [{ kind: 'projects', query: 'shop' }, { key: 'SHOP' }],
  [
    { kind: 'issue_types', project_key: 'shop', query: 'sub-task' },
    { name: 'Sub-task', subtask: true },
  ],
  [{ kind: 'fields', project_key: 'SHOP', issue_type: 'epic', query: 'epic name' }, { required: true }],
  [
    { kind: 'fields', ...issue, query: 'japan' },
    { name: 'Region', options: ['Asia > Japan'] },
  ],
  [{ kind: 'fields', query: 'cost' }, { id: 'customfield_10210' }],
  [
    { kind: 'transitions', ...issue, query: 'resolve' },
    { to: 'Resolved', required: [expect.stringContaining('Fixed')] },
  ],
  [{ kind: 'link_types', query: 'block' }, { inward: 'is blocked by' }],
  [{ kind: 'users', query: '林' }, { login: 'lin' }],
  [{ kind: 'sprints', ...issue, query: 'active' }, { name: 'Shop Sprint 12' }],
])('meta %j', async (args, row) => {
  expect(recordsOf(await start().call('jira_query_meta', args))).toMatchObject([row]);
});
