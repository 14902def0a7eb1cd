import { escapeUTF8 } from 'entities/escape';
import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Step } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import { type BuildEndpoint, findBuilds } from '../lookup/builds.ts';
import { targetOf } from '../lookup/links.ts';
import { listModules, listTypes, type ModuleEndpoint, pick } from '../lookup/options.ts';
import { findPerson, type PersonEndpoint } from '../lookup/people.ts';
import { type ProductEndpoint, requireProduct } from '../lookup/products.ts';
import { type ExecutionEndpoint, listExecutions } from '../lookup/projects.ts';
import { note } from '../messages.ts';
import type { Creation } from './find-new-bug.ts';
import type { NewItemDetails } from './named-item.ts';
import { Names } from './names.ts';
import { Offers } from './offers.ts';
import { requirePrivilege } from './privilege.ts';
import { emojiWarning, toHtml } from './text.ts';
import { noInverse } from './undoing.ts';
import { type Upload, uploadStep, uploadUid } from './upload.ts';

const LONGEST_TITLE = 255;

type ChoiceEndpoint = BuildEndpoint | ModuleEndpoint | ExecutionEndpoint | PersonEndpoint;

export async function planCreateBug(
  args: Inputs['createBug'],
  reader: Reader<ProductEndpoint | ChoiceEndpoint>,
  context: PlanContext,
): Promise<Plan<Creation | Upload, 'createBug' | 'uploadFile'>> {
  const { productId: id, steps, severity = 3, pri = 3 } = args;
  const title = await checkedTitle(reader, args.title);
  const product = await requireProduct(reader, id);
  const warnings = await requirePrivilege(reader, 'bug', ['create']);
  const [names, offers] = [new Names(), new Offers()];
  const { module, execution, ...chosen } = await choicesOf(reader, args, names, offers);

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
  const values = names.values({ ...sets, status: 'active', confirmed: 'no' });
  const { account, realname } = await reader.me();
  const details: NewItemDetails = { product: id, openedBy: { account, realname } };
  return {
    target: { ...(await targetOf(reader, 'product', id, product.name)), scope: `${id}`, container: true },
    summary,
    changes: names.changes({}, shown),
    steps: [
      ...uploads,
      { key: 'create', label: summary, request: request('createBug', { params: { id }, body }), creates: true, expect },
    ],
    notes: [...warnings, ...(await emojiWarning(reader, title, steps))],
    makes: { kind: 'bug', step: 'create', title, values, details },
    choices: offers.choices,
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

async function choicesOf(reader: Reader<ChoiceEndpoint>, args: Inputs['createBug'], names: Names, offers: Offers) {
  const { productId, module, execution, assignedTo, mailto = [] } = args;
  const builds = await findBuilds(
    reader,
    productId,
    args.openedBuild?.length ? args.openedBuild : ['trunk'],
    offers.for('openedBuild'),
  );
  const account = async (wanted: string) =>
    names.person(await findPerson(reader, wanted, undefined, offers.for('assignedTo', 'id')));
  return {
    type: pick('type', args.type ?? 'codeerror', offers.for('type', 'id')(await listTypes(reader, productId))).id,
    openedBuild: builds.map((build) => names.build(build)),
    module: module ? pick('module', module, offers.for('module')(await listModules(reader, productId))) : undefined,
    execution: execution
      ? pick('execution', execution, offers.for('execution')(await listExecutions(reader, productId)))
      : undefined,
    assignedTo: assignedTo ? await account(assignedTo) : undefined,
    mailto: mailto.length > 0 ? [...new Set(await Promise.all(mailto.map(account)))] : undefined,
  };
}

export const undoCreateBug = noInverse(note('zentao.noUndo.create'), 'Use resolveBug, then closeBug.');
