import type { ApiRequest } from '../model/request.ts';

const DELETING_PATH = /(^|[/-])(delete|remove|batchDelete)\w*([/.-]|$)/i;
const DELETING_FIELDS = ['deleted', '_method'];

/** `path` is the spec's template, so nothing that a user typed can match. */
export function deletesByEndpoint({ method, path }: Pick<ApiRequest, 'method' | 'path'>): boolean {
  return method.toUpperCase() === 'DELETE' || DELETING_PATH.test(path);
}

/** What deletes on any tracker. Each tracker's descriptor knows its own ways besides. */
export function deletesAnywhere(request: ApiRequest): boolean {
  return deletesByEndpoint(request) || namesIn(request).some((name) => DELETING_FIELDS.includes(name));
}

/** The names of a request's top-level values, in lower case. */
export function namesIn({ body, query, form }: ApiRequest): string[] {
  return [body, query, form].flatMap(entriesOf).map(([name]) => name);
}

/** With names in lower case. Anything but an object has none. */
export function entriesOf(value: unknown): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).map(([key, member]) => [key.toLowerCase(), member]);
}
