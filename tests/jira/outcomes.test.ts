import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { addPluginFields, jiraRewrites } from '../../lib/sandbox/jira/index.ts';
import { ASSETS, CHECKLIST } from '../../lib/sandbox/jira/scheme.ts';
import { afterEachWrite, fileWith, statesOf, useJira, words } from './support.ts';

const start = useJira();
const [EDIT, MOVE_ON, CREATE] = [
  'jira_field_update_append',
  'jira_issue_transition_append',
  'jira_issue_create_append',
];
const [COMMENT, LOG] = ['jira_comment_add_append', 'jira_worklog_add_append'];
const issue = { issue_key: 'SHOP-2' };
const task = { project_key: 'SHOP', issue_type: 'Task', summary: 'Once' };
const resolve = { ...issue, transition_name: 'Resolved', fields: { resolution: 'Fixed' } };

/** Each kind of write, and how often the tracker shows it. */
const writes = [
  [COMMENT, () => ({ ...issue, body: 'Once' }), (jira) => jira.issue('SHOP-2').comments.length],
  [LOG, () => ({ ...issue, time_spent: '3h' }), (jira) => jira.issue('SHOP-2').worklogs.length],
  [
    'jira_attachment_add_append',
    () => ({ ...issue, file_path: fileWith('a') }),
    (jira) => jira.issue('SHOP-2').attachments.length,
  ],
  [
    'jira_issuelink_add_append',
    () => ({ ...issue, link_type: 'blocks', target_issue_key: 'SHOP-3' }),
    (jira) => jira.links.length - 1,
  ],
  [EDIT, () => ({ ...issue, append: { description: 'Once' } }), (jira) => jira.issue('SHOP-2').history.length],
  [MOVE_ON, () => resolve, (jira) => jira.issue('SHOP-2').history.length],
  [CREATE, () => task, (jira) => jira.issues.filter(({ fields }) => fields.summary === 'Once').length],
];

describe.each(writes)('%s', (tool, argsOf, countIn) => {
  test.each([400, 408, 429])(
    'is a success, sent once, when a gateway answers %d after Jira applied it',
    async (status) => {
      const { jira, site, write } = start();
      jira.settings.indexLags = true;
      site.failNextWrite({ when: 'after', reply: { status } });
      expect([(await write(tool, argsOf())).state, countIn(jira), site.writes.length]).toEqual(['success', 1, 1]);
    },
  );

  test('is a success when reads lag', async () => {
    const { jira, site, write } = start();
    site.readLag = { reads: 4 };
    expect([(await write(tool, argsOf())).state, countIn(jira), site.writes.length]).toEqual(['success', 1, 1]);
  });

  test('is not sent again when it lands after the verdict "not applied"', async () => {
    const { jira, site, write, evidence, verdict, approve } = start();
    let land = () => {};
    site.failNextWrite({ when: 'before', reply: { status: 504 }, landsAfter: new Promise((go) => (land = go)) });
    const { id } = await write(tool, argsOf());
    expect((await evidence(id)).suggested).toBe('not_applied');
    await verdict(id, 'not_applied');
    land();
    await site.lateWritesLanded();
    expect([statesOf(await approve()), countIn(jira), site.writes.length]).toEqual([['success'], 1, 1]);
  });

  test("is held, and not in doubt, after a gateway's 429 that kept it from Jira", async () => {
    const { jira, site, write, resolveHeld } = start();
    site.failNextWrite({ when: 'before', reply: { status: 429 } });
    const { id, state } = await write(tool, argsOf());
    expect([state, countIn(jira)]).toEqual(['held', 0]);
    await resolveHeld('resume', id);
    expect(countIn(jira)).toBe(1);
  });
});

test("a gateway's 400 is in doubt, and not unsent, when the sign-in lapses just after it", async () => {
  const { jira, site, write } = start();
  site.faultFor = ({ isWrite }) =>
    isWrite
      ? { when: 'after', reply: { status: 400 } }
      : site.writes.length > 0 && { when: 'before', reply: { status: 401 } };
  const { state } = await write(COMMENT, { ...issue, body: 'Once' });
  expect([state, jira.issue('SHOP-2').comments.length]).toEqual(['indeterminate', 1]);
});

test("Jira's own 429 is taken at its word, with no look for the write", async () => {
  const { site, write } = start();
  const headers = { 'x-ausername': 'dana', 'x-ratelimit-fillrate': '10', 'x-ratelimit-remaining': '0' };
  site.failNextWrite({ when: 'before', reply: { status: 429, headers } });
  expect([(await write(CREATE, task)).state, site.visits.at(-1).isWrite]).toEqual(['held', true]);
});

test.each([429, 502, 503, 504])('a site that answers %d to everything is one decision', async (status) => {
  const { site, call, approve } = start();
  for (const issue_key of ['SHOP-1', 'SHOP-2', 'SHOP-3']) await call(COMMENT, { issue_key, body: 'Hello' });
  site.faultFor = () => ({ when: 'before', reply: { status } });
  const [first, ...others] = await approve();
  expect([first.state, ...others.map(({ heldBehind }) => heldBehind)]).toEqual(['held', first.id, first.id]);
});

test.each([
  [CREATE, task],
  [MOVE_ON, resolve],
])("a post-function's 400 after %s has taken is a success", async (tool, args) => {
  const { jira, write, logOf } = start();
  jira.settings.indexLags = true;
  jira.postFunctions.push(() => 'The script failed.');
  expect(await logOf(await write(tool, args))).toMatchObject({
    state: 'success',
    ...(tool === CREATE && { created: ['SHOP-9'] }),
  });
});

test.each([
  ['a validator', { errorMessages: ['A due date is needed.'], errors: {} }],
  ['validation', { errorMessages: [], errors: { duedate: 'A due date is needed.' } }],
])('a create that %s refuses has failed, with its words', async (_, body) => {
  const { site, write } = start();
  site.failNextWrite({ when: 'before', reply: { status: 400, body } });
  const { state, reason } = await write(CREATE, task);
  expect([state, words(reason)]).toEqual(['failed', expect.stringContaining('A due date is needed.')]);
});

test.each([
  ['found past a gap in the keys', (jira) => (jira.project('SHOP').lastNumber += 7), 'applied'],
  [
    'in doubt when a script has renamed it',
    (jira) => jira.postFunctions.push(({ fields }) => void Object.assign(fields, { summary: 'Other' })),
    'unknown',
  ],
])('a create whose reply is lost, and that no search shows, is %s', async (_, arrange, suggested) => {
  const { jira, site, write, evidence } = start();
  jira.settings.indexLags = true;
  arrange(jira);
  site.failNextWrite({ when: 'after', reply: { status: 504 } });
  expect(await evidence((await write(CREATE, task)).id)).toMatchObject({ suggested, hasSigns: true });
});

test.each([
  ['answered', undefined],
  ['turned down by a gateway', { when: 'after', reply: { status: 400 } }],
])('a worklog that was %s is indeterminate where Log Work is hidden', async (_, fault) => {
  const { jira, site, write, evidence } = start();
  jira.settings.hidesWorklogs = true;
  if (fault) site.failNextWrite(fault);
  const { id, state } = await write(LOG, { ...issue, time_spent: '3h' });
  expect([state, await evidence(id)]).toMatchObject(['indeterminate', { suggested: 'unknown', hasSigns: true }]);
});

describe.each([['answered'], ['answered by a gateway']])('what Jira rewrites, %s,', (how) => {
  test.each([
    [MOVE_ON, { ...resolve, comment: 'Fixed.' }, /Fixed\.\s+\[Build\|/],
    [MOVE_ON, { ...issue, transition_name: 'In Progress', comment: '开始处理' }, /开始处理\s+\[Build\|/],
    [COMMENT, { ...issue, body: 'Shipped 🎉' }, /"Shipped\s+\[Build\|/],
    [LOG, { ...issue, time_spent: '1h', comment: 'Review' }, /1h from .*"Review\s+\[Build/],
    [EDIT, { ...issue, fields: { summary: 'Party 🎉' } }, /Summary in a form of its own: "Party"/],
    [EDIT, { ...issue, fields: { 'Story Points': 0.0625 } }, /own: "0.062"/],
    [EDIT, { ...issue, fields: { Assets: [{ key: 'CI-2' }] } }, /own: "web \(CI-2\)"/],
    [EDIT, { ...issue, add: { Assets: [{ key: 'CI-2' }] } }, /own: "web \(CI-2\)"/],
    [CREATE, { ...task, summary: 'Party 🎉', extra_fields: { 'Story Points': 0.0625 } }, /"Party".*"0.062"/],
  ])('is a success that says what was stored: %s %j', async (tool, args, stored) => {
    const { jira, site, write, logOf } = start();
    addPluginFields(jira);
    jira.rewrites = Object.values(jiraRewrites);
    if (how !== 'answered') site.failNextWrite({ when: 'after', reply: { status: 400 } });
    const done = await write(tool, args);
    expect(await logOf(done)).toMatchObject({ state: 'success', detail: expect.stringMatching(stored) });
    expect(jira.issue('SHOP-2').comments).toHaveLength(tool === COMMENT || tool === MOVE_ON ? 1 : 0);
  });
});

test("a transition's comment that a plug-in rewrites past recognition is not posted again", async () => {
  const { jira, write } = start();
  jira.rewrites.push((value, field) => (field === 'comment' ? '(masked)' : value));
  expect((await write(MOVE_ON, { ...resolve, comment: 'Card 4111' })).state).toBe('success');
  expect(jira.issue('SHOP-2').comments).toHaveLength(1);
});

test.each([
  ['description', 'Fix it', 'Fix it!'],
  ['customfield_10200', 3, 3.2],
])('an ignored %s has failed, however like the old value it is', async (field, old, sent) => {
  const { jira, write, fieldsOf } = start();
  fieldsOf('SHOP-2')[field] = old;
  jira.rewrites.push(() => old);
  expect((await write(EDIT, { ...issue, fields: { [field]: sent } })).state).toBe('failed');
});

test("a colleague's edit just after ours is named as theirs, and is not overwritten", async () => {
  const { jira, call, approve, logOf, fieldsOf } = start();
  await call(EDIT, { ...issue, fields: { summary: 'Ours' } });
  await call(EDIT, { ...issue, fields: { summary: 'Ours again' } });
  afterEachWrite(jira, () => jira.change(jira.issue('SHOP-2'), 'omar', { summary: 'Ours and theirs' }));
  const ended = await approve();
  expect([statesOf(ended), fieldsOf('SHOP-2').summary]).toEqual([['success', 'held'], 'Ours and theirs']);
  expect((await logOf(ended[0])).detail).toContain('Omar Example (omar) has since changed it');
});

test("a colleague's like value is not taken for ours when ours never arrived", async () => {
  const { jira, site, write, evidence } = start();
  site.faultFor = ({ isWrite }) => {
    if (isWrite) jira.change(jira.issue('SHOP-2'), 'omar', { summary: 'Ours and theirs' });
    return isWrite ? { when: 'before', reply: { status: 504 } } : undefined;
  };
  const { id } = await write(EDIT, { ...issue, fields: { summary: 'Ours' } });
  expect((await evidence(id)).suggested).toBe('not_applied');
});

test("a checklist's ticks are read, shown and guarded", async () => {
  const { jira, call, queue, approve, write, fieldsOf } = start();
  addPluginFields(jira);
  fieldsOf('SHOP-2')[CHECKLIST] = ['[ ] Test', '[ ] Docs'];
  const { Checklist: read } = await call('jira_query_issue', issue);
  const Checklist = read.map((item, index) => ({ ...JSON.parse(item), checked: index === 0 }));
  const { changes } = await queue(EDIT, { ...issue, fields: { Checklist } });
  expect([changes[0].before[0], changes[0].after[0]]).toEqual([
    expect.stringContaining('"Test","checked":false'),
    expect.stringContaining('"Test","checked":true'),
  ]);
  fieldsOf('SHOP-2')[CHECKLIST] = ['[ ] Test', '[x] Docs'];
  expect([statesOf(await approve()), fieldsOf('SHOP-2')[CHECKLIST]]).toEqual([['held'], ['[ ] Test', '[x] Docs']]);

  jira.rewrites.push(() => ['[ ] Test', '[ ] Docs']);
  expect((await write(EDIT, { issue_key: 'SHOP-3', fields: { Checklist } })).state).toBe('failed');
});

test('a renamed person is no drift, and an asset that is there already is no failure', async () => {
  const { jira, call, approve, fieldsOf } = start();
  addPluginFields(jira);
  fieldsOf('SHOP-2')[ASSETS] = ['CI-2'];
  await call(EDIT, { ...issue, fields: { assignee: 'omar', Assets: [{ key: 'CI-2' }] } });
  jira.user('dana').displayName = 'Dana Renamed';
  jira.user('omar').displayName = 'Omar Renamed';
  expect(statesOf(await approve())).toEqual(['success']);
});

test("a colleague's reassignment while a transition's second check is kept waiting holds it", async () => {
  const { site, call, approve, fieldsOf } = start({ gateway: { retryCount: 1, clock: undefined } });
  await call(MOVE_ON, { ...resolve, fields: { resolution: 'Fixed', assignee: 'lin' } });
  site.faultFor = async ({ url }) => {
    if (!url.pathname.endsWith('/transitions')) return undefined;
    site.faultFor = () => undefined;
    await sleep(100);
    fieldsOf('SHOP-2').assignee = 'omar';
    return { when: 'before', reply: { status: 429, headers: { 'retry-after': '1' } } };
  };
  expect([statesOf(await approve()), fieldsOf('SHOP-2').assignee]).toEqual([['held'], 'omar']);
});

test('a transition whose 35,000-character comment is refused is partly applied', async () => {
  const { write, logOf, fieldsOf } = start();
  const done = await write(MOVE_ON, { ...issue, transition_name: 'In Progress', comment: 'x'.repeat(35_000) });
  expect([words(done.notes), fieldsOf('SHOP-2').status]).toEqual([
    expect.stringContaining('35000 characters'),
    'In Progress',
  ]);
  expect((await logOf(done)).detail).toMatch(/Partly applied.*In Progress.*too long.*Do not repeat/);
});

test('a link whose other end has gone names it by its key', async () => {
  const { site, call, approve, jira } = start();
  await call('jira_issuelink_add_append', { ...issue, link_type: 'blocks', target_issue_key: 'SHOP-3' });
  const { id } = jira.issue('SHOP-3');
  site.faultFor = ({ url }) => (url.pathname.endsWith(id) ? { when: 'before', reply: { status: 404 } } : undefined);
  const [{ reason, summary, changes }] = await approve();
  expect(words(reason)).toContain('SHOP-3');
  expect(words([reason, summary]) + JSON.stringify(changes)).not.toContain(id);
});
