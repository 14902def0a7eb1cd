import { expect, test } from 'vitest';
import { startWithJira, statesOf } from '../support/jira-gateway.ts';

async function withIssues(count) {
  const desk = await startWithJira();
  desk.jira.addIssues(count);
  const each = desk.jira.issues.slice(-count).map(({ key }) => key);
  const plan = (tool, args) =>
    desk.gate.call('jira_plan_append', { title: 'Many', steps: [{ tool, arguments: args, each }] });
  return { ...desk, each, plan };
}

const overlap = (a, b) => a.startedAt < b.endedAt && b.startedAt < a.endedAt;

test('one change on 40 issues is planned in at most 10 requests, and as it would be one by one', async () => {
  const { gate, site, jira, each, plan, edit } = await withIssues(40);
  jira.issue(each[3]).formerKeys = ['OPS-77'];
  each[3] = 'OPS-77';
  await plan('jira_field_update_append', { fields: { priority: 'Low' }, add: { labels: ['triaged'] } });
  expect(site.visits.length).toBeLessThanOrEqual(10);
  const { queue } = await gate.review.state();
  await gate.cancel([queue[5].id]);
  const alone = await gate.review.operation(
    await edit(each[5], { fields: { priority: 'Low' }, add: { labels: ['triaged'] } }),
  );
  expect([alone.changes, alone.target, alone.risk]).toEqual([queue[5].changes, queue[5].target, queue[5].risk]);
  expect(new Set(statesOf(await gate.approve()))).toEqual(new Set(['success']));
});

test('a batch still refuses the one issue that cannot take the change', async () => {
  const { jira, each, plan } = await withIssues(20);
  jira.issue(each[7]).fields.status = 'Closed';
  await expect(plan('jira_field_update_append', { fields: { priority: 'Low' } })).rejects.toThrow(
    `Step 1 (${each[7]})`,
  );
});

test('reads for other issues overlap a write, but writes never overlap, and no guard is read early', async () => {
  const { gate, site, jira, each, plan } = await withIssues(6);
  await plan('jira_comment_add_append', { body: 'Checked.' });
  site.latencyMs = 30;
  await gate.approve();
  expect(site.visits.some((read) => !read.isWrite && site.writes.some((write) => overlap(read, write)))).toBe(true);

  await plan('jira_field_update_append', { fields: { priority: 'Low' } });
  site.visits.length = 0;
  await gate.approve();
  const idOf = ({ url }) => url.pathname.split('/')[5];
  expect(site.writes.map(idOf)).toEqual(each.map((key) => jira.issue(key).id));
  for (const [index, write] of site.writes.slice(1).entries()) {
    const guardRead = site.visits.findLast((visit) => idOf(visit) === idOf(write) && visit.startedAt < write.startedAt);
    expect(guardRead.startedAt).toBeGreaterThan(site.writes[index].endedAt);
  }
});

test('an overview sends only what changed, abridges long texts, and agrees with the state', async () => {
  const { gate, comment } = await startWithJira();
  const [long, short] = [await comment('SHOP-2', '长'.repeat(5000)), await comment('SHOP-3', 'short')];
  const first = await gate.review.overview();
  const { queue } = await gate.review.state();
  expect(first.queue).toEqual(queue.map(({ id, group }) => ({ id, group })));
  expect({ ...first.cards.find(({ id }) => id === short), group: short }).toEqual(queue[1]);
  expect(first.cards.find(({ id }) => id === long)).toMatchObject({
    abridged: true,
    changes: [{ after: `${'长'.repeat(200)}…` }],
  });
  expect((await gate.review.overview({ since: first.cursor })).cards).toEqual([]);

  await gate.edit(short, { body: 'shorter' });
  const added = await comment('SHOP-8', 'new');
  await gate.cancel([long]);
  const next = await gate.review.overview({ since: first.cursor });
  expect([next.queue.map(({ id }) => id), next.cards.map(({ id }) => id).sort()]).toEqual([
    [short, added],
    [short, added],
  ]);
});
