import { effect, type Signal, signal } from '@preact/signals';

const YEAR_SECONDS = 365 * 86_400;

/** What `read` gave when this tab last left the page, so that a reload loses nothing. */
export function acrossReloads<Value>(name: string, read: () => Value): Value | undefined {
  addEventListener('pagehide', () => sessionStorage.setItem(name, JSON.stringify(read())));
  return JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? undefined;
}

export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const value: Signal<Value> = signal(acrossReloads(name, () => value.value) ?? initial);
  return value;
}

/** A person's choice, if they made one. It is a cookie because each server has a new port, and so new storage. */
export function preference<Value extends string>(name: string, choices: Value[]): Signal<Value | undefined> {
  const entry = (choice: Value) => `ticketgate_${name}=${choice}`;
  const chosen = signal(choices.find((choice) => document.cookie.split('; ').includes(entry(choice))));
  effect(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API cannot be read before the first paint.
    if (chosen.value) document.cookie = `${entry(chosen.value)}; max-age=${YEAR_SECONDS}; samesite=strict`;
  });
  return chosen;
}
