import { sql, type Updateable } from 'kysely';
import { type Clock, systemClock } from '../model/clock.ts';
import type { Note } from '../model/notes.ts';
import type { Evidence, Operation, Retraction, State, StepRecords } from '../model/operation.ts';
import type { FileContent } from '../model/planning.ts';
import { canMove, type Explanation, listOf } from '../model/states.ts';
import { Database } from './database.ts';
import { type Entry, lookupColumnsOf, type Placement, type Standing } from './entry.ts';
import { Finder } from './finder.ts';
import { IdleMark } from './idle-mark.ts';
import { Listings } from './listings.ts';
import { PlanRows } from './plan-rows.ts';
import { migrations, type OperationRow, type Outdated, type Tables } from './schema.ts';

type Counter = keyof Tables['revisions'];

/** For a row that is changing, in a transaction that goes on to bump a revision. */
const CHANGING = { changed_in: sql<number>`(SELECT queue + execution + history + evidence + 1 FROM revisions)` };

/** One version of an operation, with the bytes that it froze. */
export interface Version {
  operation: Operation;
  files: FileContent[];
}

export interface Origin {
  fingerprint: string;
  planFingerprint?: string;
  client?: string;
}

/** A change that one of our steps made to a field, as digests of its values. */
export type OwnWrite = Pick<Tables['own_writes'], 'field' | 'before' | 'after'>;

/** Every change to `operations.sqlite3`. Each method is atomic; `transaction` joins several, and reads too. */
export class Store {
  readonly find: Finder;
  readonly list: Listings;
  readonly #db: Database<Tables>;
  readonly #plans: PlanRows;
  readonly #idleMark: IdleMark;

  constructor(
    file: string,
    private readonly clock: Clock = systemClock,
  ) {
    this.#db = new Database(file, migrations);
    this.find = new Finder(this.#db);
    this.list = new Listings(this.#db);
    this.#plans = new PlanRows(this.#db);
    this.#idleMark = new IdleMark(file);
  }

  transaction<T>(work: () => T): T {
    return this.#db.write(() => {
      this.#idleMark.withdraw();
      return work();
    });
  }

  close(): void {
    this.#db.close();
  }

  /** The time in base 36, or just past the newest id, so that ids sort in creation order across processes. */
  newIds(count: number): string[] {
    return this.transaction(() => {
      const { query } = this.#db;
      const reserved = this.#db.first(query.selectFrom('ids').select('newest'))?.newest ?? 0;
      const stored = this.#db.first(query.selectFrom('operations').select('id').orderBy('id', 'desc').limit(1));
      const first = Math.max(
        this.clock.now(),
        reserved + 1,
        Number.parseInt(stored?.id.slice('op_'.length) ?? '0', 36) + 1,
      );
      this.#db.run(query.updateTable('ids').set({ newest: first + count - 1 }));
      return Array.from({ length: count }, (_, index) => `op_${(first + index).toString(36).padStart(9, '0')}`);
    });
  }

  add({ operation, files }: Version, { fingerprint, planFingerprint, client }: Origin): void {
    this.transaction(() => {
      const { id } = operation;
      const digest = this.#plans.saveContent(operation);
      const lookups = lookupColumnsOf(operation);
      const origin = { fingerprint, plan_fingerprint: planFingerprint, client, created_at: this.clock.now() };
      const fresh = {
        state: 'queued',
        detached: 0,
        edited: 0,
        unadopted: 0,
        search_text: '',
        records: '{}',
        explanation: '{}',
      } as const;
      this.#db.run(
        this.#db.query.insertInto('operations').values({ id, digest, ...origin, ...lookups, ...fresh, ...CHANGING }),
      );
      this.#plans.saveFiles(id, files);
      this.#plans.index(operation, lookups.target_key);
      this.#logEvent({ id, digest }, 'queued');
      this.#bump('queue');
    });
  }

  /** The only way that a state changes. Throws, changing nothing, unless the row is still as `standing` says. */
  move<S extends Standing>(standing: S, state: State, explanation: Explanation = {}): S {
    if (!canMove(standing.state, state)) throw new Error(`${standing.id} cannot go from ${standing.state} to ${state}`);
    return this.transaction(() => {
      this.#update(standing, {
        state,
        explanation: JSON.stringify(explanation),
        ...this.#columnsOnEntering(standing, state),
      });
      this.#logEvent(standing, state, explanation.reason);
      if (listOf(state) !== listOf(standing.state)) this.#bump(listOf(state));
      if (state === 'cancelled' || state === 'abandoned') this.#plans.eraseFiles(standing.id);
      return { ...standing, state };
    });
  }

  /** Gives a queued or held operation a new version, and leaves it queued. The old version stays on file. */
  replan(entry: Entry, { operation, files }: Version, explanation: Explanation, isEdit = false): void {
    this.transaction(() => {
      const digest = this.#plans.saveContent(operation);
      const lookups = lookupColumnsOf(operation);
      const marks = {
        outdated: null,
        edited: entry.edited || isEdit ? 1 : 0,
        explanation: JSON.stringify(explanation),
      } as const;
      this.#update(entry, { digest, ...lookups, ...marks });
      this.#plans.saveFiles(entry.id, files);
      this.#plans.index(operation, lookups.target_key);
      if (entry.state === 'queued') this.#logEvent({ id: entry.id, digest }, 'queued', explanation.reason);
      else this.move({ ...entry, digest }, 'queued', explanation);
    });
  }

  markOutdated(standing: Standing, outdated: Outdated): void {
    this.#update(standing, { outdated });
  }

  /** Without a retraction, restores it. */
  setRetracted(standing: Standing, retraction: Retraction | undefined, event: Note): void {
    this.transaction(() => {
      this.#update(standing, { retracted: retraction ? JSON.stringify(retraction) : null });
      this.#logEvent(standing, standing.state, event);
    });
  }

  place(standing: Standing, { pin, detached }: Pick<Placement, 'pin' | 'detached'>): void {
    this.#update(standing, { block: pin?.block ?? null, rank: pin?.rank ?? null, detached: detached ? 1 : 0 });
  }

  attachEvidence(entry: Entry, evidence: Evidence): void {
    this.#update(entry, { explanation: JSON.stringify({ ...entry.explanation, evidence }) }, 'evidence');
  }

  saveRecords(standing: Standing, records: StepRecords, event?: Note): void {
    this.transaction(() => {
      this.#update(standing, { records: JSON.stringify(records) });
      if (event) this.#logEvent(standing, standing.state, event);
    });
  }

  /** What the history finds a finished operation by. */
  setSearchText(id: string, text: string): void {
    this.#set(id, { search_text: text.toLowerCase() });
  }

  rememberOwnWrites({ targetKey, position }: Pick<Standing, 'targetKey' | 'position'>, writes: OwnWrite[]): void {
    const place = { target_key: targetKey, position, at: this.clock.now() };
    this.transaction(() => {
      for (const write of writes) this.#db.run(this.#db.query.insertInto('own_writes').values({ ...write, ...place }));
    });
  }

  /** Files the work on a new item under the item itself, now that it exists. */
  retarget(from: string, to: string): void {
    this.transaction(() => {
      const { query } = this.#db;
      this.#db.run(
        query
          .updateTable('operations')
          .set({ target_key: to, ...CHANGING })
          .where('target_key', '=', from),
      );
      this.#db.run(query.updateTable('touches').set({ target_key: to }).where('target_key', '=', from));
      this.#bump('evidence');
    });
  }

  /** Says that staged operations still have a server that can send them. */
  attend(standings: Standing[]): void {
    this.transaction(() => {
      for (const { id } of standings) this.#set(id, { attended_at: this.clock.now() });
    });
  }

  /** Fills in what the first release did not store. */
  adopt({ id, state, operation, targetKey }: Entry, buildsOn: string[]): void {
    this.transaction(() => {
      this.#set(id, { builds_on: JSON.stringify(buildsOn), size: lookupColumnsOf(operation).size, unadopted: 0 });
      if (listOf(state) !== 'history') this.#plans.index({ ...operation, buildsOn }, targetKey);
      if (state === 'cancelled' || state === 'abandoned') this.#plans.eraseFiles(id);
    });
  }

  #columnsOnEntering(from: Standing, state: State): Updateable<OperationRow> {
    const next = (column: 'position' | 'history_number') =>
      (this.#db.first(this.#db.query.selectFrom('operations').select((eb) => eb.fn.max(column).as('max')))?.max ?? 0) +
      1;
    if (state === 'queued') {
      const position = this.#isAwaited(from) ? from.position : null;
      return { approved_digest: null, position, block: null, rank: null, detached: 0 };
    }
    if (state === 'staged') {
      const approval = from.state === 'queued' && {
        approved_digest: from.digest,
        position: from.position || next('position'),
      };
      return { ...approval, attended_at: this.clock.now() };
    }
    if (listOf(state) !== 'history') return {};
    return { history_number: next('history_number'), finished_at: this.clock.now(), outdated: null };
  }

  #isAwaited({ id, targetKey, position }: Standing): boolean {
    return (
      this.find.childrenOf(id).length > 0 || this.find.standingsOn(targetKey).some((other) => other.position > position)
    );
  }

  #set(id: string, columns: Updateable<OperationRow>): void {
    this.transaction(() => this.#db.run(this.#db.query.updateTable('operations').set(columns).where('id', '=', id)));
  }

  #update({ id, state, digest }: Standing, columns: Updateable<OperationRow>, counter: Counter = listOf(state)): void {
    this.transaction(() => {
      const update = this.#db.query
        .updateTable('operations')
        .set({ ...columns, ...CHANGING })
        .returning('id');
      const unchanged = update.where('id', '=', id).where('state', '=', state).where('digest', '=', digest);
      if (!this.#db.first(unchanged)) throw new Error(`${id} is no longer ${state}`);
      this.#bump(counter);
    });
  }

  #logEvent({ id, digest }: Pick<Standing, 'id' | 'digest'>, state: State, reason?: Note): void {
    const event = { operation_id: id, at: this.clock.now(), state, digest, reason: reason && JSON.stringify(reason) };
    this.#db.run(this.#db.query.insertInto('events').values(event));
  }

  #bump(counter: Counter): void {
    this.#db.run(this.#db.query.updateTable('revisions').set(counter, sql`${sql.ref(counter)} + 1`));
  }
}
