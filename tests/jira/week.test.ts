// A team lead's jobs, from an MCP client to what Jira holds.
import { expect, test } from 'vitest';
import { once } from '../../lib/model/once.ts';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { SPRINT } from '../../lib/sandbox/jira/scheme.ts';
import { recordsOf } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';
import { onLoopback } from '../support/sites.ts';

const project_key = 'SHOP';
const step = (tool, args, more = {}) => ({ tool, arguments: args, ...more });

async function start() {
  const jira = new JiraStandIn();
  const { origin } = await onLoopback(jira);
  const server = await startServer({ JIRA_URL: origin, JIRA_PERSONAL_TOKEN: jiraAccount.token, JIRA_PROJECTS: 'SHOP' });
  const openReview = once(server.openReview);
  async function carryOut(tool, args) {
    await server.call(tool, args);
    await (await openReview()).approve();
    const log = recordsOf(await server.call('jira_get_execution_log'));
    expect(log.filter(({ state }) => state !== 'success')).toEqual([]);
  }
  return {
    jira,
    call: server.call,
    carryOut,
    plan: (...steps) => carryOut('jira_plan_append', { title: 'Job', steps }),
  };
}

test('fixing one’s own comment', async () => {
  const { call, carryOut } = await start();
  const newest = async () => recordsOf(await call('jira_query_comments', { issue_key: 'SHOP-1' }))[0];
  const replace = [{ find: 'second request', with: 'retry' }];
  await carryOut('jira_comment_worklog_edit_append', { issue_key: 'SHOP-1', comment_id: (await newest()).id, replace });
  expect((await newest()).body).toBe('The retry passes the check before the first one commits.');
});

test('a release', async () => {
  const { jira, plan } = await start();
  const notes = { project_key, issue_type: 'Task', summary: 'Release notes', extra_fields: { fixVersions: '@v' } };
  await plan(
    step(
      'jira_version_append',
      { project_key, action: 'create', version: '3.0', description: 'Hot fix' },
      { name: 'v' },
    ),
    step('jira_field_update_append', { add: { fixVersions: ['@v'] } }, { each: ['SHOP-6', 'SHOP-3'] }),
    step('jira_field_update_append', { issue_key: 'SHOP-1', fields: { fixVersions: ['2.5', '@v'] } }),
    step('jira_issue_create_append', notes, { name: 'notes' }),
    step('jira_weblink_add_append', { issue_key: '@notes', url: 'https://git.example.com/shop/tags/3.0' }),
    step('jira_field_update_append', { issue_key: '@notes', add: { watchers: ['omar'] } }),
    step('jira_version_append', { project_key, action: 'release', version: '@v', release_date: '2027-02-01' }),
  );
  expect(jira.project('SHOP').versionDetails['3.0']).toEqual({
    description: 'Hot fix',
    released: true,
    releaseDate: '2027-02-01',
  });
  expect(['SHOP-6', 'SHOP-3', 'SHOP-1', 'SHOP-9'].map((key) => jira.issue(key).fields.fixVersions)).toEqual([
    ['2.3', '3.0'],
    ['3.0'],
    ['2.5', '3.0'],
    ['3.0'],
  ]);
  expect(jira.issue('SHOP-9')).toMatchObject({
    watchers: ['omar'],
    webLinks: [{ url: expect.stringContaining('3.0') }],
  });
});

test('a sprint’s life', async () => {
  const { jira, plan, carryOut } = await start();
  const sprint = (args, more) => step('jira_sprint_append', { project_key, ...args }, more);
  const sprintsOf = (key) => jira.issue(key).fields[SPRINT];
  // Here the field is on no Task's screen, so it goes by its own endpoint.
  const task = jira.types.find(({ name }) => name === 'Task');
  task.editScreen = task.editScreen.filter((field) => field !== SPRINT);

  await plan(
    sprint({ action: 'create', sprint: 'Sprint 14', goal: 'Search' }, { name: 'next' }),
    sprint({ action: 'close', sprint: 'Shop Sprint 12', move_to: '@next' }),
    step('jira_field_update_append', { fields: { Sprint: '@next' } }, { each: ['SHOP-3', 'SHOP-8'] }),
    step('jira_issue_create_append', {
      project_key,
      issue_type: 'Bug',
      summary: 'Slow',
      extra_fields: { Sprint: '@next' },
    }),
    step('jira_issue_rank_append', { issue_key: 'SHOP-8', before: 'SHOP-1' }),
    sprint({ action: 'start', sprint: '@next', end_date: '2099-01-15T18:00' }),
  );
  expect(jira.sprints.map(({ state }) => state)).toEqual(['closed', 'closed', 'future', 'active']);
  expect(jira.sprint(4)).toMatchObject({ name: 'Sprint 14', goal: 'Search', endDate: '2099-01-15T18:00:00.000+08:00' });
  for (const key of ['SHOP-1', 'SHOP-3', 'SHOP-8', 'SHOP-9']) expect(sprintsOf(key).at(-1)).toBe('4');

  await carryOut('jira_sprint_append', { project_key, action: 'close', sprint: 'Sprint 14' });
  expect(jira.sprint(4).state).toBe('closed');
});
