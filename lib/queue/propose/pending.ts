import { digestOf } from '../../model/digest.ts';
import { type Created, madeBy, type Operation, type State } from '../../model/operation.ts';
import { byTurn, keyedTouchesOf, type Turn } from '../../store/entry.ts';
import type { Finder, StoredTouch } from '../../store/finder.ts';

/** An operation, as far as another one's planning cares. */
export interface Known extends Turn {
  operation: Operation;
  digest: string;
  state: State;
  isRetracted?: boolean;
  made?: Created;
}

const keyOf = (targetKey: string, field: string) => `${targetKey}\n${field}`;

/** The queue as one round of planning sees it: what is stored, under what the round has planned or taken away. */
export class Pending {
  readonly #isTouched = new Map<string, boolean>();
  readonly #storedTouches = new Map<string, StoredTouch[]>();
  readonly #stored = new Map<string, Known | undefined>();
  readonly #ownTouches = new Map<string, StoredTouch[]>();
  readonly #own = new Map<string, Known>();

  /** What succeeds after `since` stays in view, since the round may have read the tracker just before it landed. */
  constructor(
    private readonly find: Finder,
    readonly since: number,
  ) {}

  /** In the order that they run. */
  touches(targetKey: string, field: string, isForNew: boolean): StoredTouch[] {
    const key = keyOf(targetKey, field);
    const asked = `${key}\n${isForNew}`;
    const stored = this.#storedTouches.get(asked) ?? this.#findTouches(targetKey, field, isForNew);
    this.#storedTouches.set(asked, stored);
    const own = this.#ownTouches.get(key) ?? [];
    return [
      ...stored.filter(({ id }) => !this.#own.has(id)),
      ...own.filter(({ id, digest }) => this.#own.get(id)?.digest === digest),
    ].sort(byTurn);
  }

  /** Most items are new to the queue, and one question settles that for all their fields. */
  #findTouches(targetKey: string, field: string, isForNew: boolean): StoredTouch[] {
    const isTouched = this.#isTouched.get(targetKey) ?? this.find.isTouched(targetKey);
    this.#isTouched.set(targetKey, isTouched);
    return isTouched ? this.find.touches(targetKey, field, this.since, isForNew) : [];
  }

  get(id: string): Known | undefined {
    if (!this.#own.has(id) && !this.#stored.has(id)) {
      const entry = this.find.entry(id);
      const made = entry && madeBy(entry.operation, entry.records);
      this.#stored.set(id, entry && { ...entry, isRetracted: Boolean(entry.retracted), made });
    }
    return this.#own.get(id) ?? this.#stored.get(id);
  }

  isOwn(id: string): boolean {
    return this.#own.has(id);
  }

  put(operation: Operation, position = 0): void {
    const version = { id: operation.id, position, digest: digestOf(operation) };
    if (this.#own.get(version.id)?.digest === version.digest) return;
    this.#own.set(version.id, { ...version, operation, state: 'queued' });
    for (const [targetKey, touch] of keyedTouchesOf(operation)) {
      const key = keyOf(targetKey, touch.field);
      const others = (this.#ownTouches.get(key) ?? []).filter(
        ({ id, digest }) => id !== version.id || digest === version.digest,
      );
      this.#ownTouches.set(key, [...others, { ...touch, ...version }]);
    }
  }

  remove(id: string): void {
    const known = this.get(id);
    if (known) this.#own.set(id, { ...known, digest: '', state: 'cancelled' });
  }

  /** Forgets what was read from the store, so that a plan can be checked against it as it is now. */
  refresh(): void {
    this.#isTouched.clear();
    this.#storedTouches.clear();
    this.#stored.clear();
  }
}
