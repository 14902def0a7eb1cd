import type { StepRecord } from '../../../../model/operation.ts';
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
  /** By Jira's own clock, in epoch milliseconds. */
  since?: number;
}

type Entry = { id: string; author?: User };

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
  { receipt, baseline }: StepRecord<Baseline>,
  account: string,
): T[] {
  return receipt?.id ? entries.filter(({ id }) => id === receipt.id) : oursSince(entries, baseline?.newest, account);
}
