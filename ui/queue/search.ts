import type { Card } from '../api/types.ts';

/** Full-width letters and digits, as a Chinese keyboard types them, become plain ones. */
const plain = (text: string) => text.normalize('NFKC').toLowerCase();
const squeezed = (text: string) => plain(text).replace(/[\s#]/g, '');

export interface Reading {
  /** What an item is called, in the language of the page. */
  nameOf(card: Card): string;
  textOf(card: Card): string;
}

/**
 * A whole key, id or address matches that item alone, and several match any of them. Every other word must occur
 * somewhere on the card.
 */
export function matcherOf(query: string, cards: Card[], { nameOf, textOf }: Reading): (card: Card) => boolean {
  const whole = squeezed(query);
  if (!whole) return () => true;
  const isNamed = (card: Card) => [card.target.key, nameOf(card)].some((name) => squeezed(name) === whole);
  if (/\d$/.test(whole) && cards.some(isNamed)) return isNamed;

  const terms = plain(query).split(/\s+/).filter(Boolean);
  const tests = terms.map((term) => itemTest(term, cards));
  const items = tests.flatMap((test) => test ?? []);
  const words = terms.filter((_, index) => !tests[index]);
  return (card) => {
    if (items.length > 0 && !items.some((isItem) => isItem(card))) return false;
    const text = words.length > 0 ? plain(textOf(card)) : '';
    return words.every((word) =>
      /^\d+$/.test(word) ? new RegExp(`(?<!\\d)${word}(?!\\d)`).test(text) : text.includes(word),
    );
  };
}

function itemTest(term: string, cards: Card[]): ((card: Card) => boolean) | undefined {
  if (/^https?:\/\//.test(term)) {
    const isThere = (card: Card) => isAddressOf(term, card);
    const isOnTracker = cards.some(({ connection }) => term.startsWith(`${plain(connection.baseUrl)}/`));
    return isOnTracker || cards.some(isThere) ? isThere : undefined;
  }
  // "utf-8" has the shape of a key, but is in no project.
  const project = /^(\w+)-\d+$/.exec(term)?.[1];
  if (project && cards.some(({ target }) => plain(target.scope) === project))
    return ({ target }) => plain(target.key) === term;
  const [, hash, id] = /^(#?)(\d+)$/.exec(term) ?? [];
  const hasId = ({ target }: Card) => target.id === id && !target.container;
  return id && (hash || cards.some(hasId)) ? hasId : undefined;
}

/** The item's own page, with anything after it, or a page of its site that names its key. */
function isAddressOf(address: string, { target, connection }: Card): boolean {
  const page = plain(target.url);
  if (!target.createdBy && address.startsWith(page) && !/^[\w-]/.test(address.slice(page.length))) return true;
  const words = address.split(/[^\w-]/);
  return address.startsWith(`${plain(connection.baseUrl)}/`) && !target.container && words.includes(plain(target.key));
}
