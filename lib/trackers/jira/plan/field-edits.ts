import { fieldNote, type Note } from '../../../model/notes.ts';
import type { Change, FieldValue, Guard } from '../../../model/operation.ts';
import { choicesText } from '../../shared/choices.ts';
import { CHECKED_LATER } from '../../shared/messages.ts';
import { isEmpty } from '../../shared/reply.ts';
import { endsAtCut } from '../cuts.ts';
import type { Wanted } from '../expectation.ts';
import { kindOf } from '../fields.ts';
import { note } from '../messages.ts';
import type { IssueEdit, Option, User } from '../types.ts';
import { comparable, hoursOf, isClosedSprint, membersOf, sameName, wordsOf } from '../values.ts';
import { type Converted, type Converter, isLongText } from './convert.ts';
import type { Slot } from './form.ts';
import { few, quoted, refusal } from './parts.ts';
import { awaits, type Subject } from './subject.ts';
import { lengthWarnings } from './text.ts';
import { secondsOf } from './time.ts';

/** What is done to one field: `set` goes in a request's `fields`, and `verbs` in its `update`. */
export interface FieldEdit {
  slot: Slot;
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

const nameOf = ({ id, name }: Slot) => ({ field: id, label: name });
const isSprint = (slot: Slot) => kindOf(slot.schema) === 'gh-sprint';
const isList = (slot: Slot) =>
  slot.schema?.type === 'array' && !isSprint(slot) && kindOf(slot.schema) !== 'cascadingselect';
const shown = ({ wire, words }: Converted) => words ?? (typeof wire === 'string' ? wire : JSON.stringify(wire));

/** Plans changes to the fields of an issue, or without a subject to those of a new one. */
export class FieldEditor {
  constructor(
    readonly converter: Converter,
    private readonly subject?: Subject,
  ) {}

  async set(slot: Slot, given: unknown): Promise<FieldEdit> {
    if (isEmpty(given) || (typeof given === 'string' && !given.trim())) {
      throw refusal(
        `${slot.name} is given no value. To empty a field, name it in \`clear\` of jira_field_update_append.`,
      );
    }
    assertTakes(slot, 'set');
    if (slot.id === 'timetracking') return this.#estimates(slot, given);
    if (isSprint(slot)) return this.#sprint(slot, await this.converter.one(slot, given));
    const stored = this.subject?.issue.fields[slot.id];
    if (typeof given === 'string' && typeof stored === 'string' && endsAtCut(given, stored)) {
      throw refusal(
        `${slot.name} stops where a reply cut it short, so the rest would be lost. Read all of it first, or use \`append\`.`,
      );
    }

    const values = isList(slot) ? await this.converter.many(slot, given) : [await this.converter.one(slot, given)];
    const whole = <T>(members: T[]) => (isList(slot) ? members : members[0]);
    const [set, after] = [whole(values.map(({ wire }) => wire)), comparable(whole(values.map(shown)))];
    const edit = this.#replace(slot, set, after);
    const dropped = isList(slot)
      ? membersOf(this.#projected(slot.id)).filter((member) => !after?.includes(member))
      : [];
    return {
      ...edit,
      ...(values.some(({ words }) => words === undefined) && { wanted: [{ ...nameOf(slot), contains: set }] }),
      notes:
        dropped.length > 0
          ? [note('jira.dropsMembers', { members: dropped, field: fieldNote('jira', nameOf(slot)) })]
          : lengthWarnings(set),
    };
  }

  clear(slot: Slot): FieldEdit {
    assertTakes(slot, 'set');
    if (slot.required || slot.id === 'summary') throw refusal(`${slot.name} is required, so it cannot be emptied.`);
    if (slot.id === 'timetracking') throw refusal('Estimates cannot be emptied here. Set them to 0m.');
    return isSprint(slot) ? this.#sprint(slot) : this.#replace(slot, isList(slot) ? [] : null, null);
  }

  /** Jira has no verb for this, so the whole text is resent, and only onto the very text that it was built from. */
  async append(slot: Slot, given: unknown): Promise<FieldEdit> {
    assertTakes(slot, 'set');
    if (!isLongText(slot)) throw refusal(`${slot.name} is not a multi-line text, so nothing can be appended to it.`);
    if (!comparable(given)) throw refusal(`There is nothing to append to ${slot.name}.`);
    const base = this.#projectedText(slot.id);
    const text = [base.trimEnd(), (await this.converter.one(slot, given)).wire].filter(Boolean).join('\n\n');
    const edit = this.#replace(slot, text, comparable(text));
    return {
      ...edit,
      guards: [{ ...nameOf(slot), before: comparable(base), exact: true }],
      notes: [...lengthWarnings(text), ...(this.subject && awaits(this.subject, slot.id) ? [CHECKED_LATER] : [])],
    };
  }

  /** Jira's own verbs leave the other members alone, whoever changes them meanwhile, so there is no guard. */
  async members(slot: Slot, toAdd: unknown = [], toRemove: unknown = []): Promise<FieldEdit> {
    if (!isList(slot)) throw refusal(`${slot.name} is not a list. Set it in \`fields\`, or empty it with \`clear\`.`);
    const [added, removed] = await Promise.all([
      this.converter.many(slot, toAdd),
      Promise.all(few([toRemove].flat(), `members of ${slot.name}`).map((member) => this.#present(slot, member))),
    ]);
    const [has, lacks] = [added.map(shown), removed.map(shown)];
    if (has.length + lacks.length === 0) throw refusal(`No member of ${slot.name} is given.`);
    if (has.some((member) => lacks.includes(member)))
      throw refusal(`The same member of ${slot.name} is both added and removed.`);
    if (has.length > 0) assertTakes(slot, 'add');
    if (lacks.length > 0) assertTakes(slot, 'remove');
    const before = this.#projected(slot.id);
    return {
      slot,
      verbs: [...added.map(({ wire }) => ({ add: wire })), ...removed.map(({ wire }) => ({ remove: wire }))],
      changes: [
        {
          ...nameOf(slot),
          before,
          after: comparable([...membersOf(before), ...has].filter((member) => !lacks.includes(member))),
        },
      ],
      guards: [],
      wanted: [{ ...nameOf(slot), has, lacks }],
    };
  }

  /** Looks among the issue's own members first: an archived version or a former colleague is no longer on offer. */
  async #present(slot: Slot, given: unknown): Promise<Converted> {
    const members = this.#members(slot) as (string | (Option & User))[];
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
    const converted = await this.converter.one(slot, given);
    const present = membersOf(this.#projected(slot.id));
    if (present.includes(shown(converted))) return converted;
    throw refusal(`${slot.name} does not hold ${quoted(given)}. ${choicesText(wanted, present)}`);
  }

  /** An issue leaves its open sprint for the new one, and stays listed in the closed ones. */
  #sprint(slot: Slot, sprint?: Converted): FieldEdit {
    const closed = this.#members(slot).filter(isClosedSprint).map(wordsOf);
    const has = sprint ? [shown(sprint)] : [];
    const lacks = membersOf(this.#projected(slot.id)).filter((name) => ![...closed, ...has].includes(name));
    return {
      ...this.#replace(slot, sprint?.wire ?? null, comparable([...closed, ...has])),
      wanted: [{ ...nameOf(slot), ...(sprint && !sprint.words ? { contains: { id: sprint.wire } } : { has, lacks }) }],
    };
  }

  async #estimates(slot: Slot, given: unknown): Promise<FieldEdit> {
    const parts = Object.entries(typeof given === 'object' && given ? given : { originalEstimate: given });
    const edits = await Promise.all(
      parts.map(async ([part, duration]) => {
        const estimate = Object.hasOwn(ESTIMATES, part) && ESTIMATES[part];
        if (!estimate) throw refusal(`${slot.name} takes originalEstimate and remainingEstimate, not ${quoted(part)}.`);
        const hours = hoursOf(await secondsOf(duration, this.converter.reader));
        return this.#replace({ id: estimate.field, name: estimate.label }, [part, hours], hours);
      }),
    );
    const wire = Object.fromEntries(edits.map(({ set }) => set as [string, string]));
    // `edit` keeps the estimate that is not given.
    const how = this.subject && slot.operations?.includes('edit') ? { verbs: [{ edit: wire }] } : { set: wire };
    return { slot, ...how, ...gathered(edits) };
  }

  #replace(slot: Slot, set: unknown, after: FieldValue): FieldEdit {
    const name = nameOf(slot);
    return {
      slot,
      set,
      changes: [{ ...name, before: this.#projected(slot.id), after }],
      guards: this.subject ? [{ ...name, before: this.subject.now[slot.id] ?? null }] : [],
      wanted: [{ ...name, is: after }],
    };
  }

  #members({ id }: Slot): unknown[] {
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
  const fields = edits.flatMap(({ slot, set, verbs }) => (verbs ? [] : [[slot.id, set]]));
  const update = edits.flatMap(({ slot, verbs }) => (verbs ? [[slot.id, verbs]] : []));
  return {
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    ...(update.length > 0 && { update: Object.fromEntries(update) }),
  };
}

/** Jira ignores a field that has no `set`, and reports success. */
function assertTakes({ name, operations }: Slot, verb: string): void {
  if (!operations || operations.includes(verb)) return;
  throw refusal(
    operations.length > 0
      ? `Jira cannot ${verb} ${name}; it offers: ${operations.join(', ')}.`
      : `${name} is read-only in Jira's API.`,
  );
}
