import { diffArrays } from 'diff';
import { wordsOf } from './words.ts';

export interface Part {
  kind: 'same' | 'removed' | 'added';
  text: string;
  /** The comparison gave up here, so some of this text may be unchanged. */
  isRough?: boolean;
}

/** Past any of these a passage is shown as replaced whole, which is still true, and never freezes the page. */
const LIMITS = { maxEditLength: 1000, timeout: 300 };
const CHARACTERS_TO_REFINE = 100_000;

/** Cut only where the text itself says, so that an insertion shifts no later cut. */
const SENTENCE = /[^\n.。；！？]+[\n.。；！？]?|[\n.。；！？]/g;

const sentencesOf = (text: string) => text.match(SENTENCE) ?? [];

/** Compares sentence by sentence, then word by word within the sentences that differ. */
export function wordDiff(before: string, after: string): Part[] {
  let budget = CHARACTERS_TO_REFINE;
  const stretches = compare(before, after, sentencesOf).flatMap((stretch) => {
    const size = stretch.before.length + stretch.after.length;
    if (stretch.same || !stretch.before || !stretch.after) return [stretch];
    if (size > budget) return [{ ...stretch, isRough: true }];
    budget -= size;
    // The same characters can be cut into different words.
    return compare(stretch.before, stretch.after, wordsOf).map((one) => ({ ...one, same: one.before === one.after }));
  });
  return joined(stretches.map(withoutChaff))
    .flatMap(({ same, before, after, isRough }): Part[] =>
      same
        ? [{ kind: 'same', text: after }]
        : [
            { kind: 'removed', text: before },
            { kind: 'added', text: after, isRough },
          ],
    )
    .filter(({ text }) => text);
}

interface Stretch {
  same: boolean;
  before: string;
  after: string;
  isRough?: boolean;
}

function compare(before: string, after: string, split: (text: string) => string[]): Stretch[] {
  const changes = diffArrays(split(before), split(after), LIMITS);
  if (!changes) return [{ same: false, before, after, isRough: true }];
  return joined(
    changes.map(({ value, added, removed }) => {
      const text = value.join('');
      return { same: !added && !removed, before: added ? '' : text, after: removed ? '' : text };
    }),
  );
}

/** A lone space or particle that two rewritten phrases share would cut them into confetti. */
function withoutChaff(stretch: Stretch, index: number, all: Stretch[]): Stretch {
  const isBetweenChanges = all[index - 1]?.same === false && all[index + 1]?.same === false;
  return isBetweenChanges && stretch.after.length === 1 && stretch.after !== '\n'
    ? { ...stretch, same: false }
    : stretch;
}

function joined(stretches: Stretch[]): Stretch[] {
  const result: Stretch[] = [];
  for (const stretch of stretches) {
    const last = result.at(-1);
    if (last?.same === stretch.same) {
      last.before += stretch.before;
      last.after += stretch.after;
      last.isRough ||= stretch.isRough;
    } else result.push({ ...stretch });
  }
  return result;
}
