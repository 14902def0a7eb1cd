import type { Clock } from '../../model/clock.ts';

const USUAL_LIFETIME_MS = 60_000;

/** For what seldom changes, such as people and screens. Never for an issue, a bug or a task. */
export class Cache {
  readonly #kept = new Map<string, { value: Promise<unknown>; until: number }>();
  #sweptAt = 0;

  constructor(private readonly clock: Clock) {}

  /** Callers share one load. A failure is not kept. */
  get<T>(key: string, load: () => Promise<T>, lifetimeMs = USUAL_LIFETIME_MS): Promise<T> {
    const now = this.clock.now();
    if (now - this.#sweptAt > USUAL_LIFETIME_MS) this.#sweep(now);
    const kept = this.#kept.get(key);
    if (kept && kept.until > now) return kept.value as Promise<T>;
    const value = load();
    this.#kept.set(key, { value, until: now + lifetimeMs });
    value.catch(() => this.#kept.delete(key));
    return value;
  }

  clear(): void {
    this.#kept.clear();
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const [key, { until }] of this.#kept) if (until <= now) this.#kept.delete(key);
  }
}
