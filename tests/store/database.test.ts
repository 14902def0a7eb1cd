import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../lib/store/database.ts';
import { FileLock } from '../../lib/store/file-lock.ts';
import { tempDir } from '../support/gateway.ts';

const V1 = ['CREATE TABLE notes (text TEXT)'];
const V2 = [...V1, "ALTER TABLE notes ADD COLUMN author TEXT DEFAULT 'nobody'"];

function open(file, migrations) {
  const db = new Database(file, migrations);
  onTestFinished(() => db.close());
  return Object.assign(db, {
    add: (text) => db.write(() => db.run(db.query.insertInto('notes').values({ text }))),
    notes: () => db.all(db.query.selectFrom('notes').selectAll()),
    pragma: (text) => Object.values(db.first({ compile: () => sql.raw(`PRAGMA ${text}`).compile(db.query) }))[0],
  });
}
const newFile = () => join(tempDir(), 'data', 'test.sqlite3');

test('is durable, checked and private', () => {
  const file = newFile();
  const db = open(file, V1);
  expect(['journal_mode', 'synchronous', 'foreign_keys', 'user_version'].map(db.pragma)).toEqual(['wal', 2, 1, 1]);
  expect(db.pragma('fullfsync')).toBe(1);
  const modes = [join(file, '..'), file, `${file}-wal`, `${file}-shm`].map((path) => statSync(path).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test('migrates forward with its rows, and the older program then stops writing', () => {
  const file = newFile();
  const older = open(file, V1);
  older.add('kept');
  expect(open(file, V2).notes()).toEqual([{ text: 'kept', author: 'nobody' }]);
  expect(() => older.add('late')).toThrow(/newer ticketgate/);
});

test('a migration that fails leaves the old version whole', () => {
  const file = newFile();
  open(file, V1).add('kept');
  expect(() => open(file, [...V1, 'DROP TABLE notes; NONSENSE'])).toThrow(/Cannot use/);
  expect(open(file, V1).notes()).toEqual([{ text: 'kept' }]);
});

test('a newer or foreign file is explained and left as it is', () => {
  const file = newFile();
  open(file, V2).close();
  const bytes = readFileSync(file);
  expect(() => open(file, V1)).toThrow(/newer ticketgate.*upgrade/);
  expect(readFileSync(file)).toEqual(bytes);

  writeFileSync(file, 'not a database, but somebody wants it'.repeat(50));
  expect(() => open(file, V1)).toThrow(/not a database.*damaged, and was left/);
  expect(readFileSync(file, 'utf8')).toMatch(/^not a database/);
});

test('a full or read-only database says so, and keeps what it has', () => {
  const db = open(newFile(), V1);
  db.add('kept');
  db.pragma('max_page_count = 3');
  expect(() => db.add('x'.repeat(100_000))).toThrow(/disk is full/);
  db.run({ compile: () => sql`PRAGMA query_only = ON`.compile(db.query) });
  expect(() => db.add('x')).toThrow(/writable/);
  expect(db.notes()).toEqual([{ text: 'kept' }]);
});

test('the lock has one holder at a time', () => {
  const file = newFile();
  const [first, second] = [new FileLock(file), new FileLock(file)];
  expect([first.tryAcquire(), second.tryAcquire()]).toEqual([true, false]);
  first.release();
  expect([second.tryAcquire(), first.tryAcquire()]).toEqual([true, false]);
  second.close();
  expect(first.tryAcquire()).toBe(true);
  first.close();
});
