import type { Note } from '../../../../model/notes.ts';
import type { Attempt, Target } from '../../../../model/operation.ts';
import type { Inspection, StepRun } from '../../../../model/sending.ts';
import type { Values } from '../../../../model/value.ts';
import type { Check } from '../../../shared/handlers.ts';
import type { Reader } from '../../client/reader.ts';
import { valuesOf } from '../../lookup/raw-values.ts';
import { sameName } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { compareFields, findingOf, type Wanted } from '../fields/compare.ts';
import type { JiraRecord } from '../steps/records.ts';
import { type Baseline, isAccepted, newestId } from './baseline.ts';

export interface OnRecord {
  wanted: Wanted[];
}

export interface NewRecord extends OnRecord {
  name: string;
}

/** A check whose guarded values are not an issue's, and so reads them again by itself. */
export interface RecordCheck<Expected, Endpoint extends string> extends Check<Expected, Baseline, Reader<Endpoint>> {
  readAgain(run: StepRun<Expected, Baseline>, reader: Reader<Endpoint>): Promise<Values>;
}

/** For a step that sets fields of its target. `load` also checks the scope, and `faultIn` what must have stayed. */
export function checkOnRecord<Expected extends OnRecord, Endpoint extends string>(
  load: (target: Target, expected: Expected, reader: Reader<Endpoint>) => Promise<JiraRecord>,
  faultIn?: (now: Values, attempt: Attempt) => Note | undefined,
): RecordCheck<Expected, Endpoint> {
  const readAgain: RecordCheck<Expected, Endpoint>['readAgain'] = async ({ operation, step }, reader) =>
    valuesOf(await load(operation.target, step.expect, reader));
  return {
    readAgain,
    prepare: async (run, reader) => ({ values: await readAgain(run, reader), baseline: {} }),

    async inspect({ operation, step, record }, reader) {
      const now = await load(operation.target, step.expect, reader);
      const circumstances = { before: record.before ?? {}, isAccepted: isAccepted(record) };
      const seen = findingOf(compareFields(step.expect.wanted, now, circumstances), circumstances);
      const fault = seen.finding === 'applied' && faultIn?.(valuesOf(now), record);
      return fault ? { ...seen, finding: 'partial', notes: [...seen.notes, fault] } : seen;
    },
  };
}

/** For a step that creates one among those that `list` gives, where each goes by a name of its own. */
export function checkOfNewRecord<Expected extends NewRecord, Endpoint extends string>(
  list: (container: Target, expected: Expected, reader: Reader<Endpoint>) => Promise<JiraRecord[]>,
): Check<Expected, Baseline, Reader<Endpoint>> {
  return {
    async prepare({ operation, step: { expect } }, reader) {
      const targets = (await list(operation.target, expect, reader)).map(({ target }) => target);
      const twin = targets.find(({ key }) => sameName(key, expect.name));
      const blocked = twin && note('jira.nameTaken', { name: twin.key });
      return { values: {}, baseline: { newest: newestId(targets) }, blocked };
    },

    async inspect({ operation, step: { expect }, record, createdKey }, reader): Promise<Inspection> {
      const { receipt, baseline } = record;
      const isOurs = ({ id, key }: Target) =>
        receipt?.id ? id === receipt.id : Number(id) > (baseline?.newest ?? 0) && sameName(key, expect.name);
      const isClaimed = ({ id, key, url }: Target) =>
        !createdKey || [id, key, url].some((name) => sameName(name, createdKey));
      const all = await list(operation.target, expect, reader);
      const [found, ...twins] = all.filter(({ target }) => isOurs(target) && isClaimed(target));
      const named = { name: expect.name };
      if (!found) return { finding: 'not_applied', notes: [note('jira.recordAbsent', named)] };
      if (twins.length > 0) return { finding: 'unknown', hasSigns: true, notes: [note('jira.recordTwins', named)] };

      // What the metadata offers has changed.
      reader.forgetMetadata();
      const { id, key, url } = found.target;
      const { isAsSent, notes } = compareFields(expect.wanted, found, { isAccepted: isAccepted(record) });
      return {
        finding: 'applied',
        isAltered: !isAsSent || undefined,
        notes: [note('jira.recordSeen', { name: key }), ...(isAsSent ? [] : notes)],
        created: { id, key, url },
        made: valuesOf(found),
      };
    },
  };
}
