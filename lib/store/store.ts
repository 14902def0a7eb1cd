import { sql, type Updateable } from 'kysely';
import { digestOf } from '../model/digest.ts';
import type { Note } from '../model/notes.ts';
import type { Evidence, FieldValues, Operation, Placement, State, StepRecords } from '../model/operation.ts';
import { canMove, type Explanation, listOf } from '../model/states.ts';
import type { FileContent } from '../model/tracker.ts';
import { Database } from './database.ts';
import { type Entry, lookupColumnsOf, type Slot } from './entry.ts';
import { Finder } from './finder.ts';
import { migrations, type OperationRow, type Tables } from './schema.ts';

type Counter = keyof Tables['revisions'];

/** Every change to `operations.sqlite3`. Each method is atomic; `transaction` joins several, and reads too. */
export class Store {
  readonly find: Finder;
  readonly #db: Database<Tables>;

  constructor(file: string) {
    this.#db = new Database(file, migrations);
    this.find = new Finder(this.#db);
  }

  transaction<T>(work: () => T): T {
    return this.#db.write(work);
  }

  close(): void {
    this.#db.close();
  }

  add(draft: Omit<Operation, 'id'>, files: FileContent[], origin: { fingerprint: string; client?: string }): string {
    return this.transaction(() => {
      const operation = { id: this.#nextId(), ...draft };
      const { id } = operation;
      const digest = this.#savePlan(operation, files);
      const row = { id, digest, ...origin, ...lookupColumnsOf(operation), created_at: Date.now() };
      const fresh = { state: 'queued', detached: 0, records: '{}', explanation: '{}' } as const;
      this.#db.run(this.#db.query.insertInto('operations').values({ ...row, ...fresh }));
      this.#logEvent({ id, digest }, 'queued');
      this.#bump('queue');
      return id;
    });
  }

  /** The only way that a state changes. Throws, changing nothing, unless the row is still as `slot` says. */
  move<S extends Slot>(slot: S, state: State, explanation: Explanation = {}): S {
    if (!canMove(slot.state, state)) throw new Error(`${slot.id} cannot go from ${slot.state} to ${state}`);
    return this.transaction(() => {
      this.#update(slot, { state, explanation: JSON.stringify(explanation), ...this.#columnsOnEntering(slot, state) });
      this.#logEvent(slot, state, explanation.reason);
      if (listOf(state) !== listOf(slot.state)) this.#bump(listOf(state));
      return { ...slot, state };
    });
  }

  /** Returns a held operation to the queue with a new plan. The old plan stays on file. */
  replan(slot: Slot, operation: Operation, files: FileContent[], reason: Note): void {
    this.transaction(() => {
      const digest = this.#savePlan(operation, files);
      this.#update(slot, { digest, ...lookupColumnsOf(operation) });
      this.move({ ...slot, digest }, 'queued', { reason });
    });
  }

  place(slot: Slot, { anchor, detached }: Pick<Placement, 'anchor' | 'detached'>): void {
    this.#update(slot, { anchor: anchor ?? null, detached: detached ? 1 : 0 });
  }

  attachEvidence(entry: Entry, evidence: Evidence): void {
    this.#update(entry, { explanation: JSON.stringify({ ...entry.explanation, evidence }) }, 'evidence');
  }

  saveRecords(slot: Slot, records: StepRecords, event?: Note): void {
    this.transaction(() => {
      this.#update(slot, { records: JSON.stringify(records) });
      if (event) this.#logEvent(slot, slot.state, event);
    });
  }

  rememberOwnWrites({ targetKey, position }: Slot, before: FieldValues, after: FieldValues): void {
    const rows = Object.keys(after)
      .filter((field) => field in before)
      .map((field) => ({ field, before: digestOf(before[field] ?? null), after: digestOf(after[field] ?? null) }));
    this.transaction(() => {
      for (const row of rows) {
        this.#db.run(
          this.#db.query.insertInto('own_writes').values({ ...row, target_key: targetKey, position, at: Date.now() }),
        );
      }
    });
  }

  /** Says that staged operations still have a server that can send them. */
  attend(slots: Slot[]): void {
    this.transaction(() => {
      for (const { id } of slots) {
        this.#db.run(this.#db.query.updateTable('operations').set({ attended_at: Date.now() }).where('id', '=', id));
      }
    });
  }

  #columnsOnEntering(from: Slot, state: State): Updateable<OperationRow> {
    const newest = (column: 'position' | 'history_number' | 'finished_at') =>
      this.#db.first(this.#db.query.selectFrom('operations').select((eb) => eb.fn.max(column).as('max')))?.max ?? 0;
    if (state === 'queued') return { approved_digest: null, position: null, anchor: null, detached: 0 };
    if (state === 'staged') {
      const approval = from.state === 'queued' && { approved_digest: from.digest, position: newest('position') + 1 };
      return { ...approval, attended_at: Date.now() };
    }
    if (listOf(state) !== 'history') return {};
    return { history_number: newest('history_number') + 1, finished_at: Math.max(Date.now(), newest('finished_at')) };
  }

  #update({ id, state, digest }: Slot, columns: Updateable<OperationRow>, counter: Counter = listOf(state)): void {
    this.transaction(() => {
      const update = this.#db.query.updateTable('operations').set(columns).returning('id');
      const unchanged = update.where('id', '=', id).where('state', '=', state).where('digest', '=', digest);
      if (!this.#db.first(unchanged)) throw new Error(`${id} is no longer ${state}`);
      this.#bump(counter);
    });
  }

  #savePlan(operation: Operation, files: FileContent[]): string {
    const { query } = this.#db;
    for (const { file, bytes } of files) {
      this.#db.run(query.insertInto('files').orIgnore().values({ sha256: file.sha256, bytes }));
    }
    const digest = digestOf(operation);
    this.#db.run(
      query
        .insertInto('plans')
        .orIgnore()
        .values({ digest, content: JSON.stringify(operation) }),
    );
    return digest;
  }

  #logEvent({ id, digest }: Pick<Slot, 'id' | 'digest'>, state: State, reason?: Note): void {
    const event = { operation_id: id, at: Date.now(), state, digest, reason: reason && JSON.stringify(reason) };
    this.#db.run(this.#db.query.insertInto('events').values(event));
  }

  #bump(counter: Counter): void {
    this.#db.run(this.#db.query.updateTable('revisions').set(counter, sql`${sql.ref(counter)} + 1`));
  }

  /** The time in base 36, or one past the newest id, so that ids sort in creation order across processes. */
  #nextId(): string {
    const newest = this.#db.first(this.#db.query.selectFrom('operations').select('id').orderBy('id', 'desc').limit(1));
    const next = Math.max(Date.now(), Number.parseInt(newest?.id.slice('op_'.length) ?? '0', 36) + 1);
    return `op_${next.toString(36).padStart(9, '0')}`;
  }
}
