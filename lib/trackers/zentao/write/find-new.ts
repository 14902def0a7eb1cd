import type { Note } from '../../../model/notes.ts';
import type { Inspection, StepInspection } from '../../../model/sending.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { claimedId } from '../lookup/links.ts';
import { note } from '../messages.ts';
import type { Baseline } from './baseline.ts';

/** How many of the newest are searched for one whose reply was lost. */
const SEARCHED = 200;

/** How to know what a create has made. */
export interface Sought<Made> {
  kind: Parameters<typeof claimedId>[1];
  read(id: number): Promise<Made>;
  /** At least the newest `limit`, in any order. Undefined if the site will not list them. */
  list(limit: number): Promise<{ id: number; mayBeIt: boolean }[] | undefined>;
  /** Whether this account made it, where the request asked for it. */
  isOurs(made: Made): boolean;
  likenessOf(made: Made): 'same' | 'alike' | undefined;
  compare(made: Made): Promise<Inspection>;
  says: Record<'notThat' | 'unseen' | 'earlier' | 'similar' | 'none', Parameters<typeof note>[0]>;
}

/** Finds it by the id that ZenTao or a person gave, or else among the newest. */
export async function findNew<Made>(
  { record: { baseline, receipt }, createdKey }: StepInspection<unknown, Baseline>,
  reader: Reader,
  { read, list, isOurs, likenessOf, compare, ...sought }: Sought<Made>,
): Promise<Inspection> {
  const kind = note(`zentao.kind.${sought.kind}`);
  const say = (what: keyof typeof sought.says, values = {}): Note[] => [note(sought.says[what], { kind, ...values })];
  const newestId = baseline?.newestId;
  const look = async (id: number) => {
    const made = await read(id).catch(unlessHidden);
    return { id, made, isNew: made !== undefined && id > (newestId ?? 0) && isOurs(made) };
  };

  if (createdKey !== undefined) {
    const id = claimedId(createdKey, sought.kind, reader.baseUrl);
    const { made, isNew } = id ? await look(id) : {};
    return made && isNew && likenessOf(made) ? compare(made) : { finding: 'not_applied', notes: say('notThat') };
  }
  if (receipt?.id) {
    const { id, made, isNew } = await look(Number(receipt.id));
    if (!made) return { finding: 'unknown', hasSigns: true, notes: say('unseen', { id: `${id}` }) };
    // Before 21, a title that was just used is taken for a double click, and answered with the earlier item.
    return isNew
      ? compare(made)
      : { finding: 'not_applied', disownsReceipt: true, notes: say('earlier', { id: `${id}` }) };
  }

  const rows = await list(SEARCHED);
  if (!rows || newestId === undefined) return { finding: 'unknown', notes: [note('zentao.listHidden', { kind })] };
  const candidates = rows.filter(({ id, mayBeIt }) => id > newestId && mayBeIt);
  // One that is listed and cannot be read may be it too.
  const alike = (await Promise.all(candidates.map(({ id }) => look(id)))).filter(({ made, isNew }) => isNew || !made);
  const [found, another] = alike.filter(({ made }) => !made || likenessOf(made) === 'same');
  if (found?.made && !another) return compare(found.made);
  if (alike.length > 0) {
    return { finding: 'unknown', hasSigns: true, notes: say('similar', { ids: alike.map(({ id }) => `#${id}`) }) };
  }
  const sawAll = rows.length < SEARCHED || rows.some(({ id }) => id <= newestId);
  // The list had rows, so an empty one is hidden or lags.
  const isProof = sawAll && (rows.length > 0 || newestId === 0);
  // From 21 on, a missing required field gives an empty success.
  const cause = receipt && !receipt.message ? [note('zentao.likelyRequired')] : [];
  return { finding: isProof ? 'not_applied' : 'unknown', notes: [...say('none'), ...cause] };
}
