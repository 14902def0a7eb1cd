import { distance } from 'fastest-levenshtein';
import type { Note } from '../../model/notes.ts';
import { note } from './messages.ts';

/** The `count` candidates most like `wanted`, nearest first. */
export function nearest(wanted: string, candidates: string[], count = 3): string[] {
  const needle = wanted.toLowerCase().slice(0, 100);
  const score = (candidate: string) =>
    candidate.toLowerCase().includes(needle) ? 0 : distance(needle, candidate.toLowerCase());
  return [...new Set(candidates)]
    .map((candidate) => ({ candidate, score: score(candidate) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

/** The candidate that `wanted` is a slip for, or a part of, if any is that near. */
export function likelyMeant(wanted: string, candidates: string[]): string | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/[\W_]/g, '');
  const needle = bare(wanted);
  const sorted = (name: string) => [...name].sort().join('');
  // Two swapped letters are one slip.
  const gap = (other: string) => distance(needle, bare(other)) / (sorted(needle) === sorted(bare(other)) ? 2 : 1);
  const isPart = (a: string, b: string) => a.length >= 2 && (b.startsWith(a) || b.endsWith(a));
  return candidates
    .filter((other) => gap(other) <= needle.length / 4 || isPart(needle, bare(other)) || isPart(bare(other), needle))
    .sort((a, b) => gap(a) - gap(b))[0];
}

/** Ends a refusal: all the valid choices, or the nearest ones when there are many. */
export function choices(wanted: string, candidates: string[], most = 20): Note {
  if (candidates.length === 0) return note('choices.none');
  const listed = nearest(wanted, candidates, most).join(', ');
  return note(candidates.length > most ? 'choices.nearest' : 'choices.all', {
    choices: listed,
    count: candidates.length,
  });
}
