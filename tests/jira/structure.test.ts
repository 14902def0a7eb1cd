import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bodyOf, fileWith, statesOf, useJira, withPassword, words } from './support.ts';

const start = useJira();
const CREATE = 'jira_issue_create_append';
const CLONE = 'jira_issue_clone_append';
const RETYPE = 'jira_issue_type_change_append';
const task = { project_key: 'shop', issue_type: 'task', summary: 'New work' };

describe.each(['8.3.0', '10.4.0'])('creating on Jira %s', (version) => {
  const begin = () => start({ version, ...withPassword });

  test('takes plain values, and sets an epic that the create screen lacks', async () => {
    const { jira, write, logOf, fieldsOf } = begin();
    jira.settings.pageCap = 7;
    const extra_fields = {
      'Epic Link': 'SHOP-4',
      Sprint: 'Shop Sprint 12',
      Region: 'Asia > China',
      'original estimate': '2h',
      labels: null,
    };
    const done = await write(CREATE, { ...task, priority: 'low', assignee: '林示例', extra_fields });
    expect(await logOf(done)).toMatchObject({ state: 'success', created: ['SHOP-9'] });
    expect(fieldsOf('SHOP-9')).toMatchObject({
      ...{ summary: 'New work', priority: 'Low', assignee: 'lin', timeoriginalestimate: 7200 },
      ...{ customfield_10102: 'SHOP-4', customfield_10101: ['2'], customfield_10203: ['Asia', 'China'] },
    });
  });

  test('makes sub-tasks and epics', async () => {
    const { write, fieldsOf } = begin();
    await write(CREATE, { ...task, issue_type: 'Sub-task', parent_key: 'shop-1' });
    await write(CREATE, { ...task, issue_type: 'Sub-task', extra_fields: { parent: { key: 'SHOP-2' } } });
    await write(CREATE, { ...task, issue_type: 'Epic' });
    expect([fieldsOf('SHOP-9').parent, fieldsOf('SHOP-10').parent, fieldsOf('SHOP-11').customfield_10103]).toEqual([
      'SHOP-1',
      'SHOP-2',
      'New work',
    ]);
  });

  test.each([
    [{ project_key: 'SHOPS' }, /no project SHOPS.*Choices: SHOP/],
    [{ issue_type: 'Bugg' }, /no issue type "Bugg". Choices: Bug/],
    [{ issue_type: 'Purchase' }, /requires Cost Centre/],
    [{ issue_type: 'Sub-task' }, /needs parent_key/],
    [{ issue_type: 'Sub-task', parent_key: 'SHOP-5' }, /sub-task itself/],
    [{ issue_type: 'Sub-task', parent_key: 'OPS-1' }, /not in SHOP/],
    [{ parent_key: 'SHOP-4' }, /Epic Link/],
    [{ priority: 'Low', extra_fields: { Priority: 'High' } }, /given twice/],
    [{ description: 'a', description_file: 'b' }, /not both/],
  ])('refuses %j', async (args, message) => {
    expect(await begin().refusal(CREATE, { ...task, ...args })).toMatch(message);
  });
});

test('a version added in Jira is found on the next try', async () => {
  const { jira, refusal, call } = start();
  const args = { ...task, extra_fields: { fixVersions: '3.0' } };
  await refusal(CREATE, args);
  jira.project('SHOP').versions.push('3.0');
  expect(await call(CREATE, args)).toMatchObject({ state: 'queued' });
});

test.each(['h1. 标题\nline\n', '\uFEFFh1. 标题\r\nline\r\n', 'h1. 标题\rline', 'h1. 标题\nline\n  \n\n'])(
  'description_file %j is frozen, and reads as a clean file',
  async (content) => {
    const { call, approve, fieldsOf } = start();
    const path = fileWith(content);
    await call(CREATE, { ...task, description_file: path });
    writeFileSync(path, 'Changed after review');
    await approve();
    expect(fieldsOf('SHOP-9').description).toBe('h1. 标题\nline');
  },
);

test.each([
  ['UTF-16', Buffer.from('\uFEFFtext', 'utf16le'), /not UTF-8/],
  ['GBK', Buffer.from([0xb1, 0xea, 0xcc, 0xe2]), /not UTF-8/],
  ['over 1 MB', 'x'.repeat(2 ** 20 + 1), /limit of 1 MB/],
  ['cut short', 'text[…cut by ticketgate: 9 more characters; offset 4]', /cut short/],
])('a description_file that is %s is refused', async (_, content, message) => {
  expect(await start().refusal(CREATE, { ...task, description_file: fileWith(content) })).toMatch(message);
});

test('a clone copies the issue as it was queued, with its link, files and sub-tasks', async () => {
  const { jira, call, queue, approve, fieldsOf } = start();
  Object.assign(fieldsOf('SHOP-5'), { parent: 'SHOP-1', description: 'Part of it.' });
  Object.assign(fieldsOf('SHOP-1'), {
    customfield_10203: ['Asia', 'Japan'],
    customfield_10209: 'old-7',
    reporter: 'former',
  });
  const original = structuredClone(fieldsOf('SHOP-1'));
  const card = await queue(CLONE, { issue_key: 'SHOP-1', clone_attachments: true, clone_subtasks: true });
  expect(words(card.notes)).toMatch(/Not copied from SHOP-1.*Reporter, Legacy Id/);
  expect(card.changes).toContainEqual(expect.objectContaining({ label: 'SHOP-5 · Description', after: 'Part of it.' }));
  fieldsOf('SHOP-1').description = 'Changed after review';
  const files = jira.issue('SHOP-1').attachments.splice(0);

  expect(statesOf(await approve())).toEqual(['success']);
  const { description, labels, assignee, customfield_10102, customfield_10203 } = original;
  expect(fieldsOf('SHOP-9')).toMatchObject({
    summary: `CLONE - ${original.summary}`,
    status: 'Open',
    description,
    labels,
    assignee,
    customfield_10102,
    customfield_10203,
  });
  expect(jira.issue('SHOP-9').attachments).toMatchObject(files.map(({ filename, bytes }) => ({ filename, bytes })));
  expect(fieldsOf('SHOP-10')).toMatchObject({ parent: 'SHOP-9', assignee: 'lin' });
  expect((await call('jira_query_issue', { issue_key: 'SHOP-9' })).issuelinks.rows[0].slice(0, 2)).toEqual([
    'SHOP-1',
    'clones',
  ]);
});

test('a half-finished clone reports exactly what exists', async () => {
  const { site, write, logOf } = start();
  site.faultFor = ({ body }) =>
    body.includes('checkout.log') ? { when: 'before', reply: { status: 403 } } : undefined;
  const row = await logOf(await write(CLONE, { issue_key: 'SHOP-1', clone_attachments: true }));
  expect(row).toMatchObject({ state: 'failed', created: ['SHOP-9'] });
  expect(row.detail).toMatch(
    /Partly applied.*SHOP-9.*Link the new issue to SHOP-1, Attach cart.png to the new issue\./,
  );
});

test('a clone whose create was confirmed by a person goes on without creating again', async () => {
  const { jira, site, write, verdict, resolveHeld, approve } = start();
  site.failNextWrite({ when: 'after', reply: { status: 502 } });
  const { id } = await write(CLONE, { issue_key: 'SHOP-2', clone_subtasks: true });
  await verdict(id, 'applied', 'shop-9');
  await resolveHeld('requeue', id);
  expect(statesOf(await approve())).toEqual(['success']);
  expect(jira.issues.slice(10).map(({ key, fields }) => [key, fields.parent])).toEqual([
    ['SHOP-9', undefined],
    ['SHOP-10', 'SHOP-9'],
  ]);
});

test('a clone never loses its security level', async () => {
  const { jira, refusal, write, fieldsOf } = start();
  fieldsOf('SHOP-8').security = 'Staff only';
  for (const type of jira.types) type.createScreen = type.createScreen.filter((id) => id !== 'security');
  expect(await refusal(CLONE, { issue_key: 'SHOP-8' })).toMatch(/security level/);
  for (const type of jira.types) type.createScreen.push('security');
  await write(CLONE, { issue_key: 'SHOP-8' });
  expect(fieldsOf('SHOP-9').security).toBe('Staff only');
});

test("a type change sets the new type's own fields", async () => {
  const { write, refusal, fieldsOf } = start();
  const args = { issue_key: 'SHOP-8', target_issue_type: 'purchase' };
  expect(await refusal(RETYPE, args)).toMatch(/requires Cost Centre.*fields_mapping/);
  expect(await write(RETYPE, { ...args, fields_mapping: { 'cost centre': '4711' } })).toMatchObject({
    state: 'success',
    risk: 'high',
  });
  expect(fieldsOf('SHOP-8')).toMatchObject({ issuetype: 'Purchase', customfield_10210: '4711' });
});

test('a type change that Jira answers with 204 and ignores has failed', async () => {
  const { site, write, logOf } = start();
  const row = await logOf(
    await write(RETYPE, { issue_key: 'SHOP-5', target_issue_type: 'Test Step', fields_mapping: { priority: 'Low' } }),
  );
  expect(row).toMatchObject({ state: 'failed', detail: expect.stringMatching(/did not apply.*reads "Sub-task"/) });
  expect(site.writes.map(bodyOf)).toEqual([{ fields: { issuetype: { id: '10005' } } }]);
});

test.each([
  ['SHOP-8', 'Task', /already/],
  ['SHOP-8', 'Sub-task', /Convert/],
  ['SHOP-5', 'Task', /Convert/],
  ['SHOP-8', 'Incident', /another workflow.*MoveIssue/],
  ['SHOP-7', 'Bug', /cannot edit/],
])('changing %s to a %s is refused', async (issue_key, target_issue_type, message) => {
  expect(await start().refusal(RETYPE, { issue_key, target_issue_type })).toMatch(message);
});

test("a move warns, links to Jira's Move page, and fails unsent", async () => {
  const { jira, site, call, approve, baseUrl } = start();
  const reply = await call('jira_issue_move_append', {
    issue_key: 'SHOP-8',
    target_project_key: 'ops',
    target_issue_type: 'bug',
  });
  expect(reply.notes[0]).toContain(`${baseUrl}/secure/MoveIssue!default.jspa?id=${jira.issue('SHOP-8').id}`);
  expect([await approve(), site.writes]).toMatchObject([
    [{ state: 'failed', risk: 'high', category: 'structure' }],
    [],
  ]);
});
