import { describe, expect, test } from 'vitest';
import { RANK, SPRINT } from '../../lib/sandbox/jira/scheme.ts';
import { statesOf, useJira, words } from './support.ts';

const start = useJira();
const [VERSION, SPRINTS, RANKING] = ['jira_version_append', 'jira_sprint_append', 'jira_issue_rank_append'];
const [UPDATE, PLAN, UNDO] = ['jira_field_update_append', 'jira_plan_append', 'jira_undo_append'];
const project_key = 'SHOP';
const step = (tool, args, more = {}) => ({ tool, arguments: args, ...more });
const allSucceed = (done) => expect(statesOf(done)).toEqual(done.map(() => 'success'));

describe('a version', () => {
  const release = { project_key, action: 'release', version: '2.4' };

  test('is released with a count of what is unresolved, and unreleased by undo', async () => {
    const { jira, write, refusal, fieldsOf } = start();
    for (const issue of jira.issues) issue.fields.fixVersions = [];
    for (const key of ['SHOP-2', 'SHOP-3', 'SHOP-6']) fieldsOf(key).fixVersions = ['2.4'];
    const shop = jira.project('SHOP');
    shop.versionDetails['2.4'] = { releaseDate: '2027-02-01' };
    const done = await write(VERSION, { ...release, release_date: '2027-02-03' });
    expect(done.state).toBe('success');
    expect(words(done.notes)).toContain('Unresolved issues in it now: 2');
    expect(shop.versionDetails['2.4']).toEqual({ released: true, releaseDate: '2027-02-03' });
    expect(await refusal(VERSION, release)).toContain('is released by then');

    expect((await write(UNDO, { operation_ids: [done.id] })).state).toBe('success');
    expect(shop.versionDetails['2.4']).toEqual({ released: false, releaseDate: '2027-02-01' });
  });

  test('is held if a colleague moves its date, and not created if they take its name', async () => {
    const { jira, call, approve, site } = start();
    await call(VERSION, release);
    await call(VERSION, { project_key, action: 'create', version: '3.0' });
    jira.project('SHOP').versionDetails['2.4'] = { releaseDate: '2030-01-01' };
    jira.project('SHOP').versions.push('3.0');
    expect(statesOf(await approve())).toEqual(['held', 'failed']);
    expect(site.writes).toEqual([]);
  });

  test('can be set on an issue by its name as soon as it exists', async () => {
    const { write } = start();
    const create = (fixVersions) =>
      write('jira_issue_create_append', {
        project_key,
        issue_type: 'Task',
        summary: 'x',
        extra_fields: { fixVersions },
      });
    allSucceed([await create('2.4'), await write(VERSION, { project_key, action: 'create', version: '3.0' })]);
    allSucceed([await create('3.0')]);
  });

  test('is refused with the cause', async () => {
    const { jira, refusal, call } = start({ projects: ['SHOP', 'OPS'] });
    const { operation_id: pending } = await call(VERSION, { project_key: 'OPS', action: 'create', version: '1' });
    expect(await refusal(VERSION, { ...release, action: 'create' })).toContain('exists already');
    expect(await refusal(VERSION, { ...release, version: '2.9' })).toContain('2.5');
    expect(await refusal(VERSION, { ...release, project_key: 'HR' })).toContain('JIRA_PROJECTS');
    expect(await refusal(UPDATE, { issue_key: 'SHOP-1', add: { fixVersions: pending } })).toContain('not in SHOP');
    expect(await refusal(UPDATE, { issue_key: pending, add: { labels: 'x' } })).toContain('does not create an issue');
    jira.user('dana').lacks.push('ADMINISTER', 'ADMINISTER_PROJECTS');
    expect(await refusal(VERSION, release)).toContain('ADMINISTER_PROJECTS');
  });
});

describe('a sprint', () => {
  const close = { project_key, action: 'close', sprint: 'Shop Sprint 12' };

  /** Sprint 12 holds these alone. SHOP-5 is a sub-task of SHOP-2, and SHOP-6 is done. */
  function withSprint(keys = ['SHOP-1', 'SHOP-2', 'SHOP-6'], options = {}) {
    const gate = start(options);
    for (const issue of gate.jira.issues) issue.fields[SPRINT] = keys.includes(issue.key) ? ['2'] : null;
    return gate;
  }

  test('closes at high risk, saying that its open issues go to the backlog, and cannot be undone', async () => {
    const { write, jira, refusal } = withSprint();
    const done = await write(SPRINTS, close);
    expect(done).toMatchObject({ state: 'success', risk: 'high' });
    expect(done.changes.at(-1)).toMatchObject({ field: 'toBacklog', after: ['SHOP-1', 'SHOP-2'] });
    expect(words(done.riskReasons)).toContain('(2) go to the backlog');
    expect(jira.sprint(2).state).toBe('closed');
    expect(await refusal(UNDO, { operation_ids: [done.id] })).toContain('cannot take back');
  });

  test('passes on more open issues than one request takes, and only the rest after a failure', async () => {
    const { jira, site, write, resolveHeld, approve } = withSprint([]);
    const issues = jira.addIssues(60);
    for (const issue of issues) issue.fields[SPRINT] = ['2'];
    site.faultFor = ({ isWrite }) => {
      if (isWrite && site.writes.length === 3) jira.user('dana').token += ' expired';
    };
    const { id, state } = await write(SPRINTS, { ...close, move_to: 'Shop Sprint 13, checkout' });
    expect(state).toBe('held');
    site.faultFor = () => undefined;
    jira.user('dana').token = jira.user('dana').token.replaceAll(' expired', '');
    await resolveHeld('requeue', id);
    expect(await approve()).toMatchObject([{ state: 'success', changes: [{ after: { length: 10 } }] }]);
    expect(issues.map(({ fields }) => fields[SPRINT])).toEqual(issues.map(() => ['2', '3']));
  });

  test('is held when its open issues are no longer those on the card', async () => {
    const { call, approve, fieldsOf, site } = withSprint();
    await call(SPRINTS, close);
    fieldsOf('SHOP-3')[SPRINT] = ['2'];
    expect(await approve()).toMatchObject([{ state: 'held', drift: [{ field: 'openIssues' }] }]);
    expect(site.writes).toEqual([]);
  });

  test('closes before an issue that it leaves in the backlog joins the next, and is undone as far as that', async () => {
    const { call, approve, fieldsOf, write } = withSprint();
    const steps = [
      step('jira_comment_add_append', { issue_key: 'SHOP-1', body: 'Not finished.' }),
      step(SPRINTS, close),
      step(UPDATE, { issue_key: 'SHOP-1', fields: { Sprint: '3' } }),
    ];
    await call(PLAN, { title: 'Carry one over', steps });
    const done = await approve();
    allSucceed(done);
    expect(done[2]).toMatchObject({
      buildsOn: [done[1].id],
      changes: [{ after: ['Shop Sprint 12', 'Shop Sprint 13, checkout'] }],
    });
    expect((await write(UNDO, { operation_ids: [done[2].id] })).state).toBe('success');
    expect(fieldsOf('SHOP-1')[SPRINT]).toEqual(['2']);
  });

  test('that a colleague closes stays listed on an issue that leaves it, which is no failure', async () => {
    const { call, approve, jira, fieldsOf, write } = withSprint();
    await call(UPDATE, { issue_key: 'SHOP-1', fields: { Sprint: '3' } });
    jira.sprint(2).state = 'closed';
    const [done] = await approve();
    expect([done.state, fieldsOf('SHOP-1')[SPRINT]]).toEqual(['success', ['2', '3']]);
    expect((await write(UNDO, { operation_ids: [done.id] })).state).toBe('success');
    expect(fieldsOf('SHOP-1')[SPRINT]).toEqual(['2']);
  });

  test('that is about to close takes no issue, and keeps those that it passes on', async () => {
    const { call, refusal } = withSprint();
    await call(SPRINTS, { ...close, move_to: '3' });
    expect(await refusal(UPDATE, { issue_key: 'SHOP-3', fields: { Sprint: '2' } })).toContain('closed by then');
    expect(await refusal(UPDATE, { issue_key: 'SHOP-1', clear: ['Sprint'] })).toContain('before the close');
  });

  test.each([
    ['closed', 'failed', ({ sprints }) => Object.assign(sprints[2], { state: 'closed' })],
    ['deleted', 'failed', ({ sprints }) => sprints.pop()],
    ['overruled', 'held', ({ sprints }) => Object.assign(sprints[1], { incompleteIssuesDestinationId: 4 })],
  ])('stays open when the sprint for its open issues is %s meanwhile', async (_, state, act) => {
    const { call, approve, jira, site } = withSprint();
    await call(SPRINTS, { ...close, move_to: '3' });
    act(jira);
    expect([statesOf(await approve()), site.writes]).toEqual([[state], []]);
  });

  test('passes its issues only to the sprint that Jira is set to pass them to', async () => {
    const { jira, refusal, queue } = withSprint();
    jira.sprints.push({ id: 4, name: 'Later', state: 'future', project: 'SHOP' });
    jira.sprint(2).incompleteIssuesDestinationId = 4;
    for (const move_to of ['3', 'backlog'])
      expect(await refusal(SPRINTS, { ...close, move_to })).toContain('is set to');
    expect(words((await queue(SPRINTS, close)).riskReasons)).toContain('go to Later');
  });

  test('counts open issues as the plan before it leaves them, and the next sprint waits for it', async () => {
    const { call, approve, fieldsOf, jira } = withSprint(['SHOP-1', 'SHOP-3', 'SHOP-8']);
    const steps = [
      step('jira_issue_transition_append', {
        issue_key: 'SHOP-1',
        transition_name: 'Resolved',
        fields: { resolution: 'Fixed' },
      }),
      step(UPDATE, { issue_key: 'SHOP-3', clear: ['Sprint'] }),
      step(SPRINTS, { ...close, move_to: '3' }),
      step(SPRINTS, { project_key, action: 'start', sprint: '3', end_date: '2099-01-01' }),
    ];
    await call(PLAN, { title: 'Next sprint', steps });
    const done = await approve();
    allSucceed(done);
    expect(done[2].changes.at(-1).after).toEqual(['SHOP-8 → Shop Sprint 13, checkout']);
    expect(done[3].buildsOn).toEqual([done[2].id]);
    expect(['SHOP-1', 'SHOP-3', 'SHOP-8'].map((key) => fieldsOf(key)[SPRINT])).toEqual([['2'], [], ['2', '3']]);
    expect(jira.sprint(3)).toMatchObject({ state: 'active', endDate: '2099-01-01T09:00:00.000+08:00' });
  });

  test('is out of scope with its board or any issue, when queued and when sent', async () => {
    const { jira, refusal, call, approve, fieldsOf, site } = withSprint(['SHOP-1'], { projects: ['SHOP'] });
    for (const boardProjects of [['SHOP', 'HR'], []]) {
      Object.assign(jira.project('SHOP'), { boardProjects });
      for (const args of [close, { project_key, action: 'create', sprint: 'Next' }])
        expect(await refusal(SPRINTS, args)).toContain('JIRA_PROJECTS');
    }
    jira.project('SHOP').boardProjects = undefined;
    await call(SPRINTS, close);
    Object.assign(fieldsOf('HR-1'), { [SPRINT]: ['2'], status: 'Closed' });
    expect(await refusal(SPRINTS, { ...close, move_to: '3' })).toContain('JIRA_PROJECTS');
    expect(statesOf(await approve())).toEqual(['held']);
    expect(site.writes).toEqual([]);
  });

  test('is refused with the cause', async () => {
    const { refusal, queue, fieldsOf } = withSprint();
    const begin = { project_key, action: 'start', sprint: '3' };
    const cases = [
      [begin, 'Give end_date'],
      [{ ...begin, end_date: '2020-01-01' }, 'not after its start'],
      [{ ...close, action: 'start' }, 'has been started'],
      [{ ...close, sprint: '3' }, 'not active'],
      [{ ...close, move_to: '2' }, 'cannot go to'],
      [{ ...close, goal: 'x' }, 'cannot go with close'],
      [{ ...close, action: 'create' }, 'exists already'],
      [{ ...close, action: 'create', sprint: 'Next', board: 'Other' }, 'SHOP board'],
    ];
    for (const [args, reason] of cases) expect(await refusal(SPRINTS, args)).toContain(reason);
    expect(words((await queue(SPRINTS, { ...begin, end_date: '2099-01-01' })).notes)).toContain('12 is still active');
    fieldsOf('SHOP-2').status = 'Resolved';
    expect(await refusal(SPRINTS, close)).toContain('open sub-tasks: SHOP-5');
  });
});

test('a plan that calls its new version or sprint by its name in Jira is pointed to @name', async () => {
  const steps = [
    step(VERSION, { project_key, action: 'create', version: '3.0' }),
    step(SPRINTS, { project_key, action: 'create', sprint: 'Next' }),
    step(UPDATE, { issue_key: 'SHOP-1', add: { fixVersions: ['3.0'] } }),
    step(UPDATE, { issue_key: 'SHOP-2', fields: { Sprint: 'Next' } }),
    step(SPRINTS, { project_key, action: 'start', sprint: 'Next' }),
    step(VERSION, { project_key, action: 'release', version: '3.0' }),
  ];
  expect((await start().refusal(PLAN, { title: 'By name', steps })).match(/@name/g)).toHaveLength(4);
});

describe('rank', () => {
  const orderIn = ({ issues }) =>
    issues
      .filter(({ key }) => key.startsWith('SHOP'))
      .sort((a, b) => (a.fields[RANK] < b.fields[RANK] ? -1 : 1))
      .map(({ key }) => key.slice(5))
      .join('');

  test('follows a plan’s order, takes a new issue, and is undone last first', async () => {
    const { jira, call, approve } = start();
    const ranks = [
      step(RANKING, { before: 'SHOP-1' }, { each: ['SHOP-8', 'SHOP-3'] }),
      step(RANKING, { issue_key: 'SHOP-6', after: 'SHOP-8' }),
      step(RANKING, { issue_key: 'SHOP-8', after: 'SHOP-2' }),
    ];
    await call(PLAN, { title: 'Order', steps: ranks });
    const done = await approve();
    allSucceed(done);
    expect(orderIn(jira)).toBe('63128457');
    await call(UNDO, { operation_ids: done.map(({ id }) => id) });
    allSucceed(await approve());
    expect(orderIn(jira)).toBe('12345678');

    const steps = [
      step('jira_issue_create_append', { project_key, issue_type: 'Bug', summary: 'Urgent' }, { name: 'bug' }),
      step(RANKING, { issue_key: '@bug', before: 'SHOP-1' }),
      step(RANKING, { issue_key: 'SHOP-4', after: '@bug' }),
    ];
    await call(PLAN, { title: 'Urgent', steps });
    allSucceed(await approve());
    expect(orderIn(jira)).toBe('941235678');
  });

  test('is held behind a colleague’s, and fails on a 207', async () => {
    const { call, approve, write, fieldsOf, site } = start();
    await call(RANKING, { issue_key: 'SHOP-8', before: 'SHOP-1' });
    fieldsOf('SHOP-8')[RANK] = '0|i00001:';
    expect(statesOf(await approve())).toEqual(['held']);
    site.faultFor = ({ isWrite }) => isWrite && { when: 'before', reply: { status: 207, body: { entries: [] } } };
    expect((await write(RANKING, { issue_key: 'SHOP-2', before: 'SHOP-7' })).state).toBe('failed');
  });

  test('needs one other issue, in scope', async () => {
    const { refusal } = start({ projects: ['SHOP'] });
    expect(await refusal(RANKING, { issue_key: 'SHOP-1' })).toContain('either before or after');
    expect(await refusal(RANKING, { issue_key: 'SHOP-1', after: 'shop-1' })).toContain('beside itself');
    expect(await refusal(RANKING, { issue_key: 'SHOP-1', after: 'HR-1' })).toContain('JIRA_PROJECTS');
  });
});

describe.each([
  ['applied', 'after'],
  ['not_applied', 'before'],
])('after a lost reply, the evidence says %s', (suggested, when) => {
  const entry = (list) => (jira) => jira.issue('SHOP-1')[list].at(-1).id;
  test.each([
    [
      'jira_comment_worklog_edit_append',
      { issue_key: 'SHOP-1', comment_id: entry('comments'), body: 'The second request' },
    ],
    ['jira_comment_worklog_edit_append', { issue_key: 'SHOP-1', worklog_id: entry('worklogs'), time_spent: '3h' }],
    ['jira_weblink_add_append', { issue_key: 'SHOP-1', url: 'https://git.example.com/7' }],
    [UPDATE, { issue_key: 'SHOP-1', add: { watchers: 'omar' } }],
    [VERSION, { project_key, action: 'create', version: '3.0' }],
    [VERSION, { project_key, action: 'release', version: '2.4' }],
    [SPRINTS, { project_key, action: 'create', sprint: 'Next' }],
    [SPRINTS, { project_key, action: 'start', sprint: '3', end_date: '2099-01-01' }],
    [SPRINTS, { project_key, action: 'close', sprint: '2' }],
    [RANKING, { issue_key: 'SHOP-2', before: 'SHOP-7' }],
  ])('of %s %j', async (tool, given) => {
    const { jira, site, write, evidence, verdict, review, idle } = start();
    const args = Object.entries(given).map(([name, value]) => [name, value instanceof Function ? value(jira) : value]);
    site.faultFor = ({ isWrite }) => isWrite && { when, reply: { status: 502 } };
    const { id, state } = await write(tool, Object.fromEntries(args));
    expect(state).toBe('indeterminate');
    const found = await evidence(id);
    expect(found.suggested).toBe(suggested);
    await verdict(id, suggested, found.createdKey);
    await idle();
    expect((await review.operation(id)).state).toBe(suggested === 'applied' ? 'success' : 'queued');
    expect(site.writes).toHaveLength(1);
  });
});
