import { Database } from './database.ts';

export interface CallRow {
  at: string;
  kind: 'tool' | 'resource' | 'prompt';
  name: string;
  client: string | null;
  duration_ms: number;
  is_error: 0 | 1;
  /** JSON, with secrets masked. */
  request: string;
  response: string;
}

const migrations = [
  `CREATE TABLE calls (
     id INTEGER PRIMARY KEY,
     at TEXT NOT NULL,
     kind TEXT NOT NULL,
     name TEXT NOT NULL,
     client TEXT,
     duration_ms INTEGER NOT NULL,
     is_error INTEGER NOT NULL,
     request TEXT NOT NULL,
     response TEXT NOT NULL
   ) STRICT;`,
];

/** Waiting blocks the process, and no call should wait long for its log. */
const BUSY_TIMEOUT_MS = 1000;

/** `mcp_logs.sqlite3`. */
export class CallLogFile {
  readonly #db: Database<{ calls: CallRow }>;

  constructor(file: string) {
    this.#db = new Database(file, migrations, BUSY_TIMEOUT_MS);
  }

  append(rows: CallRow[]): void {
    this.#db.write(() => {
      for (const row of rows) this.#db.run(this.#db.query.insertInto('calls').values(row));
    });
  }

  close(): void {
    this.#db.close();
  }
}
