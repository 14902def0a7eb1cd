import type { Inspection, Preparation, StepInspection, StepRun } from '../../../../model/sending.ts';
import type { Check } from '../../../shared/handlers.ts';
import type { Reader } from '../../client/reader.ts';
import { unlessHidden } from '../../client/replies.ts';
import { claimedId, targetOf } from '../../lookup/links.ts';
import type { Fields } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import type { Baseline } from '../baseline.ts';
import { compareText, fieldsReadBack, resembles, textReadBack } from '../compare.ts';
import { Names } from '../names.ts';
import { type KindEndpoint, kinds, type Listed, type Made, type Place, type WorkKind } from './kinds.ts';

/** How many of the newest are searched for one whose reply was lost. */
const SEARCHED = 200;
/** Lists put children under their parents, so the first row need not be the newest. */
const FOR_BASELINE = 20;

export interface NewWork extends Place {
  kind: 'newWork';
  item: WorkKind;
  sets: Fields;
  texts: Record<string, string>;
}

type WorkReader = Reader<KindEndpoint | 'getMe'>;

export const newWorkCheck: Check<NewWork, Baseline, WorkReader> = { prepare, inspect };

async function prepare(
  { step: { expect } }: StepRun<NewWork, Baseline>,
  reader: WorkReader,
): Promise<Preparation<Baseline>> {
  const rows = await kinds[expect.item].list(reader, expect, FOR_BASELINE).catch(unlessHidden);
  return { values: {}, baseline: { newestId: rows && Math.max(0, ...rows.map(({ id }) => id)) } };
}

/** Finds it by the id that ZenTao or a person gave, or else among the newest of its product or execution. */
async function inspect(run: StepInspection<NewWork, Baseline>, reader: WorkReader): Promise<Inspection> {
  const { step, record, createdKey } = run;
  const work = step.expect;
  const { list, read } = kinds[work.item];
  const kind = note(`zentao.kind.${work.item}`);
  const { account } = await reader.me();
  const newestId = record.baseline?.newestId;
  const isNew = (made: Made) => made.id > (newestId ?? 0) && made.isIn(work) && made.author === account;

  if (createdKey !== undefined) {
    const id = claimedId(createdKey, work.item, reader.baseUrl);
    const made = id ? await read(reader, id).catch(unlessHidden) : undefined;
    if (made && isNew(made) && hasLikeTitle(made, work)) return compare(reader, work, made);
    return { finding: 'not_applied', notes: [note('zentao.notThatWork', { kind })] };
  }
  const id = record.receipt?.id;
  if (id) {
    const made = await read(reader, Number(id)).catch(unlessHidden);
    if (!made) return { finding: 'unknown', hasSigns: true, notes: [note('zentao.workUnseen', { kind, id })] };
    if (isNew(made)) return compare(reader, work, made);
    return { finding: 'not_applied', disownsReceipt: true, notes: [note('zentao.earlierWork', { kind, id })] };
  }

  const rows = await list(reader, work, SEARCHED).catch(unlessHidden);
  if (!rows || newestId === undefined) return { finding: 'unknown', notes: [note('zentao.listHidden', { kind })] };
  const candidates = rows.filter((row) => row.id > newestId && hasLikeTitle(row, work));
  const alike = (await Promise.all(candidates.map((row) => read(reader, row.id)))).filter(isNew);
  const [found, another] = alike.filter((made) => isSameWork(made, work));
  if (found && !another) return compare(reader, work, found);
  if (alike.length > 0) {
    const ids = alike.map((made) => `#${made.id}`);
    return { finding: 'unknown', hasSigns: true, notes: [note('zentao.similarWork', { ids })] };
  }
  const sawAll = rows.length < SEARCHED || rows.some((row) => row.id <= newestId);
  // The list had rows, so an empty one is hidden or lags.
  const isProof = sawAll && (rows.length > 0 || newestId === 0);
  return { finding: isProof ? 'not_applied' : 'unknown', notes: [note('zentao.noNewWork', { kind })] };
}

function hasLikeTitle({ title }: Listed, { sets }: NewWork): boolean {
  return compareText(String(sets.title), title) !== 'different' || resembles(String(sets.title), title);
}

/** Stories are often split into tasks of the same names. */
function isSameWork(made: Made, { sets, texts }: NewWork): boolean {
  const hasOurTexts = Object.entries(texts).every(([field, text]) => !text || resembles(text, made.texts[field] ?? ''));
  const hasOurStory = (sets.story ?? null) === (made.fields.story ?? null);
  return compareText(String(sets.title), made.title) !== 'different' && hasOurTexts && hasOurStory;
}

async function compare(reader: Reader, { item, sets, texts }: NewWork, made: Made): Promise<Inspection> {
  const { title, ...fields } = sets;
  const { misses } = fieldsReadBack(fields, made);
  const stored = [
    textReadBack('title', `${title}`, made.title),
    ...Object.entries(texts).map(([field, text]) => textReadBack(field, text, made.texts[field])),
  ];
  // One that was looked for late may have been worked on since. 22.4 logs a new task's assignee as an action.
  const later = Object.values(made.raw.actions ?? []).filter(({ action }) => !/commented|opened|assigned/.test(action));
  const isAsSent = (misses.length === 0 || later.length > 0) && stored.every(({ took }) => took);
  const { id, key: name, url } = await targetOf(reader, item, made.id, made.title);
  const seen = note('zentao.workSeen', { kind: note(`zentao.kind.${item}`), id }, url);
  return {
    finding: isAsSent ? 'applied' : 'partial',
    notes: [seen, ...misses, ...stored.flatMap(({ notes }) => notes)],
    isAltered: stored.some(({ notes }) => notes.length > 0),
    created: { id, key: id, url, name },
    made: new Names(made.raw).values(made.fields),
  };
}
