import { expect, test } from 'vitest';
import { afterEachWrite, statesOf, useJira, words } from './support.ts';

const start = useJira();
const MOVE_ON = 'jira_issue_transition_append';
const on = (issue_key, transition_name, more = {}) => ({ issue_key, transition_name, ...more });
const resolution = { fields: { resolution: 'duplicate' } };
const bodiesOn = (jira, key) => jira.issue(key).comments.map(({ body }) => body);

test.each(['start progress', 11, 'In Progress'])(
  '%j names the transition, and its post-function is reported',
  async (name) => {
    const { write, logOf } = start();
    const done = await write(MOVE_ON, on('SHOP-3', name));
    expect(done).toMatchObject({
      state: 'success',
      risk: 'medium',
      changes: [{ before: 'Open', after: 'In Progress' }],
    });
    expect((await logOf(done)).detail).toContain('Assignee also changed, to "Dana Sample (dana)"');
  },
);

test.each([
  [on('SHOP-2', 'Close'), /is Open.*Start Progress \(id 11, to In Progress\)/],
  [on('SHOP-2', 'Resolved'), /requires Resolution \(Fixed, Won't Fix/],
  [on('SHOP-2', 'Resolved', { fields: { resolution: 'Fixed', priority: 'Low' } }), /Priority.*not on the screen/],
])('%j is refused', async (args, message) => {
  expect(await start().refusal(MOVE_ON, args)).toMatch(message);
});

test.each([
  [on('SHOP-2', 'Resolved', resolution), /Resolves or closes/],
  [on('SHOP-7', 'Reopen Issue'), /Reopens/],
])('%j is high risk, with its reason', async (args, reason) => {
  const { state, risk, riskReasons } = await start().write(MOVE_ON, args);
  expect([state, risk, words(riskReasons)]).toEqual(['success', 'high', expect.stringMatching(reason)]);
});

test.each([
  ['keeps', on('SHOP-2', 'Resolved', resolution), 1],
  ['drops', on('SHOP-2', 'Start Progress'), 2],
])('a comment arrives once when the transition %s it, even after one with the same text', async (_, args, writes) => {
  const { jira, site, write } = start();
  jira.addComment('SHOP-2', 'dana', 'Done.');
  expect((await write(MOVE_ON, { ...args, comment: 'Done.' })).state).toBe('success');
  expect([bodiesOn(jira, 'SHOP-2'), site.writes.length]).toEqual([['Done.', 'Done.'], writes]);
});

test.each([
  ['keeps', 'resume', on('SHOP-2', 'Resolved', resolution)],
  ['keeps', 'requeue', on('SHOP-2', 'Resolved', resolution)],
  ['drops', 'resume', on('SHOP-2', 'Start Progress')],
  ['drops', 'requeue', on('SHOP-2', 'Start Progress')],
])('a comment that Jira %s arrives once after a lost reply and a %s', async (_, action, args) => {
  const { jira, site, write, verdict, resolveHeld, approve, review } = start();
  site.failNextWrite({ when: 'after', reply: { status: 504 } });
  const { id } = await write(MOVE_ON, { ...args, comment: 'Once.' });
  for (let n = 0; n < 45; n++) jira.addComment('SHOP-2', 'lin', 'Chatter');
  await verdict(id, 'applied');
  await resolveHeld(action, id);
  if (action === 'requeue') await approve();
  expect((await review.operation(id)).state).toBe('success');
  expect(bodiesOn(jira, 'SHOP-2').filter((body) => body === 'Once.')).toHaveLength(1);
  expect(jira.issue('SHOP-2').history).toHaveLength(1);
});

test('a comment that Jira stored without its emoji is not posted again', async () => {
  const { jira, write, logOf } = start();
  afterEachWrite(jira, () => (jira.issue('SHOP-2').comments[0].body = 'Shipped ?'));
  const done = await write(MOVE_ON, on('SHOP-2', 'Resolved', { ...resolution, comment: 'Shipped 🎉' }));
  expect(bodiesOn(jira, 'SHOP-2')).toEqual(['Shipped ?']);
  expect((await logOf(done)).detail).toContain('in a form of its own: "Shipped ?"');
});

test('a workflow that requires a comment asks for one, and gets it inline', async () => {
  const { jira, refusal, write } = start();
  Object.assign(jira.workflow[0], { screen: ['comment'], required: ['comment'] });
  expect(await refusal(MOVE_ON, on('SHOP-2', 'Start Progress'))).toMatch(/requires a comment/);
  expect((await write(MOVE_ON, on('SHOP-2', 'Start Progress', { comment: 'Why.' }))).state).toBe('success');
  expect(bodiesOn(jira, 'SHOP-2')).toEqual(['Why.']);
});

test('stacked transitions, and edits between them, work in one review', async () => {
  const { queue, approve, fieldsOf } = start();
  const cards = [
    await queue(MOVE_ON, on('SHOP-3', 'Start Progress')),
    await queue('jira_field_update_append', { issue_key: 'SHOP-3', fields: { assignee: 'lin' } }),
    await queue(MOVE_ON, on('SHOP-3', 'In Review')),
    await queue(MOVE_ON, on('SHOP-3', 'Resolve Issue', { fields: { resolution: 'duplicate', fixVersions: '2.4' } })),
    await queue(MOVE_ON, on('SHOP-3', 'Close Issue')),
  ];
  expect(cards.map(({ risk }) => risk)).toEqual(['medium', 'medium', 'medium', 'high', 'high']);
  expect(cards[2].changes).toMatchObject([{ before: 'In Progress', after: 'In Review' }]);
  expect(words(cards[2].notes)).toMatch(/checked when it runs/);
  expect(statesOf(await approve())).toEqual(Array(5).fill('success'));
  expect(fieldsOf('SHOP-3')).toMatchObject({
    status: 'Closed',
    resolution: 'Duplicate',
    assignee: 'lin',
    fixVersions: ['2.4'],
  });
});

test('a closed issue can be reopened and edited in one review', async () => {
  const { call, approve, fieldsOf } = start();
  await call(MOVE_ON, on('SHOP-7', 'Reopen Issue'));
  await call('jira_field_update_append', {
    issue_key: 'SHOP-7',
    fields: { priority: 'low', Severity: 'Minor' },
    add: { labels: 'again' },
  });
  expect(statesOf(await approve())).toEqual(['success', 'success']);
  expect(fieldsOf('SHOP-7')).toMatchObject({ priority: 'Low', customfield_10201: 'Minor', labels: ['again'] });
});

test.each([
  ['Nowhere', /not available.*Request Review/],
  ['Resolve Issue', /requires Resolution/],
])('a stacked %j that cannot work fails unsent', async (name, reason) => {
  const { call, approve, site } = start();
  await call(MOVE_ON, on('SHOP-3', 'Start Progress'));
  await call(MOVE_ON, on('SHOP-3', name));
  const [, second] = await approve();
  expect([second.state, words(second.reason), site.writes.length]).toEqual([
    'failed',
    expect.stringMatching(reason),
    1,
  ]);
});

test("a colleague's status change holds it, and a rewired workflow stops it", async () => {
  const { jira, site, call, approve, fieldsOf } = start();
  await call(MOVE_ON, on('SHOP-2', 'Resolved', resolution));
  await call(MOVE_ON, on('SHOP-3', 'Start Progress'));
  fieldsOf('SHOP-2').status = 'In Progress';
  jira.workflow[0].to = 'Closed';
  expect([statesOf(await approve()), site.writes]).toEqual([['held', 'failed'], []]);
});

test('an automation that moves the issue on does not hide that ours took', async () => {
  const { jira, write, logOf } = start();
  afterEachWrite(jira, () => jira.change(jira.issue('SHOP-2'), 'omar', { status: 'In Review' }));
  const { state, detail } = await logOf(await write(MOVE_ON, on('SHOP-2', 'Start Progress')));
  expect([state, detail]).toEqual(['success', expect.stringContaining('Status also changed, to "In Review"')]);
});

test('a name that each status reuses means the next step each time', async () => {
  const { jira, call, approve, fieldsOf } = start();
  for (const transition of jira.workflow.slice(0, 2)) transition.name = 'Next';
  await call(MOVE_ON, on('SHOP-3', 'Next'));
  await call(MOVE_ON, on('SHOP-3', 'Next', { comment: 'And on.' }));
  expect([statesOf(await approve()), fieldsOf('SHOP-3').status]).toEqual([['success', 'success'], 'In Review']);
});
