import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import { type Item, loadItem } from '../lookup/items.ts';
import { targetOf } from '../lookup/links.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { type ProductBugEndpoint, productBugPage } from '../lookup/products.ts';
import { accountOf, type Fields, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './baseline.ts';
import { compareText, fieldsReadBack, resembles, textReadBack } from './compare.ts';
import { findNew } from './find-new.ts';
import { Names } from './names.ts';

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

async function inspect(run: StepInspection<Creation, Baseline>, reader: CreationReader): Promise<Inspection> {
  const creation = run.step.expect;
  const { account } = await reader.me();
  const isOurs = (bug: RawItem) => Number(bug.product) === creation.product && accountOf(bug.openedBy) === account;
  return findNew(run, reader, {
    kind: 'bug',
    read: (id) => loadItem(reader, { kind: 'bug', id }),
    async list(limit) {
      const { rows } = await productBugPage(reader, creation.product, 'all', { limit, page: 1 });
      return rows.map((bug) => ({ id: Number(bug.id), mayBeIt: isOurs(bug) && Boolean(likenessOf(bug, creation)) }));
    },
    isOurs: ({ raw }) => isOurs(raw),
    likenessOf: ({ raw }) => likenessOf(raw, creation),
    compare: (bug) => compare(reader, creation, bug),
    says: {
      notThat: 'zentao.notThatBug',
      unseen: 'zentao.bugUnseen',
      earlier: 'zentao.earlierBug',
      similar: 'zentao.similarBugs',
      none: 'zentao.noNewBug',
    },
  });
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
