import { describe, expect, test } from 'vitest';
import { systemClock } from '../../lib/model/clock.ts';
import { replaceIn } from '../../lib/trackers/zentao/write/replace-text.ts';
import { fileHolding, useZentao } from './support.ts';

const start = useZentao();
const fieldsOf = ({ history, ...fields }) => structuredClone(fields);
const editing = (fields, bugId = 101) => ['editBug', { bugId, fields }];

describe.each(['22.4', '21.7.5', '18.10'])('on %s', (version) => {
  test("an edit keeps a colleague's change to another field, and is held by one to its own", async () => {
    const { call, approve, zentao } = start(version);
    const bug = Object.assign(zentao.bugs.get(101), { title: 'a &lt; b', testtask: 61 });
    await call(...editing({ severity: 4 }));
    Object.assign(bug, { os: 'linux', mailto: ['luhang'], keywords: 'a&b', plan: 7 });
    const before = fieldsOf(bug);
    expect(await approve()).toMatchObject([{ state: 'success' }]);
    expect(fieldsOf(bug)).toMatchObject({ ...before, severity: 4 });

    await call(...editing({ severity: 3 }));
    bug.severity = 2;
    expect(await approve()).toMatchObject([{ state: 'held', drift: [{ field: 'severity' }] }]);
  });

  test('undo brings back the very bytes of the steps, image included', async () => {
    const { call, approve, zentao } = start(version);
    const bug = zentao.bugs.get(101);
    bug.steps += '<p>See https://shop.test/a?b=1&amp;c=2</p>';
    const { steps } = bug;
    expect((await call(...editing({ steps: 'anew' }))).notes.join()).toMatch(/no longer show: 1/);
    const [{ id }] = await approve();
    expect(bug.steps).toBe('anew');
    await call('undoOperations', { operation_ids: [id] });
    expect(await approve()).toMatchObject([{ state: 'success' }]);
    expect(bug.steps).toBe(steps);
  });

  test('a file whose reply is lost is found, and sent once', async () => {
    const { call, approve, evidence, zentao, site } = start(version);
    await call('editBug', { bugId: 102, files: [fileHolding(Buffer.from('x'), 'a.log')] });
    site.failNextWrite({ when: 'after', reply: { status: 502 } });
    const [{ id }] = await approve();
    expect(await evidence(id)).toMatchObject({ suggested: 'applied' });
    expect(zentao.bugs.get(102).files).toHaveLength(1);
  });

  test('what would lose something or do nothing is refused first', async () => {
    const { refusal, zentao } = start(version);
    zentao.bugs.get(106).assignedTo = '';
    expect(await refusal(...editing({ pri: 1 }, 106))).toMatch(/Assign it first/);
    expect(await refusal(...editing({ pri: 1 }))).toMatch(/change nothing/);
    expect(await refusal(...editing({ story: 32 }))).toMatch(/Product 1 does not have story #32/);
    expect(await refusal(...editing({ deadline: '2027-02-30' }))).toMatch(/not a real day/);
    expect(await refusal('editBug', { bugId: 101, fields: { os: 'ios' }, clear: ['os'] })).toMatch(/more than one way/);
    expect(await refusal('editBug', { bugId: 101, files: [fileHolding(Buffer.alloc(0))] })).toMatch(/empty/);
  });
});

test.each([
  ['an edit', () => editing({ severity: 4 })],
  ['a file', () => ['editBug', { bugId: 102, files: [fileHolding()] }]],
])('the form of %s does not send back what was read long ago', async (_, write) => {
  let asleepMs = 0;
  const clock = { ...systemClock, now: () => Date.now() + asleepMs };
  const { call, approve, zentao, site } = start('18.10', {}, { clock });
  const [tool, args] = write();
  const bug = Object.assign(zentao.bugs.get(args.bugId), { history: [] });
  await call(tool, args);
  const handle = site.handle.bind(site);
  let reads = 0;
  // The laptop sleeps once the bug and its form are read, while a colleague makes the bug's first edit.
  site.handle = async (visit) => {
    const response = await handle(visit);
    if (/bugs\/\d|bug-edit/.test(visit.url.pathname) && ++reads === 2) [asleepMs, bug.os] = [60_000, 'linux'];
    return response;
  };
  expect(await approve()).toMatchObject([{ state: 'success' }]);
  expect(bug.os).toBe('linux');
});

test('a credential that stands in a bug is neither sent back, masked nor stored', async () => {
  const { call, approve, zentao, site } = start('21.7.5');
  await call(...editing({ pri: 2 }));
  const { token } = site.visits.findLast(({ headers }) => headers.token).headers;
  zentao.bugs.get(101).steps = `<p>Token: ${token}</p>`;
  const [ended] = await approve();
  expect(ended.state).toBe('failed');
  expect(JSON.stringify(ended)).toContain('queue.resendsCredential');
  expect(JSON.stringify(ended)).not.toContain(token);
  expect(site.writes).toEqual([]);
});

test('an empty `find` is refused, and a whole text behind a pending edit is pointed to `replace`', async () => {
  const { call, refusal } = start();
  expect(await refusal('editBug', { bugId: 101, replace: { steps: [{ find: '', with: 'x' }] } })).toMatch(/find/);
  await call(...editing({ steps: 'one' }));
  expect(await refusal(...editing({ steps: 'two' }))).toMatch(/^(?!.*append).*`replace`/);
});

test('21.7.5 does not send steps again through a filter that would alter them', async () => {
  const { refusal, zentao } = start('21.7.5');
  zentao.bugs.get(101).steps = '<p>&lt;script&gt;alert(1)</p>';
  expect(await refusal(...editing({ pri: 2 }))).toMatch(/filter against scripts/);
});

test.each([
  ['<p>a &amp; b<br />\nc</p><p>d</p>', '& b\nc', '<x>', '<p>a &lt;x&gt;</p><p>d</p>'],
  ['<p class="old">old&nbsp;one</p>', 'old one', '$& new ', '<p class="old">$&amp; new </p>'],
  ['<p>😀 a b</p>', ' a', undefined, '<p>😀 b</p>'],
])('in %j, replacing %j touches nothing else', async (html, find, text, result) => {
  expect(await replaceIn(html, [{ find, with: text }])).toBe(result);
});

test.each([
  ['<p>aaa</p>', 'aa', /2 times/],
  ['<p>a <b>b</b></p>', 'a b', /0 times/],
])('in %j, %j is not one place', async (html, find, why) => {
  await expect(replaceIn(html, [{ find, with: 'x' }])).rejects.toThrow(why);
});
