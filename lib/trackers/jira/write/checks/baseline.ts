import type { Attempt } from '../../../../model/operation.ts';
import type { User } from '../../client/types.ts';
import { sameName } from '../../lookup/values.ts';

/** What was there just before a step was sent. Jira's ids only ever grow. */
export interface Baseline {
  /** The highest id among whatever the step adds to. */
  newest?: number;
  /** The same for comments, beside a transition's history. */
  newestComment?: number;
  /** The id of the status that a transition leads to. */
  destination?: string;
  /** The transition has a screen, so Jira keeps a comment that comes with it. */
  hasScreen?: boolean;
  /** The highest number among the project's keys that a search showed. */
  lastNumber?: number;
  /** By Jira's own clock, in epoch milliseconds. */
  since?: number;
  /** The keys of the issues that it was ranked right before and right after. */
  neighbours?: { before?: string; after?: string };
}

type Entry = { id: string; author?: User };

/** Whether Jira said that it took the write. A complaint proves nothing either way. */
export const isAccepted = ({ receipt }: Attempt) => receipt !== undefined && receipt.message === undefined;

export function newestId(entries: { id: string }[] = []): number {
  return entries.reduce((newest, { id }) => Math.max(newest, Number(id)), 0);
}

/** An entry that names no author may be ours, and must not be sent again for want of one. */
export function oursSince<T extends Entry>(entries: T[], newest: number | undefined, account: string): T[] {
  return entries.filter(({ id, author }) => Number(id) > (newest ?? 0) && (!author || sameName(author.name, account)));
}

/** What a step may have added: the entry that Jira's reply named, or without a reply any new one of ours. */
export function candidatesIn<T extends Entry>(
  entries: T[],
  { receipt, baseline }: Attempt<Baseline>,
  account: string,
): T[] {
  return receipt?.id ? entries.filter(({ id }) => id === receipt.id) : oursSince(entries, baseline?.newest, account);
}
