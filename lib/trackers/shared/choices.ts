import { distance } from 'fastest-levenshtein';
import { inEnglish, type Note } from '../../model/notes.ts';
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

/** Ends a refusal: all the valid choices, or the nearest ones when there are many. */
export function choices(wanted: string, candidates: string[], most = 20): Note {
  if (candidates.length === 0) return note('choices.none');
  const listed = nearest(wanted, candidates, most).join(', ');
  return note(candidates.length > most ? 'choices.nearest' : 'choices.all', {
    choices: listed,
    count: candidates.length,
  });
}

/** TEMPORARY: goes with `englishOnly`. */
export const choicesText = (...args: Parameters<typeof choices>) => inEnglish(choices(...args));
