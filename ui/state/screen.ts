import { signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import { wordError } from '../words/index.ts';
import { remembered } from './remember.ts';

const TOAST_MS = 4000;

export const view = remembered<'review' | 'history'>('view', 'review');
export const dialog = signal<ComponentChild>();
export const toast = signal<{ text: string; isError?: boolean }>();
/** A decision is on its way to the server. */
export const busy = signal(false);

export function show(next: typeof view.value): void {
  view.value = next;
  document.body.style.minHeight = '';
  scrollTo(0, 0);
}

export function open(content: ComponentChild): void {
  toast.value = undefined;
  dialog.value = content;
}

/** News fades. An error stays until it is dismissed, or the next action. */
export function tell(text: string): void {
  const told = { text };
  toast.value = told;
  setTimeout(() => {
    if (toast.value === told) toast.value = undefined;
  }, TOAST_MS);
}

export function complain(error: unknown): void {
  toast.value = { text: wordError(error), isError: true };
}

/** Runs one decision at a time, so that a double click is one click. */
export async function attempt(action: () => Promise<void>, onError = complain): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  toast.value = undefined;
  await action().catch(onError);
  busy.value = false;
}
