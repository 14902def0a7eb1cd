import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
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
  [(tool) => Object.assign(tool.input.properties, { extra: { $ref: 'jira.yaml#/nothing' } }), /points at nothing/],
])('a faulty tool is named: %#', async (change, message) => {
  await expect(generateWith('jira.tools.yaml', (tools) => change(tools.jira_comment_add_append))).rejects.toThrow(
    message,
  );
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
