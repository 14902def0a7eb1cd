// `j` and `k`. The card with the focus is the cursor.
const CARD = '[data-card]';

const cardsIn = (within: ParentNode) => [...within.querySelectorAll<HTMLElement>(CARD)];

/** Where the cursor last was, for when its card has been approved or cancelled from under it. */
let last: { card: HTMLElement; section: Element; ids: (string | undefined)[] } | undefined;
addEventListener('focusin', ({ target }) => {
  const card = target instanceof Element ? target.closest<HTMLElement>(CARD) : null;
  const section = card?.closest('section');
  if (card && section) last = { card, section, ids: cardsIn(section).map(({ dataset }) => dataset.card) };
});

export function focusCard(card: HTMLElement | null | undefined): void {
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: 'nearest' });
}

/** With no card in focus, it goes on from the one that left, or else starts from the first one in view. */
export function step(from: HTMLElement | null, by: 1 | -1): void {
  const cards = cardsIn(document);
  const top = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (from) focusCard(cards[cards.indexOf(from) + by]);
  else focusCard(neighbourOfLast(by) ?? cards.find((card) => card.getBoundingClientRect().bottom > top));
}

function neighbourOfLast(by: 1 | -1): HTMLElement | undefined {
  if (!last?.section.isConnected || last.card.isConnected) return undefined;
  const present = new Map(cardsIn(last.section).map((card) => [card.dataset.card, card]));
  const ids = by > 0 ? last.ids : last.ids.toReversed();
  const next = present.get(ids.slice(ids.indexOf(last.card.dataset.card) + 1).find((id) => present.has(id)));
  // The person may have scrolled elsewhere since.
  return next && Math.abs(next.getBoundingClientRect().top) < 2 * innerHeight ? next : undefined;
}
