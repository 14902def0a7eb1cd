import type { GatewayOptions } from './options.ts';
import { assertRequestAllowed } from './policy/allowlist.ts';
import { connectionKey } from './queue/operation.ts';
import type { ToolDefinition } from './tools/definition.ts';
import type { Context, Tracker, TrackerHost } from './tracker.ts';
import { type TrackerModule, trackerKinds } from './tracker-kinds.ts';

/** A tracker with credentials, beside its generated allowlist and schemas. */
export interface Account extends Omit<TrackerModule, 'createTracker'> {
  kind: string;
  tracker: Tracker;
}

/** How long a tracker that could not say who we are is left alone. */
const IDENTIFY_PAUSE_MS = 10_000;

/** Every account that this gateway can act as: the configured ones, and those that sessions signed in to. */
export class Accounts {
  readonly #configured = new Map<string, Promise<Account>>();
  readonly #adopted = new Set<Account>();
  readonly #failedAt = new WeakMap<Account, number>();

  constructor(
    private readonly kinds: string[],
    private readonly options: GatewayOptions,
    private readonly host: TrackerHost,
  ) {}

  configured(kind: string): Promise<Account> {
    const account = this.#configured.get(kind) ?? this.#load(kind);
    this.#configured.set(kind, account);
    return account;
  }

  adopt(account: Account): void {
    this.#adopted.add(account);
  }

  release(account: Account): void {
    this.#adopted.delete(account);
  }

  /** The account that can act for a connection, the latest sign-in first. */
  async forConnection(key: string): Promise<Account | undefined> {
    const kind = this.kinds.find((name) => key.startsWith(`${name} `));
    const configured = kind && (await this.configured(kind).catch(() => undefined));
    for (const account of [...[...this.#adopted].reverse(), ...(configured ? [configured] : [])]) {
      if (!key.startsWith(`${account.kind} ${account.tracker.baseUrl} `)) continue;
      if (Date.now() - (this.#failedAt.get(account) ?? 0) < IDENTIFY_PAUSE_MS) continue;
      const connection = await account.tracker.identify().catch(() => void this.#failedAt.set(account, Date.now()));
      if (connection && connectionKey(connection) === key) return account;
    }
    return undefined;
  }

  async #load(kind: string): Promise<Account> {
    const { endpoints, inputs, createTracker } = await (trackerKinds[kind] as (typeof trackerKinds)[string]).load();
    return { kind, endpoints, inputs, tracker: createTracker(this.options, this.host) };
  }
}

/** The tracker as one tool may read it. */
export function contextFor({ tracker, endpoints }: Account, tool: ToolDefinition): Context {
  return {
    async get(request) {
      assertRequestAllowed(tool, endpoints, request, 'read');
      return tracker.get(request);
    },
  };
}
