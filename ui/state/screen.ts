import { computed, signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import { wordError } from '../words/index.ts';
import { address, goTo } from './address.ts';
import { scrollToTop } from './steady.ts';

const TOAST_MS = 4000;

export const view = computed(() => (address.value.view === 'history' ? 'history' : 'review'));
export const dialog = signal<ComponentChild>();
export const toast = signal<{ text: string; isError?: boolean }>();
/** A decision is on its way to the server. */
export const busy = signal(false);

export function show(next: typeof view.value): void {
  if (next !== view.value) goTo(next === 'history' ? { view: next } : {});
  scrollToTop();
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

export function warn(text: string): void {
  toast.value = { text, isError: true };
}

export function complain(error: unknown): void {
  warn(wordError(error));
}

/** Runs one decision at a time, so that a double click is one click. */
export async function attempt(action: () => Promise<void>, onError = complain): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  toast.value = undefined;
  await action().catch(onError);
  busy.value = false;
}
