import type { ApiRequest } from '../../model/request.ts';
import { entriesOf } from '../../policy/deletion.ts';

/** Lists whose members are records in their own right, unlike a label or a version on an issue. */
const RECORD_LISTS = ['comment', 'attachment', 'worklog', 'issuelinks', 'subtasks'];

/** Setting such a list replaces its members, and so does any verb but `add`. */
export function deletes({ body }: ApiRequest): boolean {
  const part = (name: string) => entriesOf(entriesOf(body).find(([key]) => key === name)?.[1]);
  return (
    part('fields').some(([field]) => field === 'deleted' || RECORD_LISTS.includes(field)) ||
    part('update').some(([field, verbs]) => RECORD_LISTS.includes(field) && !onlyAdds(verbs))
  );
}

function onlyAdds(verbs: unknown): boolean {
  return Array.isArray(verbs) && verbs.flatMap(entriesOf).every(([verb]) => verb === 'add');
}
