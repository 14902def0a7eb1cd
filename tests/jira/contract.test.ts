import { describe, expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { hasRecordings, recording, replaying } from './recordings.ts';
import { useJira, withPassword } from './support.ts';

const start = useJira();
const replay = (exchanges, bodies, options) => start({ standIn: replaying(exchanges, bodies), ...options });
const sentBy = ({ requests }) => requests.map(({ body }) => body);
const requestIn = (name, index) => recording(`${name}.exchanges`)[index].request;
const eng = (number, fields = {}) => ({
  id: `1000${number}`,
  key: `ENG-${number}`,
  fields: { summary: 'Recorded', ...fields },
});

describe.skipIf(!hasRecordings)('real replies', () => {
  const readIssue = (name) => {
    const issue = recording(name);
    return replay([], { [`GET issue/${issue.key}`]: issue }).call('jira_query_issue', { issue_key: issue.key });
  };

  test('an issue with a sprint string and object dumps', async () => {
    const reply = await readIssue('issue-sprint-string');
    expect(reply).toMatchObject({
      status: 'To Do',
      assignee: 'Arlen Ashvale (aashvale1)',
      customfield_10104: ['Sample Sprint 2'],
    });
    expect(JSON.stringify(reply)).not.toMatch(/com\.atlassian|0\|i000/);
  });

  test('an issue with 132 fields, sub-tasks and links', async () => {
    const reply = await readIssue('issue-subtasks-links');
    expect(reply.description).toBe(recording('issue-subtasks-links').fields.description);
    expect(reply.subtasks.rows).toHaveLength(7);
    expect(recordsOf(reply.issuelinks)[0]).toMatchObject({
      key: 'SPARK-52631',
      relation: 'is related to',
      status: 'Resolved',
    });
  });

  test('an issue in Korean', async () => {
    expect(await readIssue('issue-all-expands')).toMatchObject({
      status: '할 일',
      fixVersions: ['1.1.3', '2.1.5'],
      attachment: { total: 1 },
    });
  });

  test('searches, with every field of every issue as a column', async () => {
    const page = recording('search-page-all-fields');
    const ids = Object.keys(page.issues[0].fields);
    const { call } = replay([], { 'POST search': page, 'GET field': ids.map((id) => ({ id, name: id })) });
    for (const fields of [ids.slice(0, 70), ids.slice(70)]) {
      const reply = await call('jira_jql_search', { jql: 'project = KAFKA', fields });
      expect(reply.rows[0][0]).toBe('KAFKA-18679');
      expect(JSON.stringify(reply)).not.toMatch(/\[object|avatarUrls/);
    }
    const counted = replay(['search-validate']);
    expect(await counted.call('jira_jql_search', { jql: 'project = ENG', max_results: 0 })).toMatchObject({
      total: 5,
      rows: [],
    });
  });

  test('comments, worklogs and a download under a context path', async () => {
    const { call } = replay([], {
      'GET issue/ENG-1/comment': recording('comments'),
      'GET issue/ENG-1/worklog': recording('worklogs'),
    });
    expect(recordsOf(await call('jira_query_comments', { issue_key: 'ENG-1', limit: 1 }))[0].id).toBe(
      recording('comments').comments.at(-1).id,
    );
    expect(recordsOf(await call('jira_query_worklogs', { issue_key: 'ENG-1' })).at(-1)).toMatchObject({
      time_spent: '18w 2d',
    });

    const files = replay(['attachment-context-path'], {}, { contextPath: '/jira' });
    files.jira.replies.set('GET /jira/rest/api/2/myself', files.jira.replies.get('GET /rest/api/2/myself'));
    expect((await files.call('jira_query_attachments', { issue_key: 'ENG-4', attachment_id: 10_000 })).text).toBe(
      'summary,status\nENG-1,To Do\n',
    );
  });

  test('errors', async () => {
    expect(await replay([]).refusal('jira_query_issue', { issue_key: 'ENG-9999' })).toContain('Issue Does Not Exist');
    const { jira, refusal } = replay([], {}, withPassword);
    jira.replies.set('GET /rest/api/2/issue/ENG-1', recording('error-basic-auth-disabled.exchanges')[0].response);
    expect(await refusal('jira_query_issue', { issue_key: 'ENG-1' })).toContain(
      'Basic Authentication has been disabled',
    );
  });

  test('a create from the metadata of Jira 10, and its refusal', async () => {
    const people = recording('edit-assign.exchanges')[1].response.body;
    const { queue, approve, logOf } = replay(['project', 'createmeta-new', 'agile', 'search-validate'], {
      'GET user/assignable/search': people,
    });
    const extra_fields = { components: 'API', 'fix version/s': '1.0', sprint: 'ENG Sprint 1' };
    const card = await queue('jira_issue_create_append', {
      project_key: 'ENG',
      issue_type: 'Task',
      summary: 'x',
      priority: 'high',
      assignee: 'Arlen Ashvale',
      extra_fields,
    });
    expect(sentBy(card)[0].fields).toEqual({
      ...{
        project: { key: 'ENG' },
        issuetype: { id: '10002' },
        summary: 'x',
        priority: { id: '2' },
        assignee: { name: 'aashvale1' },
      },
      ...{ components: [{ id: '10000' }], fixVersions: [{ id: '10000' }], customfield_10101: 1 },
    });
    await approve();
    expect(await logOf(card)).toMatchObject({
      state: 'failed',
      detail: expect.stringContaining('summary: Summary must be less than 255'),
    });
  });

  test('a create from the metadata of Jira before 9', async () => {
    const meta = recording('createmeta-old');
    const [{ issuetypes, ...project }] = meta.projects;
    const { queue } = replay([], {
      'GET issue/createmeta': meta,
      'GET project/HEY': { ...project, issueTypes: issuetypes },
    });
    const card = await queue('jira_issue_create_append', { project_key: 'HEY', issue_type: 'Epic', summary: 'Big' });
    expect(card.changes).toContainEqual(expect.objectContaining({ label: 'Epic Name', after: 'Big' }));
  });

  test('edits from real edit screens', async () => {
    const screen = {
      ...recording('createmeta-old-field-types'),
      ...recording('search-editmeta').issues[0].editmeta.fields,
    };
    const { queue } = replay([], {
      'GET issue/ENG-8': eng(8),
      'GET issue/ENG-8/editmeta': { fields: screen },
      'GET field': recording('field-list'),
    });
    const fields = {
      colour: 'red',
      'My Radio buttons': 'abc',
      'Multi Select CF': ['blue'],
      'Date Picker CF': '2027-01-31',
      'My Number Field New': '4',
    };
    expect(sentBy(await queue('jira_field_update_append', { issue_key: 'ENG-8', fields }))[0].fields).toEqual({
      ...{
        customfield_10200: { id: '10002' },
        customfield_10001: { id: '10000' },
        customfield_10126: [{ id: '10012' }],
      },
      ...{ customfield_10121: '2027-01-31', customfield_10000: 4 },
    });
  });

  test('our requests are the ones that Jira accepted', async () => {
    const { queue } = replay(['transitions', 'link-types-and-link'], {
      'GET issue/ENG-8': eng(8),
      'GET issue/ENG-2': eng(2),
    });
    const sent = async (tool, args) => sentBy(await queue(tool, { issue_key: 'ENG-8', ...args }))[0];
    expect(await sent('jira_comment_add_append', { body: 'Recorded by the fixture rig' })).toEqual(
      requestIn('comment-add', 0).body,
    );
    expect(await sent('jira_issue_transition_append', { transition_name: 'in progress' })).toEqual(
      requestIn('transitions', 1).body,
    );
    expect(
      await sent('jira_issuelink_add_append', { issue_key: 'ENG-2', target_issue_key: 'ENG-8', link_type: 'Relates' }),
    ).toEqual(requestIn('link-types-and-link', 1).body);
    expect((await sent('jira_worklog_add_append', { time_spent: '1h', started: '2026-01-02T09:00' })).started).toBe(
      requestIn('worklog-add', 0).body.started,
    );
  });
});
