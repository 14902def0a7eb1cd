import { escapeUTF8 } from 'entities/escape';
import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { FieldValues, Step } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { type BuildEndpoint, findBuilds } from '../lookup/builds.ts';
import { type Item, loadItem } from '../lookup/items.ts';
import { pageUrl, targetOf } from '../lookup/links.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { listModules, listTypes, type ModuleEndpoint, pick } from '../lookup/options.ts';
import { findPerson, type PersonEndpoint } from '../lookup/people.ts';
import { type ProductBugEndpoint, type ProductEndpoint, productBugPage, requireProduct } from '../lookup/products.ts';
import { type ExecutionEndpoint, listExecutions } from '../lookup/projects.ts';
import { accountOf, type RawItem } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './baseline.ts';
import { compareText, fieldsReadBack, textReadBack } from './compare.ts';
import { Names } from './names.ts';
import { requirePrivilege } from './privilege.ts';
import { emojiWarning, toHtml } from './text.ts';
import { type Upload, uploadStep, uploadUid } from './upload.ts';

const LONGEST_TITLE = 255;
/** How many of the product's newest bugs are searched for one whose reply was lost. */
const SEARCHED = 200;

export interface Creation {
  kind: 'create';
  product: number;
  sets: FieldValues;
  steps?: string;
  /** The keys of the steps that upload its screenshots. */
  uploads: string[];
}

type ChoiceEndpoint = BuildEndpoint | ModuleEndpoint | ExecutionEndpoint | PersonEndpoint;
type CreationReader = Reader<'getMe' | 'getBug' | ProductBugEndpoint>;

export async function planCreateBug(
  args: Inputs['createBug'],
  reader: Reader<ProductEndpoint | ChoiceEndpoint>,
  context: PlanContext,
): Promise<Plan<Creation | Upload, 'createBug' | 'uploadFile'>> {
  const { productId: id, steps, severity = 3, pri = 3 } = args;
  const title = await checkedTitle(reader, args.title);
  const product = await requireProduct(reader, id);
  const warnings = await requirePrivilege(reader, 'bug', ['create']);
  const names = new Names();
  const { module, execution, ...chosen } = await choicesOf(reader, args, names);

  const uid = uploadUid(context);
  const uploads: Step<Upload, 'uploadFile'>[] = [];
  for (const path of args.screenshots ?? []) uploads.push(await uploadStep(reader, context, path, uid, uploads.length));

  const body = {
    title,
    steps: toHtml(steps),
    severity,
    pri,
    ...chosen,
    ...(module && { module: Number(module.id) }),
    ...(execution && { execution: Number(execution.id), project: execution.project }),
    ...(uploads.length > 0 && { uid }),
  };
  const sets = {
    title,
    severity: String(severity),
    pri: String(pri),
    type: chosen.type,
    openedBuild: chosen.openedBuild,
    ...(chosen.assignedTo && { assignedTo: chosen.assignedTo }),
    ...(chosen.mailto && { mailto: chosen.mailto }),
    ...(module && { module: module.id }),
    ...(execution && { execution: execution.id }),
  };
  const expect: Creation = { kind: 'create', product: id, sets, steps, uploads: uploads.map(({ key }) => key) };
  const summary = note('zentao.create', { product: product.name, title });
  const shown = { ...sets, module: module?.name ?? null, execution: execution?.name ?? null, steps: steps ?? null };
  return {
    target: { ...(await targetOf(reader, 'product', id, product.name)), scope: `${id}`, container: true },
    summary,
    changes: names.changes({}, shown),
    steps: [
      ...uploads,
      { key: 'create', label: summary, request: request('createBug', { params: { id }, body }), creates: true, expect },
    ],
    notes: [...warnings, ...(await emojiWarning(reader, title, steps))],
  };
}

async function checkedTitle(reader: Reader, given: string): Promise<string> {
  const title = given.trim();
  if (!title || /[\r\n]/.test(title)) throw new GateError('input', note('zentao.titleLines'));
  if ([...escapeUTF8(title)].length > LONGEST_TITLE && (await reader.site()).dialect.escapesTitles) {
    throw new GateError('input', note('zentao.titleTooLong', { limit: LONGEST_TITLE }), 'Shorten it.');
  }
  return title;
}

async function choicesOf(reader: Reader<ChoiceEndpoint>, args: Inputs['createBug'], names: Names) {
  const { productId, module, execution, assignedTo, mailto = [] } = args;
  const builds = await findBuilds(reader, productId, args.openedBuild?.length ? args.openedBuild : ['trunk']);
  const account = async (wanted: string) => names.person(await findPerson(reader, wanted));
  return {
    type: pick('type', args.type ?? 'codeerror', await listTypes(reader, productId)).id,
    openedBuild: builds.map((build) => names.build(build)),
    module: module ? pick('module', module, await listModules(reader, productId)) : undefined,
    execution: execution ? pick('execution', execution, await listExecutions(reader, productId)) : undefined,
    assignedTo: assignedTo ? await account(assignedTo) : undefined,
    mailto: mailto.length > 0 ? [...new Set(await Promise.all(mailto.map(account)))] : undefined,
  };
}

export const creationCheck: Check<Creation, Baseline, CreationReader> = { prepare, inspect };

async function prepare(
  { step, records }: StepRun<Creation, Baseline>,
  reader: CreationReader,
): Promise<Preparation<Baseline>> {
  const { product, uploads } = step.expect;
  const { rows } = await productBugPage(reader, product, 'all', { limit: 1, page: 1 });
  const uploadsAreLost = uploads.some((key) => records[key]?.baseline?.signInId !== reader.signInId);
  const blocked = uploadsAreLost ? note('zentao.uploadsLost') : undefined;
  return { values: {}, baseline: { newestId: Number(rows[0]?.id ?? 0) }, blocked };
}

/** Finds the new bug by the id that ZenTao or a person gave, or else among the product's newest. */
async function inspect(run: StepInspection<Creation, Baseline>, reader: CreationReader): Promise<Inspection> {
  const { step, record, createdKey } = run;
  const creation = step.expect;
  const { account } = await reader.me();
  const newestId = record.baseline?.newestId ?? 0;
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
  const receipted = record.receipt?.id ? await load(record.receipt.id) : undefined;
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
  const { misses } = fieldsReadBack(fields, bug);
  const texts = [
    textReadBack('title', `${title}`, bug.title),
    textReadBack('steps', steps, steps && toMarkdown(bug.raw.steps)),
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
