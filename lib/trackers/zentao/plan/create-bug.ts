import { randomUUID } from 'node:crypto';
import { escapeUTF8 } from 'entities/escape';
import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { englishOnly } from '../../../model/errors.ts';
import { megabytes } from '../../../model/limits.ts';
import type { Step } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/tracker.ts';
import { findBuilds } from '../builds.ts';
import type { Creation, Expectation } from '../expectation.ts';
import { targetOf } from '../links.ts';
import { note } from '../messages.ts';
import { Names } from '../names.ts';
import { listModules, listTypes, pick } from '../options.ts';
import { findPerson } from '../people.ts';
import { requireProduct } from '../products.ts';
import { listExecutions } from '../projects.ts';
import type { Reader } from '../reader.ts';
import { webSettings } from '../web-settings.ts';
import { emojiWarning, requirePrivilege, toHtml } from './checks.ts';

const LONGEST_TITLE = 255;
/** The first is added to a name that has none of them, since ZenTao goes by the name. */
const EXTENSIONS: Record<string, string[]> = {
  'image/png': ['.png'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/gif': ['.gif'],
};

export async function createBug(
  reader: Reader,
  context: PlanContext,
  args: Inputs['createBug'],
): Promise<Plan<Expectation>> {
  const { productId: id, steps, severity = 3, pri = 3 } = args;
  const title = await checkedTitle(reader, args.title);
  const product = await requireProduct(reader, id);
  const warnings = await requirePrivilege(reader, 'bug', ['create']);
  const names = new Names();
  const { module, execution, ...chosen } = await choicesOf(reader, args, names);

  // ZenTao attaches everything ever uploaded under a uid, so it is new each time, except for uploads already sent.
  const uid = context.completed[0]?.split(' ')[0] ?? randomUUID().replaceAll('-', '');
  const uploads: Step<Expectation>[] = [];
  for (const path of args.screenshots ?? []) uploads.push(await uploadStep(reader, context, path, uid, uploads.length));

  const body = {
    ...{ title, steps: toHtml(steps), severity, pri, ...chosen },
    ...(module && { module: Number(module.id) }),
    ...(execution && { execution: Number(execution.id), project: execution.project }),
    ...(uploads.length > 0 && { uid }),
  };
  const sets = {
    ...{ title, severity: String(severity), pri: String(pri), type: chosen.type, openedBuild: chosen.openedBuild },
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
  if (!title || /[\r\n]/.test(title)) throw englishOnly('input', 'title must be one line of text.');
  if ([...escapeUTF8(title)].length > LONGEST_TITLE && (await reader.site()).dialect.escapesTitles) {
    throw englishOnly('input', `title is over ${LONGEST_TITLE} characters once this ZenTao escapes it. Shorten it.`);
  }
  return title;
}

async function choicesOf(reader: Reader, args: Inputs['createBug'], names: Names) {
  const { productId, module, execution, assignedTo, mailto = [] } = args;
  const builds = await findBuilds(reader, productId, args.openedBuild?.length ? args.openedBuild : ['trunk']);
  const account = async (wanted: string) => names.person(await findPerson(reader, wanted));
  return {
    type: pick('bug type', args.type ?? 'codeerror', await listTypes(reader, productId)).id,
    openedBuild: builds.map((build) => names.build(build)),
    module: module ? pick('module', module, await listModules(reader, productId)) : undefined,
    execution: execution ? pick('execution', execution, await listExecutions(reader, productId)) : undefined,
    assignedTo: assignedTo ? await account(assignedTo) : undefined,
    mailto: mailto.length > 0 ? [...new Set(await Promise.all(mailto.map(account)))] : undefined,
  };
}

async function uploadStep(reader: Reader, context: PlanContext, path: string, uid: string, index: number) {
  const { sha256, mediaType, size, name: given } = (await context.readFile(path)).file;
  const extensions = EXTENSIONS[mediaType];
  if (!extensions) throw englishOnly('input', `${path} is not a PNG, JPEG or GIF image.`);
  const { uploadBytes } = await webSettings(reader);
  if (size > uploadBytes) {
    throw englishOnly('input', `${path} is over this site's upload limit of ${megabytes(uploadBytes)}.`);
  }
  const name = extensions.some((extension) => given.toLowerCase().endsWith(extension)) ? given : given + extensions[0];
  return {
    key: `${uid} ${index}`,
    label: note('zentao.upload', { name }),
    request: request('uploadFile', { query: { uid }, upload: { field: 'imgFile', name, sha256, mediaType } }),
    expect: { kind: 'upload', name } as const,
  };
}
