import { expect, test } from 'vitest';
import { addPluginFields } from '../../lib/sandbox/jira/index.ts';
import { ASSETS, CHECKLIST } from '../../lib/sandbox/jira/scheme.ts';
import { fileWith, statesOf, useJira, words } from './support.ts';

const start = useJira();
const [EDIT, MOVE_ON, UNDO] = ['jira_field_update_append', 'jira_issue_transition_append', 'jira_undo_append'];
const issue = { issue_key: 'SHOP-1' };
const idsOf = (...cards) => ({ operation_ids: cards.map(({ id }) => id) });
const filled = ({ updated: _, ...fields }) =>
  structuredClone(Object.fromEntries(Object.entries(fields).filter(([, value]) => String(value ?? '') !== '')));

test.each([
  [EDIT, { fields: { description: 'Short', summary: 'Other', priority: 'Low', duedate: '2027-03-01' } }],
  [EDIT, { append: { description: 'More' }, replace: { summary: { find: 'twice', with: 'thrice' } } }],
  [
    EDIT,
    {
      fields: {
        assignee: 'lin',
        Reviewers: ['omar'],
        Region: 'Europe',
        'Deployed At': '2027-01-01',
        'Story Points': 5,
      },
    },
  ],
  [EDIT, { fields: { labels: ['x'], components: ['Search'], Severity: 'Minor', Sprint: 3, remainingEstimate: '1h' } }],
  [EDIT, { fields: { Checklist: [{ name: 'Other' }], Assets: [{ key: 'CI-3' }] } }],
  [EDIT, { clear: ['description', 'assignee', 'labels', 'Sprint', 'Epic Link', 'Region', 'Checklist'] }],
  [
    EDIT,
    {
      add: { labels: ['new', 'coupons'], Assets: [{ key: 'CI-3' }] },
      remove: { components: 'Cart', Reviewers: 'lin' },
    },
  ],
  ['jira_issue_type_change_append', { target_issue_type: 'Task', fields_mapping: { priority: 'Low' } }],
])('undoing %s %j restores what was stored, and can itself be undone', async (tool, args) => {
  const { jira, write, fieldsOf } = start();
  addPluginFields(jira);
  Object.assign(fieldsOf('SHOP-1'), {
    description: '  Two lines,\r\nand space at the end. \r\n',
    customfield_10200: 0,
    customfield_10203: ['Asia', 'Japan'],
    customfield_10204: ['guest', 'lin'],
    customfield_10205: '2026-05-01T10:20:30.400+0000',
    [CHECKLIST]: ['[x] Test', '[ ] Docs'],
    [ASSETS]: ['CI-1', 'CI-2'],
  });
  const before = filled(fieldsOf('SHOP-1'));
  const done = await write(tool, { ...issue, ...args });
  const after = filled(fieldsOf('SHOP-1'));
  const undone = await write(UNDO, idsOf(done));
  expect([done.state, undone.state, filled(fieldsOf('SHOP-1'))]).toEqual(['success', 'success', before]);
  expect([(await write(UNDO, idsOf(undone))).state, filled(fieldsOf('SHOP-1'))]).toEqual(['success', after]);
});

test('assignee, sprint and epic go back by their own routes', async () => {
  const { jira, write, fieldsOf } = start();
  for (const type of jira.types) type.editScreen = ['summary'];
  const before = filled(fieldsOf('SHOP-1'));
  await write(
    UNDO,
    idsOf(await write(EDIT, { ...issue, fields: { assignee: 'lin', Sprint: 3 }, clear: ['Epic Link'] })),
  );
  expect(filled(fieldsOf('SHOP-1'))).toEqual(before);
});

test.each([
  [EDIT, { fields: { description: 'Ours' } }, { description: 'Theirs' }],
  [EDIT, { add: { labels: 'ours' } }, { labels: ['checkout'] }],
  [MOVE_ON, { transition_name: 'Stop Progress' }, { status: 'In Review' }],
])("undoing %s %j is refused after a colleague's change", async (tool, args, theirs) => {
  const { jira, write, refusal } = start();
  const done = await write(tool, { ...issue, ...args });
  jira.change(jira.issue('SHOP-1'), 'omar', theirs);
  expect(await refusal(UNDO, idsOf(done))).toMatch(/changed since/);
});

test("a colleague's other members stay, and their change after queuing holds the undo", async () => {
  const { write, call, approve, fieldsOf } = start();
  const done = [
    await write(EDIT, { ...issue, add: { labels: 'ours' } }),
    await write(EDIT, { issue_key: 'SHOP-2', fields: { priority: 'Low' } }),
  ];
  fieldsOf('SHOP-1').labels.push('theirs');
  await call(UNDO, idsOf(...done));
  fieldsOf('SHOP-2').priority = 'Highest';
  expect(statesOf(await approve())).toEqual(['held', 'success']);
  expect(fieldsOf('SHOP-1').labels).toEqual(['checkout', 'coupons', 'regression', 'theirs']);
});

test.each([
  ['SHOP-3', { transition_name: 'Start Progress' }],
  ['SHOP-3', { transition_name: 'Resolved', fields: { resolution: 'Duplicate', fixVersions: '2.4', assignee: 'lin' } }],
  ['SHOP-6', { transition_name: 'Reopen Issue', fields: { assignee: 'lin' } }],
])('%s goes back from %j, with its resolution, assignee and fields', async (issue_key, args) => {
  const { write, fieldsOf } = start();
  const before = filled(fieldsOf(issue_key));
  const undone = await write(UNDO, idsOf(await write(MOVE_ON, { issue_key, ...args, comment: 'Stays' })));
  expect([undone.state, filled(fieldsOf(issue_key))]).toEqual(['success', before]);
  expect(words(undone.notes)).toMatch(/comment .* stays/);
});

test('a plan is undone last first', async () => {
  const { jira, call, approve, fieldsOf } = start();
  jira.workflow.push({ id: '71', name: 'Rework', from: ['In Review'], to: 'In Progress' });
  const before = filled(fieldsOf('SHOP-3'));
  const steps = [
    [EDIT, { fields: { priority: 'Low' }, add: { labels: 'a' }, append: { description: 'One' } }],
    [MOVE_ON, { transition_name: 'In Progress' }],
    [EDIT, { fields: { priority: 'High', assignee: 'lin' }, remove: { labels: 'a' }, append: { description: 'Two' } }],
    [MOVE_ON, { transition_name: 'In Review' }],
  ].map(([tool, args]) => ({ tool, arguments: { issue_key: 'SHOP-3', ...args } }));
  await call('jira_plan_append', { title: 'There and back', steps });
  const [{ plan }] = await approve();
  await call(UNDO, idsOf(plan));
  expect([statesOf(await approve()), filled(fieldsOf('SHOP-3'))]).toEqual([Array(4).fill('success'), before]);
});

test.each([
  [MOVE_ON, () => ({ ...issue, transition_name: 'In Review' }), /straight back to In Progress.*Stop Progress/],
  [EDIT, () => ({ ...issue, add: { labels: 'coupons' } }), /changed nothing/],
  [EDIT, () => ({ issue_key: 'SHOP-2', fields: { originalEstimate: '1h' } }), /cannot be emptied.*Original estimate/],
  ['jira_comment_add_append', () => ({ ...issue, body: 'Hello' }), /Correct it with jira_comment_worklog_edit_append/],
  [
    'jira_worklog_add_append',
    () => ({ ...issue, time_spent: '1h' }),
    /can be corrected, and the remaining estimate set back/,
  ],
  ['jira_attachment_add_append', () => ({ ...issue, file_path: fileWith('a') }), /attachment cannot be undone/],
  [
    'jira_issuelink_add_append',
    () => ({ ...issue, link_type: 'blocks', target_issue_key: 'SHOP-2' }),
    /link cannot be undone/,
  ],
  ['jira_issue_clone_append', () => issue, /It can be closed/],
])('%s is refused plainly where it has no inverse', async (tool, argsOf, message) => {
  const { write, refusal } = start();
  expect(await refusal(UNDO, idsOf(await write(tool, argsOf())))).toMatch(message);
});
