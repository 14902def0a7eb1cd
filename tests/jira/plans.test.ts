import { expect, test } from 'vitest';
import { EPIC_LINK } from '../../lib/sandbox/jira/scheme.ts';
import { afterEachWrite, bodyOf, fileWith, statesOf, useJira, words } from './support.ts';

const start = useJira();
const [EDIT, MOVE_ON, CREATE] = [
  'jira_field_update_append',
  'jira_issue_transition_append',
  'jira_issue_create_append',
];
const [PLAN, LINK, LOG] = ['jira_plan_append', 'jira_issuelink_add_append', 'jira_worklog_add_append'];
const step = (tool, args) => ({ tool, arguments: args });
const create = (name, issue_type, more = {}) => ({
  name,
  ...step(CREATE, { project_key: 'SHOP', issue_type, summary: name, ...more }),
});
const called = (jira, summary) => jira.issues.filter(({ fields }) => fields.summary === summary);
const allSucceeded = (cards) => expect(cards.filter(({ state }) => state !== 'success')).toEqual([]);

const stories = [1, 2, 3, 4, 5, 6];
const epicPlan = {
  title: 'An epic',
  steps: [
    create('epic', 'Epic'),
    ...stories.map((n) => create(`s${n}`, 'Story', { extra_fields: { 'Epic Link': '@epic' } })),
    ...stories.flatMap((n) => ['a', 'b'].map((part) => create(`s${n}${part}`, 'Sub-task', { parent_key: `@s${n}` }))),
    ...stories
      .slice(1)
      .map((n) => step(LINK, { issue_key: `@s${n - 1}`, link_type: 'blocks', target_issue_key: `@s${n}` })),
  ],
};

test.each(['off', 'on'])(
  'an epic, 6 stories, 12 sub-tasks and 5 links are one call, with Epic Link %s the screen',
  async (where) => {
    const { jira, call, approve, review } = start();
    if (where === 'on') for (const type of jira.types) type.createScreen.push(EPIC_LINK);
    await call(PLAN, epicPlan);
    const shown = (await review.state()).queue.flatMap(({ changes }) => changes.map(({ after }) => after));
    expect(shown).toEqual(expect.arrayContaining(['“epic”', '“s1”', 'blocks “s2”']));
    const ended = await approve();
    allSucceeded(ended);
    expect([ended.length, jira.issues.length]).toEqual([24, 29]);
    const one = (summary) => called(jira, summary)[0];
    for (const n of stories) {
      expect(one(`s${n}`).fields[EPIC_LINK]).toBe(one('epic').key);
      expect([one(`s${n}a`), one(`s${n}b`)].map(({ fields }) => fields.parent)).toEqual(
        Array(2).fill(one(`s${n}`).key),
      );
    }
    expect(jira.links.slice(1)).toMatchObject(
      stories.slice(1).map((n) => ({ from: one(`s${n - 1}`).id, to: one(`s${n}`).id })),
    );
  },
);

test.each([CREATE, 'jira_issue_clone_append'])('every write can be about what a pending %s makes', async (tool) => {
  const { jira, call, approve } = start();
  const on = (name, args) => step(name, { issue_key: '@new', ...args });
  const source =
    tool === CREATE ? { project_key: 'SHOP', issue_type: 'Task', description: '* Freeze it' } : { issue_key: 'SHOP-8' };
  await call(PLAN, {
    title: 'Everything',
    steps: [
      { name: 'new', ...step(tool, { ...source, summary: 'Fresh' }) },
      create('epic', 'Epic'),
      on(EDIT, {
        fields: { priority: 'Low', reporter: 'lin', 'Epic Link': '@epic', remainingEstimate: '4h' },
        add: { labels: 'a' },
      }),
      on(EDIT, { replace: { description: [{ find: 'Freeze', with: 'Thaw' }] }, fields: { Sprint: 'Shop Sprint 12' } }),
      on('jira_customfield_update_append', { custom_fields: { Severity: 'Minor' } }),
      on('jira_comment_add_append', { body: 'Hello' }),
      on('jira_attachment_add_append', { file_path: fileWith('abc') }),
      on(LOG, { time_spent: '1h' }),
      on('jira_issue_type_change_append', { target_issue_type: 'Bug' }),
      on(MOVE_ON, { transition_name: 'Start Progress', comment: 'Starting' }),
      on(MOVE_ON, { transition_name: 'In Review' }),
      step(LINK, { issue_key: 'SHOP-2', link_type: 'is blocked by', target_issue_key: '@new' }),
      { ...step(EDIT, { fields: { 'Epic Link': '@epic' } }), each: ['SHOP-2', 'SHOP-3'] },
    ],
  });
  const ended = await approve();
  allSucceeded(ended);
  expect(ended[2].changes[0]).toMatchObject({ before: 'Medium', after: 'Low' });
  const [[fresh], [epic]] = [called(jira, 'Fresh'), called(jira, 'epic')];
  expect(fresh).toMatchObject({
    fields: {
      issuetype: 'Bug',
      status: 'In Review',
      priority: 'Low',
      labels: ['a'],
      timeestimate: 10_800,
      [EPIC_LINK]: epic.key,
    },
    comments: [{ body: 'Hello' }, { body: 'Starting' }],
    attachments: [{ filename: 'notes.txt' }],
  });
  expect([fresh.fields.description.slice(0, 6), jira.issue('SHOP-3').fields[EPIC_LINK]]).toEqual(['* Thaw', epic.key]);
  expect(jira.links.at(-1)).toMatchObject({ from: fresh.id, to: jira.issue('SHOP-2').id });
});

test.each([
  [create('b', 'Story', { extra_fields: { 'Epic Link': '@a' } }), /“a” is a Task, not an epic/],
  [create('b', 'Sub-task', { parent_key: '@a', project_key: 'OPS' }), /“a” is not in OPS/],
  [step(LINK, { issue_key: '@a', link_type: 'blocks', target_issue_key: '@a' }), /linked to itself/],
  [step('jira_issue_clone_append', { issue_key: '@a' }), /yet to be created/],
  [step('jira_issue_move_append', { issue_key: '@a', target_project_key: 'OPS' }), /yet to be created/],
])('%j is refused after a pending task', async (second, message) => {
  expect(await start().refusal(PLAN, { title: 'Faulty', steps: [create('a', 'Task'), second] })).toMatch(message);
});

test("a finished create's id names its issue", async () => {
  const { jira, write } = start();
  const { id } = await write(CREATE, create('a', 'Task').arguments);
  expect((await write(EDIT, { issue_key: id, fields: { priority: 'Low' } })).target.key).toBe('SHOP-9');
  expect(jira.issue('SHOP-9').fields.priority).toBe('Low');
});

test("a colleague's edit of a new issue holds the change that was planned on it", async () => {
  const { jira, call, approve } = start();
  await call(PLAN, {
    title: 'New',
    steps: [create('a', 'Task'), step(EDIT, { issue_key: '@a', fields: { priority: 'Low' } })],
  });
  afterEachWrite(jira, () => jira.change(jira.issue('SHOP-9'), 'omar', { priority: 'Highest' }));
  expect([statesOf(await approve()), jira.issue('SHOP-9').fields.priority]).toEqual([['success', 'held'], 'Highest']);
});

test("a card's before is what the one before it leaves, also after a cancel", async () => {
  const { queue, cancel, approve, review, fieldsOf } = start();
  await queue(EDIT, { issue_key: 'SHOP-2', fields: { priority: 'Highest' } });
  const back = await queue(EDIT, { issue_key: 'SHOP-2', fields: { priority: 'Medium' } });
  expect(back.changes).toMatchObject([{ before: 'Highest', after: 'Medium' }]);
  const first = await queue(LOG, { issue_key: 'SHOP-1', time_spent: '1h' });
  const second = await queue(LOG, { issue_key: 'SHOP-1', time_spent: '2h' });
  expect(second.changes.at(-1)).toMatchObject({ before: '5h', after: '3h' });
  await cancel([first.id]);
  expect((await review.operation(second.id)).changes).toMatchObject([
    {},
    second.changes[1],
    { before: '6h', after: '4h' },
  ]);
  allSucceeded(await approve());
  expect([fieldsOf('SHOP-2').priority, fieldsOf('SHOP-1').timeestimate]).toEqual(['Medium', 14_400]);
});

test('changes that commute build on nothing, and reads mention them', async () => {
  const { queue, call, approve } = start();
  const issue = { issue_key: 'SHOP-2' };
  const cards = [
    await queue(MOVE_ON, { ...issue, transition_name: 'In Progress' }),
    await queue(EDIT, { ...issue, add: { labels: 'a' } }),
    await queue(EDIT, { ...issue, add: { labels: 'b' } }),
    await queue('jira_comment_add_append', { ...issue, body: 'Hello' }),
    await queue(LINK, { ...issue, link_type: 'blocks', target_issue_key: 'SHOP-3' }),
  ];
  expect(cards.flatMap(({ buildsOn }) => buildsOn)).toEqual([]);
  expect((await queue(EDIT, { ...issue, remove: { labels: 'a' } })).buildsOn).toEqual([cards[1].id]);
  for (const tool of ['jira_query_issue', 'jira_query_comments', 'jira_query_worklogs', 'jira_query_attachments'])
    expect((await call(tool, issue)).pending, tool).toHaveLength(6);
  allSucceeded(await approve());
});

test('a round trip through a status that is not known beforehand is no drift', async () => {
  const { call, approve, fieldsOf } = start();
  for (const transition_name of ['Start Progress', 'Stop Progress', 'Resolved'])
    await call(MOVE_ON, {
      issue_key: 'SHOP-3',
      transition_name,
      fields: transition_name === 'Resolved' ? { resolution: 'Fixed' } : {},
    });
  allSucceeded(await approve());
  expect(fieldsOf('SHOP-3').status).toBe('Resolved');
});

test('a person is offered the choices, and their edit is what is sent', async () => {
  const { queue, edit, approve, fieldsOf } = start();
  const card = await queue(MOVE_ON, {
    issue_key: 'SHOP-2',
    transition_name: 'Resolved',
    fields: { Resolution: 'Fixed' },
  });
  const choicesAt = (path) => card.editable.find((editable) => editable.path.join('.') === path).choices;
  expect([choicesAt('transition_name'), choicesAt('fields.Resolution')]).toEqual([
    ['Start Progress', 'Resolve Issue'],
    expect.arrayContaining(['Duplicate']),
  ]);
  await expect(edit(card.id, { issue_key: 'SHOP-3' })).rejects.toThrow(/issue_key/);
  await edit(card.id, { fields: { Resolution: 'Duplicate' } });
  allSucceeded(await approve());
  expect(fieldsOf('SHOP-2').resolution).toBe('Duplicate');
});

test('three replacements in a long text all land, and no other byte changes', async () => {
  const { call, refusal, approve, fieldsOf } = start();
  const text = Array.from({ length: 1200 }, (_, line) => `Line ${line} of it.`).join('\r\n');
  fieldsOf('SHOP-2').description = text;
  const replace = (find, to, format?) =>
    call(EDIT, { issue_key: 'SHOP-2', replace: { description: [{ find, with: to }] }, format });
  const { operation_id } = await replace('Line 3 of it.\nLine 4 ', 'Three\nFour ');
  expect(await refusal(EDIT, { issue_key: 'SHOP-2', fields: { description: 'All new' } })).toMatch(
    new RegExp(`${operation_id}.*replace`),
  );
  await replace('Four', '$& **4**', 'markdown');
  await replace('\r\nLine 1199 of it.', '');
  allSucceeded(await approve());
  const expected = text
    .replace('Line 3 of it.\r\nLine 4 ', () => 'Three\r\n$& *4* ')
    .replace('\r\nLine 1199 of it.', '');
  expect(fieldsOf('SHOP-2').description).toBe(expected);
});

test.each([
  [{ description: [{ find: 'h3.', with: '' }] }, /"h3\." occurs 3 times/],
  [{ description: [{ find: 'nowhere', with: '' }] }, /occurs 0 times/],
  [{ description: [{ find: '', with: 'x' }] }, /Write it as/],
  [{ description: [{ find: 'Steps' }] }, /Write it as/],
  [{ summary: { find: 'twice', with: 'two\nlines' } }, /one line/],
  [{ priority: [{ find: 'High', with: 'Low' }] }, /not a text/],
])('replacing %j is refused', async (replace, message) => {
  expect(await start().refusal(EDIT, { issue_key: 'SHOP-1', replace })).toMatch(message);
});

test("a replacement is held by a colleague's edit elsewhere in the text", async () => {
  const { call, approve, fieldsOf } = start();
  await call(EDIT, { issue_key: 'SHOP-1', replace: { description: [{ find: 'Steps', with: 'How' }] } });
  fieldsOf('SHOP-1').description += '\nTheirs.';
  const [{ state, reason }] = await approve();
  expect([state, words(reason)]).toEqual(['held', expect.stringContaining('changed')]);
});

test('an argument that is really a field is pointed to its place', async () => {
  expect(await start().refusal(CREATE, { ...create('a', 'Task').arguments, labels: ['x'] })).toMatch(
    /put it in `extra_fields`/,
  );
});

test.each([
  [{ type: 'any', custom: 'com.atlassian.jpo:jpo-custom-field-parent' }, (key) => key],
  [{ type: 'issuelink', custom: 'com.example:picker' }, (key) => ({ key })],
])('a field of the kind %j can name a pending create', async (kind, wireOf) => {
  const { jira, site, call, approve } = start();
  Object.assign(jira.field('customfield_10207'), kind);
  const steps = [create('a', 'Task'), step(EDIT, { issue_key: 'SHOP-2', fields: { customfield_10207: '@a' } })];
  await call(PLAN, { title: 'Above', steps });
  allSucceeded(await approve());
  expect(bodyOf(site.writes[1])).toEqual({ fields: { customfield_10207: wireOf('SHOP-9') } });
});
