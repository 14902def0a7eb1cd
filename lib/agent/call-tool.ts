import { GateError, messageOf } from '../model/errors.ts';
import { limits } from '../model/limits.ts';
import { explainUpgrade, note } from '../model/messages.ts';
import { type Arguments, targetKey } from '../model/operation.ts';
import type { ToolDefinition, ToolOutput } from '../model/tool.ts';
import { type Account, contextFor } from '../trackers/accounts.ts';
import { argumentsFor, subjectOf } from '../trackers/arguments.ts';
import { clip, compactJson, REPLY_BUDGET } from '../trackers/shared/reply.ts';
import type { CallOptions, ToolResult } from './agent.ts';
import type { SessionHost } from './session.ts';

/** Answers one session's tool calls. */
export class ToolCaller {
  readonly #signedIn = new Map<string, Account>();
  readonly #proposals = new Map<string, Promise<unknown>>();
  #isClosed = false;

  constructor(private readonly host: SessionHost) {}

  async call(name: string, given: unknown, options: CallOptions): Promise<ToolResult> {
    const { catalogue, accounts, secrets, logger } = this.host.services;
    try {
      const tool = catalogue.require(name);
      const account = this.#signedIn.get(tool.tracker) ?? (await accounts.configured(tool.tracker));
      const args = argumentsFor(account, tool, given);
      const { data, images = [] } = await this.#dispatch(tool, account, args, options);

      const text = secrets.mask(compactJson(data));
      if (Buffer.byteLength(text) > limits.toolReplyBytes) {
        throw new GateError('input', note('gate.replyTooLong'), 'Ask for fewer fields or rows.');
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
        error: clip(secrets.mask(message), REPLY_BUDGET, () => 'left out'),
        kind: expected ? error.kind : 'internal',
      };
      return { content: [{ type: 'text', text: JSON.stringify(failure) }], isError: true };
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const account of this.#signedIn.values()) this.host.services.accounts.release(account);
    this.#signedIn.clear();
  }

  async #dispatch(
    tool: ToolDefinition,
    account: Account,
    args: Arguments,
    { client, signal, onProgress }: CallOptions,
  ): Promise<ToolOutput> {
    const { options, closing } = this.host.services;
    if (tool.access === 'write') {
      return this.#inTurn(subjectOf(tool, args) ?? tool.listing.name, async () => {
        const [{ write }, { services }] = await Promise.all([import('./writes.ts'), this.host.queue()]);
        return write(services, { account, client, signal, onProgress }, tool, args);
      });
    }
    if (tool.builtin === 'executionLog') {
      const { executionLog } = await import('./execution-log.ts');
      return executionLog(
        (await this.host.queue()).services,
        account,
        args,
        signal ? AbortSignal.any([signal, closing]) : closing,
      );
    }
    if (tool.builtin === 'showQueue') {
      const opened = (await options.showQueue?.()) ?? false;
      if (opened === 'already open')
        return { data: { opened: true, message: 'It was open already. Ask the user to switch to its tab.' } };
      return {
        data: { opened, message: opened ? undefined : (options.reviewHint ?? 'Ask the user to review the queue.') },
      };
    }
    const output = await account.tracker.read(tool.listing.name, args, {
      ...contextFor(account, tool),
      contextFor: (tracker) => contextFor({ ...account, tracker }, tool),
      adopt: (tracker) => this.#adopt({ ...account, tracker }),
    });
    const pending = output.about && (await this.#pendingOn(account, output.about));
    return { ...output, data: pending ? { ...output.data, pending } : output.data };
  }

  /** A read works whatever state the queue is in. */
  async #pendingOn({ tracker }: Account, item: NonNullable<ToolOutput['about']>): Promise<string[] | undefined> {
    const key = targetKey({ baseUrl: tracker.baseUrl ?? '' }, item);
    if (!this.host.peek.hasPendingOn(key)) return undefined;
    return Promise.all([import('./pending-changes.ts'), this.host.queue()])
      .then(([{ pendingChangesOn }, { services }]) => pendingChangesOn(services, key))
      .catch(() => undefined);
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
    if (replaced) this.host.services.accounts.release(replaced);
    this.#signedIn.set(account.kind, account);
    this.host.services.accounts.adopt(account);
  }
}
