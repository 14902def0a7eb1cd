import { timeNote } from '../../../model/notes.ts';
import type { FieldValues } from '../../../model/operation.ts';
import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import { momentOfSiteTime } from '../client/site-time.ts';
import { type Item, type ItemEndpoints, type ItemId, loadItem } from '../lookup/items.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { hoursOf, type ItemKind, only } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './baseline.ts';
import { compareText, fieldsReadBack, nameOfField, textReadBack } from './compare.ts';
import { isSame, Names } from './names.ts';
import { obstacleTo } from './obstacle.ts';

/** A change to a bug, task or story. A comment is one that sets no field. */
export interface Update<Kind extends ItemKind = ItemKind> {
  kind: 'update';
  item: ItemId<Kind>;
  /** The statuses that it can start from. Any, when absent. */
  from?: string[];
  /** What must read back. */
  sets: FieldValues;
  /** What ZenTao is known to change besides. */
  reactions: FieldValues;
  /** What the history may call it. */
  verbs: string[];
  comment?: string;
  /** What must be added to a task's hours. */
  hours?: number;
}

export type UpdateReader<Kind extends ItemKind> = Reader<ItemEndpoints[Kind] | 'getMe'>;

/** The check for one kind of item, which needs only that kind's endpoints. */
export type UpdateCheck<Kind extends ItemKind> = Check<Update<Kind>, Baseline, UpdateReader<Kind>>;

export const updateCheck: UpdateCheck<ItemKind> = { prepare, inspect };

async function prepare<Kind extends ItemKind>(
  run: StepRun<Update<Kind>, Baseline>,
  reader: UpdateReader<Kind>,
): Promise<Preparation<Baseline>> {
  const update = run.step.expect;
  const item = await loadItem(reader, update.item);
  const names = new Names(item.raw);
  return {
    values: item.fields,
    shown: Object.fromEntries(Object.entries(item.fields).map(([field, value]) => [field, names.shown(field, value)])),
    baseline: { newestId: Number(item.history.at(-1)?.id ?? 0) },
    blocked: obstacleTo(item, update.from, item.fields.status),
  };
}

/** A write has taken when the history has a new row for it by this account, and the fields read as it set them. */
async function inspect<Kind extends ItemKind>(
  { step, record }: StepInspection<Update<Kind>, Baseline>,
  reader: UpdateReader<Kind>,
): Promise<Inspection> {
  const update = step.expect;
  const { before = {}, baseline } = record;
  const item = await loadItem(reader, update.item);
  const fresh = item.history.filter(({ id }) => Number(id) > (baseline?.newestId ?? 0));
  const row = await ownRow(reader, update, fresh);

  const sets = { ...update.sets };
  if (update.hours) sets.consumed = String(hoursOf(hoursOf(before.consumed?.toString()) + update.hours));
  const { took, misses } = fieldsReadBack(sets, item);
  const changed = took.filter((field) => !isSame(before[field], item.fields[field]));
  const tookNotes = changed.length > 0 ? [note('zentao.fieldsTook', { fields: changed.map(nameOfField) })] : [];
  if (!row) {
    const absent = note(update.verbs.includes('commented') ? 'zentao.noComment' : 'zentao.noHistory');
    return { finding: changed.length > 0 ? 'partial' : 'not_applied', notes: [absent, ...tookNotes, ...misses] };
  }

  const later = fresh.slice(fresh.indexOf(row) + 1).filter(({ action }) => action !== 'commented');
  const [overtaken] = later;
  // A row that does not list its fields may have changed any.
  const changedAgain = (field: string) => later.some(({ history }) => history?.some((h) => h.field === field) ?? true);
  const ours = [...took, ...(overtaken ? [] : Object.keys(update.reactions).filter((field) => !(field in sets)))];
  const text = textReadBack('comment', update.comment, update.comment && toMarkdown(row.comment));
  const isWhole = text.took && Object.keys(sets).every((field) => took.includes(field) || changedAgain(field));
  const time = timeNote(momentOfSiteTime(row.date, (await reader.site()).timeZone));
  return {
    finding: isWhole ? 'applied' : 'partial',
    notes: [
      note(row.action === 'commented' ? 'zentao.commentSeen' : 'zentao.historySeen', { time, name: row.actor }),
      ...(overtaken ? [note('zentao.overtaken', { name: overtaken.actor })] : []),
      ...(isWhole ? [] : tookNotes),
      ...misses,
      ...text.notes,
    ],
    wrote: only(item.fields, (field) => ours.includes(field)),
    sideEffects: new Names(item.raw).changes(
      before,
      only(item.fields, (field) => !ours.includes(field) && field in before),
    ),
  };
}

async function ownRow(reader: Reader<'getMe'>, { verbs, comment = '' }: Update, fresh: Item['history']) {
  const { account, realname } = await reader.me();
  const rows = fresh.filter(({ action, actor }) => verbs.includes(action) && [realname, account].includes(actor));
  const withText = rows.find((row) => compareText(comment, toMarkdown(row.comment)) !== 'different');
  return withText ?? rows[0];
}
