import { decodeXML } from 'entities/decode';
import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import { type Item, type ItemEndpoints, type ItemId, loadItem } from '../lookup/items.ts';
import type { ItemKind } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Baseline } from './baseline.ts';
import { type BugForm, type BugFormEndpoint, readBugForm } from './bug-form.ts';
import { compareText } from './compare.ts';
import { obstacleTo } from './obstacle.ts';
import { lockOn } from './read-only.ts';

/** A file put on a bug, task or story. */
export interface Attachment<Kind extends ItemKind = ItemKind> {
  kind: 'attach';
  item: ItemId<Kind>;
  name: string;
  /** Left out where ZenTao may change it. */
  size?: number;
  form?: BugForm;
}

type AttachReader<Kind extends ItemKind> = Reader<ItemEndpoints[Kind] | BugFormEndpoint | 'getMe'>;

export type AttachmentCheck<Kind extends ItemKind> = Check<Attachment<Kind>, Baseline, AttachReader<Kind>>;

export const attachmentCheck: AttachmentCheck<ItemKind> = { prepare, inspect };

const filesOf = ({ raw }: Item) => Object.values(raw.files ?? {});

async function prepare<Kind extends ItemKind>(
  { step: { expect } }: StepRun<Attachment<Kind>, Baseline>,
  reader: AttachReader<Kind>,
): Promise<Preparation<Baseline>> {
  const item = await loadItem(reader, expect.item);
  const obstacle = obstacleTo(item) ?? (await lockOn(reader, item));
  const baseline = { newestId: Math.max(0, ...filesOf(item).map(({ id }) => Number(id))) };
  if (obstacle || !expect.form) return { values: {}, baseline, blocked: obstacle };
  return { values: {}, baseline, isResending: true, ...(await readBugForm(reader, item.id, expect.form)) };
}

async function inspect<Kind extends ItemKind>(
  { step: { expect }, record }: StepInspection<Attachment<Kind>, Baseline>,
  reader: AttachReader<Kind>,
): Promise<Inspection> {
  const { name } = expect;
  const item = await loadItem(reader, expect.item);
  const { account } = await reader.me();
  const fresh = filesOf(item).filter(
    ({ id, addedBy = account }) => Number(id) > (record.baseline?.newestId ?? 0) && addedBy === account,
  );
  const isNamed = ({ title = '' }) =>
    [title, decodeXML(title)].some((stored) => compareText(name, stored) !== 'different');
  const isWhole = ({ size }: (typeof fresh)[number]) => expect.size === undefined || Number(size) === expect.size;
  const file = fresh.find((each) => String(each.id) === record.receipt?.id) ?? fresh.filter(isNamed).find(isWhole);
  if (file) return { finding: 'applied', notes: [note('zentao.fileSeen', { name: file.title ?? name, id: file.id })] };
  const hasSigns = fresh.length > 0 || record.receipt?.id !== undefined;
  const isProof = !hasSigns && item.raw.files !== undefined;
  return { finding: isProof ? 'not_applied' : 'unknown', hasSigns, notes: [note('zentao.fileUnseen', { name })] };
}
