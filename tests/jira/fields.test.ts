import { expect, test } from 'vitest';
import { afterEachWrite, bodyOf, statesOf, useJira, words } from './support.ts';

const start = useJira();
const EDIT = 'jira_field_update_append';
const issue = { issue_key: 'SHOP-1' };

test.each([
  ['PRIORITY', 'low', 'priority', 'Low'],
  ['priority', { id: '104' }, 'priority', 'Lowest'],
  ['summary', '  Trimmed  ', 'summary', 'Trimmed'],
  ['description', '# item\r\n*bold* ', 'description', '# item\r\n*bold* '],
  ['assignee', 'LIN', 'assignee', 'lin'],
  ['assignee', 'omar@example.com', 'assignee', 'omar'],
  ['assignee', '林示例', 'assignee', 'lin'],
  ['assignee', 'Alex Twin (alex2)', 'assignee', 'alex2'],
  ['reporter', 'me', 'reporter', 'dana'],
  ['Reviewers', ['omar example', { name: 'guest' }], 'customfield_10204', ['guest', 'omar']],
  ['Fix Version/s', 2.4, 'fixVersions', ['2.4']],
  ['fix versions', [{ name: '2.5' }, '2.3'], 'fixVersions', ['2.3', '2.5']],
  ['component', 'search', 'components', ['Search']],
  ['due date', '2027-03-01', 'duedate', '2027-03-01'],
  ['story points', '0.5', 'customfield_10200', 0.5],
  ['story points', 0, 'customfield_10200', 0],
  ['severity', { value: 'Minor' }, 'customfield_10201', 'Minor'],
  ['Browsers', ['safari', 'Chrome'], 'customfield_10202', ['Chrome', 'Safari']],
  ['Region', 'asia > japan', 'customfield_10203', ['Asia', 'Japan']],
  ['Region', { value: 'Europe', child: { value: 'France' } }, 'customfield_10203', ['Europe', 'France']],
  ['Region', ['Europe'], 'customfield_10203', ['Europe']],
  ['Deployed At', '2027-03-01 09:30', 'customfield_10205', '2027-03-01T01:30:00.000+0000'],
  ['customfield_10208', 'Platform', 'customfield_10208', 'Platform'],
  ['Sprint', 'shop sprint 13, checkout', 'customfield_10101', ['1', '3']],
  ['Sprint', 3, 'customfield_10101', ['1', '3']],
  ['Epic Link', 'shop-4', 'customfield_10102', 'SHOP-4'],
  ['Remaining Estimate', '1d 30m', 'timeestimate', 30_600],
  ['timetracking', { originalEstimate: '1w' }, 'timeoriginalestimate', 144_000],
])('%s takes %j', async (name, value, id, stored) => {
  const { write, fieldsOf } = start();
  expect((await write(EDIT, { ...issue, fields: { [name]: value } })).state).toBe('success');
  expect(fieldsOf('SHOP-1')[id]).toEqual(stored);
});

test.each([
  [{ fields: { Severty: 'Minor' } }, /no field "Severty".*: Severity/],
  [{ fields: { team: 'Platform' } }, /customfield_10207.*customfield_10208/],
  [{ fields: { Severity: 'Huge' } }, /Severity: "Huge" is not.*Critical/],
  [{ fields: { Region: 'Asia > France' } }, /"France" is not.*China/],
  [{ fields: { assignee: 'Alex Twin' } }, /alex1.*alex2/],
  [{ fields: { assignee: 'Oma' } }, /no user "Oma".*Omar Example \(omar\)/],
  [{ fields: { assignee: 'guest' } }, /cannot be assigned in SHOP/],
  [{ fields: { Reviewers: 'former' } }, /no longer active/],
  [{ fields: { labels: 'two words' } }, /cannot hold spaces/],
  [{ fields: { duedate: '01/02/2027' } }, /not a date/],
  [{ fields: { duedate: '2027-02-30' } }, /not a date/],
  [{ fields: { 'Story Points': '1,5' } }, /not a number/],
  [{ fields: { summary: 'x'.repeat(256) } }, /limit of 255/],
  [{ fields: { summary: 'two\nlines' } }, /one line/],
  [{ fields: { Sprint: 'Shop Sprint 11' } }, /not an open sprint.*Shop Sprint 12/],
  [{ fields: { 'Epic Link': 'SHOP-2' } }, /not an epic/],
  [{ fields: { 'Legacy Id': '7' } }, /read-only/],
  [{ fields: { 'Cost Centre': '7' } }, /not on the edit screen/],
  [{ fields: { status: 'Closed' } }, /jira_issue_transition_append/],
  [{ fields: { project: 'OPS' } }, /jira_issue_move_append/],
  [{ fields: { description: null } }, /`clear`/],
  [{ fields: { labels: [] } }, /`clear`/],
  [{ fields: { labels: ['a'] }, add: { Labels: ['b'] } }, /given twice/],
  [{ add: { priority: 'Low' } }, /not a list/],
  [{ remove: { labels: 'coupon' } }, /does not hold.*coupons/],
  [{ remove: { attachment: '10014' } }, /never deleted/],
  [{ clear: ['comment'] }, /None is ever deleted/],
  [{ clear: ['summary'] }, /required/],
  [{ append: { summary: 'more' } }, /not a multi-line text/],
  [{ issue_key: 'SHOP-7', fields: { priority: 'Low' } }, /no fields for this account, in this status/],
  [{ add: { Reviewers: Array(201).fill('lin') } }, /at most 200/],
  [{}, /nothing to change/],
])('%j is refused before queuing', async (args, message) => {
  const { refusal, review } = start();
  expect(await refusal(EDIT, { ...issue, ...args })).toMatch(message);
  expect((await review.state()).queue).toEqual([]);
});

test('adding one label to three makes four, and keeps what a colleague added meanwhile', async () => {
  const { queue, approve, fieldsOf } = start();
  const card = await queue(EDIT, { ...issue, add: { labels: 'urgent' } });
  expect(card.changes).toMatchObject([{ before: null, after: ['urgent'], members: true }]);
  await queue(EDIT, { ...issue, remove: { labels: ['Coupons'], components: ['cart'] } });
  fieldsOf('SHOP-1').labels.push('theirs');
  expect(statesOf(await approve())).toEqual(['success', 'success']);
  expect(fieldsOf('SHOP-1')).toMatchObject({ labels: ['checkout', 'regression', 'theirs', 'urgent'], components: [] });
});

test('replacing a list says what it drops, and clearing is high risk', async () => {
  const { call, write, fieldsOf } = start();
  expect((await call(EDIT, { ...issue, fields: { labels: ['coupons'] } })).notes[0]).toMatch(
    /removes checkout, regression/,
  );
  const cleared = await write(EDIT, { ...issue, clear: 'assignee, Severity, versions, Sprint' });
  expect(cleared).toMatchObject({ state: 'success', risk: 'high' });
  expect(fieldsOf('SHOP-1')).toMatchObject({
    assignee: null,
    customfield_10201: null,
    versions: [],
    customfield_10101: ['1'],
  });
});

test('two stacked appends both survive, and the earlier text is untouched', async () => {
  const { call, approve, fieldsOf } = start();
  const { description } = fieldsOf('SHOP-3');
  await call(EDIT, { issue_key: 'SHOP-3', append: { description: 'First.\r\n' } });
  await call(EDIT, { issue_key: 'SHOP-3', append: { description: '**Second**.' }, format: 'markdown' });
  expect(statesOf(await approve())).toEqual(['success', 'success']);
  expect(fieldsOf('SHOP-3').description).toBe(`${description}\n\nFirst.\n\n*Second*.`);
});

test('an append does not carry a cancelled one with it', async () => {
  const { queue, cancel, approve, review, fieldsOf } = start();
  const first = await queue(EDIT, { issue_key: 'SHOP-4', append: { description: 'Unwanted.' } });
  const second = await queue(EDIT, { issue_key: 'SHOP-4', append: { description: 'Wanted.' } });
  await cancel([first.id]);
  expect((await review.operation(second.id)).changes).toMatchObject([{ before: null, after: 'Wanted.' }]);
  expect(statesOf(await approve())).toEqual(['success']);
  expect(fieldsOf('SHOP-4').description).toBe('Wanted.');
});

test("a colleague's edit holds ours, and our own earlier ones do not", async () => {
  const { call, approve, fieldsOf } = start();
  await call(EDIT, { ...issue, fields: { priority: 'Low' }, add: { labels: 'x' } });
  await call('jira_worklog_add_append', { ...issue, time_spent: '1h' });
  await call(EDIT, { ...issue, fields: { priority: 'Lowest', labels: ['y'], remainingEstimate: '2h' } });
  await call(EDIT, { issue_key: 'SHOP-2', fields: { priority: 'Low' } });
  fieldsOf('SHOP-2').priority = 'Highest';
  const ended = await approve();
  expect(statesOf(ended)).toEqual(['success', 'success', 'success', 'held']);
  expect(ended[3].drift).toMatchObject([{ was: 'Medium', now: 'Highest', proposed: 'Low' }]);
  expect(fieldsOf('SHOP-1')).toMatchObject({ priority: 'Lowest', labels: ['y'], timeestimate: 7200 });
});

test.each([
  ['prose', Array.from({ length: 3000 }, (_, line) => `Line ${line} of the report.`).join('\r\n')],
  ['one repeated letter', 'x'.repeat(100_000)],
])('cut %s is refused when written back, with or without its mark', async (_, description) => {
  const { call, queue, cancel, refusal, fieldsOf } = start();
  fieldsOf('SHOP-1').description = description;
  const replies = [
    await call('jira_query_issue', issue),
    await call('jira_query_issue', { ...issue, fields: ['description', 'summary'] }),
  ];
  const { rows } = await call('jira_jql_search', { jql: 'key = SHOP-1', fields: ['description'] });
  for (const cut of [...replies.map((reply) => reply.description), rows[0][1]]) {
    const stripped = cut.replace(/\[…cut.*$/, '');
    for (const text of [cut, stripped, `New start. ${stripped.replaceAll('\r', '')}\n\nA new ending.`]) {
      expect(await refusal(EDIT, { ...issue, fields: { description: text } })).toMatch(/cut/);
    }
  }
  await cancel([(await queue(EDIT, { ...issue, fields: { description: `Edited. ${description}` } })).id]);
  await call(EDIT, { ...issue, fields: { description: 'A deliberate short rewrite.' } });
});

test('assignee, sprint and epic go by their own routes when they are off the screen', async () => {
  const { jira, site, write, fieldsOf } = start();
  for (const type of jira.types) type.editScreen = ['summary'];
  const fields = { summary: 'Renamed', assignee: 'lin', Sprint: 'Shop Sprint 12', 'Epic Link': 'SHOP-4' };
  expect((await write(EDIT, { issue_key: 'SHOP-3', fields })).state).toBe('success');
  expect(fieldsOf('SHOP-3')).toMatchObject({ assignee: 'lin', customfield_10101: ['2'], customfield_10102: 'SHOP-4' });
  expect(site.writes).toHaveLength(4);
  expect((await write(EDIT, { issue_key: 'SHOP-3', clear: ['assignee', 'Sprint', 'Epic Link'] })).state).toBe(
    'success',
  );
  expect(fieldsOf('SHOP-3')).toMatchObject({ assignee: null, customfield_10101: [], customfield_10102: null });
});

test('a login works for an account that may not browse users', async () => {
  const { jira, site, write } = start();
  jira.user('dana').lacks.push('USER_PICKER');
  await write('jira_customfield_update_append', { ...issue, custom_fields: '{"Reviewers":"lin"}' });
  expect(bodyOf(site.writes[0])).toEqual({ fields: { customfield_10204: [{ name: 'lin' }] } });
});

test('a field that does not take fails by name, and other changes are reported', async () => {
  const { jira, write, logOf, fieldsOf } = start();
  afterEachWrite(jira, () => Object.assign(fieldsOf('SHOP-1'), { priority: 'High', assignee: 'omar' }));
  const { state, detail } = await logOf(
    await write(EDIT, { ...issue, fields: { priority: 'Low', Severity: 'Minor' } }),
  );
  expect(state).toBe('failed');
  expect(detail).toMatch(
    /only part.*as proposed: Severity.*Priority is not as proposed: it reads "High".*Assignee also changed/,
  );
});

test('a text over the usual limit is queued with a warning', async () => {
  const card = await start().queue(EDIT, { ...issue, fields: { description: 'y'.repeat(40_000) } });
  expect(words(card.notes)).toMatch(/40000 characters/);
});
