import { setTimeout as sleep } from 'node:timers/promises';
import type { Input } from '../model/input.ts';
import { type Connection, connectionKey } from '../model/operation.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { Context, Tracker, TrackerHost } from '../model/tracker.ts';
import type { RequestRules } from '../policy/allowlist.ts';
import { assertRequestAllowed } from '../policy/allowlist.ts';
import type { GatewayOptions } from './registry.ts';
import { descriptors, type OptionsOf, type TrackerName } from './registry.ts';

/** A tracker with credentials, beside its generated allowlist and schemas. */
export interface Account extends RequestRules {
  kind: TrackerName;
  inputs: Record<string, Input<object>>;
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
    private readonly kinds: TrackerName[],
    private readonly options: GatewayOptions,
    private readonly host: TrackerHost,
  ) {}

  configured(kind: TrackerName): Promise<Account> {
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

  async #load<Name extends TrackerName>(kind: Name): Promise<Account> {
    const { load, deletes } = descriptors[kind];
    const { endpoints, inputs, createTracker } = await load();
    const options: Partial<OptionsOf> = this.options;
    return { kind, endpoints, deletes, inputs, tracker: createTracker(options[kind], this.host) };
  }
}

/** The tracker as one tool may read it. */
export function contextFor(
  account: Account,
  tool: ToolDefinition,
  get: Context['get'] = (request) => account.tracker.get(request),
): Context {
  return {
    async get(request) {
      assertRequestAllowed(tool, account, request, 'read');
      return get(request);
    },
  };
}
