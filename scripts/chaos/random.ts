import { createHash } from 'node:crypto';

export interface Random {
  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  /** One of the values, each as often as the number before it says. */
  weighted<T>(choices: [weight: number, value: T][]): T;
}

/** Choices that follow from a seed. The timing of real processes still differs between runs. */
export function seededRandom(seed: number): Random {
  let count = 0;
  const next = () => createHash('sha256').update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit: number) => Math.floor(next() * limit);
  const pick = <T>(items: readonly T[]) => items[below(items.length)] as T;
  return {
    below,
    pick,
    chance: (probability) => next() < probability,
    weighted: (choices) => pick(choices.flatMap(([weight, value]) => Array.from({ length: weight }, () => value))),
  };
}
