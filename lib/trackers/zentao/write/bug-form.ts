// A bug's web form wipes what it is not sent. So the rest of the bug is read from the form just before sending, and
// sent back together with the time of its last edit, by which ZenTao refuses the form if anybody came in between.
// A bug that was never edited has no such time, and only the freshness of the read protects it.
import { decodeXML } from 'entities/decode';
import { request } from '../../../../generated/zentao/client.ts';
import type { Note } from '../../../model/notes.ts';
import type { Reference } from '../../../model/operation.ts';
import type { ApiRequest } from '../../../model/request.ts';
import type { Preparation } from '../../../model/sending.ts';
import type { Reader } from '../client/reader.ts';
import { pageDataOf, unlessHidden } from '../client/replies.ts';
import { type AddressStyle, formOf, isFiltered } from '../client/web-forms.ts';
import type { Fields } from '../lookup/values.ts';
import { itemNote, note } from '../messages.ts';
import { nameOfField } from './compare.ts';

export type BugFormEndpoint = 'getBugForm' | 'getIndex';

/** A form that is filled in when it is sent. */
export interface BugForm {
  style: AddressStyle;
  /** The fields that are sent back as they are. */
  repeats: string[];
}

const LISTS = ['openedBuild', 'os', 'browser', 'mailto', 'linkBug', 'relatedBug'];
/** Stored escaped, and escaped again when they come back. */
const PLAIN = ['title', 'keywords', 'feedbackBy'];
const SHARED = [
  ...['product', 'branch', 'module', 'execution', 'plan', 'story', 'task', 'openedBuild', 'os', 'browser', 'deadline'],
  ...['assignedTo', 'mailto', 'resolution', 'resolvedBuild', 'resolvedBy', 'resolvedDate', 'duplicateBug'],
  ...['closedBy', 'closedDate', 'lastEditedDate'],
];
const WIPED = {
  form: [...SHARED, 'linkBug'],
  wholeForm: [
    ...[...SHARED, ...PLAIN, 'relatedBug', 'project', 'case', 'testtask', 'severity', 'pri', 'type', 'status'],
    ...['steps', 'color', 'notifyEmail'],
  ],
};

const inForm = (field: string) => (LISTS.includes(field) ? `${field}[0]` : field);

/** The request that sets `values`, and leaves the rest of bug `id` as it is. */
export function bugFormRequest(
  id: number,
  values: object,
  { by, style }: { by: keyof typeof WIPED; style: AddressStyle },
): { request: ApiRequest<'editBugByPath' | 'postByQuery'>; references: Reference[]; form: BugForm } {
  const repeats = WIPED[by].filter((field) => !(field in values));
  const form = formOf(values);
  return {
    request:
      style === 'path'
        ? request('editBugByPath', { params: { id }, form })
        : request('postByQuery', { query: { m: 'bug', f: 'edit', t: 'json', bugID: id }, form }),
    references: repeats.map((field) => ({ kind: `bug.${field}`, at: ['form', inForm(field)] })),
    form: { style, repeats },
  };
}

/** What editing would change besides, on a bug whose fields are `now`. API v2 goes through the same form. */
export function lossIn(now: Fields, repeats: string[] = []): Note | undefined {
  if (now.status === 'resolved' && !now.assignedTo) return note('zentao.editAssigns');
  const field = ['steps', ...PLAIN].find((text) => repeats.includes(text) && isFiltered(String(now[text])));
  return field ? note('zentao.editFilters', { field: nameOfField(field) }) : undefined;
}

export const getsConfirmed = (now: Fields) => now.status !== 'active' && now.confirmed === 'no';

/** What any edit does besides, to a bug whose fields are `now`. */
export function effectsOfEditing(now: Fields): Note[] {
  return [
    ...(now.status === 'closed' ? [note('zentao.redatesClosed')] : []),
    ...(getsConfirmed(now) ? [note('zentao.alsoConfirms')] : []),
  ];
}

/** The values for the references of `bugFormRequest`. */
export async function readBugForm(
  reader: Reader<BugFormEndpoint>,
  id: number,
  { style, repeats }: BugForm,
): Promise<Pick<Preparation, 'found' | 'blocked'>> {
  const page: ApiRequest<BugFormEndpoint> =
    style === 'path'
      ? request('getBugForm', { params: { id } })
      : request('getIndex', { query: { m: 'bug', f: 'edit', t: 'json', bugID: id } });
  const reply = await reader.get(page).catch(unlessHidden);
  const bug = reply && (pageDataOf(reply)?.bug as Record<string, unknown> | undefined);
  if (!bug || Number(bug.id) !== id || repeats.some((field) => !(field in bug))) {
    return { blocked: note('zentao.noEditForm', { item: itemNote({ kind: 'bug', id }) }) };
  }
  const held = Object.fromEntries(Object.entries(bug).map(([field, value]) => [field, String(value ?? '')]));
  const sendable = (field: string, value = '') => {
    // Empty steps would be given the template.
    if (field === 'steps') return value || ' ';
    return PLAIN.includes(field) ? decodeXML(value) : value;
  };
  const found = Object.fromEntries(repeats.map((field) => [`bug.${field}`, sendable(field, held[field])]));
  return { found, blocked: lossIn(held, repeats) };
}
