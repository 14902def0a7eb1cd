import type { Category, State } from '../model/operation.ts';

/** Times are epoch milliseconds. */
export interface Tables {
  /** Every version of every operation, as JSON under its SHA-256. Never updated. */
  plans: { digest: string; content: string };
  files: { sha256: string; bytes: Uint8Array };
  operations: OperationRow;
  events: { operation_id: string; at: number; state: State; digest: string; reason: string | null };
  /** What our own steps changed, as hashes, so that it is not taken for a colleague's edit. */
  own_writes: { target_key: string; position: number; at: number; field: string; before: string; after: string };
  /** `evidence` counts apart, so that its arrival does not make a person's verdict stale. */
  revisions: { queue: number; execution: number; history: number; evidence: number };
}

export interface OperationRow {
  id: string;
  state: State;
  digest: string;
  approved_digest: string | null;
  created_at: number;
  client: string | null;

  // Copied from the plan, for look-ups.
  tool: string;
  tracker: string;
  base_url: string;
  scope: string;
  connection_key: string;
  target_key: string;
  category: Category;
  /** JSON list of the fields that it changes. */
  fields: string;
  fingerprint: string;
  search_text: string;
  size: number;

  /** While queued: the id that a person placed it after, or '' for first. */
  anchor: string | null;
  detached: 0 | 1;
  /** Once approved: its place in the sending order. */
  position: number | null;
  /** While staged: when it was approved, or last seen by a server that can send it. */
  attended_at: number | null;
  /** Once finished: 1, 2, 3… in the order of `finished_at`, so that history pages need no counting. */
  history_number: number | null;
  finished_at: number | null;

  /** JSON `StepRecords`. */
  records: string;
  /** JSON `Explanation`. */
  explanation: string;
}

/** Append only: a released migration is never edited. */
export const migrations = [
  `CREATE TABLE plans (digest TEXT PRIMARY KEY, content TEXT NOT NULL) STRICT;
   CREATE TABLE files (sha256 TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
   CREATE TABLE operations (
     id TEXT PRIMARY KEY,
     state TEXT NOT NULL,
     digest TEXT NOT NULL REFERENCES plans,
     approved_digest TEXT,
     created_at INTEGER NOT NULL,
     client TEXT,
     tool TEXT NOT NULL,
     tracker TEXT NOT NULL,
     base_url TEXT NOT NULL,
     scope TEXT NOT NULL,
     connection_key TEXT NOT NULL,
     target_key TEXT NOT NULL,
     category TEXT NOT NULL,
     fields TEXT NOT NULL,
     fingerprint TEXT NOT NULL,
     search_text TEXT NOT NULL,
     size INTEGER NOT NULL,
     anchor TEXT,
     detached INTEGER NOT NULL,
     position INTEGER UNIQUE,
     attended_at INTEGER,
     history_number INTEGER UNIQUE,
     finished_at INTEGER,
     records TEXT NOT NULL,
     explanation TEXT NOT NULL
   ) STRICT;
   CREATE INDEX operations_by_state ON operations (state, position, size);
   CREATE INDEX operations_by_route ON operations (state, tool, connection_key, scope);
   CREATE INDEX operations_by_target ON operations (target_key, state, position);
   CREATE INDEX operations_by_fingerprint ON operations (fingerprint, state);
   CREATE INDEX operations_by_site ON operations (base_url, history_number, tracker, scope);
   CREATE INDEX operations_by_finish ON operations (finished_at, history_number);
   CREATE TABLE events (
     operation_id TEXT NOT NULL REFERENCES operations,
     at INTEGER NOT NULL,
     state TEXT NOT NULL,
     digest TEXT NOT NULL REFERENCES plans,
     reason TEXT
   ) STRICT;
   CREATE INDEX events_by_operation ON events (operation_id);
   CREATE TABLE own_writes (
     target_key TEXT NOT NULL,
     position INTEGER NOT NULL,
     at INTEGER NOT NULL,
     field TEXT NOT NULL,
     before TEXT NOT NULL,
     after TEXT NOT NULL
   ) STRICT;
   CREATE INDEX own_writes_by_target ON own_writes (target_key, at);
   CREATE TABLE revisions (
     queue INTEGER NOT NULL,
     execution INTEGER NOT NULL,
     history INTEGER NOT NULL,
     evidence INTEGER NOT NULL
   ) STRICT;
   INSERT INTO revisions VALUES (0, 0, 0, 0);`,
];
