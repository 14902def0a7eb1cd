import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import { limits } from '../../../model/limits.ts';
import type { ToolImage, ToolOutput } from '../../../model/tool.ts';
import { mediaTypeOf } from '../../shared/media-type.ts';
import { type Cell, clip, fitting, jsonBytes, REPLY_BUDGET, table } from '../../shared/reply.ts';
import { download } from '../client/download.ts';
import type { Reader } from '../client/reader.ts';
import { chosenItem, type Item, type ItemEndpoints, type ItemId, loadItem } from '../lookup/items.ts';
import { accountOf, buildsOf, hoursOf, type ItemKind, isSet, numberOf, peopleOf } from '../lookup/values.ts';
import { type Content, contentOf, type ItemFile } from './content.ts';
import { withCurrentStory } from './current-story.ts';

const MOST_IMAGES = 4;
const ALL_IMAGES_BYTES = 5 * 2 ** 20;
const MOST_LINKED = 100;
const TEXTS_BUDGET = 9000;
const COMMENT_BUDGET = 4000;
const CHANGES_BUDGET = 600;
const FILES_BUDGET = 2000;

type DetailReader<Kind extends ItemKind> = Reader<ItemEndpoints[Kind] | 'getStory' | 'downloadFile'>;

export function getBugDetail({ bugId, images }: Inputs['getBugDetail'], reader: DetailReader<'bug'>) {
  return detail(reader, { kind: 'bug', id: bugId }, images);
}

export function getWorkDetail(args: Inputs['getWorkDetail'], reader: DetailReader<'task' | 'story'>) {
  return detail(reader, chosenItem(args, ['task', 'story']), args.images);
}

async function detail<Kind extends ItemKind>(
  reader: DetailReader<NoInfer<Kind>>,
  id: ItemId<Kind>,
  withImages = true,
): Promise<ToolOutput> {
  const { item, storyChanged } = await withCurrentStory(reader, await loadItem(reader, id));
  const content = contentOf(item, reader.baseUrl);
  const pictures = content.files.filter((file) => file.isImage);
  const shown = withImages ? await imagesOf(reader, pictures) : new Map<number, ToolImage>();
  const readOn = `getFile with ${id.kind}Id and no fileId gives all the text`;

  const attachments = content.files.flatMap(({ id, name, size }) => (name ? [{ fileId: id, name, size }] : []));
  const texts = Object.entries(content.texts);
  const data = {
    ...summaryOf(item),
    storyChanged,
    ...Object.fromEntries(texts.map(([name, text]) => [name, clip(text, TEXTS_BUDGET / texts.length, () => readOn)])),
    attachments: attachments.length > 0 ? attachmentsOf(attachments, readOn) : undefined,
    imagesShown: [...shown.keys()],
    imagesNotShown: withImages && pictures.length > shown.size ? `${pictures.length - shown.size}; use getFile` : '',
  };
  const history = historyOf(content, REPLY_BUDGET - jsonBytes(data), readOn);
  return { data: { ...data, history }, images: [...shown.values()], about: { kind: id.kind, id: `${id.id}` } };
}

function summaryOf({ kind, id, title, deleted, fields, raw }: Item) {
  const builds = buildsOf(raw);
  const buildNames = (field: string) => [fields[field] ?? []].flat().map((build) => builds.get(build) ?? build);
  const hours = (value: typeof raw.left) => (value === undefined ? undefined : hoursOf(value));
  return {
    id,
    title,
    deleted: deleted || undefined,
    status: fields.status,
    stage: raw.stage,
    confirmed: isSet(raw.confirmed) || undefined,
    severity: numberOf(raw.severity),
    pri: numberOf(raw.pri),
    type: raw.type === 'story' ? undefined : raw.type,
    product: numberOf(raw.product),
    productName: raw.productName,
    module: raw.moduleTitle === '/' ? undefined : raw.moduleTitle,
    execution: raw.executionName,
    story: numberOf(raw.story),
    task: numberOf(raw.task),
    case: numberOf(raw.case),
    run: numberOf(raw.testtask),
    toStory: numberOf(raw.toStory),
    toTask: numberOf(raw.toTask),
    reopened: numberOf(raw.activatedCount),
    branch: numberOf(raw.branch),
    parent: numberOf(raw.parent),
    ...linked('tasks', raw.tasks),
    ...linked('bugs', raw.bugs),
    ...linked('cases', kind === 'story' ? raw.cases : []),
    ...linked('children', raw.children),
    openedBy: accountOf(raw.openedBy),
    assignedTo: fields.assignedTo,
    mailto: fields.mailto,
    openedBuild: buildNames('openedBuild'),
    resolution: fields.resolution,
    resolvedBuild: buildNames('resolvedBuild')[0],
    resolvedBy: fields.resolvedBy,
    duplicateBug: numberOf(raw.duplicateBug),
    deadline: fields.deadline,
    estimate: hours(raw.estimate),
    consumed: hours(raw.consumed),
    left: hours(raw.left),
    keywords: raw.keywords,
    os: raw.os,
    browser: raw.browser,
    people: Object.fromEntries(peopleOf(raw)),
  };
}

function attachmentsOf(records: Record<string, Cell>[], readOn: string) {
  const { next, ...page } = table(records, { budget: FILES_BUDGET });
  return { ...page, leftOut: next && `The last ${page.total - next}; ${readOn}` };
}

/** Ids alone, since a linked item may lie outside the product scope; and of very many, the newest. */
function linked(name: string, items: object = {}) {
  const ids = Object.values(items).map((item: { id: unknown }) => Number(item.id));
  const kept = ids.sort((a, b) => a - b).slice(-MOST_LINKED);
  return { [name]: kept, [`${name}LeftOut`]: numberOf(ids.length - kept.length) };
}

/** Oldest first. When it does not all fit, the newest rows stay. */
function historyOf({ history }: Content, budget: number, readOn: string) {
  const rows = history.map((row) => ({
    ...row,
    changes: clip(row.changes, CHANGES_BUDGET, () => readOn),
    comment: clip(row.comment, COMMENT_BUDGET, () => readOn),
  }));
  const kept = fitting(rows.toReversed(), budget).reverse();
  const earlier = rows.length - kept.length;
  const page = table(kept, { total: rows.length, offset: earlier });
  return { ...page, leftOut: earlier > 0 ? `The oldest ${earlier}; ${readOn}` : undefined };
}

/** An image that is missing, too large or no image at all is left out; the rest of the reply still serves. */
async function imagesOf(reader: Reader<'downloadFile'>, files: ItemFile[]): Promise<Map<number, ToolImage>> {
  const images = new Map<number, ToolImage>();
  let room = ALL_IMAGES_BYTES;
  const fits = (size = 0) => size <= Math.min(room, limits.imageBytes);
  for (const file of files.slice(0, 2 * MOST_IMAGES)) {
    if (images.size === MOST_IMAGES || !fits(file.size)) continue;
    const bytes = await download(reader, file).catch((error) => {
      if (!(error instanceof GateError)) throw error;
    });
    const mimeType = bytes && mediaTypeOf(bytes);
    if (!bytes || !mimeType?.startsWith('image/') || !fits(bytes.length)) continue;
    images.set(file.id, { mimeType, bytes });
    room -= bytes.length;
  }
  return images;
}
