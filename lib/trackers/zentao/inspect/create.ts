import type { StepRecord } from '../../../model/operation.ts';
import type { Inspection, Preparation } from '../../../model/tracker.ts';
import { download } from '../download.ts';
import type { Baseline, Creation } from '../expectation.ts';
import { type Item, loadItem } from '../items.ts';
import { pageUrl } from '../links.ts';
import { toMarkdown } from '../markdown.ts';
import { note } from '../messages.ts';
import { Names } from '../names.ts';
import { productBugPage } from '../products.ts';
import type { Reader } from '../reader.ts';
import { unlessHidden } from '../replies.ts';
import { accountOf, type RawItem } from '../values.ts';
import { checkFields, checkText, compareText } from './compare.ts';

/** How many of the product's newest bugs are searched for one whose reply was lost. */
const SEARCHED = 200;

export async function prepareCreation(reader: Reader, { product }: Creation): Promise<Preparation<Baseline>> {
  const { rows } = await productBugPage(reader, product, 'all', { limit: 1, page: 1 });
  return { values: {}, baseline: { newestId: Number(rows[0]?.id ?? 0) } };
}

/** Finds the new bug by the id that ZenTao or a person gave, or else among the product's newest. */
export async function inspectCreation(
  reader: Reader,
  creation: Creation,
  { receipt, baseline }: StepRecord<Baseline>,
  createdKey?: string,
): Promise<Inspection> {
  const { account } = await reader.me();
  const newestId = baseline?.newestId ?? 0;
  const isNew = (bug: RawItem) =>
    Number(bug.id) > newestId && Number(bug.product) === creation.product && accountOf(bug.openedBy) === account;
  const isOurs = (bug: RawItem) => isNew(bug) && compareText(`${creation.sets.title}`, bug.title ?? '') !== 'different';
  const load = (id: unknown) => loadItem(reader, { kind: 'bug', id: Number(id) });

  if (createdKey !== undefined) {
    const id = /^(?:bug\s*)?#?(\d+)$/i.exec(createdKey)?.[1];
    const bug = id ? await load(id).catch(unlessHidden) : undefined;
    if (bug && isOurs(bug.raw)) return compare(reader, creation, bug);
    return { finding: 'not_applied', notes: [note('zentao.notThatBug')] };
  }
  const receipted = receipt?.id ? await load(receipt.id) : undefined;
  if (receipted && isNew(receipted.raw)) return compare(reader, creation, receipted);

  const { rows } = await productBugPage(reader, creation.product, 'all', { limit: SEARCHED, page: 1 });
  const [found, ...others] = rows.filter(isOurs);
  if (found && others.length === 0) return compare(reader, creation, await load(found.id));
  if (found) {
    return {
      finding: 'unknown',
      notes: [note('zentao.severalBugs', { ids: [found, ...others].map(({ id }) => `#${id}`) })],
    };
  }
  const sawAll = rows.length < SEARCHED || rows.some((bug) => Number(bug.id) <= newestId);
  return { finding: sawAll ? 'not_applied' : 'unknown', notes: [note('zentao.noNewBug')] };
}

async function compare(reader: Reader, { sets, steps, uploads }: Creation, bug: Item): Promise<Inspection> {
  const { title, ...fields } = sets;
  const { misses } = checkFields(fields, bug);
  const texts = [
    checkText('title', `${title}`, bug.title),
    checkText('steps', steps, steps && toMarkdown(bug.raw.steps)),
  ];
  const missing = uploads.length - Object.keys(bug.raw.files ?? {}).length;
  if (missing > 0) misses.push(note('zentao.screenshotsMissing', { count: missing }));
  const url = await pageUrl(reader, 'bug', bug.id);
  return {
    finding: misses.length === 0 && texts.every(({ took }) => took) ? 'applied' : 'partial',
    notes: [note('zentao.bugSeen', { id: bug.id }, url), ...misses, ...texts.flatMap(({ notes }) => notes)],
    created: { id: String(bug.id), key: String(bug.id), url },
    sideEffects:
      'assignedTo' in sets ? [] : new Names(bug.raw).changes({}, { assignedTo: bug.fields.assignedTo ?? null }),
  };
}

/** Until a bug takes it, an upload can be found only by the id in the reply. */
export async function inspectUpload(reader: Reader, name: string, { receipt }: StepRecord): Promise<Inspection> {
  if (!receipt) return { finding: 'unknown', notes: [note('zentao.uploadUnseen', { name })] };
  // ZenTao recompresses large images, so the bytes may differ.
  const bytes = receipt.id ? await download(reader, { id: Number(receipt.id) }).catch(unlessHidden) : undefined;
  if (bytes?.length) return { finding: 'applied', notes: [] };
  return { finding: 'not_applied', notes: [note('zentao.uploadMissing', { name })] };
}
