import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Finished, PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { ItemEndpoints } from '../lookup/items.ts';
import type { ItemKind } from '../lookup/values.ts';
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

  /** What stays, whatever else is put back. */
  get notes(): Note[] {
    return this.finished.operation.changes.some(({ field }) => field === 'comment')
      ? [note('zentao.commentStays')]
      : [];
  }
}

/** For a write that cannot be taken back. `why` ends with the nearest thing that can be done. */
export function noInverse(why: Note, advice?: string) {
  return (): never => {
    throw new GateError('input', why, advice);
  };
}
