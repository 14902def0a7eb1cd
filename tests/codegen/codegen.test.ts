import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { describe as inLanguage } from '../../lib/index.ts';
import { generate } from '../../scripts/codegen/generate.ts';
import { mismatches } from '../../scripts/codegen/vendor-check.ts';
import { tempDir } from '../support/gateway.ts';

/** Generates from a copy of specs/ in which one file was changed. */
function generateWith(file, change) {
  const directory = tempDir();
  cpSync('specs', directory, { recursive: true });
  const spec = parse(readFileSync(join(directory, file), 'utf8'));
  change(spec);
  writeFileSync(join(directory, file), stringify(spec, { aliasDuplicateObjects: false }));
  return generate(directory);
}

test('the committed files are what the specs produce', async () => {
  for (const [path, text] of Object.entries(await generate('specs')))
    expect(readFileSync(path, 'utf8'), path).toBe(text);
});

test.each([
  ['/api.php/v1/things/{id}', 'delete'],
  ['/api.php/v1/things/{id}/delete', 'post'],
  ['/bug-delete-{id}.json', 'get'],
])('%s by %s fails, because it deletes', async (path, method) => {
  const added = generateWith('zentao.yaml', (spec) =>
    Object.assign(spec.paths, { [path]: { [method]: { operationId: 'x' } } }),
  );
  await expect(added).rejects.toThrow(/deletes/);
});

test.each([
  [(tool) => tool.endpoints.push('nowhere'), /no operation nowhere/],
  [(tool) => Object.assign(tool, { access: 'read' }), /reads, but \w+ writes/],
  [(tool) => Object.assign(tool, { risk: undefined }), /needs a category and a risk/],
  [(tool) => Object.assign(tool.input.properties, { extra: { type: 'string' } }), /extra needs a description/],
  [
    (tool) => Object.assign(tool.input.properties, { extra: { type: ['string', 'number'], description: 'x' } }),
    /one type/,
  ],
  [(tool) => Object.assign(tool.input.properties.body, { format: 'email' }), /body: .* not know the keyword format/],
  [(tool) => Object.assign(tool.input.properties.body, { maximum: 3 }), /keyword maximum for the type string/],
  [(tool) => Object.assign(tool.input.properties.visibility, { 'x-item': 'issue' }), /x-item belongs on a string/],
  [(tool) => Object.assign(tool, { subjects: ['body'] }), /not know the keyword subjects/],
  [(tool) => Object.assign(tool, { subject: ['key'] }), /subject key is not one of its parameters/],
  [(tool) => tool.input.required.push('bdoy'), /requires bdoy/],
  [(tool) => Object.assign(tool.input.properties, { extra: { $ref: 'jira.yaml#/nothing' } }), /points at nothing/],
])('a faulty tool is named: %#', async (change, message) => {
  await expect(generateWith('jira.tools.yaml', (tools) => change(tools.jira_comment_add_append))).rejects.toThrow(
    message,
  );
});

describe('a new tracker', () => {
  const id = { type: 'integer', minimum: 1, 'x-item': 'card', description: 'A card' };
  const title = { type: 'string', maxLength: 5, 'x-editable': true, 'x-other': [1], description: 'A title' };
  const row = { required: ['title'], properties: { title } };
  const properties = {
    id,
    key: { type: 'string', pattern: '^[A-Z]+/\\d+$', 'x-item': 'card', description: 'A key' },
    others: { type: 'array', maxItems: 2, items: id, description: 'Cards' },
    rows: { type: 'array', items: row, description: 'Rows' },
    free: { type: 'object', description: 'Anything' },
    byName: { type: 'object', additionalProperties: { type: 'array', items: row }, description: 'Rows by name' },
    size: { type: 'string', enum: ['s', 'm'], description: 'A size' },
  };
  const tools = {
    plan: {
      description: 'Plan.',
      access: 'write',
      builtin: 'plan',
      subject: ['id'],
      input: { required: ['id'], properties },
    },
    look: { description: 'Look.', access: 'read', input: { properties: { id } } },
  };

  /** Generates from two new spec files alone, and loads the result. */
  async function generated() {
    const directory = tempDir();
    cpSync('specs/review.yaml', join(directory, 'review.yaml'));
    const api = { openapi: '3.1.0', info: { title: 'Board, as ticketgate calls it', version: '1' }, paths: {} };
    writeFileSync(join(directory, 'board.yaml'), stringify(api));
    writeFileSync(join(directory, 'board.tools.yaml'), stringify(tools));
    const files = await generate(directory);
    const load = (name) => {
      const source = files[`generated/board/${name}`]
        .replaceAll('../../lib', resolve('lib').replaceAll('\\', '/'))
        .replace('zod/mini', resolve('node_modules/zod/mini/index.js').replaceAll('\\', '/'));
      writeFileSync(join(directory, name), source);
      return import(join(directory, name));
    };
    return { page: files['docs/tools-board.md'], ...(await load('inputs.ts')), ...(await load('tools.ts')) };
  }

  test('its writes take references, free-form objects and lists of objects; its reads take no reference', async () => {
    const { inputs } = await generated();
    const rows = [{ title: 'a' }];
    const args = { id: 'op_0123abcde', key: '@新', others: [3, '@b'], rows, free: { a: [null] }, byName: { x: rows } };
    expect(inputs.plan.parse(args)).toEqual(args);
    expect(inputs.plan.parse({ id: 7, key: 'A/1' })).toEqual({ id: 7, key: 'A/1' });
    expect(() => inputs.look.parse({ id: '@a' })).toThrow('id: Invalid input: expected number, received string');
    expect(inputs.plan.schema.properties.others.items['x-item']).toBe('card');
    expect(inputs.plan.schema.properties.rows.items.properties.title).toEqual({
      type: 'string',
      'x-editable': true,
      'x-other': [1],
    });
  });

  test('a faulty argument is named in both languages', async () => {
    const { inputs } = await generated();
    for (const [args, en, zh] of [
      [{ id: undefined }, 'id: is required', 'id：必须填写'],
      [{ id: 'op_short' }, 'id: Invalid input: expected number, received string', 'id：类型应为 number，实际是 string'],
      [{ id: 0 }, 'id: Too small: expected number to be >=1', 'id：不能小于 1'],
      [
        { key: '@a b' },
        'key: Invalid string: must match pattern /^[A-Z]+\\/\\d+$/',
        'key：格式应符合 /^[A-Z]+\\/\\d+$/',
      ],
      [{ free: [] }, 'free: Invalid input: expected object, received array', 'free：类型应为 object，实际是 array'],
      [{ byName: { x: [{ title: 'a', b: 1 }] } }, 'byName.x.0: Unrecognized key: "b"', 'byName.x.0：没有 "b" 这一项'],
      [
        { rows: [{ title: 'too long' }], size: 'l' },
        'rows.0.title: Too big: expected string to have <=5 characters; size: Invalid option: expected one of "s"|"m"',
        'rows.0.title：最多 5 个字符；size：只能是 "s"|"m" 之一',
      ],
    ]) {
      const error = await (async () => inputs.plan.parse({ id: 1, ...args }))().catch((thrown) => thrown);
      expect([error.kind, error.message, inLanguage(error.note, 'zh')]).toEqual(['input', en, zh]);
    }
  });

  test('its tools keep their order, publish no keyword of ours, and get a reference page', async () => {
    const { tools, page } = await generated();
    expect(tools).toMatchObject([{ builtin: 'plan', subject: ['id'] }, { listing: { name: 'look' } }]);
    expect(tools[0].listing.inputSchema.properties.id).toEqual({ type: 'integer', description: 'A card' });
    expect(JSON.stringify(tools)).not.toContain('"x-');
    expect(page).toContain('# Board tools');
    expect(page).toContain('| `rows[].title` | string | A title (editable in review) |');
    expect(page).toContain('| `rows?` | list of object | Rows |');
    expect(page).not.toContain('undefined');
  });
});

test("the vendor check names paths, methods and parameters that the vendor's document lacks", () => {
  const query = (name, more = {}) => ({ name, in: 'query', ...more });
  const vendor = {
    paths: { '/api/2/issue/{key}': { get: { parameters: [query('fields'), query('new', { required: true })] } } },
  };
  const ours = {
    paths: {
      '/rest/api/2/issue/{id}': { get: { parameters: [query('fields'), query('old')] }, put: {} },
      '/secure/attachment/{id}': { get: { 'x-undocumented': 'Outside REST.' } },
    },
  };
  expect(mismatches(ours, vendor)).toEqual([
    'GET /rest/api/2/issue/{id} takes no parameter old',
    'GET /rest/api/2/issue/{id} requires the parameter new',
    "PUT /rest/api/2/issue/{id} is not in the vendor's document",
  ]);
});
