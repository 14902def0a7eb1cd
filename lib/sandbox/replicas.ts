import type { StandIn } from './stand-in.ts';

/** How long reads stay behind: until either limit is reached. */
export interface Lag {
  ms?: number;
  reads?: number;
}

interface Behind {
  replica: StandIn;
  since: number;
  until: number;
  readsLeft: number;
}

/** Earlier states of a stand-in. The oldest one that has not caught up answers the reads. */
export class Replicas {
  #behind: Behind[] = [];

  add(replica: StandIn, { ms = Number.POSITIVE_INFINITY, reads = Number.POSITIVE_INFINITY }: Lag): void {
    const since = performance.now();
    this.#behind.push({ replica, since, until: since + ms, readsLeft: reads });
  }

  clear(): void {
    this.#behind = [];
  }

  forRead(): Behind | undefined {
    this.#behind = this.#behind.filter(({ until, readsLeft }) => readsLeft > 0 && performance.now() < until);
    for (const entry of this.#behind) entry.readsLeft--;
    return this.#behind[0];
  }
}

/** Gives `blank` a deep copy of the fields of `original`. */
export function copyState<T extends object>(original: T, blank: T): T {
  return Object.assign(blank, copyOf({ ...original }, new Map()));
}

/** Unlike `structuredClone`, it lets functions through, such as a stand-in's plug-ins. */
function copyOf(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const inner = (part: unknown) => copyOf(part, copies);
  const entries = (pairs: Iterable<[string, unknown]>) => [...pairs].map(([key, part]) => [key, inner(part)] as const);
  let copy = value;
  if (Array.isArray(value)) copy = value.map(inner);
  else if (value instanceof Map) copy = new Map(entries(value));
  else if (value instanceof Set) copy = new Set([...value].map(inner));
  else if (value.constructor === Object) copy = Object.fromEntries(entries(Object.entries(value)));
  copies.set(value, copy);
  return copy;
}
