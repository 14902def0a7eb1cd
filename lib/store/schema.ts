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
  /** The fields that each operation changes or guards. `member` is a digest, for a change to one member of a list. */
  touches: { operation_id: string; target_key: string; field: string; how: Touch['how']; member: string | null };
  /** `operations.builds_on`, to be looked up from the other end. */
  edges: { parent: string; child: string };
  /** JSON `Shown`, of each operation's present version. */
  outlines: { operation_id: string; outline: string };
  file_uses: { sha256: string; operation_id: string };
  /** The newest number given to an id. */
  ids: { newest: number };
  /** `evidence` counts apart, so that its arrival does not make a person's verdict stale. */
  revisions: { queue: number; execution: number; history: number; evidence: number };
}

/** How an operation bears on one field. */
export interface Touch {
  field: string;
  how: 'set' | 'member' | 'guard';
  /** For a tally, its amount, so that adding them up reads no operation. */
  member?: string;
}

/** Why an operation must be planned again: a person changed what it builds on, or something else happened to that. */
export type Outdated = 'reviewer' | 'events';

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
  /** Of the text that it writes or overwrites, in bytes. */
  size: number;
  /** JSON list of ids. */
  builds_on: string;
  plan_id: string | null;
  /** Of the call that queued its whole plan. */
  plan_fingerprint: string | null;

  /** While queued, once a person has arranged the queue: its block, and its place in that. */
  block: number | null;
  rank: number | null;
  detached: 0 | 1;
  /** JSON `Retraction`. */
  retracted: string | null;
  outdated: Outdated | null;
  edited: 0 | 1;
  /** The sum of the revisions once it last changed, so that the page can ask for changes alone. */
  changed_in: number;
  /** Set on what the first release stored, until the queue has worked out the columns that it lacks. */
  unadopted: 0 | 1;
  /** The first release's manual order: the id that it follows, or '' for first. */
  anchor: string | null;
  /** Once approved: its place in the sending order. It keeps that in the queue again, if other work waits behind it. */
  position: number | null;
  /** While staged: when it was approved, or last seen by a server that can send it. */
  attended_at: number | null;
  /** Once finished: 1, 2, 3… in the order of finishing, so that history pages need no counting. */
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

  `ALTER TABLE operations ADD COLUMN builds_on TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE operations ADD COLUMN plan_id TEXT;
   ALTER TABLE operations ADD COLUMN plan_fingerprint TEXT;
   ALTER TABLE operations ADD COLUMN block INTEGER;
   ALTER TABLE operations ADD COLUMN rank INTEGER;
   ALTER TABLE operations ADD COLUMN retracted TEXT;
   ALTER TABLE operations ADD COLUMN outdated TEXT;
   ALTER TABLE operations ADD COLUMN edited INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE operations ADD COLUMN unadopted INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE operations ADD COLUMN changed_in INTEGER NOT NULL DEFAULT 0;
   UPDATE operations SET unadopted = 1;
   CREATE INDEX operations_by_plan ON operations (plan_id) WHERE plan_id IS NOT NULL;
   CREATE INDEX operations_in_plans ON operations (base_url, tracker, scope, plan_id) WHERE plan_id IS NOT NULL;
   CREATE INDEX operations_by_plan_call ON operations (plan_fingerprint) WHERE plan_fingerprint IS NOT NULL;
   CREATE INDEX operations_outdated ON operations (outdated) WHERE outdated IS NOT NULL;
   CREATE INDEX operations_unadopted ON operations (unadopted) WHERE unadopted > 0;
   CREATE TABLE touches (
     operation_id TEXT NOT NULL REFERENCES operations,
     target_key TEXT NOT NULL,
     field TEXT NOT NULL,
     how TEXT NOT NULL,
     member TEXT
   ) STRICT;
   CREATE INDEX touches_by_field ON touches (target_key, field, operation_id);
   CREATE INDEX touches_by_operation ON touches (operation_id);
   CREATE TABLE edges (parent TEXT NOT NULL, child TEXT NOT NULL, PRIMARY KEY (parent, child)) STRICT, WITHOUT ROWID;
   CREATE INDEX edges_by_child ON edges (child);
   CREATE TABLE file_uses (
     sha256 TEXT NOT NULL,
     operation_id TEXT NOT NULL REFERENCES operations,
     PRIMARY KEY (sha256, operation_id)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX file_uses_by_operation ON file_uses (operation_id);
   INSERT OR IGNORE INTO file_uses
     SELECT file.value ->> 'sha256', events.operation_id
     FROM events JOIN plans USING (digest), json_each(plans.content, '$.files') AS file
     WHERE events.state = 'queued';
   CREATE TABLE outlines (operation_id TEXT PRIMARY KEY REFERENCES operations, outline TEXT NOT NULL) STRICT;
   CREATE TABLE ids (newest INTEGER NOT NULL) STRICT;
   INSERT INTO ids VALUES (0);`,
];
