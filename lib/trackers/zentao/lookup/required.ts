import { GateError } from '../../../model/errors.ts';
import { fieldNote } from '../../../model/notes.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { labelOf, note } from '../messages.ts';
import type { Fields } from './values.ts';

/** Refuses where one of `given` is empty and the site says that it is required. Sites say so from version 22 on. */
export async function requireFields(
  reader: Reader<'getRequiredFields'>,
  module: string,
  method: string,
  given: Fields,
): Promise<void> {
  const required = await reader.cached('required', () =>
    reader.json('getRequiredFields', {}, note('zentao.the.settings')).catch(unlessUnavailable),
  );
  const missing = Object.values(required?.[module]?.[method]?.fields ?? []).filter(
    (field) => field in given && !given[field]?.length,
  );
  if (missing.length === 0) return;
  const fields = missing.map((field) => fieldNote('zentao', { field, label: labelOf(field) }));
  const names = missing.map((field) => (field === 'project' ? 'execution' : field));
  throw new GateError('input', note('zentao.required', { fields }), `Give ${names.join(', ')}.`);
}
