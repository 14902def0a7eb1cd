import { type ExpressionBuilder, sql } from 'kysely';
import type { Note } from '../model/notes.ts';
import type { State } from '../model/operation.ts';
import { UNFINISHED_STATES } from '../model/states.ts';
import type { Database } from './database.ts';
import { type Entry, entryOf, type Route, SLOT_COLUMNS, type Slot, slotOf } from './entry.ts';
import type { Tables } from './schema.ts';

export interface HistoryFilter {
  from?: number;
  to?: number;
  state?: State;
  tracker?: string;
  text?: string;
}

/** The operations that one agent may know about. */
export interface Audience {
  tracker: string;
  baseUrl: string;
  scopes?: string[];
}

type Conditions = ExpressionBuilder<Tables, 'operations'>;

/** Every read of `operations.sqlite3`. */
export class Finder {
  constructor(private readonly db: Database<Tables>) {}

  /** Several reads that see one moment. */
  together<T>(reads: () => T): T {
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
    const row = this.db.first(this.#entries().where('id', '=', id));
    return row && entryOf(row);
  }

  slot(id: string): Slot | undefined {
    const row = this.db.first(this.#slots().where('id', '=', id));
    return row && slotOf(row);
  }

  /** In sending order. */
  entries(state: State): Entry[] {
    return this.db.all(this.#entries().where('state', '=', state).orderBy('position')).map(entryOf);
  }

  /** In sending order. */
  slots(state: State, { after, limit = -1 }: { after?: number; limit?: number } = {}): Slot[] {
    const query = this.#slots().where('state', '=', state).orderBy('position').limit(limit);
    return this.db.all(after === undefined ? query : query.where('position', '>', after)).map(slotOf);
  }

  slotsOn(targetKey: string, states = UNFINISHED_STATES): Slot[] {
    return this.db.all(this.#slots().where('target_key', '=', targetKey).where('state', 'in', states)).map(slotOf);
  }

  /** Unfinished operations that could change what a new one finds, which a comment cannot. */
  changesTo(targetKey: string): Entry[] {
    const query = this.#entries().where('target_key', '=', targetKey).where('state', 'in', UNFINISHED_STATES);
    return this.db.all(query.where('category', '!=', 'comments')).map(entryOf);
  }

  unfinishedWith(fingerprint: string): Entry[] {
    const query = this.#entries().where('fingerprint', '=', fingerprint).where('state', 'in', UNFINISHED_STATES);
    return this.db.all(query).map(entryOf);
  }

  unattendedSince(time: number): Slot[] {
    const query = this.#slots().where('state', '=', 'staged').where('attended_at', '<', time).orderBy('position');
    return this.db.all(query).map(slotOf);
  }

  stagedRoutes(): Route[] {
    const query = this.db.query
      .selectFrom('operations')
      .select(['tool', 'scope', 'connection_key as connectionKey'])
      .distinct();
    return this.db.all(query.where('state', '=', 'staged'));
  }

  firstStagedPositionOn(targetKey: string): number | null | undefined {
    const query = this.db.query.selectFrom('operations').select((eb) => eb.fn.min('position').as('first'));
    return this.db.first(query.where('target_key', '=', targetKey).where('state', '=', 'staged'))?.first;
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

  events(id: string): { at: number; state: State; reason?: Note }[] {
    const query = this.db.query.selectFrom('events').selectAll().where('operation_id', '=', id).orderBy(sql`rowid`);
    return this.db
      .all(query)
      .map(({ at, state, reason }) => ({ at, state, ...(reason && { reason: JSON.parse(reason) }) }));
  }

  /** Oldest first. What was approved later is left out: an operation that it overtook must not undo it unseen. */
  ownWrites({ targetKey, position }: Slot, since: number): Tables['own_writes'][] {
    const query = this.db.query.selectFrom('own_writes').selectAll().where('target_key', '=', targetKey);
    return this.db.all(query.where('at', '>=', since).where('position', '<=', position).orderBy(sql`rowid`));
  }

  /** Unfinished operations, then finished ones, each newest first. */
  latest({ tracker, baseUrl, scopes }: Audience, offset: number, limit: number): { entries: Entry[]; total: number } {
    const visible = (eb: Conditions) =>
      eb.and([
        eb('base_url', '=', baseUrl),
        eb('tracker', '=', tracker),
        ...(scopes ? [eb('scope', 'in', scopes)] : []),
      ]);
    const query = this.db.query
      .selectFrom('operations')
      .select('id')
      .where(visible)
      .limit(offset + limit);
    const unfinished = this.db.all(query.where('history_number', 'is', null).orderBy('id', 'desc'));
    const finished = this.db.all(query.where('history_number', '>', 0).orderBy('history_number', 'desc'));
    const page = [...unfinished, ...finished].slice(offset, offset + limit);
    return { entries: page.flatMap(({ id }) => this.entry(id) ?? []), total: this.#count(visible) };
  }

  /** Newest first. */
  history(filter: HistoryFilter, offset: number, limit: number): { entries: Entry[]; total: number } {
    const { from = 0, to = Number.MAX_SAFE_INTEGER, state, tracker, text } = filter;
    const period = this.db.query.selectFrom('operations').select('history_number').limit(1);
    const edge = (order: 'asc' | 'desc') =>
      this.db.first(
        period
          .where((eb) => eb.between('finished_at', from, to))
          .orderBy('finished_at', order)
          .orderBy('history_number', order),
      )?.history_number;
    const [oldest, newest] = [edge('asc'), edge('desc')];
    if (!oldest || !newest) return { entries: [], total: 0 };

    const page = this.#entries().orderBy('history_number', 'desc').limit(limit);
    if (!state && !tracker && !text) {
      const rows = this.db.all(page.where((eb) => eb.between('history_number', oldest, newest - offset)));
      return { entries: rows.map(entryOf), total: newest - oldest + 1 };
    }
    const matching = (eb: Conditions) =>
      eb.and([
        eb.between('history_number', oldest, newest),
        eb.and({ state, tracker }),
        ...(text ? [eb(eb.fn('instr', ['search_text', eb.val(text.toLowerCase())]), '>', 0)] : []),
      ]);
    return { entries: this.db.all(page.where(matching).offset(offset)).map(entryOf), total: this.#count(matching) };
  }

  #count(condition: (eb: Conditions) => ReturnType<Conditions['and']>): number {
    const query = this.db.query.selectFrom('operations').select((eb) => eb.fn.countAll<number>().as('count'));
    return this.db.first(query.where(condition))?.count ?? 0;
  }

  #slots() {
    return this.db.query.selectFrom('operations').select(SLOT_COLUMNS);
  }

  #entries() {
    const joined = this.db.query.selectFrom('operations').innerJoin('plans', 'plans.digest', 'operations.digest');
    return joined.selectAll('operations').select('content');
  }
}
