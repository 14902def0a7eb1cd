import { describe, expect, test } from 'vitest';
import { jiraMessages } from '../../lib/trackers/jira/messages.ts';
import { compareFields } from '../../lib/trackers/jira/write/fields/compare.ts';
import { afterEachWrite, fileWith, useJira, words } from './support.ts';

const start = useJira();
const issue = { issue_key: 'SHOP-2' };
const create = ['jira_issue_create_append', { project_key: 'SHOP', issue_type: 'Task', summary: 'Twice over' }];

async function lose(gate, when, tool, args) {
  gate.site.failNextWrite({ when, reply: { status: 504 } });
  const { id, state } = await gate.write(tool, args);
  expect(state).toBe('indeterminate');
  return { id, ...(await gate.evidence(id)) };
}

describe.each([
  ['jira_comment_add_append', () => ({ body: 'Same words' }), /comment by you with this text appeared at/],
  ['jira_worklog_add_append', () => ({ time_spent: '1h', started: '2027-01-01T09:00Z' }), /worklog of 1h by you/],
  ['jira_attachment_add_append', () => ({ file_path: fileWith('abc') }), /notes.txt \(3 bytes\) was attached by you/],
  ['jira_field_update_append', () => ({ fields: { priority: 'Low', assignee: 'dana' } }), /as proposed: Priority/],
  ['jira_customfield_update_append', () => ({ custom_fields: { Severity: 'Minor' } }), /as proposed: Severity/],
  ['jira_issue_transition_append', () => ({ transition_name: 'In Progress' }), /status change by you at/],
  ['jira_issue_type_change_append', () => ({ target_issue_type: 'Bug' }), /as proposed: Issue type/],
  ['jira_issuelink_add_append', () => ({ target_issue_key: 'SHOP-3', link_type: 'is blocked by' }), /link is on/],
  ['jira_issue_clone_append', () => ({}), /SHOP-9 was created by you/],
])('a lost reply to %s', (tool, argsOf, reason) => {
  test('suggests applied when it was', async () => {
    const { suggested, notes } = await lose(start(), 'after', tool, { ...issue, ...argsOf() });
    expect([suggested, words(notes)]).toEqual(['applied', expect.stringMatching(reason)]);
  });

  test('suggests not applied when it was not, whatever was there before', async () => {
    const gate = start();
    const args = { ...issue, ...argsOf() };
    if (/comment|worklog|attachment|clone/.test(tool)) await gate.write(tool, args);
    expect((await lose(gate, 'before', tool, args)).suggested).toBe('not_applied');
  });
});

test("a colleague's comment with the same text is no evidence", async () => {
  const gate = start();
  gate.site.faultFor = ({ isWrite }) => {
    if (isWrite) gate.jira.addComment('SHOP-2', 'lin', '+1');
    return isWrite ? { when: 'before', reply: { status: 504 } } : undefined;
  };
  const { id } = await gate.write('jira_comment_add_append', { ...issue, body: '+1' });
  expect((await gate.evidence(id)).suggested).toBe('not_applied');
});

test('a field that now holds a third value is unknown', async () => {
  const gate = start();
  afterEachWrite(gate.jira, () => (gate.fieldsOf('SHOP-2').priority = 'Highest'));
  expect(
    (await lose(gate, 'after', 'jira_field_update_append', { ...issue, fields: { priority: 'Low' } })).suggested,
  ).toBe('unknown');
});

test('a create that a lagging search misses is found by its key, and only its own key is accepted', async () => {
  const gate = start();
  gate.jira.settings.indexLags = true;
  const twin = gate.jira.addIssue('SHOP', { summary: 'Twice over', created: '2020-01-01T00:00:00.000+0000' });
  const { id, suggested, notes } = await lose(gate, 'after', ...create);
  expect([suggested, words(notes)]).toEqual(['applied', expect.stringContaining('SHOP-10 was created by you')]);
  for (const key of [twin.key, 'SHOP-1', 'SHOP-99'])
    await expect(gate.verdict(id, 'applied', key)).rejects.toThrow(/is not what this step created/);
  await gate.verdict(id, 'applied', `${gate.baseUrl}/browse/SHOP-10`);
  expect(await gate.logOf({ id })).toMatchObject({ state: 'success', created: ['SHOP-10'] });
});

test('a found create suggests its key', async () => {
  expect(await lose(start(), 'after', ...create)).toMatchObject({ suggested: 'applied', createdKey: 'SHOP-9' });
});

test('an acknowledged write that left no trace is never a success', async () => {
  const { site, write } = start();
  site.faultFor = ({ isWrite }) => (isWrite ? { when: 'before', reply: { status: 204 } } : undefined);
  const calls = [
    ['jira_comment_add_append', { body: 'Lost' }],
    ['jira_worklog_add_append', { time_spent: '1h' }],
    ['jira_attachment_add_append', { file_path: fileWith('abc') }],
    ['jira_field_update_append', { add: { labels: 'lost' } }],
    ['jira_issue_transition_append', { transition_name: 'In Progress' }],
    ['jira_issuelink_add_append', { target_issue_key: 'SHOP-3', link_type: 'blocks' }],
  ];
  for (const [tool, args] of calls) expect((await write(tool, { ...issue, ...args })).state, tool).toBe('failed');
  expect((await write(...create)).state).toBe('failed');
});

test('both languages of every message use the same values', () => {
  const valuesIn = (text) => text.match(/\{\w+\}/g)?.sort();
  for (const { en, zh } of Object.values(jiraMessages)) expect(valuesIn(zh), en).toEqual(valuesIn(en));
});

test.each([
  [
    { field: 'assignee', is: 'Dana Sample (dana)' },
    { name: 'dana', displayName: 'Dana Sample' },
    { name: 'lin', displayName: 'Lin' },
  ],
  [
    { field: 'fixVersions', is: ['2.3', '2.4'] },
    [
      { id: '2', name: '2.4' },
      { id: '1', name: '2.3' },
    ],
    [{ id: '1', name: '2.3' }],
  ],
  [
    { field: 'components', has: ['Cart'], lacks: ['Search'] },
    [{ id: '1', name: 'Cart' }],
    [
      { id: '1', name: 'Cart' },
      { id: '2', name: 'Search' },
    ],
  ],
  [
    { field: 'customfield_1', is: '2027-03-01T09:30:00.000+0800' },
    '2027-03-01T01:30:00.000+0000',
    '2027-03-01T09:30:00.000+0000',
  ],
  [{ field: 'timeestimate', is: '1h 30m' }, 5400, 3600],
  [{ field: 'duedate', is: null }, null, '2027-03-01'],
])("the first release's %j is still read back", (want, right, wrong) => {
  const missedWith = (held) =>
    compareFields([{ label: '', ...want }], { fields: { [want.field]: held } }, { before: {}, isAccepted: true })
      .missed;
  expect([missedWith(right).length, missedWith(wrong).length]).toEqual([0, 1]);
});
