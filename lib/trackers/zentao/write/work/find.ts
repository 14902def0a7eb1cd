import type { Inspection, Preparation, StepInspection, StepRun } from '../../../../model/sending.ts';
import type { Check } from '../../../shared/handlers.ts';
import type { Reader } from '../../client/reader.ts';
import { unlessHidden } from '../../client/replies.ts';
import { targetOf } from '../../lookup/links.ts';
import type { Fields } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import type { Baseline } from '../baseline.ts';
import { compareText, fieldsReadBack, resembles, textReadBack } from '../compare.ts';
import { findNew } from '../find-new.ts';
import { Names } from '../names.ts';
import { type KindEndpoint, kinds, type Listed, type Made, type Place, type WorkKind } from './kinds.ts';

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

async function inspect(run: StepInspection<NewWork, Baseline>, reader: WorkReader): Promise<Inspection> {
  const work = run.step.expect;
  const { list, read } = kinds[work.item];
  const { account } = await reader.me();
  return findNew(run, reader, {
    kind: work.item,
    read: (id) => read(reader, id),
    async list(limit) {
      const rows = await list(reader, work, limit).catch(unlessHidden);
      return rows?.map((row) => ({ id: row.id, mayBeIt: hasLikeTitle(row, work) }));
    },
    isOurs: (made) => made.isIn(work) && made.author === account,
    likenessOf: (made) => (isSameWork(made, work) ? 'same' : hasLikeTitle(made, work) ? 'alike' : undefined),
    compare: (made) => compare(reader, work, made),
    says: {
      notThat: 'zentao.notThatWork',
      unseen: 'zentao.workUnseen',
      earlier: 'zentao.earlierWork',
      similar: 'zentao.similarWork',
      none: 'zentao.noNewWork',
    },
  });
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
