import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { hasRecordings, recording, replaying } from './recordings.ts';
import { useJira } from './support.ts';

const start = useJira();
const issue = { issue_key: 'SHOP-1' };

test('an issue lists its web links and watchers, or only how many watch where Jira hides who', async () => {
  const { call, jira } = start();
  jira.issue('SHOP-1').webLinks.push({ id: 1, url: 'https://git.test/pull/7', title: 'Count a coupon once' });
  jira.issue('SHOP-1').watchers.push('lin', 'omar');
  expect(await call('jira_query_issue', issue)).toMatchObject({
    weblinks: { rows: [['https://git.test/pull/7', 'Count a coupon once']] },
    watchers: { total: 2, rows: [['lin'], ['omar']] },
  });
  expect((await call('jira_query_issue', { ...issue, fields: ['watchers'] })).watchers.rows).toEqual([
    ['林示例 (lin)'],
    ['Omar Example (omar)'],
  ]);
  jira.user('dana').lacks.push('VIEW_VOTERS_AND_WATCHERS');
  expect((await call('jira_query_issue', { ...issue, fields: ['Watchers'] })).watchers).toMatchObject({
    total: 2,
    rows: [],
  });
  expect(await call('jira_query_issue', { issue_key: 'SHOP-2' })).not.toHaveProperty('weblinks');
  expect((await call('jira_query_issue', { issue_key: 'SHOP-2', fields: ['web links'] })).weblinks.total).toBe(0);
});

test.each([403, 500])('a list that answers %d is named, and the issue is still read', async (status) => {
  const { call, refusal, site } = start();
  site.faultFor = ({ url }) =>
    url.pathname.endsWith('/remotelink') ? { when: 'before', reply: { status } } : undefined;
  expect(await call('jira_query_issue', issue)).toMatchObject({ status: 'In Progress', unavailable: ['weblinks'] });
  expect(await refusal('jira_query_issue', { ...issue, fields: ['weblinks'] })).toBeTruthy();
});

test('an epic lists its issues to the end, and of those outside JIRA_PROJECTS only the key', async () => {
  const { call, refusal, jira } = start({ projects: ['SHOP'] });
  const children = [...['SHOP-1', 'SHOP-2', 'HR-1'].map((key) => jira.issue(key)), ...jira.addIssues(150)];
  for (const { fields } of children) fields.customfield_10102 = 'SHOP-4';
  const { epic_issues: first } = await call('jira_query_issue', { issue_key: 'SHOP-4' });
  expect(recordsOf(first).slice(1, 3)).toMatchObject([
    { key: 'SHOP-2', status: 'Open', assignee: 'Dana Sample' },
    { key: 'HR-1', status: '', summary: '(outside JIRA_PROJECTS)' },
  ]);
  const keys = [];
  for (let page = first; ; ) {
    keys.push(...page.rows.map(([key]) => key));
    if (!page.more) break;
    page = (await call('jira_query_issue', { issue_key: 'SHOP-4', fields: ['epic_issues'], offset: keys.length }))
      .epic_issues;
  }
  expect(keys).toEqual(children.map(({ key }) => key));
  expect(await refusal('jira_query_issue', { issue_key: 'HR-1', fields: ['watchers'] })).toMatch(/JIRA_PROJECTS/);
});

test('a person is named in full once, so that two of one name stay apart', async () => {
  const { call, jira } = start();
  for (const login of ['alex1', 'alex2', 'alex1', 'dana']) jira.addComment('SHOP-2', login, 'Agreed');
  const { assignee, comment } = await call('jira_query_issue', { issue_key: 'SHOP-2' });
  expect([assignee, ...recordsOf(comment).map(({ author }) => author)]).toEqual([
    ...['Dana Sample (dana)', 'dana'],
    ...['Alex Twin (alex1)', 'Alex Twin (alex2)', 'alex1'],
  ]);
});

test('sprints, versions, components and boards are listed as they are now, what is current first', async () => {
  const { call, jira } = start();
  const list = async (kind) => recordsOf(await call('jira_query_meta', { kind, project_key: 'SHOP' }));
  Object.assign(jira.sprint(1), { startDate: '2026-03-02T09:00:00.000+08:00' });
  expect(await list('sprints')).toMatchObject([
    { state: 'active', goal: 'Coupons count once' },
    { state: 'future', start: '' },
    { state: 'closed', start: '2026-03-02T09:00+08:00', completed: expect.stringMatching(/T\d\d:\d\dZ$/) },
  ]);
  jira.sprint(3).state = 'active';
  expect((await list('sprints'))[1].state).toBe('active');
  expect((await list('versions')).map(({ name, state }) => `${name} ${state}`)).toEqual([
    '2.4 unreleased',
    '2.5 unreleased',
    '2.3 released',
  ]);
  expect((await list('components')).map(({ name }) => name)).toEqual(['Cart', 'Payments', 'Search']);
  expect(await list('boards')).toEqual([{ id: 10_000, name: 'SHOP board', type: 'scrum' }]);
});

test.each(['versions', 'components', 'boards', 'sprints'])('%s stay inside JIRA_PROJECTS', async (kind) => {
  const { refusal } = start({ projects: ['OPS'] });
  expect(await refusal('jira_query_meta', { kind, project_key: 'SHOP' })).toMatch(/JIRA_PROJECTS/);
});

describe.skipIf(!hasRecordings)('on real replies', () => {
  test.each([
    ['versions', { id: '10000', name: '1.0', state: 'unreleased', description: 'First release' }],
    ['components', { id: '10000', name: 'api', description: 'REST surface' }],
    ['boards', { id: 1, name: 'ENG board', type: 'scrum' }],
    ['sprints', { id: 1, name: 'ENG Sprint 1', state: 'future', board: 1 }],
  ])('%s', async (kind, row) => {
    const { call } = start({ standIn: replaying(['project', 'agile']) });
    expect(recordsOf(await call('jira_query_meta', { kind, project_key: 'ENG' }))).toEqual([row]);
  });

  async function readWithWatchers(key) {
    const issues = [...recording('search-page-all-fields').issues, recording('issue-sprint-string')];
    const recorded = issues.find((one) => one.key === key);
    const watchers = issues.flatMap(({ fields }) => fields.reporter).slice(0, recorded.fields.watches.watchCount);
    const bodies = {
      [`GET issue/${key}`]: recorded,
      [`GET issue/${key}/remotelink`]: [],
      [`GET issue/${key}/watchers`]: { watchers },
      [`GET issue/${key}/comment`]: recorded.fields.comment,
    };
    const { call, callTool } = start({ standIn: replaying([], bodies) });
    const { text } = (await callTool('jira_query_issue', { issue_key: key })).content[0];
    return {
      call,
      tokens: countTokens(text),
      shown: recordsOf(JSON.parse(text).comment).map(({ body }) => body),
      stored: recorded.fields.comment.comments.map(({ body }) => body).reverse(),
    };
  }

  test.each(['KAFKA-17853', 'PRJX-14'])(
    '%s is at most 1,200 tokens, with its watchers and every word of 10 comments',
    async (key) => {
      const { tokens, shown, stored } = await readWithWatchers(key);
      expect(stored).toHaveLength(10);
      expect(shown).toEqual(stored);
      expect(tokens).toBeLessThanOrEqual(1200);
    },
  );

  test('one with a long, older comment is too, and says how to read the rest of that', async () => {
    const issue_key = 'KAFKA-17019';
    const { call, tokens, shown, stored } = await readWithWatchers(issue_key);
    expect(tokens).toBeLessThanOrEqual(1200);
    expect(shown.toSpliced(5, 1)).toEqual(stored.toSpliced(5, 1));
    const offset = Number(/jira_query_comments with start_at 5, limit 1 and offset (\d+)\]$/.exec(shown[5])[1]);
    const [rest] = recordsOf(await call('jira_query_comments', { issue_key, start_at: 5, limit: 1, offset }));
    expect(shown[5].slice(0, offset) + rest.body).toBe(stored[5]);
  });
});
