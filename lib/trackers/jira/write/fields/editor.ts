import { GateError } from '../../../../model/errors.ts';
import { fieldNote, type Note } from '../../../../model/notes.ts';
import type { Change, Guard } from '../../../../model/operation.ts';
import type { FieldValue } from '../../../../model/value.ts';
import { choices } from '../../../shared/choices.ts';
import { CHECKED_LATER } from '../../../shared/messages.ts';
import { isEmpty } from '../../../shared/reply.ts';
import type { IssueEdit, Option, User } from '../../client/types.ts';
import { kindOf } from '../../lookup/fields.ts';
import { comparable, hoursOf, isClosedSprint, membersOf, sameName, wordsOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { endsAtCut } from '../../read/cuts.ts';
import { quoted, withinLimit } from '../steps/planned-step.ts';
import { awaits, type Subject } from '../steps/subject.ts';
import { type Converted, type Converter, isLongText } from '../values/convert.ts';
import { lengthWarnings } from '../values/text.ts';
import { secondsOf } from '../values/time.ts';
import type { Wanted } from './compare.ts';
import type { FormField } from './form.ts';

/** What is done to one field: `set` goes in a request's `fields`, and `verbs` in its `update`. */
export interface FieldEdit {
  field: FormField;
  set?: unknown;
  verbs?: Record<string, unknown>[];
  changes: Change[];
  guards: Guard[];
  wanted: Wanted[];
  notes?: Note[];
}

const ESTIMATES: Record<string, { field: string; label: string }> = {
  originalEstimate: { field: 'timeoriginalestimate', label: 'Original Estimate' },
  remainingEstimate: { field: 'timeestimate', label: 'Remaining Estimate' },
};

const nameOf = ({ id, name }: FormField) => ({ field: id, label: name });
const isSprint = (field: FormField) => kindOf(field.schema) === 'gh-sprint';
const isList = (field: FormField) =>
  field.schema?.type === 'array' && !isSprint(field) && kindOf(field.schema) !== 'cascadingselect';
const shown = ({ wire, words }: Converted) => words ?? (typeof wire === 'string' ? wire : JSON.stringify(wire));

/** Plans changes to the fields of an issue, or without a subject to those of a new one. */
export class FieldEditor {
  constructor(
    readonly converter: Converter,
    private readonly subject?: Subject,
  ) {}

  async set(field: FormField, given: unknown): Promise<FieldEdit> {
    if (isEmpty(given) || (typeof given === 'string' && !given.trim())) {
      throw new GateError(
        'input',
        note('jira.noValue', { field: field.name }),
        'To empty a field, name it in `clear` of jira_field_update_append.',
      );
    }
    assertTakes(field, 'set');
    if (field.id === 'timetracking') return this.#estimates(field, given);
    if (isSprint(field)) return this.#sprint(field, await this.converter.one(field, given));
    const stored = this.subject?.issue.fields[field.id];
    if (typeof given === 'string' && typeof stored === 'string' && endsAtCut(given, stored)) {
      throw new GateError(
        'input',
        note('jira.endsAtCut', { field: field.name }),
        'Read all of it first, or use `append`.',
      );
    }

    const values = isList(field) ? await this.converter.many(field, given) : [await this.converter.one(field, given)];
    const whole = <T>(members: T[]) => (isList(field) ? members : members[0]);
    const [set, after] = [whole(values.map(({ wire }) => wire)), comparable(whole(values.map(shown)))];
    const edit = this.#replace(field, set, after);
    const dropped = isList(field)
      ? membersOf(this.#projected(field.id)).filter((member) => !after?.includes(member))
      : [];
    return {
      ...edit,
      ...(values.some(({ words }) => words === undefined) && { wanted: [{ ...nameOf(field), contains: set }] }),
      notes:
        dropped.length > 0
          ? [note('jira.dropsMembers', { members: dropped, field: fieldNote('jira', nameOf(field)) })]
          : lengthWarnings(set),
    };
  }

  clear(field: FormField): FieldEdit {
    assertTakes(field, 'set');
    if (field.required || field.id === 'summary')
      throw new GateError('input', note('jira.cannotEmpty', { field: field.name }));
    if (field.id === 'timetracking') throw new GateError('input', note('jira.cannotEmptyEstimates'), 'Set them to 0m.');
    return isSprint(field) ? this.#sprint(field) : this.#replace(field, isList(field) ? [] : null, null);
  }

  /** Jira has no verb for this, so the whole text is resent, and only onto the very text that it was built from. */
  async append(field: FormField, given: unknown): Promise<FieldEdit> {
    assertTakes(field, 'set');
    if (!isLongText(field)) throw new GateError('input', note('jira.notLongText', { field: field.name }));
    if (!comparable(given)) throw new GateError('input', note('jira.nothingToAppend', { field: field.name }));
    const base = this.#projectedText(field.id);
    const text = [base.trimEnd(), (await this.converter.one(field, given)).wire].filter(Boolean).join('\n\n');
    const edit = this.#replace(field, text, comparable(text));
    return {
      ...edit,
      guards: [{ ...nameOf(field), before: comparable(base), exact: true }],
      notes: [...lengthWarnings(text), ...(this.subject && awaits(this.subject, field.id) ? [CHECKED_LATER] : [])],
    };
  }

  /** Jira's own verbs leave the other members alone, whoever changes them meanwhile, so there is no guard. */
  async members(field: FormField, toAdd: unknown = [], toRemove: unknown = []): Promise<FieldEdit> {
    if (!isList(field))
      throw new GateError(
        'input',
        note('jira.notAList', { field: field.name }),
        'Set it in `fields`, or empty it with `clear`.',
      );
    const [added, removed] = await Promise.all([
      this.converter.many(field, toAdd),
      Promise.all(withinLimit([toRemove].flat(), field.name).map((member) => this.#present(field, member))),
    ]);
    const [has, lacks] = [added.map(shown), removed.map(shown)];
    if (has.length + lacks.length === 0) throw new GateError('input', note('jira.noMembers', { field: field.name }));
    if (has.some((member) => lacks.includes(member)))
      throw new GateError('input', note('jira.addedAndRemoved', { field: field.name }));
    if (has.length > 0) assertTakes(field, 'add');
    if (lacks.length > 0) assertTakes(field, 'remove');
    const before = this.#projected(field.id);
    return {
      field,
      verbs: [...added.map(({ wire }) => ({ add: wire })), ...removed.map(({ wire }) => ({ remove: wire }))],
      changes: [
        {
          ...nameOf(field),
          before,
          after: comparable([...membersOf(before), ...has].filter((member) => !lacks.includes(member))),
        },
      ],
      guards: [],
      wanted: [{ ...nameOf(field), has, lacks }],
    };
  }

  /** Looks among the issue's own members first: an archived version or a former colleague is no longer on offer. */
  async #present(field: FormField, given: unknown): Promise<Converted> {
    const members = this.#members(field) as (string | (Option & User))[];
    const namesOf = (raw: (typeof members)[number]) => (typeof raw === 'string' ? [raw] : [wordsOf(raw), raw.name]);
    const wanted = wordsOf(given);
    const raw =
      members.find((member) => namesOf(member).includes(wanted)) ??
      members.find((member) => namesOf(member).some((name) => sameName(name, wanted)));
    if (raw)
      return {
        wire: typeof raw === 'string' ? raw : raw.id ? { id: raw.id } : { name: raw.name },
        words: wordsOf(raw),
      };
    const converted = await this.converter.one(field, given);
    const present = membersOf(this.#projected(field.id));
    if (present.includes(shown(converted))) return converted;
    throw new GateError(
      'input',
      note('jira.notAMember', { field: field.name, value: quoted(given), choices: choices(wanted, present) }),
    );
  }

  /** An issue leaves its open sprint for the new one, and stays listed in the closed ones. */
  #sprint(field: FormField, sprint?: Converted): FieldEdit {
    const closed = this.#members(field).filter(isClosedSprint).map(wordsOf);
    const has = sprint ? [shown(sprint)] : [];
    const lacks = membersOf(this.#projected(field.id)).filter((name) => ![...closed, ...has].includes(name));
    return {
      ...this.#replace(field, sprint?.wire ?? null, comparable([...closed, ...has])),
      wanted: [{ ...nameOf(field), ...(sprint && !sprint.words ? { contains: { id: sprint.wire } } : { has, lacks }) }],
    };
  }

  async #estimates(field: FormField, given: unknown): Promise<FieldEdit> {
    const parts = Object.entries(typeof given === 'object' && given ? given : { originalEstimate: given });
    const edits = await Promise.all(
      parts.map(async ([part, duration]) => {
        const estimate = Object.hasOwn(ESTIMATES, part) && ESTIMATES[part];
        if (!estimate)
          throw new GateError('input', note('jira.notAnEstimate', { field: field.name, value: quoted(part) }));
        const hours = hoursOf(await secondsOf(duration, this.converter.reader));
        return this.#replace({ id: estimate.field, name: estimate.label }, [part, hours], hours);
      }),
    );
    const wire = Object.fromEntries(edits.map(({ set }) => set as [string, string]));
    // `edit` keeps the estimate that is not given.
    const how = this.subject && field.operations?.includes('edit') ? { verbs: [{ edit: wire }] } : { set: wire };
    return { field, ...how, ...gathered(edits) };
  }

  #replace(field: FormField, set: unknown, after: FieldValue): FieldEdit {
    const name = nameOf(field);
    return {
      field,
      set,
      changes: [{ ...name, before: this.#projected(field.id), after }],
      guards: this.subject ? [{ ...name, before: this.subject.now[field.id] ?? null }] : [],
      wanted: [{ ...name, is: after }],
    };
  }

  #members({ id }: FormField): unknown[] {
    return [this.subject?.issue.fields[id] ?? []].flat();
  }

  #projected(id: string): FieldValue {
    return this.subject?.projected[id] ?? null;
  }

  /** From the requests themselves, since a card's text has lost its line ends. */
  #projectedText(id: string): string {
    const steps = this.subject?.pending.flatMap((operation) => operation.steps) ?? [];
    const sent = steps.map((step) => (step.request.body as IssueEdit | undefined)?.fields?.[id]);
    return String([this.subject?.issue.fields[id], ...sent].findLast((text) => text !== undefined) ?? '');
  }
}

export function gathered(edits: FieldEdit[]): Required<Pick<FieldEdit, 'changes' | 'guards' | 'wanted' | 'notes'>> {
  return {
    changes: edits.flatMap((edit) => edit.changes),
    guards: edits.flatMap((edit) => edit.guards),
    wanted: edits.flatMap((edit) => edit.wanted),
    notes: edits.flatMap((edit) => edit.notes ?? []),
  };
}

export function bodyOf(edits: FieldEdit[]): IssueEdit {
  const fields = edits.flatMap(({ field, set, verbs }) => (verbs ? [] : [[field.id, set]]));
  const update = edits.flatMap(({ field, verbs }) => (verbs ? [[field.id, verbs]] : []));
  return {
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    ...(update.length > 0 && { update: Object.fromEntries(update) }),
  };
}

/** Jira ignores a field that has no `set`, and reports success. */
function assertTakes({ name, operations }: FormField, verb: string): void {
  if (!operations || operations.includes(verb)) return;
  throw new GateError(
    'input',
    operations.length > 0
      ? note('jira.noVerb', { verb, field: name, verbs: operations })
      : note('jira.readOnly', { field: name }),
  );
}
