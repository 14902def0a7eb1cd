import { type Note, timeNote } from '../../../model/notes.ts';
import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/sending.ts';
import type { Values } from '../../../model/value.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import { momentOfSiteTime } from '../client/site-time.ts';
import { type Item, type ItemEndpoints, type ItemId, loadItem, rereadItem } from '../lookup/items.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { accountOf, type Fields, fieldsOf, hoursOf, type ItemKind, only } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './baseline.ts';
import { compareText, fieldsReadBack, nameOfField, resembles, textReadBack } from './compare.ts';
import { relinkIn } from './fragile-links.ts';
import { fieldsIn, isSame, Names } from './names.ts';
import { obstacleTo } from './obstacle.ts';
import { isEdit, ownRow, type Row } from './own-row.ts';
import { lockOn } from './read-only.ts';
import { repeatedValues } from './task/edit-request.ts';

/** A change to a bug, task or story. A comment is one that sets no field. */
export interface Update<Kind extends ItemKind = ItemKind> {
  kind: 'update';
  item: ItemId<Kind>;
  /** The statuses that it can start from. Any, when absent. */
  from?: string[];
  /** What must read back. */
  sets: Fields;
  /** What ZenTao is known to change besides. */
  reactions: Fields;
  /** What the request repeats, and so must read as it did. */
  keeps?: Fields;
  /** Links to what is gone, which the request leaves out and ZenTao may drop. */
  forgoes?: Fields;
  /** What the history may call it. */
  verbs: string[];
  comment?: string;
  /** What must be added to a task's hours. */
  hours?: number;
}

type UpdateReader<Kind extends ItemKind> = Reader<ItemEndpoints[Kind] | 'getMe' | 'listUsers'>;

/** The check for one kind of item, which needs only that kind's endpoints. */
export type UpdateCheck<Kind extends ItemKind> = Check<Update<Kind>, Baseline, UpdateReader<Kind>>;

export const updateCheck: UpdateCheck<ItemKind> = { prepare, inspect };

async function prepare<Kind extends ItemKind>(
  run: StepRun<Update<Kind>, Baseline>,
  reader: UpdateReader<Kind>,
): Promise<Preparation<Baseline>> {
  const update = run.step.expect;
  const item = await loadItem(reader, update.item);
  const { found, blocked } = await repeatedValues(reader, run.step, item);
  return {
    found,
    isResending: found !== undefined,
    values: new Names(item.raw).values(item.fields),
    baseline: { newestId: Number(item.history.at(-1)?.id ?? 0) },
    blocked:
      obstacleTo(item, update.from, item.fields.status) ??
      blocked ??
      relinkIn(item.fields, update.forgoes) ??
      (await lockOn(reader, item)),
  };
}

export async function valuesNow(
  { item }: Pick<Update, 'item'>,
  reader: Reader<ItemEndpoints[ItemKind]>,
): Promise<Values> {
  const raw = await rereadItem(reader, item);
  return new Names(raw).values(fieldsOf(item.kind, raw));
}

/** A write has taken when the history has a new row for it by this account, and the fields read as it set them. */
async function inspect<Kind extends ItemKind>(
  { step, record }: StepInspection<Update<Kind>, Baseline>,
  reader: UpdateReader<Kind>,
): Promise<Inspection> {
  const update = step.expect;
  const item = await loadItem(reader, update.item);
  const fresh = item.history.filter(({ id }) => Number(id) > (record.baseline?.newestId ?? 0));
  const found = await ownRow(reader, { item, fresh, update, attempt: record });
  const sight = sightOf(update, item, fieldsIn(record.before));
  if (!found) return withoutRow(sight, fresh, (await reader.me()).account, record.receipt);

  const { row, isCertain } = found;
  const seen = { time: timeNote(momentOfSiteTime(row.date, await reader.timeZone())), name: row.actor };
  const inspection = withRow(sight, row, fresh);
  // Without a reply, a row of ours whose change is not ours may be the user's own doing.
  if (!isCertain || (inspection.finding === 'partial' && !record.receipt && sight.changed.length === 0)) {
    return { finding: 'unknown', hasSigns: true, notes: [note('zentao.maybeOurs', seen), ...sight.misses] };
  }
  inspection.notes.unshift(note(isEdit(row) ? 'zentao.historySeen' : 'zentao.commentSeen', seen));
  return inspection;
}

const TEXTS = ['title', 'keywords', 'steps', 'desc'];

type Sight = ReturnType<typeof sightOf>;

/** How the item's fields compare with what the step was to leave. */
function sightOf(update: Update, item: Item, before: Fields) {
  const wanted = { ...update.keeps, ...update.sets };
  const spent = hoursOf(before.consumed?.toString());
  if (update.hours) wanted.consumed = String(hoursOf(spent + update.hours));
  // A text that has changed, though not to the letter of what was sent, was stored in a form of the site's own.
  const isReworded = (field: string) =>
    TEXTS.includes(field) &&
    Boolean(update.sets[field] && item.fields[field]) &&
    !isSame(before[field], item.fields[field]);
  const { took, misses } = fieldsReadBack(
    only(wanted, (field) => !isReworded(field)),
    item,
  );
  for (const field of Object.keys(wanted).filter(isReworded)) {
    const words = (fields: Fields) => new Names().word(field, String(fields[field]));
    const [sent, stored] = [words(wanted), words(item.fields)];
    if (resembles(sent, stored) || compareText(sent, stored) !== 'different') took.push(field);
    misses.push(...textReadBack(field, sent, stored).notes);
  }
  // A site may round hours, and a colleague's add to ours.
  const hoursNow = (field: string) => hoursOf(item.fields[field]?.toString());
  if (update.hours && hoursNow('consumed') > spent) took.push('consumed');
  if (wanted.left && Math.abs(hoursNow('left') - Number(wanted.left)) < 0.1) took.push('left');
  const changed = [...new Set(took)].filter((field) => !isSame(before[field], item.fields[field]));
  const missing = Object.keys(wanted).filter((field) => !took.includes(field));
  const tookNotes = changed.length > 0 ? [note('zentao.fieldsTook', { fields: changed.map(nameOfField) })] : [];
  return { update, item, before, took, changed, missing, misses, tookNotes };
}

function withRow(sight: Sight, row: Row, fresh: Row[]): Inspection {
  const { update, missing, misses, tookNotes } = sight;
  const later = isEdit(row) ? fresh.slice(fresh.indexOf(row) + 1).filter(isEdit) : [];
  // A row that does not list its fields may have changed any.
  const changedAgain = (field: string) => later.some(({ history }) => history?.some((h) => h.field === field) ?? true);
  const text = textReadBack('comment', update.comment, update.comment && toMarkdown(row.comment));
  const isWhole = text.took && missing.every(changedAgain);
  return {
    finding: isWhole ? 'applied' : 'partial',
    isAltered: text.notes.length > 0 || misses.length > 0,
    notes: [
      ...later.slice(0, 1).map(({ actor }) => note('zentao.overtaken', { name: actor })),
      ...(isWhole ? [] : tookNotes),
      ...misses,
      ...text.notes,
    ],
    ...traceOf(sight, changedAgain),
  };
}

/** ZenTao can change the fields and then fail to write the row, which holds the comment. */
function withoutRow(
  sight: Sight,
  fresh: Row[],
  account: string,
  receipt: StepInspection['record']['receipt'],
): Inspection {
  const { update, item, changed, missing, misses, tookNotes } = sight;
  const isComment = update.verbs.includes('commented');
  const absent: Note = note(isComment ? 'zentao.noComment' : 'zentao.noHistory');
  const notes = [absent, ...tookNotes, ...misses];
  if (changed.length === 0 || fresh.some(isEdit)) {
    const hasSigns = isComment && receipt?.id !== undefined;
    if (!item.raw.actions) return { finding: 'unknown', hasSigns, notes: [note('zentao.historyHidden'), ...misses] };
    return hasSigns ? { finding: 'unknown', hasSigns, notes } : { finding: 'not_applied', notes: [absent, ...misses] };
  }
  const isOurs = accountOf(item.raw.lastEditedBy) === account || (receipt && !receipt.message);
  if (!isOurs || (update.comment && !item.raw.actions)) return { finding: 'unknown', hasSigns: true, notes };
  const finding = missing.length === 0 && !update.comment ? 'applied' : 'partial';
  return { finding, notes, ...traceOf(sight, () => false) };
}

/** Sorts the item's changes into ours and others'. */
function traceOf({ update, item, before, took }: Sight, changedAgain: (field: string) => boolean) {
  const names = new Names(item.raw);
  // A total that also holds a colleague's hours is not our doing: later cards were worked out without them.
  const added = hoursOf(item.fields.consumed?.toString()) - hoursOf(before.consumed?.toString());
  const isShared = (field: string) => field === 'consumed' && Math.abs(added - (update.hours ?? 0)) >= 0.1;
  const isOurs = (field: string) =>
    field in update.sets ? took.includes(field) : field in update.reactions && !changedAgain(field) && !isShared(field);
  // A log of hours dates the start of a task that had none.
  const isExpected = (field: string) => isOurs(field) || (field === 'realStarted' && Boolean(update.hours));
  return {
    wrote: names.values(only(item.fields, isOurs)),
    sideEffects: names.changes(
      before,
      only(item.fields, (field) => !isExpected(field) && field in before),
    ),
  };
}
