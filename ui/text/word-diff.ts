import { diffArrays } from 'diff';

export interface Part {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

/** Past any of these a passage is shown as replaced whole, which is still true, and never freezes the page. */
const LIMITS = { maxEditLength: 1000, timeout: 300 };
const CHARACTERS_TO_REFINE = 30_000;

const SENTENCE = /[^\n.。]{1,1000}[\n.。]?|[\n.。]/gu;
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

const sentencesOf = (text: string) => text.match(SENTENCE) ?? [];
const wordsOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Compares sentence by sentence, then word by word within the sentences that differ. */
export function wordDiff(before: string, after: string): Part[] {
  let budget = CHARACTERS_TO_REFINE;
  const stretches = compare(before, after, sentencesOf).flatMap((stretch) => {
    const size = stretch.before.length + stretch.after.length;
    if (stretch.same || !stretch.before || !stretch.after || size > budget) return [stretch];
    budget -= size;
    return compare(stretch.before, stretch.after, wordsOf);
  });
  return joined(stretches.map(withoutChaff))
    .flatMap(({ same, before, after }): Part[] =>
      same
        ? [{ kind: 'same', text: after }]
        : [
            { kind: 'removed', text: before },
            { kind: 'added', text: after },
          ],
    )
    .filter(({ text }) => text);
}

interface Stretch {
  same: boolean;
  before: string;
  after: string;
}

function compare(before: string, after: string, split: (text: string) => string[]): Stretch[] {
  const changes = diffArrays(split(before), split(after), LIMITS);
  if (!changes) return [{ same: false, before, after }];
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
    } else result.push({ ...stretch });
  }
  return result;
}
