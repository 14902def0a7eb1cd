import { GateError } from '../../../../model/errors.ts';
import type { Reader } from '../../client/reader.ts';
import type { IssueType } from '../../client/types.ts';
import { kindOf } from '../../lookup/fields.ts';
import { type CreateScreenReads, createScreen } from '../../lookup/metadata.ts';
import { note } from '../../messages.ts';
import { deniedOn } from '../steps/subject.ts';
import { Form, type FormField, permissionsFor } from './form.ts';

export async function createForm(
  reader: Reader<CreateScreenReads | 'getFields'>,
  project: string,
  type: IssueType,
): Promise<Form> {
  return new Form(
    reader,
    await createScreen(reader, project, type),
    note('jira.screen.create', { type: type.name, project }),
    { ownEndpoints: true },
  );
}

/** A field is often off the screen because the account may not set it. The issue would then be left half made. */
export async function assertMaySet(
  fields: FormField[],
  projectKey: string,
  reader: Reader<'getPermissions'>,
): Promise<void> {
  const needed = permissionsFor(fields);
  const denied = needed.length > 0 ? await deniedOn({ projectKey }, reader) : [];
  const lacking = needed.find((permission) => denied.includes(permission));
  if (!lacking) return;
  throw new GateError(
    'denied',
    note('jira.lacksInProject', { permission: lacking, project: projectKey }),
    'Or leave that field out.',
  );
}

/** Jira requires an Epic Name, which people nearly always make the same as the summary. */
export function withEpicName(form: Form, entries: [FormField, unknown][], summary: string): [FormField, unknown][] {
  const missing = form.missing((id) => entries.some(([field]) => field.id === id));
  const epicName = missing.find(({ schema }) => kindOf(schema) === 'gh-epic-label');
  return epicName ? [...entries, [epicName, summary]] : entries;
}
