import { isStrayKey } from '../state/focus.ts';
import { step } from './cursor.ts';
import { CONFIRM_KEY } from './dialog.tsx';

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio])';

/** One Esc too many, on the way out of a dialog or a field, must not clear the selection. */
let isEscaping = false;
addEventListener('pointerdown', () => {
  isEscaping = false;
});

/**
 * A key presses the control that names it in `aria-keyshortcuts`: the focused card's, its group's or the page's.
 * So a shortcut can do only what a visible control can.
 */
export function onKeyDown(event: KeyboardEvent): void {
  if (isStrayKey()) return;
  const key = nameOf(event);
  const focused = event.target instanceof HTMLElement ? event.target : document.body;
  const modal = document.querySelector('dialog[open]');
  isEscaping = key === 'Escape' && (isEscaping || modal !== null || focused.matches(TYPING));
  if (!key || event.isComposing || document.querySelector('[inert]') || (modal && key !== CONFIRM_KEY)) return;
  // On a link this key is the browser's "open in a new tab", from someone who wants to check before approving.
  if (key === CONFIRM_KEY && focused.matches('a')) return;
  const editor = key === CONFIRM_KEY ? focused.closest('.editor') : null;
  const confirmsFromFilter = key === CONFIRM_KEY && focused.matches('.queue [type=search]');
  if (!modal && !editor && !confirmsFromFilter && focused.matches(TYPING)) {
    if (key !== 'Escape' && !(key === 'Enter' && focused.matches('[type=search]'))) return;
    event.preventDefault();
    focused.blur();
    focused.closest<HTMLElement>('[data-card]')?.focus({ preventScroll: true });
    return;
  }
  if (isEscaping) return;
  const card = focused.closest<HTMLElement>('[data-card]');
  if (key === 'j' || key === 'k') {
    step(card, key === 'j' ? 1 : -1);
    return;
  }
  const control = modal || editor ? controlsFor(key, modal ?? editor)[0] : controlFor(key, card);
  if (!control) return;
  event.preventDefault();
  // A held key must not run on from "Approve" into the second confirmation.
  if (event.repeat && !key.startsWith('Shift')) return;
  if (control.matches(TYPING)) control.focus();
  else control.click();
  // The control may be gone now, and the focus with it.
  if (!modal && control === focused) card?.focus({ preventScroll: true });
}

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return key === 'Enter' && !altKey ? CONFIRM_KEY : undefined;
  if (!/^[a-z]$/i.test(key)) return key;
  return shiftKey ? `Shift+${key.toUpperCase()}` : key.toLowerCase();
}

function controlsFor(key: string, within: ParentNode | null): HTMLElement[] {
  return [...(within?.querySelectorAll<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`) ?? [])];
}

function controlFor(key: string, card: HTMLElement | null): HTMLElement | undefined {
  let heading = card?.matches('.card, .item') ? card.previousElementSibling : null;
  while (heading && !heading.matches('.group')) heading = heading.previousElementSibling;
  return (
    controlsFor(key, card).find((control) => control.closest('[data-card]') === card) ??
    controlsFor(key, heading)[0] ??
    controlsFor(key, document).find((control) => !control.closest('[data-card], .group'))
  );
}
