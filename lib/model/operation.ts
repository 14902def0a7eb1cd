import type { components } from '../../generated/review/api.ts';
import type { Note } from './notes.ts';
import type { ApiRequest } from './request.ts';

type Schemas = components['schemas'];
export type State = Schemas['State'];
export type Risk = Schemas['Risk'];
export type Category = Schemas['Category'];
export type Connection = Schemas['Connection'];
export type Target = Schemas['Target'];
export type FieldValue = Schemas['FieldValue'];
export type Change = Schemas['Change'];
export type Drift = Schemas['Drift'];
export type FrozenFile = Schemas['FrozenFile'];
export type Created = Schemas['Created'];
export type Evidence = Schemas['Evidence'];

export type FieldValues = Record<string, FieldValue>;
export type Arguments = Record<string, unknown>;

/** A field that a step overwrites, resends or depends on. If it has changed, the step is not sent. */
export interface Guard {
  field: string;
  label: string;
  before: FieldValue;
  /** `before` as a person should read it, where that is an id or an account. */
  shown?: FieldValue;
  /** The request was built from `before` (an append, a resend), so even our own change to it is drift. */
  exact?: boolean;
  /** The step starts from this value rather than overwrites it, as with a status. */
  passedThrough?: boolean;
}

/** A value that is unknown when queuing. */
export type Reference = {
  /** `createdKey` is filled in by the engine. Any other names a member of `Preparation.found`. */
  kind: string;
  /** Leads to its place from the request's root. */
  at: (string | number)[];
  /** For `createdKey`: the step that creates the item. */
  step?: string;
};

/** One write request. `Expectation` is the tracker's own record of what a read-back should find. */
export interface Step<Expectation = unknown, Endpoint extends string = string> {
  /** Names the step across plans, so that planning again keeps the ones already done. */
  key: string;
  label: Note;
  request: ApiRequest<Endpoint>;
  references?: Reference[];
  guards?: Guard[];
  creates?: boolean;
  expect: Expectation;
}

/** A proposed write. Nobody can edit it, and its digest covers all of it. */
export interface Operation<Expectation = unknown> {
  id: string;
  tool: string;
  arguments: Arguments;
  connection: Connection;
  target: Target;
  category: Category;
  summary: Note;
  changes: Change[];
  notes: Note[];
  steps: Step<Expectation>[];
  files: FrozenFile[];
  risk: Risk;
  riskReasons: Note[];
  /** Why the tracker's API cannot do this at all. It then ends `failed`, unsent. */
  impossible?: Note;
  /** When planning began to read the tracker, in epoch milliseconds. */
  plannedAt: number;
}

/** What became of one step. A step with no record has not been sent. */
export interface StepRecord<Baseline = unknown> {
  status: 'sending' | 'acknowledged' | 'applied' | 'skipped' | 'failed';
  sentAt?: number;
  /** From `Preparation`, read just before sending. */
  before?: FieldValues;
  baseline?: Baseline;
  /** From the tracker's acknowledgement. */
  receipt?: Receipt;
  created?: Created;
  notes?: Note[];
  sideEffects?: Change[];
}

/** The little that is worth keeping from a reply to a write. */
export interface Receipt {
  /** Of whatever the request made: an issue, a comment, a file. */
  id?: string;
  /** The tracker's complaint, when it made one that proves nothing. */
  message?: string;
}

export type StepRecords<Baseline = unknown> = Record<string, StepRecord<Baseline>>;

/** What ordering needs to know of a queued operation. */
export interface Placement {
  /** Sorts in creation order. */
  id: string;
  targetKey: string;
  category: Category;
  fields: string[];
  /** Set by a manual move: the id that it follows, or '' for first. */
  anchor?: string;
  detached: boolean;
}

export function connectionKey({ tracker, baseUrl, account }: Connection): string {
  return `${tracker} ${baseUrl} ${account.toLowerCase()}`;
}

/** Equal for operations that touch one issue, whichever account sends them. */
export function targetKey(site: Pick<Connection, 'baseUrl'>, target: Pick<Target, 'kind' | 'id'>): string {
  return `${site.baseUrl} ${target.kind} ${target.id}`;
}

export function isDone(record: StepRecord | undefined): boolean {
  return record?.status === 'applied' || record?.status === 'skipped';
}

/** The first step that is not known to be done. */
export function currentStep(operation: Operation, records: StepRecords): Step | undefined {
  return operation.steps.find((step) => !isDone(records[step.key]));
}
