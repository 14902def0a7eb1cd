import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';

/**
 * A file beside the database which says that it holds nothing for a worker, so that an idle server need not load
 * SQLite to see that. It is set and withdrawn only under the database's write lock. Without it, servers look.
 */
export class IdleMark {
  readonly #file: string;

  constructor(private readonly database: string) {
    this.#file = `${database}-idle`;
  }

  holds(): boolean {
    return existsSync(this.#file) && readFileSync(this.#file, 'utf8') === this.#stamp();
  }

  set(): void {
    writeFileSync(this.#file, this.#stamp(), { mode: 0o600 });
  }

  /** Emptied rather than deleted, since that can be flushed: no commit may outlive it in a power cut. */
  withdraw(): void {
    if (statSync(this.#file, { throwIfNoEntry: false })?.size) writeFileSync(this.#file, '', { flush: true });
  }

  /** So that the mark says nothing about a backup that is put in the database's place. */
  #stamp(): string {
    const { ino, size, ctimeNs } = statSync(this.database, { bigint: true });
    return `${ino} ${size} ${ctimeNs}`;
  }
}
