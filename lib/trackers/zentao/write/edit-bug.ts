import { request } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import { type FormEndpoint, requireForms } from '../client/web-forms.ts';
import { requireFields } from '../lookup/required.ts';
import { sendableHtml } from '../lookup/stored-html.ts';
import { type Fields, only } from '../lookup/values.ts';
import { note } from '../messages.ts';
import type { Action } from './action.ts';
import { attaching, undoAttachment, withFiles } from './attach.ts';
import { requireBranch } from './branches.ts';
import { bodyOf, bugFields, type FieldEndpoint, learnPlatforms } from './bug-fields.ts';
import { type BugForm, bugFormRequest, effectsOfEditing, getsConfirmed, lossIn } from './bug-form.ts';
import type { Edit } from './check-edit.ts';
import { nameOfField } from './compare.ts';
import { type LinkEndpoints, repeatedLinks } from './fragile-links.ts';
import { isSame } from './names.ts';
import { replaceIn } from './replace-text.ts';
import { type Card, Subject } from './subject.ts';
import { emojiWarning, richText } from './text.ts';
import type { Undoing } from './undoing.ts';

type EditEndpoint = 'editBugByApi' | 'editBugByPath' | 'postByQuery';
type EditReads = 'getBug' | 'getMe' | 'getRequiredFields' | 'getLanguage' | FormEndpoint | LinkEndpoints['bug'];
type EditReader = Reader<EditReads>;
type Route = Pick<Action<EditEndpoint>, 'request' | 'references' | 'keeps' | 'forgoes'> &
  Pick<Card, 'notes'> & { form?: BugForm };

const IMAGES = /<img\b[^<>]*>/g;

export async function planEditBug(
  args: Inputs['editBug'],
  reader: Reader<EditReads | FieldEndpoint>,
  context: PlanContext,
) {
  const { fields: given = {}, clear = [], format } = args;
  const edits = args.replace?.steps ?? [];
  const named = [...Object.keys(given), ...new Set(clear), ...(edits.length > 0 ? ['steps'] : [])];
  const twice = named.find((field, index) => named.indexOf(field) < index);
  if (twice) throw new GateError('input', note('zentao.editedTwice', { field: nameOfField(twice) }));
  const subject = await Subject.of(reader, context, { kind: 'bug', id: args.bugId });
  await subject.require(undefined, 'bug', ['edit']);

  const { names, offers, links, item } = subject;
  const planning = { product: Number(item.product), names, offers, links, prefix: 'fields.' };
  const { fields, placed } = await bugFields(reader, given, planning);
  requireBranch(placed, subject.branch);
  if (given.steps) fields.steps = (await richText(given.steps, format)).html || null;
  if (edits.length > 0) fields.steps = (await replaceIn(subject.text('steps') ?? '', edits, format)) || null;
  for (const field of clear) fields[field] = null;
  const sets = only(fields, (field) => !isSame(fields[field], subject.value(field)));

  const files = await attaching(reader, context, subject.holder(), args.files);
  if (Object.keys(sets).length > 0) {
    return withFiles(await editing(reader, subject, sets, { isReplacingParts: edits.length > 0 }), files, 'last');
  }
  if (files.steps.length === 0) {
    throw new GateError(
      'input',
      note('zentao.nothingToEdit', { item: item.name }),
      'Give fields, clear, replace or files.',
    );
  }
  return withFiles(subject.emptyPlan(note('zentao.attachTo', { item: item.name })), files, 'last');
}

export async function undoEditBug(undoing: Undoing, reader: EditReader) {
  // The edit form also carries files.
  const { kind, sets } = undoing.firstExpectation as Edit;
  if (kind !== 'edit') return undoAttachment();
  const subject = await undoing.subject(reader, 'bug');
  await subject.require(undefined, 'bug', ['edit']);
  const old = undoing.earlierFields(subject, Object.keys(sets));
  return editing(reader, subject, old, {
    notes: [...undoing.notes, ...(old.story ? [note('zentao.linksLatest')] : [])],
  });
}

async function editing(
  reader: EditReader,
  subject: Subject<'bug'>,
  sets: Fields,
  { notes = [], isReplacingParts = false }: Card & { isReplacingParts?: boolean },
): Promise<Plan<Edit, EditEndpoint>> {
  const now = Object.fromEntries(
    Object.keys({ ...subject.item.fields, ...subject.item.pending?.values }).map((field) => [
      field,
      subject.peek(field),
    ]),
  );
  const { form, notes: routeNotes = [], ...route } = await routeFor(reader, subject, now, sets);
  const loss = lossIn(now, form?.repeats);
  if (loss) throw new GateError('input', loss, 'The user can edit it in ZenTao.');
  await requireFields(reader, 'bug', 'edit', { ...now, ...sets });

  await learnPlatforms(reader, subject.names, sets);
  const action: Action<EditEndpoint> = {
    ...route,
    label: note('zentao.editItem', { item: subject.item.name }),
    verbs: ['edited'],
    sets,
    reactions: getsConfirmed(now) ? { confirmed: 'yes' } : {},
    ...(isReplacingParts ? { basis: ['steps'] } : { wholeText: 'steps' }),
  };
  const lostImages =
    'steps' in sets ? (String(now.steps).match(IMAGES) ?? []).filter((image) => !sets.steps?.includes(image)) : [];
  const plan = await subject.plan([action], {
    category: 'fields',
    notes: [
      ...(lostImages.length > 0 ? [note('zentao.dropsImages', { count: lostImages.length })] : []),
      ...effectsOfEditing(now),
      ...routeNotes,
      ...(await emojiWarning(reader, Object.values(sets).join())),
      ...notes,
    ],
  });
  return { ...plan, steps: plan.steps.map((step) => ({ ...step, expect: { ...step.expect, kind: 'edit', form } })) };
}

async function routeFor(reader: EditReader, subject: Subject<'bug'>, now: Fields, sets: Fields): Promise<Route> {
  const { version = '?', dialect } = await reader.site();
  const { id, pending } = subject.item;
  const by = dialect.editsBugsBy;
  if (!by)
    throw new GateError(
      'config',
      note('zentao.cannotEdit', { version }),
      'Use addComment, or the user can edit it in ZenTao.',
    );
  const style = by === 'api' ? 'query' : await requireForms(reader);
  const body = (fields: Fields) => {
    if (!('steps' in fields)) return bodyOf(fields);
    // From 21 on, empty steps are given the template.
    return bodyOf({ ...fields, steps: sendableHtml(String(fields.steps ?? ' '), reader.baseUrl, style) });
  };
  if (by !== 'api') return bugFormRequest(id, body(sets), { by, style });

  // API v2 fills in the rest from the web form. That unescapes a title once too often, and drops some links.
  const atRisk = [/&#?\w+;/.test(String(now.title)) && 'title', !now.steps && !pending && 'steps'];
  const keeps = Object.fromEntries(
    atRisk.flatMap((field) => (field && !(field in sets) ? [[field, subject.value(field)]] : [])),
  );
  return {
    request: request('editBugByApi', { params: { id }, body: body({ ...keeps, ...sets }) }),
    keeps,
    ...(await repeatedLinks(reader, { ...subject.item, fields: now }, sets)),
  };
}
