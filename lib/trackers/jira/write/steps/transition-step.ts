import { request } from '../../../../../generated/jira/client.ts';
import type { Plan } from '../../../../model/planning.ts';
import { EMPTY, plainValue } from '../../../../model/value.ts';
import { CHECKED_LATER } from '../../../shared/messages.ts';
import type { Reader } from '../../client/reader.ts';
import type { Field } from '../../client/types.ts';
import { valueIn } from '../../lookup/raw-values.ts';
import { type Destination, destinationOf } from '../../lookup/transitions.ts';
import { note } from '../../messages.ts';
import { commentBody, type Remark } from '../comment.ts';
import { bodyOf, type FieldEdit, gathered } from '../fields/field-edit.ts';
import { assertNoneMissing } from '../fields/form.ts';
import type { TransitionExpectation } from '../transition-check.ts';
import { type ChosenTransition, statusesIn } from './choose-transition.ts';
import { addition, type PlannedStep } from './planned-step.ts';
import { keyAt } from './references.ts';
import { type Subject, willDiffer } from './subject.ts';

export function assertFilledIn({ name, form }: ChosenTransition, { projected }: Subject, given: Field[]): void {
  const missing = form.missing((id) => given.some((field) => field.id === id) || projected.value(id).raw !== null);
  assertNoneMissing(missing, note('jira.named', { name }), 'fields');
}

export async function transitionStep(
  { id, name, to }: ChosenTransition,
  subject: Subject,
  edits: FieldEdit[],
  comment: Remark | undefined,
  reader: Reader<'getStatuses'>,
): Promise<PlannedStep<TransitionExpectation, 'transitionIssue'> & Pick<Plan, 'risk'>> {
  const { issue, projected } = subject;
  const { changes, guards, effects, wanted, notes } = gathered(edits);
  const sends = [...edits.map(({ field }) => field.id), ...(comment ? ['comment'] : [])];
  const body = { transition: { id: id ?? `(id of ${name})` }, ...bodyOf(edits) };
  if (comment) body.update = { ...body.update, comment: [{ add: commentBody(comment) }] };

  const status = to ? valueIn('status', { id: to.id, name: to.name }) : plainValue(`(after ${name})`);
  const isDoneBefore = await wasDone(subject, reader);
  const givesResolution = sends.includes('resolution');
  const hasResolution = projected.peek('resolution').raw !== null;
  const clearsResolution = isDoneBefore && to && !to.isDone && hasResolution && !givesResolution;
  return {
    step: {
      key: 'transition',
      label: to
        ? note('jira.transition', { issue: issue.key, name, status: to.name })
        : note('jira.transitionByName', { issue: issue.key, name }),
      request: request('transitionIssue', { params: { issue: issue.id }, body }),
      references: [
        ...keyAt(issue, 'params', 'issue'),
        ...(id ? [] : [{ kind: 'transitionId', at: ['body', 'transition', 'id'] }]),
      ],
      guards: [projected.guard('status', 'Status'), ...guards],
      effects: [
        { field: 'status', value: status },
        ...(clearsResolution ? [{ field: 'resolution', value: EMPTY }] : []),
        ...effects,
      ],
      expect: { kind: 'transition', id, name, to, wanted, sends },
    },
    changes: [
      to
        ? { field: 'status', label: 'Status', before: projected.value('status').words, after: to.name }
        : addition('transition', 'Transition', name),
      ...changes,
    ],
    notes: [
      ...notes,
      ...(id ? [] : [CHECKED_LATER]),
      ...(to?.isDone && !givesResolution && !hasResolution ? [note('jira.setsResolution')] : []),
      ...(clearsResolution ? [note('jira.clearsResolution')] : []),
    ],
    risk: riskOf(to, givesResolution, isDoneBefore),
  };
}

/** Whether the issue is finished when the transition runs. A status that is not known yet may be. */
async function wasDone(subject: Subject, reader: Reader<'getStatuses'>): Promise<boolean> {
  const { issue, place, projected } = subject;
  if (!willDiffer(subject, 'status')) return Boolean(issue.fields.status && destinationOf(issue.fields.status).isDone);
  const { raw, words } = projected.value('status');
  const status = (await statusesIn(place.project, reader)).find(({ id }) => id === raw);
  return raw === words || destinationOf(status ?? { id: String(raw), name: String(words) }).isDone;
}

function riskOf(to: Destination | undefined, givesResolution: boolean, isDoneBefore: boolean): Plan['risk'] {
  if (!to) return { level: 'high', reason: note('jira.risk.unknownStatus') };
  if (to.isDone || givesResolution) return { level: 'high', reason: note('jira.risk.finishes') };
  return isDoneBefore ? { level: 'high', reason: note('jira.risk.reopens') } : undefined;
}
