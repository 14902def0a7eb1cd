import type { ApiRequest } from '../model/request.ts';

const DELETING_PATH = /(^|[/-])(delete|remove|batchDelete)\w*([/.-]|$)/i;
/** Lists whose members are records in their own right, unlike a label or a version on an issue. */
const RECORD_LISTS = ['comment', 'attachment', 'worklog', 'issuelinks', 'subtasks'];
const DELETING_FIELDS = ['deleted', 'deletefiles', '_method'];

/** `path` is the spec's template, so nothing that a user typed can match. */
export function deletesByEndpoint({ method, path }: Pick<ApiRequest, 'method' | 'path'>): boolean {
  return method.toUpperCase() === 'DELETE' || DELETING_PATH.test(path);
}

/** Judged by structure, never by words: a comment that says "delete the cache" is fine. */
export function deletes(request: ApiRequest): boolean {
  const body = entriesOf(request.body);
  const part = (name: string) => entriesOf(body.find(([key]) => key === name)?.[1]);
  const names = [...body, ...part('fields'), ...entriesOf(request.query), ...entriesOf(request.form)].map(
    ([key]) => key,
  );
  return (
    deletesByEndpoint(request) ||
    names.some((name) => DELETING_FIELDS.includes(name)) ||
    // Setting such a list replaces its members, and so does any verb but `add`.
    part('fields').some(([field]) => RECORD_LISTS.includes(field)) ||
    part('update').some(([field, verbs]) => RECORD_LISTS.includes(field) && !onlyAdds(verbs))
  );
}

function onlyAdds(verbs: unknown): boolean {
  return Array.isArray(verbs) && verbs.flatMap(entriesOf).every(([verb]) => verb === 'add');
}

function entriesOf(value: unknown): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).map(([key, member]) => [key.toLowerCase(), member]);
}
