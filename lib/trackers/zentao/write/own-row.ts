// ZenTao's history gives display names, which can change, be cut short and be shared. They only ever support a case.
import type { Attempt } from '../../../model/operation.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import type { Item } from '../lookup/items.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { listPeople } from '../lookup/people.ts';
import { accountOf, hoursOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { compareText, resembles } from './compare.ts';
import type { Update } from './update.ts';

export type Row = Item['history'][number];
export type RowReader = Reader<'getMe' | 'listUsers'>;

/** For so long after ZenTao has accepted a write, a new row of ours is that write's, however it was reworded. */
const JUST_SENT_MS = 60_000;

export const isEdit = ({ action }: Row) => action !== 'commented';

/** The row among `fresh` that an attempt left or, failing that, one that it may have left. */
export async function ownRow(
  reader: RowReader,
  { item, fresh, update, attempt }: { item: Item; fresh: Row[]; update: Update; attempt: Attempt },
): Promise<{ row: Row; isCertain: boolean } | undefined> {
  const rows = fresh.filter(({ action }) => update.verbs.includes(action));
  const { receipt, sentAt = 0 } = attempt;
  if (receipt?.id && update.verbs.includes('commented')) {
    const row = rows.find(({ id }) => String(id) === receipt.id);
    return row && { row, isCertain: true };
  }
  const wasAccepted = receipt !== undefined && !receipt.message;
  const isJustAccepted = wasAccepted && reader.clock.now() - sentAt < JUST_SENT_MS;
  let doubtful: Row | undefined;
  const matches = rows.map((row) => ({ row, match: matchOf(row, update) }));
  for (const { row, match } of matches.sort((a, b) => RANKS.indexOf(a.match) - RANKS.indexOf(b.match))) {
    if (match === 'other' && !isJustAccepted) continue;
    const author = await authorOf(reader, item, row, wasAccepted && match === 'same');
    if (author === 'us' && (match === 'same' || isJustAccepted || (match === 'alike' && isEdit(row)))) {
      return { row, isCertain: true };
    }
    if (author !== 'colleague') doubtful ??= row;
  }
  return doubtful && { row: doubtful, isCertain: false };
}

const RANKS = ['same', 'alike', 'other'] as const;

/** How what a row says compares with what was sent. */
function matchOf(row: Row, { comment = '', hours, sets }: Update): (typeof RANKS)[number] {
  if (hours && row.action.startsWith('record') && Math.abs(hoursOf(row.extra || hours) - hours) > 0.1) return 'other';
  const stored = toMarkdown(row.comment);
  if (compareText(comment, stored) !== 'different') return 'same';
  // A write that sets fields is told by those.
  return Object.keys(sets).length > 0 || resembles(comment, stored) ? 'alike' : 'other';
}

/** `isVouchedFor`: ZenTao accepted our write, and the row has its very text. */
async function authorOf(reader: RowReader, item: Item, row: Row, isVouchedFor: boolean) {
  const remembered = await reader.me();
  const editor = row === item.history.findLast(isEdit) ? accountOf(item.raw.lastEditedBy) : null;
  const isOurEdit = editor === remembered.account;
  if (isOurEdit && (isVouchedFor || isNamed(row, remembered))) return 'us';

  const { profile } = await reader.json('getMe', {}, note('zentao.the.profile'));
  if (!isNamed(row, profile)) return isOurEdit || isNamed(row, remembered) ? 'unsure' : 'colleague';
  if (isOurEdit || (isVouchedFor && !editor)) return 'us';
  // The last editor is someone else, or unknown. Ours is the only name that fits, unless somebody shares it.
  const people = await listPeople(reader).catch(unlessUnavailable);
  const namesakes = people?.filter(
    ({ id, name }) => id !== profile.account && isNamed(row, { account: id, realname: name }),
  );
  if (namesakes?.some(({ id }) => id === editor)) return 'colleague';
  return namesakes?.length || (editor && !namesakes) ? 'unsure' : 'us';
}

/** The history drops whatever stands before a name's first colon. */
function isNamed({ actor }: Row, { account, realname = '' }: { account: string; realname?: string }): boolean {
  return [account, realname, realname.slice(realname.indexOf(':') + 1)].includes(actor);
}
