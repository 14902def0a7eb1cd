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

/** An image that replies held. They name it by its hash. */
export interface ImageRow {
  sha256: string;
  bytes: Buffer;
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
  'CREATE TABLE images (sha256 TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;',
];

/** Waiting blocks the process, and no call should wait long for its log. */
const BUSY_TIMEOUT_MS = 1000;

/** `mcp_logs.sqlite3`. */
export class CallLogFile {
  readonly #db: Database<{ calls: CallRow; images: ImageRow }>;

  constructor(file: string) {
    this.#db = new Database(file, migrations, BUSY_TIMEOUT_MS);
  }

  append(rows: CallRow[], images: ImageRow[] = []): void {
    this.#db.write(() => {
      for (const row of rows) this.#db.run(this.#db.query.insertInto('calls').values(row));
      for (const image of images) {
        this.#db.run(
          this.#db.query
            .insertInto('images')
            .values(image)
            .onConflict((known) => known.doNothing()),
        );
      }
    });
  }

  close(): void {
    this.#db.close();
  }
}
