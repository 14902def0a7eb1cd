import { describe, expect, test } from 'vitest';
import { addPluginFields } from '../../lib/sandbox/jira/index.ts';
import { ASSETS, CHECKLIST, PARENT_LINK, TEMPO_ACCOUNT } from '../../lib/sandbox/jira/scheme.ts';
import { bodyOf, statesOf, useJira, words } from './support.ts';

const start = useJira();
const UPDATE = 'jira_field_update_append';
const issue_key = 'SHOP-2';

describe('a web link', () => {
  const LINK = 'jira_weblink_add_append';
  const url = 'https://git.example.com/shop/pull/7';

  test('is added once, however often it is queued', async () => {
    const { call, approve, refusal, jira, site } = start();
    await call(LINK, { issue_key, url, title: 'PR 7' });
    await call(LINK, { issue_key, url: `${url}/`, title: 'The fix' });
    const done = await approve();
    expect(statesOf(done)).toEqual(['success', 'success']);
    expect(site.writes).toHaveLength(1);
    expect(jira.issue(issue_key).webLinks).toMatchObject([{ url, title: 'PR 7' }]);
    expect(await refusal(LINK, { issue_key, url })).toContain('already links');
    expect(await refusal('jira_undo_append', { operation_ids: [done[0].id] })).toContain('cannot be undone');
  });

  test.each(['javascript:alert(1)', 'git.example.com/7', 'https://a b', 'https://me:pw@git.example.com/'])(
    'cannot be %s',
    async (given) =>
      expect(await start().refusal(LINK, { issue_key, url: given })).toMatch(/not an http|holds a login/),
  );
});

describe('watchers', () => {
  test('are added beside other changes, and stay when those are undone', async () => {
    const { write, jira, fieldsOf, site } = start();
    jira.issue(issue_key).watchers.push('lin');
    const done = await write(UPDATE, { issue_key, add: { Watchers: ['me', 'omar', 'lin'], labels: ['hot'] } });
    expect(done.state).toBe('success');
    expect(site.writes.slice(1).map(bodyOf)).toEqual(['dana', 'omar']);

    const undone = await write('jira_undo_append', { operation_ids: [done.id] });
    expect(words(undone.notes)).toContain('A watcher stays');
    expect(fieldsOf(issue_key).labels).not.toContain('hot');
    expect(jira.issue(issue_key).watchers).toEqual(['lin', 'dana', 'omar']);
  });

  test('other than oneself take a permission, and are not taken for added where the list is hidden', async () => {
    const { write, refusal, jira } = start();
    const { lacks } = jira.user('dana');
    lacks.push('VIEW_VOTERS_AND_WATCHERS', 'MANAGE_WATCHERS');
    expect(await refusal(UPDATE, { issue_key, add: { watchers: 'omar' } })).toContain('MANAGE_WATCHERS');
    expect((await write(UPDATE, { issue_key, add: { watchers: 'me' } })).state).toBe('success');
    lacks.pop();
    expect((await write(UPDATE, { issue_key, add: { watchers: 'omar' } })).state).toBe('indeterminate');
  });
});

test.each([
  { remove: { watchers: ['omar'] } },
  { remove: { issuelinks: ['OPS-1'] } },
  { remove: { 'Linked Issues': ['OPS-1'] } },
  { clear: ['links'] },
  { fields: { watchers: ['omar'] } },
])('%j is said to be impossible', async (change) => {
  expect(await start().refusal(UPDATE, { issue_key: 'SHOP-1', ...change })).toMatch(/Removing .* cannot be done/);
});

test('a link that reverses one is warned of', async () => {
  const { jira, queue } = start();
  jira.addLink('SHOP-3', 'Blocks', issue_key);
  const linking = async (target_issue_key) =>
    words((await queue('jira_issuelink_add_append', { issue_key, target_issue_key, link_type: 'blocks' })).notes);
  expect(await linking('SHOP-3')).toContain('SHOP-2 is blocked by SHOP-3');
  expect(await linking('SHOP-1')).toBe('');
});

describe('plug-ins’ fields', () => {
  test('are cloned in the shapes that they take, or else left out and named', async () => {
    const { jira, write, fieldsOf } = start();
    addPluginFields(jira);
    const known = { [TEMPO_ACCOUNT]: '69', [ASSETS]: ['CI-1', 'CI-2'], [PARENT_LINK]: 'OPS-1' };
    Object.assign(fieldsOf('SHOP-8'), known, { [CHECKLIST]: ['[x] Tested'] });
    const done = await write('jira_issue_clone_append', { issue_key: 'SHOP-8' });
    expect(done.state).toBe('success');
    expect(words(done.notes)).toContain('Checklist');
    expect(fieldsOf('SHOP-9')).toMatchObject(known);
    expect(fieldsOf('SHOP-9')[CHECKLIST]).toBeUndefined();
    expect(jira.links.at(-1)).toMatchObject({ type: 'Cloners', from: jira.issue('SHOP-9').id });
  });

  test('an account is set by its id, and put back by undo', async () => {
    const { jira, write, fieldsOf } = start();
    addPluginFields(jira);
    expect((await write(UPDATE, { issue_key, fields: { Account: 69 } })).state).toBe('success');
    const cleared = await write(UPDATE, { issue_key, clear: ['Account'] });
    expect((await write('jira_undo_append', { operation_ids: [cleared.id] })).state).toBe('success');
    expect(fieldsOf(issue_key)[TEMPO_ACCOUNT]).toBe('69');
  });

  test('name no issue outside the scope, in any shape', async () => {
    const { jira, refusal, write } = start({ projects: ['SHOP'] });
    addPluginFields(jira);
    jira.fields.push({ id: 'customfield_10500', name: 'Picker', type: 'any', custom: 'com.example:issue-picker' });
    jira.typeOf(jira.issue(issue_key)).editScreen.push('customfield_10500');
    const outside = ['HR-1', { key: 'HR-1' }, { data: { key: 'HR-1' } }];
    for (const fields of [
      ...[...outside, { id: jira.issue('HR-1').id }].map((value) => ({ 'Parent Link': value })),
      ...[...outside, 'SHOP-1, hr-1'].map((value) => ({ Picker: value })),
    ])
      expect(await refusal(UPDATE, { issue_key, fields })).toContain('JIRA_PROJECTS');
    const inside = { 'Parent Link': { key: 'SHOP-4' }, Picker: 'UTF-8', Assets: [{ key: 'CI-1' }] };
    expect((await write(UPDATE, { issue_key, fields: inside })).state).toBe('success');
  });
});
