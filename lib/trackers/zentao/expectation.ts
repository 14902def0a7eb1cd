import type { FieldValues } from '../../model/operation.ts';
import type { ItemId } from './items.ts';

/** A change to a bug, task or story. A comment is one that sets no field. */
export interface Update {
  kind: 'update';
  item: ItemId;
  /** The statuses that it can start from. Any, when absent. */
  from?: string[];
  /** What must read back. */
  sets: FieldValues;
  /** What ZenTao is known to change besides. */
  reactions: FieldValues;
  /** What the history may call it. */
  verbs: string[];
  comment?: string;
  /** What must be added to a task's hours. */
  hours?: number;
}

export interface Creation {
  kind: 'create';
  product: number;
  sets: FieldValues;
  steps?: string;
  /** The keys of the steps that upload its screenshots. */
  uploads: string[];
}

/** What a read-back should find after a step. */
export type Expectation = Update | Creation | { kind: 'upload'; name: string };

export interface Baseline {
  /** The newest history row of the item or, for a new bug, the product's newest bug. */
  newestId?: number;
  /** The sign-in under which an upload is sent. */
  signInId?: string;
}
