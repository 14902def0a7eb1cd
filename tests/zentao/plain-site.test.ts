// A site, or a proxy before it, that offers less than a stock ZenTao.
import { describe, expect, test } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { EVERY_WRITE, resolving, useZentao, VERSIONS } from './support.ts';

const start = useZentao();
const HELPERS = /\/(options|users|configurations|products\/\d+$)|getconfig|rights|openedbyme/;
const ANSWERS = {
  missing: () => Response.json({ error: 'not found' }, { status: 404 }),
  denied: () => new Response('<h1>Forbidden</h1>', { status: 403 }),
  broken: () => new Response(null, { status: 500 }),
  different: () => Response.json({ data: [] }),
  redirected: () => Response.redirect('https://sso.example.test/'),
};

function startWithout(version, routes, answer = ANSWERS.missing) {
  const started = start(version);
  const handle = started.zentao.handle.bind(started.zentao);
  started.zentao.handle = async (request) =>
    routes.test(request.url) && request.method === 'GET' ? answer() : handle(request);
  return started;
}

describe.each(VERSIONS)('on %s', (version) => {
  test.each(Object.keys(ANSWERS))('every write takes, once, when the helper routes are %s', async (answer) => {
    const { call, refusal, approve, zentao, site } = startWithout(version, HELPERS, ANSWERS[answer]);
    expect((await call('getMyBugs')).total).toBe(75);
    expect((await call('getMyWork')).tasks.total).toBe(4);
    expect(await refusal('assignBug', { bugId: 102, assignedTo: 'nobody' })).toMatch(/no account "nobody"/);
    expect(await refusal(...resolving(105, { resolvedBuild: 'pay-5.1' }))).toMatch(/no build.*v2\.4\.0/);
    const calls = [
      ...EVERY_WRITE,
      resolving(105, { resolvedBuild: 'v2.4.0' }),
      ['createBug', { productId: 1, title: 'placed', module: '结算', type: 'security', openedBuild: '11' }],
    ];
    for (const [tool, args] of calls) expect((await call(tool, args)).notes.join()).toMatch(/does not say whether/);
    expect((await approve()).map(({ state }) => state)).toEqual(calls.map(() => 'success'));
    expect(site.writes).toHaveLength(calls.length);
    expect(zentao.bugs.get(105).resolvedBuild).toBe('12');
    expect([...zentao.bugs.values()].at(-1)).toMatchObject({ module: 6, type: 'security', openedBuild: ['11'] });
  });
});

test("builds come from executions when a project's are not shown", async () => {
  const { call } = startWithout('22.4', /options|projects\/\d+\/builds/);
  const builds = recordsOf(await call('getOptions', { kind: 'builds', productId: 1 }));
  expect(builds.map(({ id }) => id)).toEqual(['trunk', '13', '12', '11']);
});

test('the version comes from the web side when the API does not tell it, and no time zone is claimed', async () => {
  const { version, timeZone } = await startWithout('22.4', /configurations/).call('healthCheck');
  expect([version, timeZone]).toEqual(['22.4', undefined]);
});

test('a profile that comes without the lists asked for is never taken for empty lists', async () => {
  const profile = () => Response.json({ profile: { account: 'chenxi' }, rights: { admin: true } });
  const { call, refusal } = startWithout('22.4', /\/user\?/, profile);
  expect((await call('getMyBugs')).total).toBe(75);
  expect(await refusal('getMyWork')).toMatch(/lacks the data/);
});

test('a new bug whose reply was lost is found without the "opened by me" tab', async () => {
  const { write, evidence, site } = startWithout('22.4', /openedbyme/, () => Response.json({ total: 0, bugs: [] }));
  site.failNextWrite({ when: 'after', reply: { status: 502 } });
  const { id } = await write('createBug', { productId: 1, title: 'lost' });
  expect((await evidence(id)).suggested).toBe('applied');
});

test('on 18.10 a comment finds the address style, and is refused when sign-on bars the form', async () => {
  const comment = ['addComment', { bugId: 101, comment: 'x' }];
  const { write, zentao } = startWithout('18.10', /getconfig/);
  zentao.urlStyle = 'GET';
  expect((await write(...comment)).state).toBe('success');
  expect((await startWithout('18.10', /action-comment/).write(...comment)).state).toBe('success');
  const barred = startWithout('18.10', /index\.php|action-comment/, ANSWERS.redirected);
  expect(await barred.refusal(...comment)).toMatch(/single sign-on/);
});
