import type { StepRun } from '../../../model/sending.ts';
import type { Check } from '../../shared/handlers.ts';
import type { Reader } from '../client/reader.ts';
import type { Baseline } from './baseline.ts';
import { type BugForm, type BugFormEndpoint, lossIn, readBugForm } from './bug-form.ts';
import { FRAGILE_LINKS } from './fragile-links.ts';
import { fieldsIn } from './names.ts';
import { type Update, type UpdateCheck, updateCheck } from './update.ts';

/** An update of a bug that may have a form to fill in first. */
export interface Edit extends Omit<Update<'bug'>, 'kind'> {
  kind: 'edit';
  form?: BugForm;
}

const bugCheck = updateCheck as UpdateCheck<'bug'>;

function asUpdate({ operation, step, records }: StepRun<Edit, Baseline>): StepRun<Update<'bug'>, Baseline> {
  const update = { ...step, expect: { ...step.expect, kind: 'update' as const } };
  return { operation: { ...operation, steps: [update] }, step: update, records };
}

export const editCheck: Check<Edit, Baseline, Reader<'getBug' | 'getMe' | 'listUsers' | BugFormEndpoint>> = {
  async prepare(run, reader) {
    const { item, form } = run.step.expect;
    // The form is read first: whatever changes after that, the guards see or ZenTao refuses.
    const filled = form && (await readBugForm(reader, item.id, form));
    const preparation = await bugCheck.prepare(asUpdate(run), reader);
    const now = fieldsIn(preparation.values);
    const found =
      filled?.found ?? Object.fromEntries(FRAGILE_LINKS.bug.map((field) => [`bug.${field}`, String(now[field] ?? 0)]));
    return { ...preparation, found, isResending: true, blocked: preparation.blocked ?? filled?.blocked ?? lossIn(now) };
  },
  inspect: (run, reader) => bugCheck.inspect({ ...run, ...asUpdate(run) }, reader),
};
