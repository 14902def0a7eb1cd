import { GateError } from '../../../model/errors.ts';
import { note } from '../messages.ts';

/** For a read that only helps, which an administrator or a proxy may have closed. An outage is still an error. */
export function unlessUnavailable(error: unknown): undefined {
  if (error instanceof GateError && ['not_found', 'denied', 'input'].includes(error.kind)) return undefined;
  throw error;
}

export function unlessMissing(error: unknown): undefined {
  if (error instanceof GateError && error.kind === 'not_found') return undefined;
  throw error;
}

/** Jira's "Issue Does Not Exist" does not say which. */
export function naming(issue: string) {
  return (error: unknown): never => {
    if (!(error instanceof GateError) || error.kind !== 'not_found') throw error;
    throw new GateError('not_found', note('jira.aboutIssue', { issue, problem: error.note }), error.advice);
  };
}
