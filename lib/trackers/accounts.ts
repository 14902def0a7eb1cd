import { setTimeout as sleep } from 'node:timers/promises';
import type { GatewayOptions } from '../model/options.ts';
import { assertRequestAllowed } from '../policy/allowlist.ts';
import { type Connection, connectionKey } from '../model/operation.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { Context, Tracker, TrackerHost } from '../model/tracker.ts';
import { type TrackerModule, trackerKinds } from './registry.ts';

/** A tracker with credentials, beside its generated allowlist and schemas. */
export interface Account extends Omit<TrackerModule, 'createTracker'> {
  kind: string;
  tracker: Tracker;
}

/** How long a tracker that could not say who we are is left alone. */
const IDENTIFY_PAUSE_MS = 2000;
const HURRY_MS = 200;

/** A tracker being asked who we are. */
interface Question {
  answer: Promise<Connection | Error>;
  outOfTime: Promise<undefined>;
}

/** Every account that this gateway can act as: the configured ones, and those that sessions signed in to. */
export class Accounts {
  readonly #configured = new Map<string, Promise<Account>>();
  readonly #adopted = new Set<Account>();
  readonly #questions = new WeakMap<Account, Question>();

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

  /** The account that can act for a connection, the latest sign-in first; or why one on that site could not tell. */
  async forConnection(key: string, inHurry: boolean): Promise<{ account?: Account; failure?: Error }> {
    const kind = this.kinds.find((name) => key.startsWith(`${name} `));
    const configured = kind && (await this.configured(kind).catch(() => undefined));
    let failure: Error | undefined;
    for (const account of [...[...this.#adopted].reverse(), ...(configured ? [configured] : [])]) {
      if (!key.startsWith(`${account.kind} ${account.tracker.baseUrl} `)) continue;
      const { answer, outOfTime } = this.#questions.get(account) ?? this.#ask(account);
      const identity = await (inHurry ? Promise.race([answer, outOfTime]) : answer);
      if (identity instanceof Error) failure ??= identity;
      else if (identity && connectionKey(identity) === key) return { account };
    }
    return { failure };
  }

  #ask(account: Account): Question {
    const forget = () => this.#questions.delete(account);
    const answer = account.tracker.identify().catch((error: Error) => error);
    answer.then((identity) => (identity instanceof Error ? setTimeout(forget, IDENTIFY_PAUSE_MS).unref() : forget()));
    const question = { answer, outOfTime: sleep(HURRY_MS, undefined, { ref: false }) };
    this.#questions.set(account, question);
    return question;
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
