import type { Status, Transition } from '../client/types.ts';
import { sameName } from './values.ts';

export interface Destination {
  id: string;
  name: string;
  isDone: boolean;
}

const SOUNDS_DONE = /done|resolved|closed|complete|cancel|reject|完成|解决|关闭|取消/i;

/** Those with this name, else this id, else this target status. */
export function transitionsCalled(transitions: Transition[], wanted: string): Transition[] {
  const tests = [
    ({ name }: Transition) => sameName(name, wanted),
    ({ id }: Transition) => id === wanted.trim(),
    ({ to }: Transition) => sameName(to.name, wanted),
  ];
  return tests.map((test) => transitions.filter(test)).find((found) => found.length > 0) ?? [];
}

export function destinationOf({ id, name, statusCategory }: Status): Destination {
  // Jira's key for "No Category" is this very word.
  const category = statusCategory?.key ?? 'undefined';
  return { id, name, isDone: category === 'undefined' ? SOUNDS_DONE.test(name) : category === 'done' };
}
