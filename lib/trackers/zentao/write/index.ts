import type { ReadEndpoint } from '../../../../generated/zentao/client.ts';
import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { EndpointsOf, WriteTool } from '../../../../generated/zentao/tools.ts';
import type { Arguments } from '../../../model/operation.ts';
import type { Finished, Plan, PlanContext } from '../../../model/planning.ts';
import type { StepInspection, StepRun } from '../../../model/sending.ts';
import type { Check, Checkable, Planner } from '../../shared/handlers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import type { ItemKind } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { planActivateBug } from './activate-bug.ts';
import { planAddComment, undoAddComment } from './add-comment.ts';
import { planAssignBug, undoAssignBug } from './assign-bug.ts';
import { undoAttachment } from './attach.ts';
import type { Baseline } from './baseline.ts';
import { editCheck } from './check-edit.ts';
import { planCloseBug } from './close-bug.ts';
import { planConfirmBug, undoConfirmBug } from './confirm-bug.ts';
import { planCreateBug, undoCreateBug } from './create-bug.ts';
import { planEditBug, undoEditBug } from './edit-bug.ts';
import { type AttachmentCheck, attachmentCheck } from './find-attachment.ts';
import { creationCheck } from './find-new-bug.ts';
import { resultCheck, stepsNow } from './find-result.ts';
import { planRecordResult, undoRecordResult } from './record-result.ts';
import { planResolveBug } from './resolve-bug.ts';
import { planUpdateTask } from './task/index.ts';
import { undoAssignTask, undoByEditing, undoHours, undoPause } from './task/undo.ts';
import { undoBugStatus } from './undo-bug-status.ts';
import { Undoing } from './undoing.ts';
import { type UpdateCheck, updateCheck, valuesNow } from './update.ts';
import { uploadCheck } from './upload.ts';
import { newWorkCheck } from './work/find.ts';
import { planCreateWork, undoCreateWork } from './work/index.ts';

/** By the `kind` of a step's expectation. */
const checks = {
  update: updateCheck,
  create: creationCheck,
  upload: uploadCheck,
  edit: editCheck,
  attach: attachmentCheck,
  newWork: newWorkCheck,
  result: resultCheck,
};

/** An update of one kind of item is read back without the other kinds' endpoints. */
type Checks = typeof checks & { [Kind in ItemKind]: UpdateCheck<Kind> } & {
  [Kind in ItemKind as `attach to ${Kind}`]: AttachmentCheck<Kind>;
};

/** What a read-back should find after a step. */
export type Expectation = Checkable<typeof checks, Baseline, Reader<string>>;

/** A tool may read and write only what it declares, and plan only steps that it can read back. */
type PlannerOf<Tool extends WriteTool> = Planner<
  Inputs[Tool],
  ReaderOf<Tool>,
  Checkable<Checks, Baseline, ReaderOf<Tool>>,
  EndpointsOf[Tool]
>;

const planners: { [Tool in WriteTool]: PlannerOf<Tool> } = {
  resolveBug: planResolveBug,
  activateBug: planActivateBug,
  assignBug: planAssignBug,
  confirmBug: planConfirmBug,
  closeBug: planCloseBug,
  createBug: planCreateBug,
  addComment: planAddComment,
  updateTask: planUpdateTask,
  createWork: planCreateWork,
  recordResult: planRecordResult,
  editBug: planEditBug,
};

type UndoReader = ReaderOf<'undoOperations'>;
type Inverse = (
  undoing: Undoing,
  reader: UndoReader,
) => Promise<Plan<Checkable<Checks, Baseline, UndoReader>, EndpointsOf['undoOperations']>>;

/** By the endpoint of an operation's first step, so that an undo can be undone too. Every write needs one. */
const inverses: Record<Exclude<EndpointsOf[WriteTool], ReadEndpoint>, Inverse> = {
  resolveBug: undoBugStatus,
  activateBug: undoBugStatus,
  closeBug: undoBugStatus,
  assignBug: undoAssignBug,
  confirmBug: undoConfirmBug,
  createBug: undoCreateBug,
  uploadFile: undoCreateBug,
  commentByApi: undoAddComment,
  commentByPath: undoAddComment,
  commentByQuery: undoAddComment,
  editBugByApi: undoEditBug,
  editBugByPath: undoEditBug,
  postByQuery: undoEditBug,
  attachByApi: undoAttachment,
  attachByPath: undoAttachment,
  logHours: undoHours,
  startTask: undoByEditing,
  restartTask: undoByEditing,
  finishTask: undoByEditing,
  closeTask: undoByEditing,
  activateTask: undoByEditing,
  editTaskByApi: undoByEditing,
  editTaskByPath: undoByEditing,
  assignTask: undoAssignTask,
  pauseTask: undoPause,
  createTask: undoCreateWork,
  createStory: undoCreateWork,
  assignStory: undoCreateWork,
  createBuild: undoCreateWork,
  createBuildByPath: undoCreateWork,
  createCase: undoCreateWork,
  recordResult: undoRecordResult,
  recordResultByPath: undoRecordResult,
};

/** A site with GET addresses has one endpoint for all forms, which their modules tell apart. */
const formInverses: Record<string, Inverse> = {
  task: undoByEditing,
  build: undoCreateWork,
  testtask: undoRecordResult,
};

/** The engine has validated `args` against the tool's own schema. */
export function plan(tool: string, args: Arguments, reader: Reader<string>, context: PlanContext) {
  const planner = planners[tool as WriteTool] as Planner<Arguments, Reader<string>, Expectation, string>;
  return planner(args, reader, context);
}

export function undo(finished: Finished<Expectation, Baseline>, reader: Reader<string>, context: PlanContext) {
  const { endpoint, query } = finished.operation.steps[0]?.request ?? {};
  const inverse = formInverses[String(query?.m)] ?? inverses[endpoint as keyof typeof inverses];
  return inverse(new Undoing(finished, context), reader);
}

export function prepare(run: StepRun<Expectation, Baseline>, reader: Reader<string>) {
  return checkOf(run.step.expect).prepare(run, reader);
}

export async function readAgain({ step: { expect } }: StepRun<Expectation, Baseline>, reader: Reader<string>) {
  if (expect.kind === 'result') return stepsNow(expect, reader);
  return expect.kind === 'update' || expect.kind === 'edit' ? valuesNow(expect, reader) : {};
}

export async function inspect(run: StepInspection<Expectation, Baseline>, reader: Reader<string>) {
  const inspection = await checkOf(run.step.expect).inspect(run, reader);
  const message = run.record.receipt?.message;
  if (message && inspection.finding !== 'applied') inspection.notes.push(note('zentao.said', { message }));
  return inspection;
}

function checkOf({ kind }: Expectation) {
  return checks[kind] as Check<Expectation, Baseline, Reader<string>>;
}
