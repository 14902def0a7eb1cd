import { messageOf } from '../model/errors.ts';
import type { Logger } from '../model/options.ts';
import type { Secrets } from '../policy/secrets.ts';
import type { CallLogFile, CallRow } from './call-log-file.ts';

export interface Call {
  kind: CallRow['kind'];
  name: string;
  client?: string;
  startedAt: number;
  isError: boolean;
  request: unknown;
  response: unknown;
}

export type EndedCall = Call & { endedAt: number };

const FLUSH_DELAY_MS = 250;

/** Records calls in batches, off the reply's path. Its failure never fails a call. */
export class CallLog {
  #waiting: EndedCall[] = [];
  #timer: NodeJS.Timeout | undefined;
  #file: CallLogFile | undefined;
  #flushing = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly secrets: Secrets,
    private readonly logger: Logger,
  ) {}

  record(call: Call): void {
    this.#waiting.push({ ...call, endedAt: Date.now() });
    this.#timer ??= setTimeout(() => this.#flush(), FLUSH_DELAY_MS);
  }

  async close(): Promise<void> {
    await this.#flush();
    this.#file?.close();
    this.#file = undefined;
  }

  #flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const calls = this.#waiting.splice(0);
    this.#flushing = this.#flushing
      .then(async () => {
        if (calls.length === 0) return;
        const [{ CallLogFile }, { entryOf }] = await Promise.all([
          import('./call-log-file.ts'),
          import('./call-log-entry.ts'),
        ]);
        const entries = calls.map((call) => entryOf(call, this.secrets));
        this.#file ??= new CallLogFile(this.path);
        this.#file.append(
          entries.map(({ row }) => row),
          entries.flatMap(({ images }) => images),
        );
      })
      .catch((error) => this.logger.warn(`${calls.length} calls were not logged. ${messageOf(error)}`));
    return this.#flushing;
  }
}
