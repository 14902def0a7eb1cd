import { digestOf } from '../../model/digest.ts';
import { GateError } from '../../model/errors.ts';
import {
  type Arguments,
  type Connection,
  connectionKey,
  hasLeft,
  type Operation,
  type PlanMembership,
  targetKey,
} from '../../model/operation.ts';
import type { Plan, PlanContext } from '../../model/planning.ts';
import { REFERENCE, type ToolDefinition } from '../../model/tool.ts';
import { assertRequestAllowed } from '../../policy/allowlist.ts';
import { assessRisk, PASSWORD_RISK, risksOfChanges } from '../../policy/risk.ts';
import type { Entry } from '../../store/entry.ts';
import type { Version } from '../../store/store.ts';
import type { Account } from '../../trackers/accounts.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { Footing } from './footing.ts';
import { FrozenFiles } from './frozen-files.ts';
import { planInverse } from './inverse.ts';
import { newItemOf } from './new-item.ts';
import { fingerprintOf, repeatWarnings } from './repeats.ts';
import type { Round } from './round.ts';

/** Stands for the id of a single call, which is given out when it is stored. It sorts after every real one. */
export const UNNUMBERED = '~';

export interface Call {
  id: string;
  account: Account;
  tool: ToolDefinition;
  args: Arguments;
  plan?: PlanMembership;
  /** The ids that `@name`s stand for. */
  names?: Record<string, string>;
  /** The operation that is being planned again. */
  again?: Entry;
}

export interface Planned extends Version {
  /** Whether the pending work that it was planned on is still the same. */
  isCurrent(): boolean;
}

/** With what tells a later call that it repeats this one. */
export type PlannedCall = Planned & { fingerprint: string };

/** Has the tracker plan a call, then applies the policy that is the same for every tracker. */
export async function planCall(round: Round, call: Call): Promise<PlannedCall> {
  const { services, pending } = round;
  const { id, account, tool, args, again } = call;
  const { tracker } = account;
  const connection = await tracker.identify();
  const footing = new Footing(pending, { id, position: again?.position ?? 0 }, !again);
  const files = new FrozenFiles(services, again?.operation);
  const named: Record<string, string> = {};

  const context: PlanContext = {
    ...round.contextFor(account, tool),
    askedAt: again?.createdAt ?? pending.since,
    completed: again?.operation.steps.filter((step) => hasLeft(again.records[step.key])) ?? [],
    project: (target, now) => footing.project(targetKey(connection, target), now, Boolean(target.createdBy)),
    tally: (name, room) => footing.tally(connectionKey(connection), name, room),
    newItem(value) {
      const given = typeof value === 'string' ? value.trim() : '';
      if (!REFERENCE.test(given)) return undefined;
      const createId = call.names?.[given] ?? given;
      named[given] = createId;
      return newItemOf(given, footing.named(createId), connection, tracker.scope);
    },
    readFile: (path, name) => files.read(path, name),
    freeze: (name, bytes) => files.freeze(name, bytes),
  };
  const undoes = tool.builtin === 'undo' ? String([args.operation_ids].flat()[0]) : undefined;
  const plan = await (undoes
    ? planInverse(services, tracker, undoes, context)
    : tracker.plan(tool.listing.name, args, context));
  assertAllowed(services, call, plan);
  const steps = plan.steps.filter((step) => !context.completed.some(({ key }) => key === step.key));
  if (!plan.target.container) footing.follow(targetKey(connection, plan.target), steps);

  const operation: Operation = {
    id,
    tool: tool.listing.name,
    arguments: args,
    connection,
    target: plan.target,
    category: plan.category ?? tool.category ?? 'loose',
    summary: plan.summary,
    changes: plan.changes,
    notes: plan.notes ?? [],
    steps: [...context.completed, ...steps],
    files: files.all.map(({ file }) => file),
    ...(await riskOf(services, connection, tool, plan, files)),
    buildsOn: footing.buildsOn,
    named: Object.keys(named).length > 0 ? named : undefined,
    makes: plan.makes,
    tallies: plan.tallies,
    plan: call.plan,
    undoes,
    choices: plan.choices,
    unused: plan.unused,
    impossible: plan.impossible,
    plannedAt: pending.since,
  };
  const fingerprint = fingerprintOf(connection, tool, args, named);
  operation.notes = [
    ...repeatWarnings(round, fingerprint, operation),
    ...(changesNothing(operation) ? [note('plan.changesNothing')] : []),
    ...operation.notes,
  ];
  return { operation, files: files.all, fingerprint, isCurrent: () => footing.isCurrent() };
}

/** All that its card shows is a field being set to the raw value that it will have by then. */
function changesNothing({ changes, steps }: Operation): boolean {
  const effects = steps.flatMap(({ effects = [], guards = [] }) =>
    effects.map((effect) => ({
      field: effect.field,
      isIdle:
        'value' in effect &&
        guards.some(({ field, digest }) => field === effect.field && digest === digestOf(effect.value.raw)),
    })),
  );
  return (
    changes.length > 0 &&
    changes.every((change) => effects.some(({ field }) => field === change.field)) &&
    effects.every(({ isIdle }) => isIdle)
  );
}

function assertAllowed({ secrets }: QueueServices, { account, tool, args }: Call, plan: Plan): void {
  account.tracker.scope.assert(plan.target.scope, plan.target.key);
  for (const { request } of plan.steps) assertRequestAllowed(tool, account, request, 'write');
  if (secrets.appearIn(JSON.stringify([args, plan]))) throw new GateError('policy', note('plan.credentialInText'));
}

async function riskOf(
  { secrets }: QueueServices,
  { tracker }: Connection,
  tool: ToolDefinition,
  plan: Plan,
  files: FrozenFiles,
): Promise<Pick<Operation, 'risk' | 'riskReasons' | 'toldRisk'>> {
  const declared = tool.risk ?? (tool.builtin ? 'medium' : 'high');
  const findings = [
    ...(plan.risk ? [plan.risk] : []),
    ...risksOfChanges(tracker, plan.changes),
    ...(await files.risks()),
  ];
  const told = assessRisk(declared, findings);
  const contents = [...plan.changes.flatMap(({ after }) => after ?? []), ...files.all.map(({ bytes }) => bytes)];
  if (!contents.some((content) => secrets.holdsShortPassword(content))) return told;
  return { ...assessRisk(declared, [PASSWORD_RISK, ...findings]), toldRisk: told.risk };
}
