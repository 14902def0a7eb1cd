import { describe, expect, test } from 'vitest';
import { assertRequestAllowed } from '../../lib/policy/allowlist.ts';
import { deletesAnywhere } from '../../lib/policy/deletion.ts';
import { assertReadable, risksOfFile } from '../../lib/policy/file-access.ts';
import { assessRisk, risksOfChanges } from '../../lib/policy/risk.ts';
import { Secrets } from '../../lib/policy/secrets.ts';
import { jira } from '../../lib/trackers/jira/descriptor.ts';

const edit = (body) => ({ endpoint: 'edit', method: 'PUT', path: '/issue/{id}', params: { id: 'delete' }, body });

const deletes = (request) => deletesAnywhere(request) || jira.deletes(request);

describe('deletion', () => {
  test.each([
    { update: { comment: [{ remove: { id: '1' } }] } },
    { update: { Attachment: [{ add: {} }, { remove: { id: '1' } }] } },
    { update: { worklog: [{ edit: {} }] } },
    { update: { issuelinks: [{ set: [] }] } },
    { update: { comment: { remove: {} } } },
    { fields: { attachment: [] } },
    { fields: { deleted: true } },
    { deleted: '1' },
  ])('is found in %j', (body) => expect(deletes(edit(body))).toBe(true));

  test.each([
    { body: 'delete the cache, then DELETE /bugs/1 {"deleted":true}' },
    { update: { labels: [{ remove: 'deleted' }], comment: [{ add: { body: 'remove' } }] } },
    { fields: { description: null } },
    { comment: 'remove' },
  ])('is not found in %j', (body) => expect(deletes(edit(body))).toBe(false));
});

test("a request must be on its own tool's allowlist, exactly", () => {
  const rules = { endpoints: { edit: { method: 'PUT', path: '/issue/{id}', effect: 'write' } }, deletes };
  const tool = (allowed) => ({ endpoints: allowed, listing: { name: 'tool' } });
  expect(() => assertRequestAllowed(tool(['edit']), rules, edit({}), 'write')).not.toThrow();
  expect(() => assertRequestAllowed(tool([]), rules, edit({}), 'write')).toThrow(/may not/);
  expect(() => assertRequestAllowed(tool(['edit']), rules, edit({}), 'read')).toThrow(/may not/);
  expect(() => assertRequestAllowed(tool(['edit']), rules, { ...edit({}), path: '/user' }, 'write')).toThrow(/may not/);
  expect(() => assertRequestAllowed(tool(['edit']), rules, edit({ deleted: 1 }), 'write')).toThrow(/never/);
});

describe('files', () => {
  const rules = { roots: ['/repo', '/tmp'], forbidden: ['/repo/data'], usual: ['/repo', '/home/.hidden/work', '/'] };

  test.each([
    ['/repo/data/operations.sqlite3', /own configuration or data/],
    ['/repository/a.txt', /TICKETGATE_FILE_ROOTS/],
  ])('%s is refused', (path, message) => expect(() => assertReadable(path, rules)).toThrow(message));

  test.each([
    ['/repo/logs/a.txt', []],
    ['/home/.hidden/work/a.txt', []],
    ['/repo/.env', ['risk.hiddenFile']],
    ['/repo/.git/config', ['risk.hiddenFile']],
    ['/repo/..notes', ['risk.hiddenFile']],
    ['/etc/hosts', ['risk.distantFile']],
  ])('%s has the risks %j', (path, codes) =>
    expect(risksOfFile(path, rules).map(({ reason }) => reason.code)).toEqual(codes),
  );
});

test.each([
  ['text', null, 'high'],
  ['text', '  ', 'high'],
  [['a'], [], 'high'],
  ['x'.repeat(200), 'x'.repeat(99), 'high'],
  ['x'.repeat(200), 'x'.repeat(100), 'medium'],
  ['A short title', 'Title', 'medium'],
  [null, null, 'medium'],
])('changing %j to %j is of %s risk', (before, after, level) => {
  expect(assessRisk('medium', risksOfChanges('jira', [{ field: 'f', label: 'F', before, after }])).risk).toBe(level);
});

test('secrets are found in their escaped spellings too, and a short password is left alone', () => {
  const secrets = new Secrets();
  const password = 'a "long" 密码 & more';
  secrets.add('password', password);
  secrets.add('password', '123456');
  expect(secrets.mask(`${JSON.stringify({ password })} ${new URLSearchParams({ password })} 123456`)).toBe(
    '{"password":"[secret]"} password=[secret] 123456',
  );
  expect(secrets.appearIn(Buffer.from(`x${password}`))).toBe(true);
  expect(secrets.appearIn('order 123456')).toBe(false);
});
