import { digestOf } from '../../../model/digest.ts';
import type { Note } from '../../../model/notes.ts';
import type { Guard, Reference, Step } from '../../../model/operation.ts';
import type { Projection } from '../../../model/planning.ts';
import type { ApiRequest } from '../../../model/request.ts';
import { type Fields, type ItemKind, only } from '../lookup/values.ts';
import { labelOf } from '../messages.ts';
import { idReferences, type NamedItem } from './named-item.ts';
import type { Names } from './names.ts';
import type { RichText } from './text.ts';
import type { Update } from './update.ts';

/** One request that changes an item, and what it does. */
export interface Action<Endpoint extends string> extends Pick<Update, 'from' | 'verbs' | 'hours' | 'forgoes'> {
  label: Note;
  request: ApiRequest<Endpoint>;
  comment?: RichText;
  sets?: Fields;
  /** What ZenTao is known to change besides. */
  reactions?: Fields;
  /** Fields that ZenTao would wipe, so the request repeats them. */
  keeps?: Fields;
  /** Other fields that the request was worked out from. */
  basis?: string[];
  references?: Reference[];
  /** The long text that it replaces without regard to what is there. */
  wholeText?: string;
}

/** Reactions that lose nothing, whoever has changed the field meanwhile. */
const HARMLESS = ['confirmed'];
/** A pending change of status may leave these with a value that is known only once it has run. */
const UNFORESEEABLE = ['realStarted', 'finishedDate', 'closedDate', 'duplicateBug'];

export function effectsOf({ reactions, sets }: Action<string>): Fields {
  return { ...reactions, ...sets };
}

/** The steps that carry out `actions` in turn. Each guards what it overwrites or relies on. */
export function stepsOf<Kind extends ItemKind, Endpoint extends string>(
  actions: Action<Endpoint>[],
  { item, projection, names }: { item: NamedItem<Kind>; projection: Projection; names: Names },
): Step<Update<Kind>, Endpoint>[] {
  const leftByEarlier: Fields = {};
  const guard = (field: string, exact: boolean): Guard => {
    if (!(field in leftByEarlier)) return projection.guard(field, labelOf(field), { exact });
    const { raw, words } = names.value(field, leftByEarlier[field]);
    return { field, label: labelOf(field), digest: digestOf(raw), shown: words, exact };
  };
  return actions.map((action, index) => {
    const { label, request, from, verbs, hours, sets = {}, reactions = {}, keeps = {}, basis = [] } = action;
    const effects = effectsOf(action);
    const exact = [...Object.keys(keeps), ...basis];
    const overwritten = Object.keys({ ...only(reactions, (field) => !HARMLESS.includes(field)), ...sets });
    const guards = [...new Set([...overwritten, ...exact])]
      .filter((field) => !(UNFORESEEABLE.includes(field) && (field in leftByEarlier || projection.awaits('status'))))
      .map((field) => guard(field, exact.includes(field)));
    Object.assign(leftByEarlier, effects);
    const idName = `${item.kind}ID` in (request.query ?? {}) ? `${item.kind}ID` : 'objectID';
    const idPlace = { at: request.params ? ['params', 'id'] : ['query', idName] };
    return {
      key: index === 0 ? 'update' : `update ${index + 1}`,
      label,
      request,
      references: [
        ...idReferences(item, idPlace, { at: ['item', 'id'], within: 'expect' }),
        ...(action.references ?? []),
      ],
      guards,
      effects: Object.entries(names.values(effects)).map(([field, value]) => ({
        field,
        value,
        ...(field === action.wholeText && { isWholeText: true }),
      })),
      expect: {
        kind: 'update',
        item: { kind: item.kind, id: item.id },
        from,
        sets,
        reactions,
        keeps,
        forgoes: action.forgoes,
        verbs,
        comment: action.comment?.reads || undefined,
        hours,
      },
    };
  });
}
