import { signal } from '@preact/signals';

type Address = Partial<Record<string, string>>;

const read = (): Address => Object.fromEntries(new URLSearchParams(location.search));

/** The view and the history's search live in the address, so that Back and a reload work. */
export const address = signal(read());
addEventListener('popstate', () => {
  address.value = read();
});

/** With `replaces`, Back skips the address that this one follows. */
export function goTo(next: Address, replaces = false): void {
  const query = new URLSearchParams(Object.entries(next).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  history[replaces ? 'replaceState' : 'pushState'](null, '', query.size > 0 ? `/?${query}` : '/');
  address.value = read();
}
