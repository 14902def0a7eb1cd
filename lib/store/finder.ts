import { sql } from 'kysely';
import type { Note } from '../model/notes.ts';
import { type Arguments, isInDoubt, keysWithin, type State } from '../model/operation.ts';
import { UNFINISHED_STATES } from '../model/states.ts';
import type { Database } from './database.ts';
import {
  type Entry,
  entryOf,
  hasLanded,
  type SendingNeeds,
  STANDING_COLUMNS,
  type Standing,
  standingOf,
  type Turn,
} from './entry.ts';
import type { Tables, Touch } from './schema.ts';

export interface StoredTouch extends Touch, Turn {
  digest: string;
}

const selectStandings = ({ query }: Database<Tables>) => query.selectFrom('operations').select(STANDING_COLUMNS);

export const selectEntries = ({ query }: Database<Tables>) =>
  query
    .selectFrom('operations')
    .innerJoin('plans', 'plans.digest', 'operations.digest')
    .selectAll('operations')
    .select('content');

/** Looks up operations in `operations.sqlite3`. `Listings` pages through them. */
export class Finder {
  constructor(private readonly db: Database<Tables>) {}

  /** Several reads that see one moment. */
  together<T>(reads: () => T): T {
    this.db.assertPresent();
    return this.db.snapshot(reads);
  }

  revisions(): Omit<Tables['revisions'], 'evidence'> {
    const { queue, execution, history } = this.counters();
    return { queue, execution, history };
  }

  counters(): Tables['revisions'] {
    return this.db.first(this.db.query.selectFrom('revisions').selectAll()) as Tables['revisions'];
  }

  entry(id: string): Entry | undefined {
    const row = this.db.first(selectEntries(this.db).where('id', '=', id));
    return row && entryOf(row);
  }

  standing(id: string): Standing | undefined {
    const row = this.db.first(selectStandings(this.db).where('id', '=', id));
    return row && standingOf(row);
  }

  /** In sending order. */
  entries(state: State): Entry[] {
    return this.db.map(selectEntries(this.db).where('state', '=', state).orderBy('position'), entryOf);
  }

  /** In sending order. */
  standings(state: State, { after, limit = -1 }: { after?: number; limit?: number } = {}): Standing[] {
    const query = selectStandings(this.db).where('state', '=', state).orderBy('position').limit(limit);
    return this.db.map(after === undefined ? query : query.where('position', '>', after), standingOf);
  }

  /** In sending order. */
  standingsOn(targetKey: string, states = UNFINISHED_STATES, limit = -1): Standing[] {
    const query = selectStandings(this.db).where('target_key', '=', targetKey).where('state', 'in', states);
    return this.db.map(query.orderBy('position').limit(limit), standingOf);
  }

  /** The unfinished operations on an item and on its parts, such as its comments. */
  standingsWithin(targetKey: string): Standing[] {
    const [from, to] = keysWithin(targetKey);
    const query = selectStandings(this.db).where('target_key', '>=', from).where('target_key', '<', to);
    return this.db.map(query.where('finished_at', 'is', null), standingOf);
  }

  /** The operation with this id, or all of the plan's. */
  named(id: string): Entry[] {
    const entry = this.entry(id);
    return entry ? [entry] : this.inPlan(id);
  }

  /** Oldest first. */
  inPlan(planId: string): Entry[] {
    return this.db.map(selectEntries(this.db).where('plan_id', '=', planId).orderBy('id'), entryOf);
  }

  /** The unfinished operations that build directly on this one. */
  childrenOf(id: string): Standing[] {
    const children = this.db.query.selectFrom('edges').select('child').where('parent', '=', id);
    const rows = this.db.all(selectStandings(this.db).where('id', 'in', children));
    return rows.filter(({ state }) => UNFINISHED_STATES.includes(state)).map(standingOf);
  }

  /**
   * By pending operations, and by those that have succeeded since a reader may have seen the field without them.
   * A new operation comes last, so nothing matters to it from before the last unapproved one that sets the field.
   */
  touches(targetKey: string, field: string, succeededSince: number, isForNew = false): StoredTouch[] {
    const query = this.db.query
      .selectFrom('touches')
      .innerJoin('operations', 'id', 'operation_id')
      .select(['id', 'digest', 'position', 'how', 'member'])
      .where('touches.target_key', '=', targetKey)
      .where('field', '=', field)
      .where('retracted', 'is', null)
      .where((eb) =>
        eb('finished_at', 'is', null).or(eb('state', '=', 'success').and('finished_at', '>=', succeededSince)),
      );
    const unapproved = query.where('position', 'is', null);
    const lastSet =
      isForNew && this.db.first(unapproved.where('how', '=', 'set').orderBy('operation_id', 'desc').limit(1));
    return this.db
      .all(lastSet ? unapproved.where('operation_id', '>=', lastSet.id) : query)
      .map((row) => ({ ...row, field, position: row.position ?? 0, member: row.member ?? undefined }));
  }

  /** Whether any operation, finished or not, has touched any of its fields. */
  isTouched(targetKey: string): boolean {
    const query = this.db.query.selectFrom('touches').select('field').where('target_key', '=', targetKey);
    return this.db.first(query.limit(1)) !== undefined;
  }

  /** The queued operations that wait to be planned again. */
  outdated(): Standing[] {
    const rows = this.db.all(selectStandings(this.db).where('outdated', 'is not', null));
    return rows.filter(({ state, retracted }) => state === 'queued' && !retracted).map(standingOf);
  }

  /** What is pending of one call's operation, or of its plan: all or the `newest` few, oldest first. */
  pendingFrom(call: 'fingerprint' | 'plan_fingerprint', fingerprint: string, newest = -1): Entry[] {
    const query = selectEntries(this.db).where(call, '=', fingerprint);
    const pending = query.where('finished_at', 'is', null).where('retracted', 'is', null);
    return this.db.map(pending.orderBy(sql`operations.rowid`, 'desc').limit(newest), entryOf).reverse();
  }

  /** The newest operation from the same call that has finished since then, and is or may be in the tracker. */
  landedFrom(fingerprint: string, since: number): Entry | undefined {
    const query = selectEntries(this.db).where('fingerprint', '=', fingerprint).where('records', '!=', '{}');
    const newest = query.where('finished_at', '>=', since).orderBy('history_number', 'desc').limit(20);
    return this.db
      .all(newest)
      .map(entryOf)
      .find((entry) => hasLanded(entry) || isInDoubt(entry.records));
  }

  hasPendingAfter({ id, targetKey }: Standing): boolean {
    const query = this.db.query.selectFrom('operations').select('id').where('target_key', '=', targetKey);
    const later = query.where('state', 'in', UNFINISHED_STATES).where('id', '>', id).where('retracted', 'is', null);
    return this.db.first(later.limit(1)) !== undefined;
  }

  unattendedSince(time: number): Standing[] {
    const query = selectStandings(this.db).where('state', '=', 'staged').where('attended_at', '<', time);
    return this.db.map(query.orderBy('position'), standingOf);
  }

  stagedNeeds(): SendingNeeds[] {
    const query = this.db.query.selectFrom('operations').select(['tool', 'scope', 'connection_key as connectionKey']);
    return this.db.all(query.distinct().where('state', '=', 'staged'));
  }

  /** How many operations are unfinished, and the size of their plans. */
  backlog(): { count: number; size: number } {
    const query = this.db.query
      .selectFrom('operations')
      .select((eb) => [eb.fn.countAll<number>().as('count'), eb.fn<number>('total', ['size']).as('size')]);
    return this.db.first(query.where('state', 'in', UNFINISHED_STATES)) ?? { count: 0, size: 0 };
  }

  file(sha256: string): Uint8Array | undefined {
    return this.db.first(this.db.query.selectFrom('files').select('bytes').where('sha256', '=', sha256))?.bytes;
  }

  events(id: string): { at: number; state: State; digest: string; reason?: Note }[] {
    const query = this.db.query.selectFrom('events').selectAll().where('operation_id', '=', id).orderBy(sql`rowid`);
    return this.db
      .all(query)
      .map(({ at, state, digest, reason }) => ({ at, state, digest, reason: reason ? JSON.parse(reason) : undefined }));
  }

  /** Those of any version of an operation. */
  argumentsOf(digest: string): Arguments {
    const row = this.db.first(this.db.query.selectFrom('plans').select('content').where('digest', '=', digest));
    return JSON.parse(row?.content ?? '{}').arguments ?? {};
  }

  /** Oldest first. What was approved later is left out: an operation that it overtook must not undo it unseen. */
  ownWrites({ targetKey, position }: Standing, since: number): Tables['own_writes'][] {
    const query = this.db.query.selectFrom('own_writes').selectAll().where('target_key', '=', targetKey);
    return this.db.all(query.where('at', '>=', since).where('position', '<=', position).orderBy(sql`rowid`));
  }

  /** Some of what the first release stored and the queue has yet to take over, with its manual order. */
  unadopted(limit: number): (Entry & { anchor?: string })[] {
    const query = selectEntries(this.db).where('unadopted', '>', sql.lit(0)).limit(limit);
    return this.db.map(query, (row) => ({ ...entryOf(row), anchor: row.anchor ?? undefined }));
  }
}
