import { sha256 } from '../model/digest.ts';
import type { Operation } from '../model/operation.ts';
import type { FileContent } from '../model/planning.ts';
import type { Database } from './database.ts';
import { keyedTouchesOf } from './entry.ts';
import { outlineOf } from './outline.ts';
import type { Tables } from './schema.ts';

/** The rows that hang on an operation's plan: its content, its outline, its files, and what it touches and builds on. */
export class PlanRows {
  constructor(private readonly db: Database<Tables>) {}

  /** Gives its digest. */
  saveContent(operation: Operation): string {
    const content = JSON.stringify(operation);
    const digest = sha256(content);
    this.db.run(this.db.query.insertInto('plans').orIgnore().values({ digest, content }));
    return digest;
  }

  saveFiles(id: string, files: FileContent[]): void {
    const { query } = this.db;
    for (const { file, bytes } of files) {
      this.db.run(query.insertInto('files').orIgnore().values({ sha256: file.sha256, bytes }));
      this.db.run(query.insertInto('file_uses').orIgnore().values({ sha256: file.sha256, operation_id: id }));
    }
  }

  /** Erases the bytes of an operation's files, unless another needs them. Their names, sizes and hashes stay. */
  eraseFiles(id: string): void {
    const { query } = this.db;
    for (const { sha256 } of this.db.all(
      query.deleteFrom('file_uses').where('operation_id', '=', id).returning('sha256'),
    )) {
      const uses = query.selectFrom('file_uses').select('sha256').where('sha256', '=', sha256);
      this.db.run(query.deleteFrom('files').where('sha256', '=', sha256).where('sha256', 'not in', uses));
      this.db.scrubAfterCommit();
    }
  }

  index(operation: Operation, targetKey: string): void {
    const { id, buildsOn } = operation;
    const { query } = this.db;
    this.db.run(
      query.replaceInto('outlines').values({ operation_id: id, outline: JSON.stringify(outlineOf(operation)) }),
    );
    this.db.run(query.deleteFrom('touches').where('operation_id', '=', id));
    this.db.run(query.deleteFrom('edges').where('child', '=', id));
    for (const [key, { field, how, member = null }] of keyedTouchesOf(operation, targetKey)) {
      this.db.run(query.insertInto('touches').values({ operation_id: id, target_key: key, field, how, member }));
    }
    for (const parent of buildsOn) this.db.run(query.insertInto('edges').values({ parent, child: id }));
  }
}
