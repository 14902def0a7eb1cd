// API v2 fills in an edit from the web form, which loses a link when its list has nothing to offer. So those links are
// sent back as they are by then.
import type { Note } from '../../../model/notes.ts';
import type { Reference } from '../../../model/operation.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { type Fields, isSet } from '../lookup/values.ts';
import { note } from '../messages.ts';

export const FRAGILE_LINKS = { bug: ['plan', 'testtask', 'task', 'case'], task: ['story'] };

const READS = { story: 'getStory', task: 'getTask', case: 'getCase', plan: 'getPlan', testtask: 'getRun' } as const;

export type LinkEndpoints = { bug: 'getTask' | 'getCase' | 'getPlan' | 'getRun'; task: 'getStory' };

/** The links of an item that an edit of `sets` repeats. The API refuses one to what is gone, so that is left to the form. */
export async function repeatedLinks<Kind extends keyof LinkEndpoints>(
  readerOfKind: Reader<LinkEndpoints[Kind]>,
  { kind, id, fields }: { kind: Kind; id: number; fields: Fields },
  sets: Fields,
): Promise<{ references: Reference[]; notes: Note[] }> {
  // The compiler cannot tell that each kind keeps to its own endpoints.
  const reader = readerOfKind as Reader<LinkEndpoints[keyof LinkEndpoints]>;
  const kept = FRAGILE_LINKS[kind].filter((field) => !(field in sets));
  const gone = new Map<string, Note>();
  for (const [field, endpoint] of Object.entries(READS)) {
    if (!id || !kept.includes(field) || !fields[field]) continue;
    const params = { id: Number(fields[field]) };
    const item = note('zentao.numbered', { kind: note(`zentao.kind.${field as keyof typeof READS}`), ...params });
    const linked = await reader.json(endpoint, { params }, item).catch(unlessUnavailable);
    if (!linked || isSet(linked.deleted)) gone.set(field, note('zentao.mayUnlink', { item }));
  }
  return {
    references: kept
      .filter((field) => !gone.has(field))
      .map((field) => ({ kind: `${kind}.${field}`, at: ['body', field] })),
    notes: [...gone.values()],
  };
}
