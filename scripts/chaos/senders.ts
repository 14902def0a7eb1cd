import { existsSync } from 'node:fs';
import { dataFiles } from '../../lib/store/paths.ts';
import { openSqlite } from '../../lib/store/sqlite.ts';
import type { Senders } from './watched-site.ts';

/** One whose write has been acknowledged is only being read back, while the next may already be sent. */
const QUERY = `
  SELECT id, state FROM operations WHERE state IN ('executing', 'indeterminate')
  ORDER BY state, records LIKE '%"status":"acknowledged"%'`;

/**
 * The one thing that the observer asks of ticketgate's own records: whose request is this? Two cards can show the same
 * one. The answer only says which approval to hold the request against.
 */
export function watchSenders(dataDir: string): { senders: Senders; close(): void } {
  const file = dataFiles(dataDir).operations;
  let db: ReturnType<typeof openSqlite> | undefined;
  return {
    senders() {
      db ??= existsSync(file) ? openSqlite(file, 5000) : undefined;
      const hasTable = db?.prepare("SELECT 1 FROM sqlite_master WHERE name = 'operations'").get();
      return db && hasTable ? (db.prepare(QUERY).all() as ReturnType<Senders>) : [];
    },
    close: () => void db?.close(),
  };
}
