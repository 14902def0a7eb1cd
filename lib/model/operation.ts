import type { components } from '../../generated/review/api.ts';
import type { Note } from './notes.ts';
import type { ApiRequest } from './request.ts';
import type { Effect, FieldValue, Values } from './value.ts';

type Schemas = components['schemas'];
export type State = Schemas['State'];
export type Risk = Schemas['Risk'];
export type Category = Schemas['Category'];
export type Connection = Schemas['Connection'];
export type Target = Schemas['Target'];
export type Change = Schemas['Change'];
export type Drift = Schemas['Drift'];
export type FrozenFile = Schemas['FrozenFile'];
export type Created = Schemas['Created'];
export type Evidence = Schemas['Evidence'];
export type Retraction = Schemas['Retraction'];
export type PlanMembership = Schemas['PlanMembership'];

export type Arguments = Record<string, unknown>;

/** A field that a step overwrites, resends or depends on. If it has changed, the step is not sent. */
export interface Guard {
  field: string;
  label: string;
  /** Of the raw value that the step expects to find. */
  digest: string;
  /** Of the raw value that the tracker held at planning, where pending changes lie between the two. */
  origin?: string;
  /** The expected value, as a person reads it. */
  shown: FieldValue;
  /** The request was built from the expected value (an append, a resend), so even our own change to it is drift. */
  exact?: boolean;
  /** From the first release, whose digest is of words. */
  isOnWords?: boolean;
}

/** A value that is unknown when queuing. */
export type Reference = {
  /** `createdKey` is filled in by the engine. Any other names a member of `Preparation.found`. */
  kind: string;
  /** Leads to its place, from the root of the request or of what `within` names. */
  at: (string | number)[];
  within?: 'expect';
  /** For `createdKey`: the step that creates the item, in this operation or the one named. */
  step?: string;
  operation?: string;
  /** For `createdKey`: the item's id in place of its key, as text or as a number. */
  as?: 'id' | 'number';
};

/** One write request. `Expectation` is the tracker's own record of what a read-back should find. */
export interface Step<Expectation = unknown, Endpoint extends string = string> {
  /** Names the step across plans, so that planning again keeps the ones already done. */
  key: string;
  label: Note;
  request: ApiRequest<Endpoint>;
  references?: Reference[];
  guards?: Guard[];
  /** What it does to the target's fields, known reactions included. Later operations are planned on these. */
  effects?: Effect[];
  creates?: boolean;
  /** It leaves nothing to see by itself, like an upload that no item has taken yet. */
  isPreparatory?: boolean;
  expect: Expectation;
}

/** The item that an operation will create, for others to build on. */
export interface Making {
  kind: string;
  /** The step that creates it. */
  step: string;
  title: string;
  /** Its fields once every step has run, as far as they are known. */
  values: Values;
  /** Whatever else the tracker's planners need to know of it. */
  details?: unknown;
}

/** One version of a proposed write. Its digest covers all of it. */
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
  /** The risk that the agent is told, where the real one would give a password away. */
  toldRisk?: Risk;
  /** The pending operations on whose results it was planned. */
  buildsOn: string[];
  /** The creates that its arguments name, by the words that name them. */
  named?: Record<string, string>;
  makes?: Making;
  /** What it adds to totals that span items, such as one day's work, by their names. */
  tallies?: Record<string, number>;
  plan?: PlanMembership;
  /** The finished operation that it takes back. */
  undoes?: string;
  /** The valid values of arguments, by their dotted paths, for a person who edits it. */
  choices?: Record<string, string[]>;
  /** The tool's arguments that do not apply to this action or item, which such a person is not offered. */
  unused?: string[];
  /** Why the tracker's API cannot do this at all. It then ends `failed`, unsent. */
  impossible?: Note;
  /** When planning began to read the tracker, in epoch milliseconds. */
  plannedAt: number;
  isFromFirstRelease?: true;
}

/** One time that a step's request left. */
export interface Attempt<Baseline = unknown> {
  sentAt?: number;
  /** From `Preparation`, read just before sending. */
  before?: Values;
  baseline?: Baseline;
  /** From the tracker's acknowledgement. */
  receipt?: Receipt;
}

/** What became of one step. A step with no record has never left. */
export interface StepRecord<Baseline = unknown> extends Attempt<Baseline> {
  /** `waiting`: it has left before, seemingly without effect, and is to leave again. */
  status: 'waiting' | 'sending' | 'acknowledged' | 'applied' | 'skipped' | 'failed';
  /** Attempts that seemed not to land, each with what it would have left. They are looked for before the next. */
  earlier?: (Attempt<Baseline> & { expect: unknown })[];
  /** What a person saw when they judged it not applied. */
  judgedOn?: Note[];
  /** Once concluded: the fields that it set, as they read then. `before` then keeps only the same ones. */
  after?: Values;
  /** It failed, but some of it took. */
  isPartial?: boolean;
  isAltered?: boolean;
  created?: Created;
  notes?: Note[];
  sideEffects?: Change[];
}

/** The little that is worth keeping from a reply to a write. */
export interface Receipt {
  /** Of whatever the request made: an issue, a comment, a file. Never of an item that it only changed. */
  id?: string;
  /** A complaint that proves nothing, from the tracker or from a gateway before it. */
  message?: string;
}

export type StepRecords<Baseline = unknown> = Record<string, StepRecord<Baseline>>;

export function connectionKey({ tracker, baseUrl, account }: Connection): string {
  return `${tracker} ${baseUrl} ${account.toLowerCase()}`;
}

/** Equal for operations that touch one item, whichever account sends them. A new item goes by its create's id. */
export function targetKey(
  site: Pick<Connection, 'baseUrl'>,
  target: Pick<Target, 'kind' | 'id' | 'createdBy' | 'partOf'>,
): string {
  return target.createdBy ?? [site.baseUrl, target.partOf, target.kind, target.id].filter(Boolean).join(' ');
}

/** The key of the item that a part belongs to. An item's own is returned as it is. */
export const ownerKeyOf = (key: string) => key.split(' ', 3).join(' ');

/** The keys of an item and of its parts sort from the first of these to before the second. */
export const keysWithin = (key: string) => [key, `${key}!`] as const;

export function isDone(record: StepRecord | undefined): boolean {
  return record?.status === 'applied' || record?.status === 'skipped';
}

/** Whether a step is past sending: it is done, or can only be read again. */
export function hasLeft(record: StepRecord | undefined): boolean {
  return record !== undefined && record.status !== 'waiting';
}

/** Whether a request has left that was never seen in the tracker, nor refused by it. */
export function isInDoubt(records: StepRecords): boolean {
  return Object.values(records).some(
    ({ status, earlier }) => status === 'sending' || status === 'acknowledged' || earlier?.length,
  );
}

/** The first step that is not known to be done. */
export function currentStep(operation: Operation, records: StepRecords): Step | undefined {
  return operation.steps.find((step) => !isDone(records[step.key]));
}

/** The item that an operation's `makes` stood for, once it exists. */
export function madeBy({ makes }: Operation, records: StepRecords): Created | undefined {
  return makes && records[makes.step]?.created;
}
