import { expect, onTestFinished, test, vi } from 'vitest';
import { jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { startGateway } from '../support/gateway.ts';
import { beforeEachWrite, useJira, withPassword, words } from './support.ts';

const start = useJira();
const issue = { issue_key: 'SHOP-1' };
const comment = { ...issue, body: 'Noted.' };

test.each([
  [{}, /set JIRA_URL/],
  [{ baseUrl: 'https://jira.test', username: 'dana' }, /JIRA_PERSONAL_TOKEN, or JIRA_USERNAME with JIRA_PASSWORD/],
  [{ baseUrl: 'jira.test', token: 'a-long-token' }, /JIRA_URL must be an address/],
])('incomplete settings %j are named by every tool', async (jira, advice) => {
  const { refusal } = startGateway({ jira });
  expect(await refusal('jira_query_issue', issue)).toMatch(advice);
  expect(await refusal('jira_comment_add_append', comment)).toMatch(advice);
});

test('a wrong password is tried once, however many calls start together', async () => {
  const { refusal, site } = start({ ...withPassword, password: 'not-the-password' });
  const errors = await Promise.all([
    ...Array.from({ length: 10 }, () => refusal('jira_query_issue', issue)),
    refusal('jira_comment_add_append', comment),
  ]);
  errors.push(await refusal('jira_jql_search', { jql: 'project = SHOP' }));
  for (const error of errors) expect(error).toMatch(/will not be tried again/);
  expect(site.visits).toHaveLength(1);
});

test('a password that changes before a write is tried once, and the write is held', async () => {
  const { jira, site, call, approve } = start(withPassword);
  await call('jira_comment_add_append', comment);
  beforeEachWrite(site, () => (jira.user('dana').password = 'changed'));
  expect(await approve()).toMatchObject([{ state: 'held' }]);
  expect(jira.user('dana').failedSignIns).toBe(1);
});

test('a password that changes while idle is tried once by a tool that reads several things', async () => {
  const { jira, call, refusal } = start(withPassword);
  await call('jira_query_issue', issue);
  jira.user('dana').password = 'changed';
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => vi.useRealTimers());
  await refusal('jira_issue_transition_append', { ...issue, transition_name: 'In Review', comment: 'Ready.' });
  expect(jira.user('dana').failedSignIns).toBe(1);
});

test('a CAPTCHA, and Basic being switched off, each say their fix', async () => {
  const locked = start(withPassword);
  locked.jira.user('dana').failedSignIns = 3;
  expect(await locked.refusal('jira_query_issue', issue)).toMatch(/CAPTCHA.*browser/);
  const modern = start({ ...withPassword, version: '11.3.0' });
  expect(await modern.refusal('jira_query_issue', issue)).toMatch(/has been disabled.*JIRA_PERSONAL_TOKEN/);
});

test.each([true, false])('a token served as anonymous is an error (user header: %s)', async (sendsUserHeader) => {
  const { jira, call, refusal } = start();
  jira.settings.sendsUserHeader = sendsUserHeader;
  expect((await call('jira_jql_search', { jql: 'project = OPS' })).total).toBe(1);
  jira.user('dana').token = 'expired';
  expect(await refusal('jira_jql_search', { jql: 'project = OPS' })).toMatch(/JIRA_PERSONAL_TOKEN/);
  expect(await refusal('jira_query_issue', issue)).toMatch(/JIRA_PERSONAL_TOKEN/);
});

test.each([true, false])(
  'a 4xx holds the write only if the token is bad (user header: %s)',
  async (sendsUserHeader) => {
    const { jira, site, write, resolveHeld, review } = start();
    jira.settings.sendsUserHeader = sendsUserHeader;
    const dana = jira.user('dana');
    beforeEachWrite(site, () => dana.lacks.push('LINK_ISSUES'));
    const link = await write('jira_issuelink_add_append', {
      ...issue,
      target_issue_key: 'SHOP-2',
      link_type: 'blocks',
    });
    expect([link.state, words(link.reason)]).toEqual(['failed', expect.stringContaining('HTTP 401: You do not have')]);

    beforeEachWrite(site, () => (dana.token = 'expired'));
    const { id, state } = await write('jira_comment_add_append', comment);
    expect(state).toBe('held');
    site.faultFor = () => undefined;
    dana.token = jiraAccount.token;
    await resolveHeld('resume', id);
    expect((await review.operation(id)).state).toBe('success');
  },
);

test.each(['signInPage', { status: 302, headers: { location: '/login.jsp' } }])(
  'a write answered by %j is never a success',
  async (reply) => {
    const { site, write } = start();
    site.failNextWrite({ when: 'before', reply });
    expect((await write('jira_comment_add_append', comment)).state).toBe('indeterminate');
  },
);

test('a sign-in page, or a wrong context path, is an error that names the cause', async () => {
  const { site, refusal } = start();
  site.faultFor = () => ({ when: 'before', reply: 'signInPage' });
  expect(await refusal('jira_jql_search', { jql: 'project = SHOP' })).toMatch(/single sign-on/);

  const below = start({ contextPath: '/jira' });
  const atRoot = startGateway({ jira: { baseUrl: below.site.origin, token: jiraAccount.token } });
  expect(await atRoot.refusal('jira_query_issue', issue)).toMatch(/no Jira API.*JIRA_URL/);
});

test('the Basic header is a secret too', async () => {
  const { refusal } = start(withPassword);
  const body = Buffer.from(`${jiraAccount.username}:${jiraAccount.password}`).toString('base64');
  expect(await refusal('jira_comment_add_append', { ...issue, body })).toMatch(/credentials/);
});

test('a download that is served as anonymous does not condemn the credentials', async () => {
  const { site, call, refusal } = start(withPassword);
  const anonymous = { when: 'before', reply: { status: 200, headers: { 'x-ausername': 'anonymous' } } };
  site.faultFor = ({ url }) => (url.pathname.startsWith('/secure/') ? anonymous : undefined);
  expect(await refusal('jira_query_attachments', { ...issue, attachment_id: 'cart.png' })).toMatch(/as anonymous/);
  expect(await call('jira_query_issue', issue)).toMatchObject({ key: 'SHOP-1' });
});
