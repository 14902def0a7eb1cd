import { statSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { type Compilable, DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { GateError } from '../model/errors.ts';
import { note } from './messages.ts';
import { explained, isBusy, openSqlite } from './sqlite.ts';

/**
 * One SQLite file. Kysely builds and types the queries, and they run synchronously: a transaction that awaited could
 * deadlock against another gateway in the same process.
 */
export class Database<Tables> {
  readonly query = new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  readonly #sqlite: Sqlite.Database;
  readonly #inode: bigint | undefined;
  #mustScrub = false;
  readonly #statements = new Map<string, Sqlite.Statement>();

  /** `migrations[n]` takes the schema from version n to n + 1. */
  constructor(
    private readonly file: string,
    private readonly migrations: readonly string[],
    private readonly busyTimeoutMs = 15_000,
  ) {
    this.#sqlite = explained(file, () => openSqlite(file, busyTimeoutMs));
    this.#inode = this.#inodeNow();
    try {
      explained(file, () => this.#setUp());
    } catch (error) {
      this.close();
      throw error;
    }
  }

  all<Row>(query: Compilable<Row>): Row[] {
    const { sql, parameters } = query.compile();
    return explained(this.file, () => this.#prepare(sql).all(parameters) as Row[]);
  }

  /** Each row is let go as soon as it is read, which tells when they are many or large. */
  map<Row, Item>(query: Compilable<Row>, read: (row: Row) => Item): Item[] {
    const { sql, parameters } = query.compile();
    return explained(this.file, () => Array.from(this.#prepare(sql).iterate(parameters) as Iterable<Row>, read));
  }

  first<Row>(query: Compilable<Row>): Row | undefined {
    const { sql, parameters } = query.compile();
    return explained(this.file, () => this.#prepare(sql).get(parameters) as Row | undefined);
  }

  run(query: Compilable): void {
    const { sql, parameters } = query.compile();
    explained(this.file, () => this.#prepare(sql).run(parameters));
  }

  /** Takes the write lock at once: a deferred transaction fails instead of waiting when it comes to write. */
  write<T>(work: () => T): T {
    if (this.#sqlite.inTransaction) return work();
    const checked = () => {
      // A newer release may have migrated the file since we opened it.
      this.#knownVersion();
      this.assertPresent();
      return work();
    };
    const result = explained(this.file, () => this.#sqlite.transaction(checked).immediate());
    if (this.#mustScrub) explained(this.file, () => this.#sqlite.pragma('wal_checkpoint(TRUNCATE)'));
    this.#mustScrub = false;
    return result;
  }

  /** Empties the write-ahead log after this transaction, so that no copy of what it deleted stays there. */
  scrubAfterCommit(): void {
    this.#mustScrub = true;
  }

  /** SQLite goes on writing to a file that has been deleted, where no other process can see it. */
  assertPresent(): void {
    if (this.#inodeNow() !== this.#inode) throw new GateError('storage', note('store.gone', { file: this.file }));
  }

  /** Several reads that see one moment. */
  snapshot<T>(work: () => T): T {
    return explained(this.file, () => this.#sqlite.transaction(work).deferred());
  }

  close(): void {
    this.#sqlite.close();
  }

  #inodeNow(): bigint | undefined {
    return statSync(this.file, { bigint: true, throwIfNoEntry: false })?.ino;
  }

  #prepare(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #setUp(): void {
    const version = this.#knownVersion();
    this.#switchToWal();
    this.#sqlite.pragma('synchronous = FULL');
    // Without it, macOS leaves a commit in the drive's cache.
    this.#sqlite.pragma('fullfsync = ON');
    this.#sqlite.pragma('secure_delete = ON');
    this.#sqlite.pragma('foreign_keys = ON');
    if (version === this.migrations.length) return;
    this.write(() => {
      for (const migration of this.migrations.slice(this.#knownVersion())) this.#sqlite.exec(migration);
      this.#sqlite.pragma(`user_version = ${this.migrations.length}`);
    });
  }

  /** This pragma ignores the busy timeout when servers start at the same instant. */
  #switchToWal(): void {
    for (const deadline = Date.now() + this.busyTimeoutMs; ; ) {
      try {
        this.#sqlite.pragma('journal_mode = WAL');
        return;
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error;
      }
    }
  }

  #knownVersion(): number {
    const version = this.#sqlite.pragma('user_version', { simple: true }) as number;
    if (version <= this.migrations.length) return version;
    throw new GateError(
      'storage',
      note('store.newer', { file: this.file, found: version, known: this.migrations.length }),
    );
  }
}
