import { GateError } from '../../../../model/errors.ts';
import { fieldNote } from '../../../../model/notes.ts';
import { EMPTY } from '../../../../model/value.ts';
import { choices } from '../../../shared/choices.ts';
import { isEmpty } from '../../../shared/reply.ts';
import { heldIn, listOf, valueIn } from '../../lookup/raw-values.ts';
import { comparable, membersOf, partsOf, sameName, wordsOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { endsAtCut } from '../../read/cuts.ts';
import { quoted, withinLimit } from '../steps/planned-step.ts';
import type { Subject } from '../steps/subject.ts';
import { type Converter, isLongText } from '../values/convert.ts';
import { asSent, type Converted, lineOf } from '../values/plain.ts';
import { replaced, replacementsIn } from '../values/replace.ts';
import { asWikiPart, lengthWarnings } from '../values/text.ts';
import { secondsOf } from '../values/time.ts';
import { isMember } from './compare.ts';
import {
  assertTakes,
  changingMembers,
  ESTIMATES,
  estimating,
  type FieldEdit,
  foreseen,
  isList,
  isSprint,
  movingToSprint,
  nameOf,
  settingTo,
} from './field-edit.ts';
import type { FormField } from './form.ts';

/** Plans changes to the fields of an issue, or without a subject to those of a new one, from an agent's values. */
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
    if (isSprint(field)) return movingToSprint(this.subject, field, await this.converter.one(field, given));
    const stored = this.subject?.issue.fields[field.id];
    if (typeof given === 'string' && typeof stored === 'string' && endsAtCut(given, stored)) {
      throw new GateError(
        'input',
        note('jira.endsAtCut', { field: field.name }),
        'Change a part with `replace`, add to it with `append`, or read all of it first.',
      );
    }

    const values = isList(field) ? await this.converter.many(field, given) : [await this.converter.one(field, given)];
    const whole = <T>(members: T[]) => (isList(field) ? members : members[0]);
    const [set, value] = [whole(values.map(({ wire }) => wire)), valueIn(field.id, whole(values.map(foreseen)))];
    const edit = settingTo(this.subject, field, set, value);
    const isForeseen = values.every(({ held }) => held !== undefined);
    const before = isList(field) && isForeseen ? membersOf(edit.changes[0]?.before) : [];
    const dropped = before.filter((member) => !value.words?.includes(member));
    return {
      ...edit,
      effects: [{ field: field.id, value, isWholeText: isLongText(field) || undefined }],
      wanted: isForeseen ? edit.wanted : [{ ...nameOf(field), contains: set }],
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
    if (isSprint(field)) return movingToSprint(this.subject, field);
    return settingTo(this.subject, field, isList(field) ? [] : null, EMPTY);
  }

  async append(field: FormField, given: unknown): Promise<FieldEdit> {
    if (!isLongText(field)) throw new GateError('input', note('jira.notLongText', { field: field.name }));
    if (!comparable(given)) throw new GateError('input', note('jira.nothingToAppend', { field: field.name }));
    const { wire } = await this.converter.one(field, given);
    return this.#rewrite(field, (text) => [text.trimEnd(), wire].filter(Boolean).join('\n\n'));
  }

  async replace(field: FormField, given: unknown): Promise<FieldEdit> {
    const isLong = isLongText(field);
    if (!isLong && field.schema?.type !== 'string')
      throw new GateError('input', note('jira.notText', { field: field.name }), 'Set it in `fields`.');
    const replacements = await Promise.all(
      replacementsIn(given, field.name).map(async (one) =>
        isLong ? { ...one, with: await asWikiPart(one.with, this.converter.format) } : one,
      ),
    );
    return this.#rewrite(field, (text) =>
      lineOf(
        field,
        replacements.reduce((soFar, one) => replaced(soFar, one, field.name), text),
      ),
    );
  }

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
    if (added.length + removed.length === 0)
      throw new GateError('input', note('jira.noMembers', { field: field.name }));
    if (added.some((one) => removed.some((other) => isMember(field.id, foreseen(other), foreseen(one)))))
      throw new GateError('input', note('jira.addedAndRemoved', { field: field.name }));
    return changingMembers(field, added, removed);
  }

  /** Jira has no verb for a part of a text, so all of it is resent, and only onto the very text that it was built from. */
  #rewrite(field: FormField, change: (text: string) => string): FieldEdit {
    assertTakes(field, 'set');
    const text = change(String(heldIn(this.subject?.projected.value(field.id) ?? EMPTY) ?? ''));
    return { ...settingTo(this.subject, field, text, valueIn(field.id, text), true), notes: lengthWarnings(text) };
  }

  /** Looks among the issue's own members first: an archived version or a former colleague is no longer on offer. */
  async #present(field: FormField, given: unknown): Promise<Converted> {
    const members = listOf(heldIn(this.subject?.now[field.id] ?? EMPTY));
    const namesOf = (held: unknown) => [wordsOf(held), wordsOf(partsOf(held).name ?? held)];
    const wanted = wordsOf(given);
    const own =
      members.find((member) => namesOf(member).includes(wanted)) ??
      members.find((member) => namesOf(member).some((name) => sameName(name, wanted)));
    if (own) return asSent(field, own);
    const converted = await this.converter.one(field, given);
    const held = members.find((member) => isMember(field.id, member, foreseen(converted)));
    if (held) return asSent(field, held);
    const later = this.subject?.projected.peek(field.id) ?? EMPTY;
    const [raw] = listOf(valueIn(field.id, [foreseen(converted)]).raw);
    if (listOf(later.raw).includes(raw)) return converted;
    const offered = choices(wanted, membersOf(later.words));
    throw new GateError(
      'input',
      note('jira.notAMember', { field: field.name, value: quoted(given), choices: offered }),
    );
  }

  async #estimates(field: FormField, given: unknown): Promise<FieldEdit> {
    const parts = Object.entries(typeof given === 'object' && given ? given : { originalEstimate: given });
    const seconds = parts.map(async ([part, duration]) => {
      const estimate = ESTIMATES.find((candidate) => candidate.part === part);
      if (!estimate)
        throw new GateError('input', note('jira.notAnEstimate', { field: field.name, value: quoted(part) }));
      return [estimate.id, await secondsOf(duration, this.converter.reader)];
    });
    return estimating(this.subject, field, Object.fromEntries(await Promise.all(seconds)));
  }
}
