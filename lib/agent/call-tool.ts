import { englishOnly, GateError, messageOf } from '../model/errors.ts';
import { limits } from '../model/limits.ts';
import { explainUpgrade } from '../model/messages.ts';
import type { Arguments } from '../model/operation.ts';
import type { ToolDefinition, ToolOutput } from '../model/tool.ts';
import { assertSoundText } from '../policy/text.ts';
import type { Queue } from '../queue/queue.ts';
import type { Services } from '../queue/services.ts';
import { type Account, contextFor } from '../trackers/accounts.ts';
import { normalise } from '../trackers/arguments.ts';
import { clip, compactJson, REPLY_BUDGET } from '../trackers/shared/reply.ts';
import type { CallOptions, ToolResult } from './agent.ts';

/** Answers one session's tool calls. */
export class ToolCaller {
  readonly #signedIn = new Map<string, Account>();
  readonly #proposals = new Map<string, Promise<unknown>>();
  #isClosed = false;

  constructor(
    private readonly services: Services,
    private readonly queue: () => Promise<Queue>,
  ) {}

  async call(name: string, given: unknown, options: CallOptions): Promise<ToolResult> {
    const { catalogue, accounts, secrets, logger } = this.services;
    try {
      const tool = catalogue.require(name);
      const account = this.#signedIn.get(tool.tracker) ?? (await accounts.configured(tool.tracker));
      const input = account.inputs[name] as Account['inputs'][string];
      const tidied = normalise(given, input.schema, account.tracker.normalisers);
      assertSoundText(tidied, tool.access);
      const args = input.parse(tidied) as Arguments;
      const { data, images = [] } = await this.#dispatch(tool, account, args, options);

      const text = secrets.mask(compactJson(data));
      if (Buffer.byteLength(text) > limits.toolReplyBytes) {
        throw englishOnly('input', 'The reply would be over 20 KB. Ask for fewer fields or rows.');
      }
      const pictures = images.map(({ mimeType, bytes }) => ({
        type: 'image' as const,
        mimeType,
        data: Buffer.from(bytes).toString('base64'),
      }));
      return { content: [{ type: 'text', text }, ...pictures] };
    } catch (thrown) {
      const error = explainUpgrade(thrown);
      const expected = error instanceof GateError;
      if (!expected) logger.error(`${name} failed: ${(error as Error).stack}`);
      const message = expected ? error.message : `A fault in ticketgate, for the user to report: ${messageOf(error)}`;
      const failure = {
        error: clip(secrets.mask(message), REPLY_BUDGET / 4, () => 'left out'),
        kind: expected ? error.kind : 'internal',
      };
      return { content: [{ type: 'text', text: JSON.stringify(failure) }], isError: true };
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const account of this.#signedIn.values()) this.services.accounts.release(account);
    this.#signedIn.clear();
  }

  async #dispatch(
    tool: ToolDefinition,
    account: Account,
    args: Arguments,
    { client, signal }: CallOptions,
  ): Promise<ToolOutput> {
    const { options, closing } = this.services;
    if (tool.access === 'write') {
      return this.#inTurn(subjectOf(account, tool, args), async () =>
        (await import('./write-reply.ts')).writeReply(await (await this.queue()).propose(account, tool, args, client)),
      );
    }
    if (tool.builtin === 'executionLog') {
      const { executionLog } = await import('./execution-log.ts');
      return executionLog(
        (await this.queue()).services,
        account,
        args,
        signal ? AbortSignal.any([signal, closing]) : closing,
      );
    }
    if (tool.builtin === 'showQueue') {
      const opened = (await options.showQueue?.()) ?? false;
      return {
        data: { opened, message: opened ? undefined : (options.reviewHint ?? 'Ask the user to review the queue.') },
      };
    }
    return account.tracker.read(tool.listing.name, args, {
      ...contextFor(account, tool),
      contextFor: (tracker) => contextFor({ ...account, tracker }, tool),
      adopt: (tracker) => this.#adopt({ ...account, tracker }),
    });
  }

  /** Writes to one item queue in the order they were called, even when an agent sends them all at once. */
  #inTurn(key: string, propose: () => Promise<ToolOutput>): Promise<ToolOutput> {
    const result = (this.#proposals.get(key) ?? Promise.resolve()).then(propose);
    const turn: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.#proposals.get(key) === turn && this.#proposals.delete(key));
    this.#proposals.set(key, turn);
    return result;
  }

  #adopt(account: Account): void {
    if (this.#isClosed) return;
    const replaced = this.#signedIn.get(account.kind);
    if (replaced) this.services.accounts.release(replaced);
    this.#signedIn.set(account.kind, account);
    this.services.accounts.adopt(account);
  }
}

/** What a call is about: its first argument that is an id or a key. */
function subjectOf({ inputs }: Account, tool: ToolDefinition, args: Arguments): string {
  const properties = Object.entries(inputs[tool.listing.name]?.schema.properties ?? {});
  const [name = ''] = properties.find(([name, schema]) => schema['x-normalise'] && name in args) ?? [];
  return `${name} ${args[name]}`;
}
