import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assignment, parseConfig, userPaths } from '../../bin/settings/config-file.ts';
import { loadSettings } from '../../bin/settings/index.ts';
import { NAMES } from '../../bin/settings/names.ts';
import { saveConfig } from '../../bin/setup/save-config.ts';
import { tempDir } from '../support/gateway.ts';

function fileWith(content) {
  const file = join(tempDir(), 'config.env');
  writeFileSync(file, content);
  return file;
}
const load = async (content, env = {}) => loadSettings(env, fileWith(content));
const ZENTAO = 'ZENTAO_BASE_URL=https://z.test/zentao\nZENTAO_ACCOUNT=ann\nZENTAO_PASSWORD=saved\n';

describe('a config file as people save it', () => {
  test.each([
    ['a BOM and CRLF', '\uFEFFZENTAO_PASSWORD=pw\r\n\r\n', 'pw'],
    ['export, spaces and a comment', '# 禅道\n  export ZENTAO_PASSWORD = pw  # mine', 'pw'],
    ['a name in lower case', 'zentao_password=pw', 'pw'],
    ['# and $ in double quotes', 'ZENTAO_PASSWORD="a #b$HOME" # "mine"', 'a #b$HOME'],
    ['# inside a bare value', 'ZENTAO_PASSWORD=a#b=c', 'a#b=c'],
    ['# at the start of a bare value', 'ZENTAO_PASSWORD=#1', '#1'],
    ['backslashes', 'ZENTAO_PASSWORD="C:\\new\\"', 'C:\\new\\'],
    ['a doubled quote and outer spaces', "ZENTAO_PASSWORD=' it''s '", " it's "],
    ['an empty value', 'ZENTAO_PASSWORD="" # none', undefined],
    ['only a comment', 'ZENTAO_PASSWORD= # none', undefined],
    ["another program's escapes", 'GREETING="say \\"hi\\""\nZENTAO_PASSWORD=pw', 'pw'],
    ["another program's lines", 'JIRA_OAUTH_KEY="-----BEGIN\nab/c\nde==\n-----END"\nZENTAO_PASSWORD=pw', 'pw'],
    ["another program's names", 'DATABASE_URL=x\nZENTAO_PASSWORD=pw', 'pw'],
  ])('%s', async (_, content, password) => {
    expect((await load(content)).gateway.zentao.password).toBe(password);
  });

  test.each([
    [Buffer.from('\uFEFFZENTAO_PASSWORD=hunter2', 'utf16le'), /Save .* as UTF-8/],
    ['\nZENTAO_PASSWORD hunter2', /line 2: expected NAME=value/],
    ['ZENTAO_PASSWORD="hunter2', /line 1: ZENTAO_PASSWORD needs a pair of plain quotes/],
    ['ZENTAO_PASSWORD=“hunter2”', /line 1: ZENTAO_PASSWORD needs a pair of plain quotes/],
    ['JIRA_PROJECT=hunter2', /JIRA_PROJECT in .* is not a setting. Did you mean JIRA_PROJECTS/],
    ['KEY="a\nb"\nJIRA_PROJECTS: hunter2', /line 3: expected NAME=value/],
  ])('is refused with its cause and without its values: %#', async (content, cause) => {
    const { message } = await load(content).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).not.toContain('hunter2');
  });

  test('that was named must exist', () => {
    expect(() => loadSettings({}, join(tempDir(), 'absent'))).toThrow('There is no file');
  });

  test('gives paths from its own directory, and the environment from the working one', () => {
    const file = fileWith('JIRA_URL=https://j.test\nJIRA_CA_FILE=ca.pem\nTICKETGATE_FILE_ROOTS=~/My Work, logs');
    const { gateway } = loadSettings({ TICKETGATE_DATA_DIR: 'data' }, file);
    expect(gateway.jira.network.caFile).toBe(join(dirname(file), 'ca.pem'));
    expect(gateway.fileRoots).toEqual([join(homedir(), 'My Work'), join(dirname(file), 'logs')]);
    expect(gateway.dataDir).toBe(join(process.cwd(), 'data'));
    expect(gateway.protectedPaths).toEqual(expect.arrayContaining([file, userPaths().configDir]));
  });

  test('reads back any password exactly', () => {
    const awkward = fc.constantFrom(...'\'"`#$\\ \t=n“密😀\u2028');
    fc.assert(
      fc.property(fc.string({ unit: awkward }), (password) => {
        expect(parseConfig(assignment('JIRA_PASSWORD', password), 'file').JIRA_PASSWORD).toBe(password);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test('is saved for its owner alone, with the other lines kept', () => {
    const file = fileWith('# mine\r\nexport JIRA_PASSWORD=old\r\nJIRA_PROJECTS=WEB\r\n');
    saveConfig(file, { JIRA_PASSWORD: undefined, JIRA_PERSONAL_TOKEN: 'a b' });
    expect(readFileSync(file, 'utf8')).toBe("# mine\nJIRA_PROJECTS=WEB\nJIRA_PERSONAL_TOKEN='a b'\n");
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  });
});

describe('values', () => {
  test('are read in the forms that people type', async () => {
    const settings = await load('', {
      ...{ ZENTAO_TOKEN: ' t\n', ZENTAO_PRODUCTS: '1， 2,', ZENTAO_HTTP_BACKEND: 'Axios', RETRY_COUNT: '0' },
      ...{ JIRA_URL: 'https://j.test', JIRA_HEADERS: 'Cookie: a=1; b=2; X-Key:k', https_proxy: 'p.test:1' },
      ...{ TICKETGATE_READ_ONLY: 'YES', LOG_LEVEL: 'warning', HTTP_PORT: ' ' },
    });
    expect(settings).toMatchObject({
      logLevel: 'warn',
      http: { port: 3000 },
      gateway: { readOnly: true, retryCount: 0 },
    });
    expect(settings.gateway.zentao).toMatchObject({ token: 't', products: [1, 2], httpBackend: 'builtin' });
    expect(settings.gateway.jira.network).toEqual({
      httpsProxy: 'p.test:1',
      headers: { Cookie: 'a=1; b=2', 'X-Key': 'k' },
    });
  });

  test.each([
    ['REQUEST_TIMEOUT_MS', '10s'],
    ['TICKETGATE_REVIEW_PORT', '70000'],
    ['TICKETGATE_READ_ONLY', 'maybe'],
    ['ZENTAO_PRODUCTS', 'Shop'],
    ['JIRA_PROJECTS', ','],
    ['MCP_TRANSPORT', 'constructor'],
    ['JIRA_HEADERS', 'X-Key'],
  ])('%s=%s is refused by name', async (name, value) => {
    await expect(load('', { [name]: value })).rejects.toThrow(`${name} in the environment must be`);
  });

  test('half a sign-in offers that tracker, and none offers ZenTao within its scope', async () => {
    expect((await load('JIRA_PERSONAL_TOKEN=t')).gateway).toMatchObject({ jira: { token: 't' }, zentao: undefined });
    expect((await load('ZENTAO_PRODUCTS=1')).gateway).toMatchObject({ jira: undefined, zentao: { products: [1] } });
  });
});

describe('names that other programs use', () => {
  test.each([
    ['JIRA_API_TOKEN', 'x'],
    ['JIRA_SSL_VERIFY', 'false'],
    ['ZENTAO_API_VERSION', 'v1'],
    ['LOG_LEVEL', 'verbose'],
    ['HTTP_PORT', ':8080'],
  ])('%s=%s only warns, and points to no other setting', async (name, value) => {
    for (const settings of [await load(`${name}=${value}`), await load('', { [name]: value })]) {
      expect(settings).toMatchObject({ logLevel: 'info', warnings: [expect.stringMatching(`^${name} .* ignored.$`)] });
    }
  });

  test('a near miss passes in the environment, or beside the right name', async () => {
    expect((await load('', { JIRA_PROJECT: 'WEB' })).warnings).toEqual([expect.stringContaining('JIRA_PROJECTS?')]);
    expect((await load('JIRA_PROJECT=WEB\nJIRA_PROJECTS=WEB')).warnings).toEqual([expect.stringContaining('ignored')]);
  });

  test('a near miss of a name that is ours alone never does', async () => {
    await expect(load('', { TICKETGATE_READONLY: 'true' })).rejects.toThrow('Did you mean TICKETGATE_READ_ONLY?');
  });

  test('HTTP_PORT must be right when it is used', async () => {
    await expect(load('HTTP_PORT=70000', { MCP_TRANSPORT: 'streamable-http' })).rejects.toThrow(/HTTP_PORT in .* must/);
  });
});

describe('the environment over the file', () => {
  test("adds to the file's NO_PROXY", async () => {
    const { gateway } = await load('NO_PROXY=z.test', { no_proxy: 'localhost' });
    expect(gateway.zentao.network.noProxy).toBe('localhost,z.test');
  });

  test('wins, unless it is empty', async () => {
    const { gateway } = await load(`${ZENTAO}RETRY_COUNT=1`, { RETRY_COUNT: '5', ZENTAO_PASSWORD: '' });
    expect(gateway).toMatchObject({ retryCount: 5, zentao: { password: 'saved' } });
  });

  test.each(['https://other.test/zentao', 'http://z.test/zentao', 'https://z.test/other'])(
    "never takes the file's credentials to %s",
    async (ZENTAO_BASE_URL) => {
      const saved = `${ZENTAO}ZENTAO_TOKEN=saved\nZENTAO_HEADERS=X-Key: saved\nZENTAO_CERT_FILE=saved\nZENTAO_PRODUCTS=1`;
      const { gateway, warnings } = await load(saved, { ZENTAO_BASE_URL });
      expect(JSON.stringify(gateway.zentao)).not.toMatch(/saved|ann/);
      expect(gateway.zentao.products).toEqual([1]);
      expect(warnings).toEqual([expect.stringContaining("that file's credentials are not used")]);
    },
  );

  test('knows the same site by another spelling', async () => {
    const { gateway } = await load(ZENTAO, { ZENTAO_BASE_URL: 'https://Z.test:443/zentao/api.php/v1/' });
    expect(gateway.zentao.password).toBe('saved');
  });

  test.each([
    [{ ZENTAO_ACCOUNT: 'bob' }, ['bob', undefined, undefined]],
    [{ ZENTAO_TOKEN: 'new' }, [undefined, undefined, 'new']],
    [{ ZENTAO_PASSWORD: 'new' }, ['ann', 'new', undefined]],
  ])('does not mix two sign-ins: %o', async (env, expected) => {
    const { account, password, token } = (await load(`${ZENTAO}ZENTAO_TOKEN=saved`, env)).gateway.zentao;
    expect([account, password, token]).toEqual(expected);
  });

  test('keeps headers and certificates from a site that the agent would choose', async () => {
    const { gateway } = await load('ZENTAO_HEADERS=X-Key: saved\nZENTAO_CERT_FILE=saved');
    expect(gateway.zentao.network).toEqual({});
  });
});

test('.env.example and the manual name every setting, and the example changes nothing', async () => {
  const example = readFileSync('.env.example', 'utf8');
  expect(Object.keys(parseConfig(example, '')).sort()).toEqual([...NAMES].sort());
  const manual = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(join('docs', name), 'utf8'))
    .join();
  expect(NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  const { transport, http, logLevel, gateway } = await load('');
  expect(await load(example)).toMatchObject({ transport, http, logLevel, gateway: { zentao: gateway.zentao } });
});
