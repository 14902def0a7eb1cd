import type { FieldValue } from '../../model/operation.ts';
import type { Visibility } from './types.ts';

/** What a read-back should find in one field. */
export interface Wanted {
  field: string;
  label: string;
  is?: FieldValue;
  has?: string[];
  lacks?: string[];
  /** For a plug-in's field that we cannot put in words: what was sent, which Jira's value must contain. */
  contains?: unknown;
}

export interface Destination {
  id: string;
  name: string;
  isDone: boolean;
}

interface OnIssue {
  /** The step that creates the issue. Without it, the issue is the operation's target. */
  createdBy?: string;
}

export interface Expectations {
  create: { project: string; typeId: string; summary: string; wanted: Wanted[] };
  fields: OnIssue & { wanted: Wanted[] };
  /** `id`, and often `to`, are unknown for a transition that an earlier operation has yet to make available. */
  transition: OnIssue & { id?: string; name: string; to?: Destination; wanted: Wanted[]; sends: string[] };
  /** `sentWith` names the step that already carried it, in case Jira kept it. */
  comment: OnIssue & { body: string; visibility?: Visibility; sentWith?: string };
  /** Without `seconds`, Jira was sent days and works them out. */
  worklog: OnIssue & { started: string; seconds?: number; comment?: string };
  attachment: OnIssue & { name: string; size: number };
  /** `relation` reads from the issue to `other`, which is an id, or else the step that creates it. */
  link: OnIssue & { typeId: string; relation: string; other: { id: string } | { createdBy: string } };
}

export type Expectation = { [Kind in keyof Expectations]: { kind: Kind } & Expectations[Kind] }[keyof Expectations];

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
