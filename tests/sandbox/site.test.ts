import { expect, test } from 'vitest';
import { JiraStandIn, jiraAccount, Site, ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/index.ts';

function jiraSite() {
  const site = new Site(new JiraStandIn());
  const headers = { authorization: `Bearer ${jiraAccount.token}`, 'content-type': 'application/json' };
  const send = (method, path, body?) =>
    site.fetch(new Request(`https://jira.test/rest/api/2/${path}`, { method, headers, body: JSON.stringify(body) }));
  const titleOf = async (key) => (await (await send('GET', `issue/${key}`)).json()).fields.summary;
  const rename = (summary) => send('PUT', 'issue/SHOP-2', { fields: { summary } });
  return { site, send, titleOf, rename };
}

test('lagging reads show each write in turn', async () => {
  const { site, titleOf, rename } = jiraSite();
  const original = await titleOf('SHOP-2');
  site.readLag = { reads: 2 };
  await rename('First');
  expect(await titleOf('SHOP-2')).toBe(original);
  await rename('Second');
  const id = site.tracker.issue('SHOP-2').id;
  expect([await titleOf(id), await titleOf(id), await titleOf(id)]).toEqual([original, 'First', 'Second']);
});

test('a new issue is missing until the reads catch up', async () => {
  const { site, send } = jiraSite();
  site.lagReads();
  const { id } = site.tracker.addIssue('SHOP', { summary: 'New' });
  expect((await send('GET', `issue/${id}`)).status).toBe(404);
  site.catchUp();
  expect((await send('GET', `issue/${id}`)).status).toBe(200);
});

test("ZenTao's items lag, and its sessions do not", async () => {
  const site = new Site(new ZentaoStandIn());
  const { title } = site.tracker.bugs.get(101);
  site.lagReads();
  site.tracker.bugs.get(101).title = 'Changed';
  const ask = async (path, init) => (await site.fetch(new Request(`https://zt.test/api.php/v1/${path}`, init))).json();
  const { token } = await ask('tokens', { method: 'POST', body: JSON.stringify(zentaoAccount) });
  expect(await ask('bugs/101', { headers: { token } })).toMatchObject({ title });
});

test('a write lands after a gateway has answered for it', async () => {
  const { site, titleOf, rename } = jiraSite();
  let land = () => {};
  const reply = { status: 429, headers: { 'retry-after': '1' }, body: { message: 'Slow down' } };
  site.failNextWrite({ when: 'before', reply, landsAfter: new Promise((resolve) => (land = resolve)) });
  const response = await rename('Late');
  expect([response.status, response.headers.get('retry-after'), await response.json()]).toEqual([429, '1', reply.body]);
  expect(await titleOf('SHOP-2')).not.toBe('Late');
  land();
  await site.lateWritesLanded();
  expect(await titleOf('SHOP-2')).toBe('Late');
});
