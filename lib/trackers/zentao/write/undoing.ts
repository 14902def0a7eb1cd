import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Finished, PlanContext } from '../../../model/planning.ts';
import { EMPTY, type FieldValue, type Value } from '../../../model/value.ts';
import type { Reader } from '../client/reader.ts';
import type { ItemEndpoints } from '../lookup/items.ts';
import { isDeleted, type PersonEndpoint } from '../lookup/people.ts';
import type { Fields, ItemKind } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { nameOfField } from './compare.ts';
import { isSame, rawOf } from './names.ts';
import { Subject } from './subject.ts';

/** A finished operation, while its inverse is being planned. */
export class Undoing {
  constructor(
    private readonly finished: Finished,
    private readonly context: PlanContext,
  ) {}

  subject<Kind extends ItemKind>(reader: Reader<ItemEndpoints[NoInfer<Kind>] | 'getMe'>, kind: Kind) {
    return Subject.of<Kind>(reader, this.context, { kind, id: Number(this.finished.operation.target.id) });
  }

  get firstExpectation(): unknown {
    return this.finished.operation.steps[0]?.expect;
  }

  get askedAt(): number {
    return this.context.askedAt;
  }

  /** The fields that the operation was seen to set, or ZenTao with it. */
  get fields(): string[] {
    return Object.keys(this.finished.after);
  }

  /** Whether the operation left a field other than it found it. */
  changed(field: string): boolean {
    return !isSame(rawOf(this.finished.before[field]), rawOf(this.finished.after[field]));
  }

  /** What a field that the operation set held before. One that a colleague changed at once was never seen as set. */
  earlier(subject: Subject<ItemKind>, field: string): string | undefined {
    const { before, after } = this.finished;
    if (!(field in after)) {
      throw new GateError(
        'conflict',
        note('zentao.changedSince', { field: nameOfField(field), item: subject.item.name }),
      );
    }
    return subject.names.learn(field, before[field])?.toString();
  }

  /** Empty for nobody. Work is not handed back to somebody who has been deleted. */
  async earlierAssignee(reader: Reader<PersonEndpoint>, subject: Subject<ItemKind>): Promise<string> {
    const account = this.earlier(subject, 'assignedTo') ?? '';
    if (account && (await isDeleted(reader, account)))
      throw new GateError('input', note('zentao.accountDeleted', { account }));
    return account;
  }

  /** What each of these fields that the operation changed held before. */
  earlierFields(subject: Subject<ItemKind>, fields: string[]): Fields {
    const changed = fields.filter((field) => this.changed(field));
    for (const field of fields) this.earlier(subject, field);
    return Object.fromEntries(changed.map((field) => [field, asStored(this.finished.before[field])]));
  }

  /** What stays, whatever else is put back. */
  get notes(): Note[] {
    const { changes, files } = this.finished.operation;
    return [
      ...(changes.some(({ field }) => field === 'comment') ? [note('zentao.commentStays')] : []),
      ...(files.length > 0 ? [note('zentao.filesStay')] : []),
    ];
  }
}

/** A list gets its old order back. */
function asStored(value: Value = EMPTY): FieldValue {
  return rawOf({ ...value, raw: value.stored ?? value.raw });
}

/** For a write that cannot be taken back. `why` ends with the nearest thing that can be done. */
export function noInverse(why: Note, advice?: string) {
  return (): never => {
    throw new GateError('input', why, advice);
  };
}
