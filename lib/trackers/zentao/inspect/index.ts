import type { Inspection, Preparation, StepInspection, StepRun } from '../../../model/tracker.ts';
import type { Baseline, Expectation } from '../expectation.ts';
import { note } from '../messages.ts';
import type { Reader } from '../reader.ts';
import { inspectCreation, inspectUpload, prepareCreation } from './create.ts';
import { inspectUpdate, prepareUpdate } from './update.ts';

export async function prepare(
  { step: { expect }, records }: StepRun<Expectation, Baseline>,
  reader: Reader,
  signInId: () => string,
): Promise<Preparation<Baseline>> {
  if (expect.kind === 'update') return prepareUpdate(reader, expect);
  if (expect.kind === 'upload') {
    // Renews an expired token now, so that the sign-in noted is the one that uploads.
    await reader.json('getMe', {}, 'your profile');
    return { values: {}, baseline: { signInId: signInId() } };
  }
  const preparation = await prepareCreation(reader, expect);
  const uploadsAreLost = expect.uploads.some((key) => records[key]?.baseline?.signInId !== signInId());
  return { ...preparation, blocked: uploadsAreLost ? note('zentao.uploadsLost') : undefined };
}

export async function inspect(run: StepInspection<Expectation, Baseline>, reader: Reader): Promise<Inspection> {
  const inspection = await look(run, reader);
  const message = run.record.receipt?.message;
  if (message && inspection.finding !== 'applied') inspection.notes.push(note('zentao.said', { message }));
  return inspection;
}

function look({ step: { expect }, record, createdKey }: StepInspection<Expectation, Baseline>, reader: Reader) {
  if (expect.kind === 'update') return inspectUpdate(reader, expect, record);
  if (expect.kind === 'upload') return inspectUpload(reader, expect.name, record);
  return inspectCreation(reader, expect, record, createdKey);
}
