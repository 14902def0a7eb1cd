import type { components, operations } from '../../../generated/review/api.ts';

type Schemas = components['schemas'];
export type Card = Schemas['Card'];
export type OperationDetail = Schemas['OperationDetail'];
export type ReviewState = Schemas['ReviewState'];
export type Overview = Schemas['Overview'];
export type OverviewQuery = NonNullable<operations['getOverview']['parameters']['query']>;
export type Revisions = Schemas['Revisions'];
export type HistoryPage = Schemas['HistoryPage'];
export type HistoryQuery = NonNullable<operations['getHistory']['parameters']['query']>;
export type SubmitRequest = Schemas['SubmitRequest'];
export type CancelRequest = Schemas['CancelRequest'];
export type ReorderRequest = Schemas['ReorderRequest'];
export type VerdictRequest = Schemas['VerdictRequest'];
export type HeldRequest = Schemas['HeldRequest'];
export type EditRequest = Schemas['EditRequest'];
export type PreviewRequest = Schemas['PreviewRequest'];
export type RestoreRequest = Schemas['RestoreRequest'];
export type UndoRequest = Schemas['UndoRequest'];
export type CheckRequest = Schemas['CheckRequest'];
export type Consequences = Schemas['Consequences'];
export type Editable = Schemas['Editable'];
export type Evidence = Schemas['Evidence'];
export type Undone = Schemas['Undone'];

export interface Changed {
  revisions: Revisions;
}

/**
 * The power to approve, for the host's human interface. Never hand it to a model.
 *
 * Each action is all or nothing. A stale revision or digest throws a `GateError` of kind `conflict`.
 */
export interface Review {
  state(): Promise<ReviewState>;
  /** The same for a long queue: only the cards that have changed, with their long texts abridged. */
  overview(query?: OverviewQuery): Promise<Overview>;
  /** Cheap to ask, and different whenever `state()` would be. */
  stateTag(): Promise<string>;
  operation(id: string): Promise<OperationDetail>;
  file(id: string, sha256: string): Promise<Uint8Array>;
  history(query?: HistoryQuery): Promise<HistoryPage>;
  submit(request: SubmitRequest): Promise<Changed>;
  /** What builds on them is planned again, or cancelled too where it cannot stand alone. */
  cancel(request: CancelRequest): Promise<Changed>;
  edit(request: EditRequest): Promise<Changed>;
  /** What a cancel or an edit would do to other operations, or whether held ones can be planned again. */
  preview(request: PreviewRequest): Promise<Consequences>;
  restore(request: RestoreRequest): Promise<Changed>;
  /** Queues inverses, which need approval like any other operation. */
  undo(request: UndoRequest): Promise<Undone>;
  checkEvidence(request: CheckRequest): Promise<Evidence>;
  reorder(request: ReorderRequest): Promise<Changed>;
  resolveIndeterminate(request: VerdictRequest): Promise<Changed>;
  resolveHeld(request: HeldRequest): Promise<Changed>;
}
