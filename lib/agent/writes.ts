// Answers the tools that change the queue.
import { GateError } from '../model/errors.ts';
import { type Arguments, connectionKey, type Risk } from '../model/operation.ts';
import type { ToolDefinition, ToolOutput } from '../model/tool.ts';
import { note } from '../queue/messages.ts';
import { type PlanArguments, proposePlan } from '../queue/propose/plan.ts';
import { type Caller, propose } from '../queue/propose/propose.ts';
import { retract } from '../queue/propose/retract.ts';
import { proposeUndo } from '../queue/propose/undo.ts';
import type { QueueServices } from '../queue/services.ts';
import type { Outlined, Proposal, Standing } from '../store/entry.ts';
import { fitting } from '../trackers/shared/reply.ts';
import { visibleEntries, visibleOutlines } from './visible.ts';
import { brief, type Worder, worderFor } from './wording.ts';

type Chosen = { operation_ids: string[]; reason?: string };

const UNSENT = 'Nothing has been sent: it waits for a person to approve it.';
const REPEATED = 'Already pending, so not queued again.';
const RISKS: Risk[] = ['high', 'medium', 'low'];
/** A longer plan's ids are in the execution log. */
const MOST_IDS = 10;

const isUnsent = ({ state, records }: Outlined) => state === 'queued' && Object.keys(records).length === 0;

export async function write(
  services: QueueServices,
  caller: Caller,
  tool: ToolDefinition,
  args: Arguments,
): Promise<ToolOutput> {
  if (tool.builtin === 'retract') return { data: await retractOwn(services, caller, args as Chosen) };
  if (tool.builtin === 'undo') return { data: await undo(services, caller, tool, args as Chosen) };
  const { entries, repeated } =
    tool.builtin === 'plan'
      ? await proposePlan(services, caller, tool, args as PlanArguments)
      : await propose(services, caller, tool, args).then(({ entry, repeated }) => ({ entries: [entry], repeated }));
  const word = await worderFor(
    caller.account,
    entries.flatMap(({ operation }) => operation.notes),
  );
  const isPlan = tool.builtin === 'plan';
  return { data: queued(entries, repeated ? repeatRemark(services, entries, isPlan) : '', isPlan, word) };
}

/** What is pending may no longer be all that the call asks for. */
function repeatRemark({ store }: QueueServices, pending: Proposal[], isPlan: boolean): string {
  const all = isPlan ? store.list.outlinesInPlan(pending[0]?.planId ?? '').length : 1;
  return [
    pending.length < all
      ? `Not queued again, since ${pending.length} of its ${all} operations are still pending.`
      : REPEATED,
    pending.length < all && 'The execution log says what became of the rest.',
    pending.some(({ edited }) => edited) && 'The reviewer has edited it, as the execution log shows.',
  ]
    .filter(Boolean)
    .join(' ');
}

function queued(entries: Proposal[], remark: string, isPlan: boolean, word: Worder) {
  const [first] = entries as [Proposal];
  const status = entries.every(isUnsent) ? UNSENT : 'See the execution log for its outcome.';
  const risks = entries.map(({ operation }) => operation.toldRisk ?? operation.risk);
  // An undo may join inverses that were pending already, and then no one id stands for them all.
  const planId = entries.every((entry) => entry.planId === first.planId) ? first.planId : undefined;
  const identity = isPlan
    ? {
        plan_id: planId,
        operations: entries.length,
        operation_ids: entries.length <= MOST_IDS || !planId ? entries.map(({ id }) => id) : undefined,
      }
    : { operation_id: first.id };
  return {
    ...identity,
    state: first.state,
    message: `${remark} ${status}`.trim(),
    summary: isPlan ? undefined : brief(word(first.operation.summary), 1000),
    risk: RISKS.find((risk) => risks.includes(risk)),
    notes: fitting([...new Set(entries.flatMap(({ operation }) => operation.notes.map(word)))], 4000),
  };
}

async function undo(services: QueueServices, caller: Caller, tool: ToolDefinition, { operation_ids: ids }: Chosen) {
  const finished = ids.flatMap((id) => visibleEntries(services, caller.account, id));
  const { entries, repeated, left } = await proposeUndo(services, caller, tool, finished);
  const byReason = new Map<string, string[]>();
  for (const { id, error } of left) byReason.set(error.message, [...(byReason.get(error.message) ?? []), id]);
  const reasons = [...byReason].map(
    ([message, ids]) => `${ids.length > MOST_IDS ? `${ids.length} operations` : ids.join(', ')}: ${message}`,
  );
  const [firstLeft] = left;
  if (entries.length === 0 && firstLeft) {
    const { error } = firstLeft;
    throw left.length > 1 ? new GateError(error.kind, note('plan.faulty'), `\n${reasons.join('\n')}`) : error;
  }
  const word = await worderFor(
    caller.account,
    entries.flatMap(({ operation }) => operation.notes),
  );
  return { ...queued(entries, repeated ? REPEATED : '', entries.length > 1, word), not_undone: fitting(reasons, 8000) };
}

async function retractOwn(services: QueueServices, { account }: Caller, { operation_ids: ids, reason = '' }: Chosen) {
  const own = connectionKey(await account.tracker.identify());
  const entries = ids.flatMap((id) => visibleOutlines(services, account, id));
  // What has been sent before may yet be in the tracker, and only its own next run looks for it.
  const ours = entries.filter((entry) => entry.connectionKey === own && isUnsent(entry)).map(({ id }) => id);
  const retracted = retract(services, ours, { reason: services.secrets.mask(reason.trim()) || undefined });
  const beyond = entries
    .flatMap(({ id }) => services.store.find.standing(id) ?? [])
    .filter((standing) => !standing.retracted);
  const why = ({ id, state, connectionKey }: Standing) => {
    if (state !== 'queued') return `${id} is ${state}`;
    return connectionKey === own ? `${id} has been sent before, so a person decides` : `${id} is another account's`;
  };
  return {
    retracted: retracted.length,
    with_them: fitting(
      retracted.filter((id) => !ours.includes(id)),
      2000,
    ),
    not_retracted: fitting(beyond.map(why), 4000),
    message:
      beyond.length > 0
        ? 'Only your own queued proposals can be retracted. What has been sent may have an undo.'
        : undefined,
  };
}
