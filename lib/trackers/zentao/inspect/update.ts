import { timeNote } from '../../../model/notes.ts';
import type { StepRecord } from '../../../model/operation.ts';
import type { Inspection, Preparation } from '../../../model/tracker.ts';
import type { Baseline, Update } from '../expectation.ts';
import { type Item, loadItem } from '../items.ts';
import { toMarkdown } from '../markdown.ts';
import { note } from '../messages.ts';
import { isSame, Names } from '../names.ts';
import { obstacleTo } from '../obstacle.ts';
import type { Reader } from '../reader.ts';
import { momentOf } from '../site-time.ts';
import { hoursOf, only } from '../values.ts';
import { checkFields, checkText, compareText, nameOfField } from './compare.ts';

export async function prepareUpdate(reader: Reader, update: Update): Promise<Preparation<Baseline>> {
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
export async function inspectUpdate(reader: Reader, update: Update, record: StepRecord<Baseline>): Promise<Inspection> {
  const { before = {}, baseline } = record;
  const item = await loadItem(reader, update.item);
  const fresh = item.history.filter(({ id }) => Number(id) > (baseline?.newestId ?? 0));
  const row = await ownRow(reader, update, fresh);

  const sets = { ...update.sets };
  if (update.hours) sets.consumed = String(hoursOf(hoursOf(before.consumed?.toString()) + update.hours));
  const { took, misses } = checkFields(sets, item);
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
  const text = checkText('comment', update.comment, update.comment && toMarkdown(row.comment));
  const isWhole = text.took && Object.keys(sets).every((field) => took.includes(field) || changedAgain(field));
  const time = timeNote(momentOf(row.date, (await reader.site()).timeZone));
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

async function ownRow(reader: Reader, { verbs, comment = '' }: Update, fresh: Item['history']) {
  const { account, realname } = await reader.me();
  const rows = fresh.filter(({ action, actor }) => verbs.includes(action) && [realname, account].includes(actor));
  const withText = rows.find((row) => compareText(comment, toMarkdown(row.comment)) !== 'different');
  return withText ?? rows[0];
}
