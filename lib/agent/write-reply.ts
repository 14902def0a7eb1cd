import type { ToolOutput } from '../model/tool.ts';
import { describe } from '../queue/describe.ts';
import type { Proposed } from '../queue/propose/propose.ts';
import { fitting } from '../trackers/shared/reply.ts';
import { brief, withLink } from './wording.ts';

export function writeReply({ entry: { id, state, operation, records }, repeated }: Proposed): ToolOutput {
  const unsent = state === 'queued' && Object.keys(records).length === 0;
  const status = unsent
    ? 'Nothing has been sent: it waits for a person to approve it.'
    : 'See the execution log for its outcome.';
  const notes = operation.notes.map(withLink);
  return {
    data: {
      operation_id: id,
      state,
      message: repeated ? `Already pending, so not queued again. ${status}` : status,
      summary: brief(describe(operation.summary), 1000),
      risk: operation.risk,
      notes: fitting(notes, 4000),
    },
  };
}
