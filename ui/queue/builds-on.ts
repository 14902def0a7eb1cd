import type { Card } from '../api/types.ts';

/** `cards` and all that they build on. `queue` is in sending order, so one pass from its end finds them. */
export function withParents(cards: Card[], queue: Card[]): Card[] {
  const needed = new Set(cards.map(({ id }) => id));
  for (const { id, buildsOn } of queue.toReversed()) if (needed.has(id)) for (const one of buildsOn) needed.add(one);
  return queue.filter(({ id }) => needed.has(id));
}

/** `cards` and all that builds on them. */
export function withChildren(cards: Card[], queue: Card[]): Card[] {
  const reached = new Set(cards.map(({ id }) => id));
  for (const { id, buildsOn } of queue) if (buildsOn.some((one) => reached.has(one))) reached.add(id);
  return queue.filter(({ id }) => reached.has(id));
}

/** Whether `moved`, put just above or below `beside`, would be on the wrong side of a parent or a child. */
export function breaksOrder(queue: Card[], moved: Card, beside: string, edge: 'above' | 'below'): boolean {
  const place = queue.findIndex(({ id }) => id === beside) + (edge === 'below' ? 1 : 0);
  return queue.some((other, index) =>
    index < place ? other.buildsOn.includes(moved.id) : moved.buildsOn.includes(other.id),
  );
}
