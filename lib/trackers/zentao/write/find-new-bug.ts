import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { type Item, loadItem } from '../lookup/items.ts';
import { claimedId, targetOf } from '../lookup/links.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { type ProductBugEndpoint, productBugPage } from '../lookup/products.ts';
import { accountOf, type Fields, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './baseline.ts';
import { compareText, fieldsReadBack, resembles, textReadBack } from './compare.ts';
import { Names } from './names.ts';

/** How many of the product's newest bugs are searched for one whose reply was lost. */
const SEARCHED = 200;

export interface Creation {
  kind: 'create';
  product: number;
  sets: Fields;
  steps?: string;
  /** The keys of the steps that upload its screenshots. */
  uploads: string[];
}

type CreationReader = Reader<'getMe' | 'getBug' | ProductBugEndpoint>;

export const creationCheck: Check<Creation, Baseline, CreationReader> = { prepare, inspect };

async function prepare(
  { step, records }: StepRun<Creation, Baseline>,
  reader: CreationReader,
): Promise<Preparation<Baseline>> {
  const { product, uploads } = step.expect;
  const { rows } = await productBugPage(reader, product, 'all', { limit: 1, page: 1 });
  const lost = uploads.filter((key) => records[key]?.baseline?.signInId !== reader.signInId);
  return { values: {}, baseline: { newestId: Number(rows[0]?.id ?? 0) }, redo: lost.length > 0 ? lost : undefined };
}

/** Finds the new bug by the id that ZenTao or a person gave, or else among the product's newest. */
async function inspect(run: StepInspection<Creation, Baseline>, reader: CreationReader): Promise<Inspection> {
  const { step, record, createdKey } = run;
  const creation = step.expect;
  const { account } = await reader.me();
  const newestId = record.baseline?.newestId ?? 0;
  const isNew = (bug: RawItem) =>
    Number(bug.id) > newestId && Number(bug.product) === creation.product && accountOf(bug.openedBy) === account;
  const load = (id: unknown) => loadItem(reader, { kind: 'bug', id: Number(id) });

  if (createdKey !== undefined) {
    const id = claimedId(createdKey, 'bug', reader.baseUrl);
    const bug = id ? await load(id).catch(unlessHidden) : undefined;
    if (bug && isNew(bug.raw) && likenessOf(bug.raw, creation)) return compare(reader, creation, bug);
    return { finding: 'not_applied', notes: [note('zentao.notThatBug')] };
  }
  const id = record.receipt?.id;
  if (id) {
    const bug = await load(id).catch(unlessHidden);
    if (!bug) return { finding: 'unknown', hasSigns: true, notes: [note('zentao.bugUnseen', { id })] };
    if (isNew(bug.raw)) return compare(reader, creation, bug);
    // 18.10 takes a title that the product has just got for a double click, and answers with that bug.
    return { finding: 'not_applied', disownsReceipt: true, notes: [note('zentao.earlierBug', { id })] };
  }

  const { rows } = await productBugPage(reader, creation.product, 'all', { limit: SEARCHED, page: 1 });
  const alike = rows.filter((bug) => isNew(bug) && likenessOf(bug, creation));
  const [found, another] = alike.filter((bug) => likenessOf(bug, creation) === 'same');
  if (found && !another) return compare(reader, creation, await load(found.id));
  if (alike.length > 0) {
    const ids = alike.map((bug) => `#${bug.id}`);
    return { finding: 'unknown', hasSigns: true, notes: [note('zentao.similarBugs', { ids })] };
  }
  const sawAll = rows.length < SEARCHED || rows.some((bug) => Number(bug.id) <= newestId);
  // The product had bugs, so an empty list is one that is hidden or lags.
  const isProof = sawAll && (rows.length > 0 || newestId === 0);
  // From 21 on, a missing required field gives an empty success.
  const cause = record.receipt && !record.receipt.message ? [note('zentao.likelyRequired')] : [];
  return { finding: isProof ? 'not_applied' : 'unknown', notes: [note('zentao.noNewBug'), ...cause] };
}

function likenessOf(bug: RawItem, { sets, steps = '' }: Creation): 'same' | 'alike' | undefined {
  const title = String(sets.title);
  const storedSteps = toMarkdown(bug.steps);
  if (compareText(title, bug.title ?? '') !== 'different') {
    return !steps.trim() || bug.steps === undefined || resembles(steps, storedSteps) ? 'same' : 'alike';
  }
  const hasOurSteps = steps.trim() && compareText(steps, storedSteps) !== 'different';
  return hasOurSteps || resembles(title, bug.title ?? '') ? 'alike' : undefined;
}

async function compare(reader: Reader, { sets, steps, uploads }: Creation, bug: Item): Promise<Inspection> {
  const { title, keywords, ...fields } = sets;
  const { misses } = fieldsReadBack(fields, bug);
  const texts = [
    textReadBack('title', `${title}`, bug.title),
    textReadBack('keywords', keywords?.toString(), keywords ? bug.raw.keywords : ''),
    textReadBack('steps', steps, steps && toMarkdown(bug.raw.steps)),
  ];
  const missing = uploads.length - Object.keys(bug.raw.files ?? {}).length;
  const unattached = missing > 0 ? [note('zentao.screenshotsMissing', { count: missing })] : [];
  // One that was looked for late may have been worked on since.
  const isAsSent = misses.length === 0 || bug.history.slice(1).some(({ action }) => !/commented|opened/.test(action));
  const { id, key: name, url } = await targetOf(reader, 'bug', bug.id, bug.title);
  const names = new Names(bug.raw);
  return {
    finding: isAsSent && missing <= 0 && texts.every(({ took }) => took) ? 'applied' : 'partial',
    notes: [note('zentao.bugSeen', { id }, url), ...misses, ...unattached, ...texts.flatMap(({ notes }) => notes)],
    isAltered: texts.some(({ notes }) => notes.length > 0),
    created: { id, key: id, url, name },
    made: names.values(bug.fields),
    sideEffects: 'assignedTo' in sets ? [] : names.changes({}, { assignedTo: bug.fields.assignedTo ?? null }),
  };
}
