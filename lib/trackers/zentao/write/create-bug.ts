import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { Note } from '../../../model/notes.ts';
import type { Step } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import type { Reader } from '../client/reader.ts';
import { asForm, type FormEndpoint } from '../client/web-forms.ts';
import { targetOf } from '../lookup/links.ts';
import { findPerson } from '../lookup/people.ts';
import { productTraits } from '../lookup/product-traits.ts';
import { type ProductBugEndpoint, productBugPage, requireProduct } from '../lookup/products.ts';
import { listProjects } from '../lookup/projects.ts';
import { requireFields } from '../lookup/required.ts';
import { type Fields, only } from '../lookup/values.ts';
import { labelOf, note } from '../messages.ts';
import { attaching, withFiles } from './attach.ts';
import { branchOf } from './branches.ts';
import { bodyOf, bugFields, type FieldEndpoint, PLATFORMS, type Planning } from './bug-fields.ts';
import { nameOfField } from './compare.ts';
import type { Creation } from './find-new-bug.ts';
import type { NewItemDetails } from './named-item.ts';
import { Names } from './names.ts';
import { Offers } from './offers.ts';
import { PendingLinks } from './pending-links.ts';
import { requirePrivilege } from './privilege.ts';
import { requireOpen } from './read-only.ts';
import { mayMerge, wasProposed } from './repeated-title.ts';
import { emojiWarning, filterWarning, richText } from './text.ts';
import { noInverse } from './undoing.ts';
import { type Upload, uploadStep, uploadUid } from './upload.ts';

type CreateReader = Reader<ProductBugEndpoint | FieldEndpoint | FormEndpoint | 'getRequiredFields'>;

/** What a site can require, and a call can leave out. */
const OPTIONAL = [
  'module',
  'project',
  'execution',
  'story',
  'task',
  'assignedTo',
  'mailto',
  'deadline',
  'keywords',
  'os',
  'browser',
];
/** Some versions drop these from JSON. */
const FRAGILE = ['branch', 'deadline', 'os', 'browser'];

export async function planCreateBug(args: Inputs['createBug'], reader: CreateReader, context: PlanContext) {
  const { productId: id } = args;
  const steps = await richText(args.steps, args.format);
  const product = await requireProduct(reader, id);
  await requireOpen(reader, { product: id });
  const warnings = await requirePrivilege(reader, 'bug', ['create']);
  const planning = { product: id, names: new Names(), offers: new Offers(), links: new PendingLinks(context) };
  const { names, offers, links } = planning;
  const sets = await fieldsOfNewBug(reader, args, planning);
  const title = String(sets.title);
  const blanks = Object.fromEntries(OPTIONAL.map((field) => [field, null]));
  await requireFields(reader, 'bug', 'create', { ...blanks, ...sets, steps: steps.html });

  const uid = uploadUid(context);
  const uploads: Step<Upload, 'uploadFile'>[] = [];
  for (const path of args.screenshots ?? []) uploads.push(await uploadStep(reader, context, path, uid, uploads.length));
  const files = await attaching(
    reader,
    context,
    { kind: 'bug', id: 0, madeBy: { step: 'create' }, fields: {} },
    args.files,
  );

  const target = { ...(await targetOf(reader, 'product', id, product.name)), scope: `${id}`, container: true };
  const { post, doubts } = await creating(reader, id, {
    ...sets,
    steps: steps.html,
    ...(uploads.length > 0 && { uid }),
  });
  const summary = note('zentao.create', { product: product.name, title });
  const references = links.referencesIn(post, sets);
  const create: Step<Creation, 'createBug'> = {
    key: 'create',
    label: summary,
    request: post,
    references,
    creates: true,
    expect: {
      kind: 'create',
      product: id,
      sets,
      steps: steps.reads || undefined,
      uploads: uploads.map(({ key }) => key),
    },
  };
  const values = names.values({ ...sets, steps: steps.html, status: 'active', confirmed: 'no' });
  const { account, realname } = await reader.me();
  const details: NewItemDetails = { product: id, openedBy: { account, realname } };
  const shownSteps = { field: 'steps', label: labelOf('steps'), before: null, after: steps.typed };
  const getsTemplate = !steps.html && uploads.length === 0 && (await reader.site()).dialect.templatesEmptySteps;
  const plan: Plan<Creation | Upload, 'createBug' | 'uploadFile'> = {
    target,
    summary,
    changes: [...names.changes({}, sets), ...(steps.typed ? [shownSteps] : [])],
    steps: [...uploads, create],
    notes: [
      ...warnings,
      ...doubts,
      ...(getsTemplate ? [note('zentao.getsTemplate')] : []),
      ...(await repeatWarning(reader, args, title)),
      ...(await emojiWarning(reader, title, steps.typed, args.keywords)),
      ...filterWarning(post),
      ...(references.length > 0 ? [CHECKED_LATER] : []),
    ],
    makes: { kind: 'bug', step: 'create', title, values, details },
    choices: offers.choices,
  };
  return withFiles(plan, files, 'last');
}

/** ZenTao infers neither branch nor project, and without them the bug is missing from their lists. */
async function fieldsOfNewBug(reader: CreateReader, args: Inputs['createBug'], planning: Planning): Promise<Fields> {
  const { product, names, offers } = planning;
  const { severity = 3, pri = 3, type = 'codeerror' } = args;
  const openedBuild = args.openedBuild?.length ? args.openedBuild : ['trunk'];
  const { fields, placed } = await bugFields(reader, { ...args, severity, pri, type, openedBuild }, planning);
  if (args.assignedTo) {
    fields.assignedTo = names.person(
      await findPerson(reader, args.assignedTo, undefined, offers.for('assignedTo', 'id')),
    );
  }
  const branch = branchOf(placed);
  const branchName = placed.find(({ branches }) => branches?.join() === branch)?.branchName;
  if (branch) fields.branch = names.option('branch', { id: branch, name: branchName ?? `#${branch}` });
  if (!fields.project && (await productTraits(reader, product)).isShadow) {
    const [project] = await listProjects(reader, product);
    if (project) fields.project = names.option('project', { id: String(project.id), name: project.name ?? '' });
  }
  return fields;
}

/** The same route keeps from a form what it drops from JSON. Forms are filtered, so they are used only then. */
async function creating(reader: Reader<'getCase'>, id: number, fields: Fields) {
  const { dropsFromJson } = (await reader.site()).dialect;
  const dropped = (dropsFromJson ?? FRAGILE).filter((field) => field in fields);
  const post = request('createBug', { params: { id }, body: bodyOf(fields) });
  if (dropped.length === 0) return { post, doubts: [] };
  if (!dropsFromJson) return { post, doubts: [note('zentao.mayDrop', { fields: dropped.map(nameOfField) })] };
  // Before 17.6, a list of these is a server error. Until 20, a comma list does as well.
  const platforms = only(fields, (field) => PLATFORMS.some((name) => name === field) && dropped.includes(field));
  const body = { ...bodyOf(fields), ...platforms, caseVersion: await versionOfCase(reader, Number(fields.case)) };
  return { post: asForm({ ...post, body }), doubts: [] };
}

/** Left out of a form, it is the first. A case that is yet to be made has no other. */
async function versionOfCase(reader: Reader<'getCase'>, id: number) {
  if (!id) return undefined;
  return (await reader.json('getCase', { params: { id } }, note('zentao.caseNumber', { id }))).version;
}

async function repeatWarning(reader: CreateReader, args: Inputs['createBug'], title: string): Promise<Note[]> {
  if (!(await mayMerge(reader, title))) return [];
  const isQueued = await wasProposed(reader, ['bug', args.productId], args);
  const { rows } = await productBugPage(reader, args.productId, 'all', { limit: 20, page: 1 });
  return isQueued || rows.some((bug) => bug.title === title) ? [note('zentao.repeatedTitle')] : [];
}

export const undoCreateBug = noInverse(note('zentao.noUndo.create'), 'Use resolveBug, then closeBug.');
