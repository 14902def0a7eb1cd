// API v2 fills in an edit from the web form, which loses a link when its list has nothing to offer. So those links are
// sent back as they are by then.
import type { Note } from '../../../model/notes.ts';
import type { Reference } from '../../../model/operation.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden, unlessUnavailable } from '../client/replies.ts';
import { readStory } from '../lookup/items.ts';
import { type Fields, isSet, only } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { nameOfField } from './compare.ts';

export const FRAGILE_LINKS = { bug: ['plan', 'testtask', 'task', 'case'], task: ['story'] };

const READS = { story: 'getStory', task: 'getTask', case: 'getCase', plan: 'getPlan', testtask: 'getRun' } as const;

export type LinkEndpoints = { bug: 'getTask' | 'getCase' | 'getPlan' | 'getRun'; task: 'getStory' };

/**
 * The links that an edit of `sets` repeats, of an item whose fields will be `fields`. The API refuses one to what is
 * gone, so that is left to the form.
 */
export async function repeatedLinks<Kind extends keyof LinkEndpoints>(
  readerOfKind: Reader<LinkEndpoints[Kind]>,
  { kind, id, fields }: { kind: Kind; id: number; fields: Fields },
  sets: Fields,
): Promise<{ references: Reference[]; forgoes?: Fields; notes: Note[] }> {
  // The compiler cannot tell that each kind keeps to its own endpoints.
  const reader = readerOfKind as Reader<LinkEndpoints[keyof LinkEndpoints]>;
  const kept = FRAGILE_LINKS[kind].filter((field) => !(field in sets));
  const gone = new Map<string, Note>();
  for (const [field, endpoint] of Object.entries(READS)) {
    // What is yet to be made has no number.
    const params = { id: Number(fields[field]) };
    if (!id || !kept.includes(field) || !params.id) continue;
    const item = note('zentao.numbered', { kind: note(`zentao.kind.${field as keyof typeof READS}`), ...params });
    const reading = endpoint === 'getStory' ? readStory(reader, params.id) : reader.json(endpoint, { params }, item);
    const isGone = reading.catch(unlessHidden).then((linked) => !linked || isSet(linked.deleted));
    // In doubt it is sent back: a refused edit loses nothing.
    if (await isGone.catch(unlessUnavailable)) gone.set(field, note('zentao.mayUnlink', { item }));
  }
  return {
    references: kept
      .filter((field) => !gone.has(field))
      .map((field) => ({ kind: `${kind}.${field}`, at: ['body', field] })),
    forgoes: gone.size > 0 ? only(fields, (field) => gone.has(field)) : undefined,
    notes: [...gone.values()],
  };
}

/** Why an edit that leaves out the links `forgone` must not be sent: it could drop one that has replaced them. */
export function relinkIn(now: Fields, forgone: Fields = {}): Note | undefined {
  const field = Object.keys(forgone).find((link) => now[link] && now[link] !== forgone[link]);
  return field ? note('zentao.relinked', { field: nameOfField(field) }) : undefined;
}
