import type { Agent, AgentSession } from './agent/agent.ts';
import { openSession } from './agent/session.ts';
import { systemClock } from './model/clock.ts';
import type { Credentials } from './model/descriptor.ts';
import { GateError, messageOf } from './model/errors.ts';
import { explainUpgrade, note } from './model/messages.ts';
import { once } from './model/once.ts';
import type { Logger, LogLevel } from './model/options.ts';
import type { TrackerHost } from './model/tracker.ts';
import { Secrets } from './policy/secrets.ts';
import type { Review } from './queue/review/types.ts';
import type { Services } from './queue/services.ts';
import { CallLog } from './store/call-log.ts';
import { dataFiles } from './store/paths.ts';
import { QueuePeek } from './store/queue-peek.ts';
import { Accounts } from './trackers/accounts.ts';
import { Catalogue } from './trackers/catalogue.ts';
import type { GatewayOptions } from './trackers/registry.ts';
import { descriptors, type OptionsOf, type TrackerName, trackerNames } from './trackers/registry.ts';

export interface Gateway {
  agent: Agent;
  review: Review;
  /** Another agent on the same queue, for a host that serves several. */
  openSession(): AgentSession;
  /** Finishes the calls and the write in flight, and flushes the log. */
  close(): Promise<void>;
}

export function createGateway(options: GatewayOptions): Gateway {
  const closing = new AbortController();
  const services = servicesOf(options, closing.signal);
  const { secrets, logger } = services;
  const files = dataFiles(options.dataDir);
  const callLog = new CallLog(files.callLog, secrets, logger);

  const queue = once(async () => {
    const { Queue } = await import('./queue/queue.ts');
    return new Queue(services);
  });
  const peek = new QueuePeek(files.operations);
  peek.watch(() => queue().catch((error) => logger.error(messageOf(explainUpgrade(error)))));

  const inFlight = new Set<Promise<unknown>>();
  const track = <T>(call: Promise<T>) => {
    inFlight.add(call);
    return call.finally(() => inFlight.delete(call));
  };
  let closed = false;
  const openQueue = async () => {
    if (closed) throw new GateError('config', note('gate.closed'));
    return queue();
  };
  const forward = <Name extends keyof Review>(name: Name) =>
    ((...args: unknown[]) =>
      track(openQueue().then(({ review }) => Reflect.apply(review[name], review, args))).catch((thrown) => {
        const error = explainUpgrade(thrown);
        throw error instanceof GateError ? new GateError(error.kind, secrets.maskIn(error.note)) : error;
      })) as Review[Name];

  const host = { services, callLog, peek, queue: openQueue, track };
  return {
    agent: openSession(host),
    openSession: () => openSession(host),
    review: {
      state: forward('state'),
      overview: forward('overview'),
      stateTag: forward('stateTag'),
      operation: forward('operation'),
      file: forward('file'),
      history: forward('history'),
      submit: forward('submit'),
      cancel: forward('cancel'),
      edit: forward('edit'),
      preview: forward('preview'),
      restore: forward('restore'),
      undo: forward('undo'),
      checkEvidence: forward('checkEvidence'),
      reorder: forward('reorder'),
      resolveIndeterminate: forward('resolveIndeterminate'),
      resolveHeld: forward('resolveHeld'),
    },
    close: once(async () => {
      peek.stopWatching();
      closing.abort();
      await Promise.allSettled(inFlight);
      closed = true;
      await (await queue.started()?.catch(() => undefined))?.close();
      peek.close(queue.started() !== undefined);
      await callLog.close();
    }),
  };
}

function servicesOf(given: GatewayOptions, closing: AbortSignal): Services {
  const options = { ...given, requestTimeoutMs: given.requestTimeoutMs ?? 10_000, retryCount: given.retryCount ?? 2 };
  const secrets = new Secrets();
  // Now, not when a tracker first loads: one tracker's credential must not be written into the other.
  for (const name of trackerNames) {
    const { token, password, network } = credentialsOf(name, options);
    secrets.add('token', token?.trim());
    secrets.add('password', password);
    secrets.addFrom(network);
  }
  for (const secret of options.secrets ?? []) secrets.add('token', secret);
  const masked = (level: LogLevel) => (message: string) => given.logger?.[level](secrets.maskForLog(message));
  const logger: Logger = { debug: masked('debug'), info: masked('info'), warn: masked('warn'), error: masked('error') };
  const catalogue = new Catalogue(options);
  const { requestTimeoutMs, retryCount, fetch, clock = systemClock } = options;
  const inTurn: TrackerHost['inTurn'] = async (baseUrl, work) =>
    (await import('./store/file-lock.ts')).inTurn(dataFiles(options.dataDir).siteLock(baseUrl), work);
  const host = { requestTimeoutMs, retryCount, fetch, logger, secrets, clock, inTurn };
  const accounts = new Accounts(catalogue.trackers, options, host);
  return { options, logger, secrets, catalogue, accounts, clock, closing };
}

function credentialsOf<Name extends TrackerName>(name: Name, options: Partial<OptionsOf>): Credentials {
  const given = options[name];
  return given ? descriptors[name].credentials(given) : {};
}
