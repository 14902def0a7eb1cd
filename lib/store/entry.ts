import { digestOf } from '../model/digest.ts';
import {
  type Category,
  connectionKey,
  type Operation,
  type Retraction,
  type State,
  type StepRecords,
  targetKey,
} from '../model/operation.ts';
import type { Explanation } from '../model/states.ts';
import { upgradedOperation, upgradedRecords } from './first-release.ts';
import { bytesIn, type Shown } from './outline.ts';
import type { OperationRow, Outdated, Touch } from './schema.ts';

/** What decides which server may send an operation. */
export interface SendingNeeds {
  tool: string;
  connectionKey: string;
  scope: string;
}

/** Where an operation comes among the pending ones. */
export interface Turn {
  /** Sorts in creation order. */
  id: string;
  /** In the sending order; 0 until it is approved. */
  position: number;
}

/** What ordering needs to know of a queued operation. */
export interface Placement extends Turn {
  targetKey: string;
  category: Category;
  fields: string[];
  buildsOn: string[];
  /** Where a person's arrangement has it. */
  pin?: { block: number; rank: number };
  detached: boolean;
}

/** Where an operation stands, without its plan, which can be large. */
export interface Standing extends Placement, SendingNeeds {
  state: State;
  digest: string;
  planId?: string;
  retracted?: Retraction;
  outdated?: Outdated;
}

/** What has become of an operation, with as much of its plan as a card shows. */
export interface Outlined extends Standing {
  operation: Shown;
  records: StepRecords;
  explanation: Explanation;
  edited: boolean;
  client?: string;
  createdAt: number;
  finishedAt?: number;
}

/** The same, with all of its plan. */
export interface Proposal extends Outlined {
  operation: Operation;
}

export interface Entry extends Proposal {
  /** The operation as it is stored, which is what its digest is of. */
  content: string;
  approvedDigest?: string;
}

/** Whether a finished operation put anything into the tracker. */
export function hasLanded({ state, explanation }: Outlined): boolean {
  return state === 'success' || Boolean(explanation.partly);
}

/** Approved work in its sending order, then the rest by age. An operation is planned on those before it. */
export function byTurn(a: Turn, b: Turn): number {
  const place = ({ position }: Turn) => position || Number.MAX_SAFE_INTEGER;
  return place(a) - place(b) || Number(a.id > b.id) - Number(a.id < b.id);
}

export const STANDING_COLUMNS = [
  'id',
  'state',
  'operations.digest',
  'tool',
  'connection_key',
  'scope',
  'operations.target_key',
  'category',
  'fields',
  'builds_on',
  'plan_id',
  'block',
  'rank',
  'detached',
  'retracted',
  'outdated',
  'position',
] as const;

export const OUTLINED_COLUMNS = [
  ...STANDING_COLUMNS,
  'records',
  'explanation',
  'edited',
  'client',
  'created_at',
  'finished_at',
] as const;

type Unqualified<Column> = Column extends `operations.${infer Name}` ? Name : Column;
export type RowWith<Columns extends readonly string[]> = Pick<
  OperationRow,
  Unqualified<Columns[number]> & keyof OperationRow
>;

export function standingOf(row: RowWith<typeof STANDING_COLUMNS>): Standing {
  return {
    id: row.id,
    state: row.state,
    digest: row.digest,
    tool: row.tool,
    connectionKey: row.connection_key,
    scope: row.scope,
    targetKey: row.target_key,
    category: row.category,
    fields: JSON.parse(row.fields),
    buildsOn: JSON.parse(row.builds_on),
    planId: row.plan_id ?? undefined,
    pin: row.block === null ? undefined : { block: row.block, rank: row.rank ?? 0 },
    detached: row.detached === 1,
    retracted: row.retracted ? JSON.parse(row.retracted) : undefined,
    outdated: row.outdated ?? undefined,
    position: row.position ?? 0,
  };
}

export function entryOf(row: OperationRow & { content: string }): Entry {
  const { content, approved_digest: approved } = row;
  return { ...outlinedOf(row, upgradedOperation(JSON.parse(content))), content, approvedDigest: approved ?? undefined };
}

export function outlinedOf<Plan extends Shown>(
  row: RowWith<typeof OUTLINED_COLUMNS>,
  operation: Plan,
): Outlined & { operation: Plan } {
  // Much quicker than a spread, which tells in a list of thousands.
  return Object.assign(standingOf(row), {
    operation,
    records: upgradedRecords(JSON.parse(row.records)),
    explanation: JSON.parse(row.explanation),
    edited: row.edited === 1,
    client: row.client ?? undefined,
    createdAt: row.created_at,
    finishedAt: row.finished_at ?? undefined,
  });
}

/** Creates in one project have nothing to do with each other, so each is a target of its own. */
export function targetKeyOf({ id, connection, target }: Operation): string {
  return target.container ? id : targetKey(connection, target);
}

export function touchesOf({ steps }: Pick<Operation, 'steps'>): Touch[] {
  const changed = steps
    .flatMap((step) => step.effects ?? [])
    .flatMap((effect): Touch[] => {
      const { field } = effect;
      if ('value' in effect) return [{ field, how: 'set' }];
      return [...effect.add, ...effect.remove].map(({ raw }) => ({ field, how: 'member', member: digestOf(raw) }));
    });
  const guarded = new Set(steps.flatMap((step) => step.guards ?? []).map(({ field }) => field));
  for (const { field } of changed) guarded.delete(field);
  return [...changed, ...[...guarded].map((field): Touch => ({ field, how: 'guard' }))];
}

/** Each touch with the key that it is found under: its target's, or for a tally its connection's. */
export function keyedTouchesOf(operation: Operation, targetKey = targetKeyOf(operation)): [string, Touch][] {
  const tallies = Object.entries(operation.tallies ?? {}).map(
    ([field, amount]): Touch => ({ field, how: 'guard', member: String(amount) }),
  );
  return [
    ...touchesOf(operation).map((touch): [string, Touch] => [targetKey, touch]),
    ...tallies.map((touch): [string, Touch] => [connectionKey(operation.connection), touch]),
  ];
}

export function lookupColumnsOf(operation: Operation) {
  const { tool, connection, target, category, changes, buildsOn, plan } = operation;
  return {
    size: changes.reduce((sum, { before, after }) => sum + Math.max(bytesIn([before]), bytesIn([after])), 0),
    tool,
    tracker: connection.tracker,
    base_url: connection.baseUrl,
    scope: target.scope.toUpperCase(),
    connection_key: connectionKey(connection),
    target_key: targetKeyOf(operation),
    category,
    fields: JSON.stringify(changes.map((change) => change.field)),
    builds_on: JSON.stringify(buildsOn),
    plan_id: plan?.id ?? null,
  };
}
