import { GateError } from '../../model/errors.ts';
import { REFERENCE, type ToolDefinition } from '../../model/tool.ts';
import { assertSoundText } from '../../policy/text.ts';
import type { Proposal } from '../../store/entry.ts';
import { subjectOf } from '../../trackers/arguments.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { type Member, planTogether } from './batch.ts';
import { areUnchanged } from './frozen-files.ts';
import { type PlanStep, type Row, rowsOf, withSubject } from './plan-steps.ts';
import { addAll, assertRoom, type Caller } from './propose.ts';
import { fingerprintOf } from './repeats.ts';
import { inRounds } from './round.ts';

export type PlanArguments = { title: string; steps: PlanStep[] };

export const planIdFor = (firstId: string) => firstId.replace('op_', 'plan_');

/** Queues every operation of a plan, or none. */
export async function proposePlan(
  services: QueueServices,
  caller: Caller,
  tool: ToolDefinition,
  args: PlanArguments,
): Promise<{ entries: Proposal[]; repeated: boolean }> {
  const { store, catalogue, secrets } = services;
  const { account, client, signal } = caller;
  const title = args.title.trim();
  assertSoundText({ title }, 'write');
  if (secrets.appearIn(title)) throw new GateError('policy', note('plan.credentialInText'));
  const rows = rowsOf(args.steps, account, catalogue);
  const connection = await account.tracker.identify();
  // Row by row, since `each` can repeat one long text hundreds of times.
  const checked = rows.map(({ step, call, name }) => [
    step,
    call && fingerprintOf(connection, call.tool, call.args),
    name,
  ]);
  const planFingerprint = fingerprintOf(connection, tool, { title, checked });
  const twins = () => store.find.together(() => store.find.pendingFrom('plan_fingerprint', planFingerprint));

  return inRounds(services, signal, async (round) => {
    const earlier = twins();
    const newest = earlier.filter(({ planId }) => planId === earlier.at(-1)?.planId);
    for (const { operation } of newest) account.tracker.scope.assert(operation.target.scope, operation.target.key);
    if (
      newest.length > 0 &&
      (await areUnchanged(
        services,
        newest.flatMap(({ operation }) => operation.files),
      ))
    ) {
      return { entries: newest, repeated: true };
    }
    assertRoom(store, rows.length);
    const ids = store.newIds(rows.length);
    const plan = { id: planIdFor(ids[0] ?? ''), title };
    const members = rows.map(
      ({ name, call, fault, each = '' }, index): Member => ({
        id: ids[index] ?? '',
        name,
        about: call && subjectOf(call.tool, call.args),
        call: fault ?? { ...(call as NonNullable<Row['call']>), account, plan: { ...plan, name: name?.slice(1) } },
        // Only the create knows what kind of item a reference stands for.
        argumentsGiven(names) {
          const item = each.trim();
          const kind = REFERENCE.test(item) && round.pending.get(names[item] ?? item)?.operation.makes?.kind;
          return kind && call ? withSubject(call.args, item, call.tool, account, kind) : undefined;
        },
      }),
    );
    const calls = rows.flatMap(({ call }) => (call ? { tool: call.tool.listing.name, args: call.args } : []));
    round.readInBatches(account, tool, calls);
    const results = await planTogether(round, members, caller.onProgress);
    const plans = results.flatMap((result) => (result instanceof GateError ? [] : result));
    if (plans.length < rows.length) throw refusalOf(rows, results);
    const nothingRepeats = { isCurrent: () => twins().length === earlier.length };
    return round.commit([nothingRepeats, ...plans], () => ({
      entries: addAll(store, plans, { client, planFingerprint }),
      repeated: false,
    }));
  });
}

/** Every faulty step at once. The repeats of a step that fail alike share a line. */
function refusalOf(rows: Row[], results: unknown[]): GateError {
  const lines = new Map<string, { step: number; items: string[]; fault: GateError }>();
  for (const [index, { step, each }] of rows.entries()) {
    const fault = results[index];
    if (!(fault instanceof GateError)) continue;
    const key = `${step} ${fault.message}`;
    const line = lines.get(key) ?? { step, items: [], fault };
    lines.set(key, line);
    if (each) line.items.push(each.slice(0, 100));
  }
  const faults = [...lines.values()];
  const told = faults.map(
    ({ step, items, fault }) => `\nStep ${step}${items.length > 0 ? ` (${items.join(', ')})` : ''}: ${fault.message}`,
  );
  const kinds = [...new Set(faults.map(({ fault }) => fault.kind))];
  return new GateError((kinds.length === 1 && kinds[0]) || 'input', note('plan.faulty'), told.join(''));
}
