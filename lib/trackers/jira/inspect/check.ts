import type { StepRecord, StepRecords } from '../../../model/operation.ts';
import type { Inspection, Preparation } from '../../../model/tracker.ts';
import type { Baseline } from '../expectation.ts';
import type { Reader } from '../reader.ts';
import type { Issue, User } from '../types.ts';
import { sameName } from '../values.ts';

/** The issue that a step works on, and who works on it. */
export interface Scene {
  reader: Reader;
  issueId: string;
  issue: Promise<Issue>;
  records: StepRecords<Baseline>;
  account: string;
}

export interface Findings extends Inspection {
  /** The fields that the step meant to change. Any other change is a side effect. */
  intended?: string[];
}

/** How one kind of write is prepared for, and then recognised. */
export interface Check<Expected> {
  prepare(expected: Expected, scene: Scene): Promise<Partial<Preparation<Baseline>>>;
  inspect(expected: Expected, scene: Scene, record: StepRecord<Baseline>): Promise<Findings>;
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
