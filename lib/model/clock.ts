import { setTimeout as sleep } from 'node:timers/promises';

export interface Clock {
  /** Epoch milliseconds. Unlike a monotonic clock, it counts the time that a laptop sleeps. */
  now(): number;
  /** Ends early, without rejecting, when the signal fires. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (ms, signal) => sleep(ms, undefined, { signal }).catch(() => {}),
};

/** Undefined if `work` takes longer than that in real time. It is left running. */
export async function within<T>(ms: number | undefined, work: Promise<T>): Promise<T | undefined> {
  if (ms === undefined) return work;
  const ended = new AbortController();
  const late = systemClock.sleep(ms, ended.signal).then(() => undefined);
  return Promise.race([work, late]).finally(() => ended.abort());
}
