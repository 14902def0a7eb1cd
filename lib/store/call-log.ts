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

const FLUSH_DELAY_MS = 250;
const SECRET_NAME = /^\W*(pass|pwd|token|secret)\w*\W*$|(password|token|secret)$/i;
const URL_CREDENTIALS = /[^/]*:.*@/s;

/** Records calls in batches, off the reply's path. Its failure never fails a call. */
export class CallLog {
  #waiting: (Call & { endedAt: number })[] = [];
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
        this.#file ??= new (await import('./call-log-file.ts')).CallLogFile(this.path);
        this.#file.append(calls.map((call) => this.#rowOf(call)));
      })
      .catch((error) => this.logger.warn(`${calls.length} calls were not logged. ${messageOf(error)}`));
    return this.#flushing;
  }

  #rowOf({ kind, name, client, startedAt, endedAt, isError, request, response }: Call & { endedAt: number }): CallRow {
    return {
      at: new Date(startedAt).toISOString(),
      kind,
      name: this.secrets.mask(name),
      client: client ?? null,
      duration_ms: endedAt - startedAt,
      is_error: isError ? 1 : 0,
      request: this.secrets.mask(requestJson(request)),
      response: this.secrets.mask(JSON.stringify(response)),
    };
  }
}

/** One call that cannot be written down must not cost its batch the others. */
function requestJson(request: unknown): string {
  try {
    return JSON.stringify(request ?? {}, hideCredentials);
  } catch (error) {
    return JSON.stringify({ unrecordable: messageOf(error) });
  }
}

/** By name, because a short or mistyped password cannot be found by its value. */
function hideCredentials(name: string, value: unknown): unknown {
  if (SECRET_NAME.test(name)) return '[secret]';
  return /url/i.test(name) && typeof value === 'string' ? value.replace(URL_CREDENTIALS, '[secret]@') : value;
}
