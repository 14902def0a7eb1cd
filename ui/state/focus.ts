// An arrival can turn a card into a table's row, or move it, and the browser then drops the focus.

/** Longer than the gap between two keys of someone who is typing. */
const PAUSE_MS = 1500;

let strandedAt = Number.NEGATIVE_INFINITY;
for (const type of ['focusin', 'pointerdown']) {
  addEventListener(type, () => {
    strandedAt = Number.NEGATIVE_INFINITY;
  });
}

/** Notes where the focus and the caret are in a card. What it returns puts them back, if they have been lost. */
export function holdFocus(): () => void {
  const focused = document.activeElement;
  const id = focused?.closest<HTMLElement>('[data-card]')?.dataset.card;
  // The focus does not follow a card out of its list, as into the results.
  const list = focused?.closest('section');
  const field = focused?.getAttribute('data-field');
  const caret = isText(focused) ? ([focused.selectionStart, focused.selectionEnd] as const) : undefined;
  return () => {
    if (!id || document.activeElement !== document.body) return;
    const within = field ? ` [data-field="${CSS.escape(field)}"]` : '';
    const successor = list?.querySelector<HTMLElement>(`[data-card="${CSS.escape(id)}"]${within}`);
    successor?.focus({ preventScroll: true });
    if (caret && isText(successor)) successor.setSelectionRange(...caret);
    if (field && !successor) strandedAt = performance.now();
  };
}

/** Whether a key was meant for a field that has just gone, as when its change is retracted. It is then no shortcut. */
export function isStrayKey(): boolean {
  if (performance.now() - strandedAt > PAUSE_MS) return false;
  strandedAt = performance.now();
  return true;
}

const isText = (element: unknown) => element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement;
