import { request } from '../../../../generated/zentao/client.ts';
import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Reference, Step } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { ApiRequest, Upload } from '../../../model/request.ts';
import type { Reader } from '../client/reader.ts';
import { type FormEndpoint, requireForms } from '../client/web-forms.ts';
import type { ItemId } from '../lookup/items.ts';
import type { Fields, ItemKind } from '../lookup/values.ts';
import { labelOf, note } from '../messages.ts';
import { type BugForm, bugFormRequest, effectsOfEditing, lossIn } from './bug-form.ts';
import type { Attachment } from './find-attachment.ts';
import { requirePrivilege } from './privilege.ts';
import { noInverse } from './undoing.ts';
import { uploadable } from './upload.ts';

export type AttachEndpoint = 'attachByApi' | 'attachByPath' | 'editBugByPath' | 'postByQuery';

/** The item that gets the files. */
export interface Holder<Kind extends ItemKind> extends ItemId<Kind> {
  /** The step that will make it, here or in another operation. */
  madeBy?: Pick<Reference, 'operation' | 'step'>;
  /** As they will be when the files are sent. */
  fields: Fields;
}

export interface Attachments<Kind extends ItemKind> {
  steps: Step<Attachment<Kind>, AttachEndpoint>[];
  notes: Note[];
}

interface Route {
  request: ApiRequest<AttachEndpoint>;
  /** The file's name in the form, and where the request holds the item's id. */
  field: string;
  idAt: string[];
  references?: Reference[];
  form?: BugForm;
}

/** One step for each file. */
export async function attaching<Kind extends ItemKind>(
  reader: Reader<FormEndpoint | 'getMe'>,
  context: PlanContext,
  holder: Holder<Kind>,
  paths: string[] = [],
): Promise<Attachments<Kind>> {
  if (paths.length === 0) return { steps: [], notes: [] };
  const { kind, id, madeBy } = holder;
  const { field, idAt, references = [], form, ...route } = await routeTo(reader, holder);
  const notes = form ? await requirePrivilege(reader, 'bug', ['edit']) : [];
  const places: Pick<Reference, 'at' | 'within' | 'as'>[] = [
    { at: idAt, as: 'id' },
    { at: ['item', 'id'], within: 'expect', as: 'number' },
  ];
  const ids = madeBy ? places.map((place) => ({ kind: 'createdKey', ...madeBy, ...place })) : [];
  const steps: Attachments<Kind>['steps'] = [];
  for (const path of new Set(paths)) {
    const { sha256, mediaType, size, name } = await uploadable(reader, context, path);
    const upload: Upload = { field, name, sha256, mediaType };
    steps.push({
      key: `attach ${steps.length + 1}`,
      label: note('zentao.attach', { name }),
      request: { ...route.request, upload },
      references: [...ids, ...references],
      // ZenTao recompresses large images.
      expect: {
        kind: 'attach',
        item: { kind, id },
        name,
        size: mediaType.startsWith('image/') ? undefined : size,
        form,
      },
    });
  }
  if (form) notes.push(...effectsOfEditing(holder.fields));
  return { steps, notes: [...notes, note(form ? 'zentao.attachesByEdit' : 'zentao.attachesQuietly')] };
}

/** A plan with files besides. They go first where the rest speaks of them, and last where it makes or moves the item. */
export function withFiles<Expected, Endpoint extends string, Kind extends ItemKind>(
  plan: Plan<Expected, Endpoint>,
  { steps, notes }: Attachments<Kind>,
  place: 'first' | 'last',
): Plan<Expected | Attachment<Kind>, Endpoint | AttachEndpoint> {
  if (steps.length === 0) return plan;
  const shown = {
    field: 'files',
    label: labelOf('files'),
    before: null,
    after: steps.map(({ expect }) => expect.name),
    members: true,
  };
  return {
    ...plan,
    steps: place === 'first' ? [...steps, ...plan.steps] : [...plan.steps, ...steps],
    changes: [...plan.changes, shown],
    notes: [...new Map([...(plan.notes ?? []), ...notes].map((each) => [JSON.stringify(each), each])).values()],
  };
}

export const undoAttachment = noInverse(note('zentao.noUndo.file'), 'Use addComment.');

async function routeTo(reader: Reader<FormEndpoint>, { kind, id, fields }: Holder<ItemKind>): Promise<Route> {
  const { version = '?', dialect } = await reader.site();
  const by = dialect.attachesBy;
  if (!dialect.attachesTo.includes(kind)) {
    const why = note('zentao.cannotAttach', { version, kind: note(`zentao.kind.${kind}`) });
    throw new GateError('config', why, 'Leave out files. The user can attach them in ZenTao.');
  }
  if (by === 'api') {
    const form = { objectType: kind, objectID: String(id) };
    return { request: request('attachByApi', { form }), field: 'file', idAt: ['form', 'objectID'] };
  }
  const style = await requireForms(reader);
  if (by === 'bugForm') {
    const loss = lossIn(fields);
    if (loss) throw new GateError('input', loss, 'Use assignBug first.');
    const idAt = style === 'path' ? ['params', 'id'] : ['query', 'bugID'];
    return { ...bugFormRequest(id, {}, { by: 'form', style }), field: 'files[]', idAt };
  }
  if (style === 'path') {
    return {
      request: request('attachByPath', { params: { kind, id }, form: {} }),
      field: 'imgFile',
      idAt: ['params', 'id'],
    };
  }
  const query = { m: 'file', f: 'ajaxUpload', t: 'json', uid: '0', objectType: kind, objectID: id } as const;
  return { request: request('postByQuery', { query, form: {} }), field: 'imgFile', idAt: ['query', 'objectID'] };
}
