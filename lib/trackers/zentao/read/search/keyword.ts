import { toMarkdown } from '../../lookup/markdown.ts';

const HAN = /\p{Script=Han}/u;
/** Words that two reports of one fault need not share. */
const PARTICLES = /^[的了时后在和与是会]$/;

/** Chinese has no spaces, so it is cut into words. Anything else stays whole, such as `user_id` or `v1.2`. */
function termsOf(keyword: string): string[] {
  const pieces = keyword.split(/(\p{Script=Han}+)|[\s，。、：；！？]+/u).filter(Boolean);
  const cut = (text: string) => [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(text)];
  const words = pieces.flatMap((piece) => (HAN.test(piece) ? cut(piece).map(({ segment }) => segment) : piece));
  const terms = words.filter((word) => !PARTICLES.test(word));
  return [...new Set(terms.length > 0 ? terms : [keyword])];
}

interface Texts {
  title?: string;
  keywords?: string;
  steps?: string;
}

/**
 * The items that hold every word, those with most in the title first and otherwise in the given order. `similar` are
 * the others whose title holds at least half of them.
 */
export function ranked<Item extends Texts>(items: Item[], keyword: string): { found: Item[]; similar: Item[] } {
  const phrase = keyword.trim().toLowerCase();
  const terms = termsOf(phrase);
  const scored = items.map((item) => {
    const title = item.title?.toLowerCase() ?? '';
    const lacking = terms.filter((term) => !title.includes(term));
    const rest = lacking.length > 0 ? `${item.keywords ?? ''} ${toMarkdown(item.steps, () => '')}`.toLowerCase() : '';
    const score = terms.length - lacking.length + Number(title.includes(phrase));
    return { item, score, hasAll: lacking.every((term) => rest.includes(term)) };
  });
  scored.sort((a, b) => b.score - a.score);
  return {
    found: scored.filter(({ hasAll }) => hasAll).map(({ item }) => item),
    similar: scored.filter(({ hasAll, score }) => !hasAll && score >= terms.length / 2).map(({ item }) => item),
  };
}
