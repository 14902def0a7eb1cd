import { expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { useJira } from './support.ts';

const start = useJira();

const CHINESE = {
  customfield_10101: '冲刺',
  customfield_10102: '史诗链接',
  customfield_10103: '史诗名称',
  customfield_10200: '故事点',
  timeoriginalestimate: '初始预估',
  timeestimate: '剩余的估算',
  fixVersions: '修复的版本',
  duedate: '到期日',
};
const ENGLISH = ['Sprint', 'Epic Link', 'Story Points', 'Original Estimate', 'Remaining Estimate', 'Fix Version/s'];
const inChinese = ['冲刺', '史诗链接', '故事点', '初始预估', '剩余的估算', '修复的版本'];

test.each([
  ['Chinese', ENGLISH],
  ['Chinese', inChinese],
  ['English', inChinese],
])('on a Jira in %s, %j are written and read', async (language, names) => {
  const { call, write, jira } = start();
  if (language === 'Chinese') for (const [id, name] of Object.entries(CHINESE)) jira.field(id).name = name;
  const values = ['Shop Sprint 12', 'SHOP-4', 5, '3h', '2h', '2.4'];
  const fields = Object.fromEntries(names.map((name, index) => [name, values[index]]));
  expect((await write('jira_field_update_append', { issue_key: 'SHOP-3', fields })).state).toBe('success');
  const { rows } = await call('jira_jql_search', { jql: 'key = SHOP-3', fields: names });
  expect(rows[0].flat()).toEqual(['SHOP-3', ...values]);
  expect(recordsOf(await call('jira_query_meta', { kind: 'fields', query: names[1] }))).toMatchObject([
    { id: 'customfield_10102' },
  ]);
});

test("a site's own field keeps its name", async () => {
  const { write, jira, fieldsOf } = start();
  jira.field('customfield_10206').name = '剩余时间';
  jira.field('customfield_10207').name = '模块';
  await write('jira_field_update_append', { issue_key: 'SHOP-3', fields: { 剩余时间: '2h', 模块: 'Cart' } });
  expect(fieldsOf('SHOP-3')).toMatchObject({
    customfield_10206: '2h',
    customfield_10207: 'Cart',
    components: ['Search'],
  });
});

test('a key with a hyphen in its project is read and written as a search lists it', async () => {
  const { call, write, jira, baseUrl } = start({ projects: ['B7-214'] });
  jira.projects.push({ id: '10009', key: 'B7-214', name: 'Block 7', components: [], versions: [], lastNumber: 0 });
  jira.addIssue('B7-214', { summary: 'Pour the floor' });
  const [[key]] = (await call('jira_jql_search', { jql: 'order by key' })).rows;
  for (const issue_key of [key, 'b7-214 1', `${baseUrl}/browse/${key}`])
    expect(await call('jira_query_issue', { issue_key })).toMatchObject({ key: 'B7-214-1', summary: 'Pour the floor' });
  for (const project_key of ['b7-214', `${baseUrl}/projects/B7-214/summary`, `${baseUrl}/browse/${key}`])
    expect((await call('jira_query_meta', { kind: 'boards', project_key })).rows).toHaveLength(1);
  expect((await write('jira_comment_add_append', { issue_key: key, body: 'Done' })).state).toBe('success');
});

test("a person is found by Jira's key for them, under the same checks as by login", async () => {
  const { write, refusal, fieldsOf } = start();
  const assigning = (assignee) => ['jira_field_update_append', { issue_key: 'SHOP-3', fields: { assignee } }];
  await write(...assigning('JIRAUSER10002'));
  expect(fieldsOf('SHOP-3').assignee).toBe('omar');
  await write(...assigning({ key: 'JIRAUSER10001' }));
  expect(fieldsOf('SHOP-3').assignee).toBe('lin');
  expect(await refusal(...assigning('JIRAUSER10005'))).toMatch(/cannot be assigned/);
  expect(await refusal(...assigning('JIRAUSER10006'))).toMatch(/no longer active/);
  expect(await refusal(...assigning('JIRAUSER99999'))).toMatch(/no user "JIRAUSER99999"/);
});
