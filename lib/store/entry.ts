import type { Placement } from '../model/operation.ts';
import { connectionKey, type Operation, type State, type StepRecords, targetKey } from '../model/operation.ts';
import type { Explanation } from '../model/states.ts';
import type { OperationRow } from './schema.ts';

/** What decides which server may send an operation. */
export interface Route {
  tool: string;
  connectionKey: string;
  scope: string;
}

/** Where an operation stands, without its plan, which can be large. */
export interface Slot extends Placement, Route {
  state: State;
  digest: string;
  position: number;
}

/** An operation, and all that has become of it. */
export interface Entry extends Slot {
  operation: Operation;
  approvedDigest?: string;
  records: StepRecords;
  explanation: Explanation;
  client?: string;
  createdAt: number;
  finishedAt?: number;
}

export const SLOT_COLUMNS = [
  'id',
  'state',
  'operations.digest',
  'tool',
  'connection_key',
  'scope',
  'target_key',
  'category',
  'fields',
  'anchor',
  'detached',
  'position',
] as const;

type SlotRow = Pick<OperationRow, Exclude<(typeof SLOT_COLUMNS)[number], 'operations.digest'> | 'digest'>;

export function slotOf(row: SlotRow): Slot {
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
    anchor: row.anchor ?? undefined,
    detached: row.detached === 1,
    position: row.position ?? 0,
  };
}

export function entryOf(row: OperationRow & { content: string }): Entry {
  return {
    ...slotOf(row),
    operation: JSON.parse(row.content),
    approvedDigest: row.approved_digest ?? undefined,
    records: JSON.parse(row.records),
    explanation: JSON.parse(row.explanation),
    client: row.client ?? undefined,
    createdAt: row.created_at,
    finishedAt: row.finished_at ?? undefined,
  };
}

export function lookupColumnsOf(operation: Operation) {
  const { id, tool, connection, target, category, changes } = operation;
  return {
    size: JSON.stringify(operation).length,
    tool,
    tracker: connection.tracker,
    base_url: connection.baseUrl,
    scope: target.scope.toUpperCase(),
    connection_key: connectionKey(connection),
    target_key: target.container ? id : targetKey(connection, target),
    category,
    fields: JSON.stringify(changes.map((change) => change.field)),
    search_text: [id, tool, target.key, target.title].join('\n').toLowerCase(),
  };
}
