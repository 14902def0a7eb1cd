import type { ExpressionBuilder } from 'kysely';
import type { State } from '../model/operation.ts';
import { UNFINISHED_STATES } from '../model/states.ts';
import type { Database } from './database.ts';
import { type Entry, entryOf, OUTLINED_COLUMNS, type Outlined, outlinedOf, type RowWith } from './entry.ts';
import { selectEntries } from './finder.ts';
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
type Condition = (eb: Conditions) => ReturnType<Conditions['and']>;

const withOutline = (row: RowWith<typeof OUTLINED_COLUMNS> & { outline: string }): Outlined =>
  outlinedOf(row, JSON.parse(row.outline));

/** Pages of operations, for the history and the execution log. */
export class Listings {
  constructor(private readonly db: Database<Tables>) {}

  /** The ids of operations, or of their plans where they have one. Unfinished ones come first, then newest first. */
  latest({ tracker, baseUrl, scopes }: Audience, offset: number, limit: number): { ids: string[]; total: number } {
    const visible: Condition = (eb) =>
      eb.and([
        eb('base_url', '=', baseUrl),
        eb('tracker', '=', tracker),
        ...(scopes ? [eb('scope', 'in', scopes)] : []),
      ]);
    const all = this.db.query.selectFrom('operations').where(visible);
    const query = all.select((eb) => eb.fn.coalesce('plan_id', 'id').as('line'));
    const unfinished = this.db.all(query.where('history_number', 'is', null).orderBy('id', 'desc'));
    const ids = new Set(unfinished.map(({ line }) => line));
    const finished = query.where('history_number', '>', 0).orderBy('history_number', 'desc');
    for (let read = 0, size = offset + limit; ids.size < offset + limit; read += size, size *= 4) {
      const rows = this.db.all(finished.offset(read).limit(size));
      for (const { line } of rows) ids.add(line);
      if (rows.length < size) break;
    }
    const inPlans = this.db.first(
      all
        .where('plan_id', 'is not', null)
        .select((eb) => [eb.fn.countAll<number>().as('rows'), eb.fn.count<number>('plan_id').distinct().as('plans')]),
    );
    const total = this.#count(visible) - (inPlans?.rows ?? 0) + (inPlans?.plans ?? 0);
    return { ids: [...ids].slice(offset, offset + limit), total };
  }

  /**
   * The unfinished operations that have changed since the revisions summed to `since`, and all in the state `always`.
   * One whose parent has changed counts too, since it shows the key that a create has been given.
   */
  outlines(since: number, always: State): Outlined[] {
    const hasChangedParent: Condition = (eb) =>
      eb.exists(
        eb
          .selectFrom('edges')
          .innerJoin('operations as parents', 'parents.id', 'parent')
          .select('child')
          .whereRef('child', '=', 'operations.id')
          .where('parents.changed_in', '>', since),
      );
    const query = this.#outlined()
      .where('state', 'in', UNFINISHED_STATES)
      .where((eb) => eb('changed_in', '>', since).or('state', '=', always).or(hasChangedParent(eb)));
    return this.db.map(query, withOutline);
  }

  /** Oldest first. */
  outlinesInPlan(planId: string): Outlined[] {
    return this.db.map(this.#outlined().where('plan_id', '=', planId).orderBy('id'), withOutline);
  }

  outline(id: string): Outlined | undefined {
    const row = this.db.first(this.#outlined().where('id', '=', id));
    return row && withOutline(row);
  }

  /** Newest first. */
  history(filter: HistoryFilter, offset: number, limit: number): { entries: Entry[]; total: number } {
    const { from, to, state, tracker, text } = filter;
    const page = selectEntries(this.db).orderBy('history_number', 'desc').limit(limit);
    if (from === undefined && to === undefined && !state && !tracker && !text) {
      const newest = this.db.query.selectFrom('operations').select((eb) => eb.fn.max('history_number').as('number'));
      const total = this.db.first(newest)?.number ?? 0;
      return { entries: this.db.map(page.where('history_number', '<=', total - offset), entryOf), total };
    }
    const matching: Condition = (eb) =>
      eb.and([
        from === undefined && to === undefined
          ? eb('history_number', '>', 0)
          : eb.between('finished_at', from ?? 0, to ?? Number.MAX_SAFE_INTEGER),
        eb.and({ state, tracker }),
        ...(text ? [eb(eb.fn('instr', ['search_text', eb.val(text.toLowerCase())]), '>', 0)] : []),
      ]);
    // Chosen before they are joined, so that sorting a long period does not carry every plan along.
    const chosen = this.db.query.selectFrom('operations').select('history_number').where(matching);
    const numbers = chosen.orderBy('history_number', 'desc').limit(limit).offset(offset);
    return {
      entries: this.db.map(page.where('history_number', 'in', numbers), entryOf),
      total: this.#count(matching),
    };
  }

  #outlined() {
    return this.db.query
      .selectFrom('operations')
      .innerJoin('outlines', 'operation_id', 'id')
      .select([...OUTLINED_COLUMNS, 'outline']);
  }

  #count(condition: Condition): number {
    const query = this.db.query.selectFrom('operations').select((eb) => eb.fn.countAll<number>().as('count'));
    return this.db.first(query.where(condition))?.count ?? 0;
  }
}
