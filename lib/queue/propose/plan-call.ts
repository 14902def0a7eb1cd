import { basename } from 'node:path';
import { sha256 } from '../../model/digest.ts';
import { englishOnly, type GateError } from '../../model/errors.ts';
import { type Arguments, type FrozenFile, type Operation, targetKey } from '../../model/operation.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import type { FileContent, PlanContext } from '../../model/planning.ts';
import { assertRequestAllowed } from '../../policy/allowlist.ts';
import { risksOfFile } from '../../policy/file-access.ts';
import { assessRisk, risksOfChanges } from '../../policy/risk.ts';
import type { Entry } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import { type Account, contextFor } from '../../trackers/accounts.ts';
import { mediaTypeOf } from '../../trackers/shared/media-type.ts';
import { againstGuards } from '../send/drift.ts';
import type { QueueServices } from '../services.ts';
import { assertFileFits, fileRulesOf, readLocalFile } from './local-files.ts';
import { inOrder } from './order.ts';

export interface Draft {
  operation: Omit<Operation, 'id'>;
  files: FileContent[];
}

/** The held operation that is being planned again, and the new plans of those before it in the same batch. */
export interface Replanning {
  entry: Entry;
  earlier: Map<string, Operation>;
}

/** Has the tracker plan a call, then applies the policy that is the same for every tracker. */
export async function draft(
  services: QueueServices,
  account: Account,
  tool: ToolDefinition,
  args: Arguments,
  again?: Replanning,
): Promise<Draft> {
  const { store, options, secrets } = services;
  const plannedAt = Date.now();
  const connection = await account.tracker.identify();
  const kept = again?.entry.operation.steps.filter((step) => again.entry.records[step.key]) ?? [];
  const files: FileContent[] = [];
  const freeze = (name: string, bytes: Uint8Array, origin?: Pick<FrozenFile, 'givenPath' | 'sourcePath'>) => {
    assertFileFits(name, bytes.length);
    if (secrets.appearIn(bytes)) throw holdsCredential(name);
    const file = { sha256: sha256(bytes), name, size: bytes.length, mediaType: mediaTypeOf(bytes), ...origin };
    files.push({ file, bytes });
    return { file, bytes };
  };

  const context: PlanContext = {
    ...contextFor(account, tool),
    completed: kept.map((step) => step.key),
    completedSteps: kept,
    pending: (target) => pendingOn(store, targetKey(connection, target), again),
    freeze,
    async readFile(givenPath, name) {
      const { path, bytes } = again
        ? frozenFile(store, again.entry, givenPath)
        : await readLocalFile(givenPath, await fileRulesOf(options));
      return freeze(name ?? basename(givenPath), bytes, { givenPath, sourcePath: path });
    },
  };
  const plan = await account.tracker.plan(tool.listing.name, args, context);

  account.tracker.scope.assert(plan.target.scope, plan.target.key);
  for (const { request } of plan.steps) assertRequestAllowed(tool, account, request, 'write');
  if (secrets.appearIn(JSON.stringify([args, plan])))
    throw holdsCredential('This change, or the text that it changes,');

  const changes = againstGuards(plan.changes, plan.steps);
  const paths = files.flatMap(({ file }) => file.sourcePath ?? []);
  const rules = paths.length > 0 ? await fileRulesOf(options) : undefined;
  const findings = [
    ...(plan.risk ? [plan.risk] : []),
    // It overwrites either what is there now or what a pending operation leaves.
    ...risksOfChanges(connection.tracker, [...changes, ...plan.changes]),
    ...(rules ? paths.flatMap((path) => risksOfFile(path, rules)) : []),
  ];
  const operation = {
    tool: tool.listing.name,
    arguments: args,
    connection,
    target: plan.target,
    category: plan.category ?? tool.category ?? 'loose',
    summary: plan.summary,
    changes,
    notes: plan.notes ?? [],
    steps: [...kept, ...plan.steps.filter((step) => !context.completed.includes(step.key))],
    files: files.map(({ file }) => file),
    ...assessRisk(tool.risk ?? 'high', findings),
    impossible: plan.impossible,
    plannedAt,
  };
  return { operation, files };
}

function pendingOn(store: Store, key: string, again?: Replanning): Operation[] {
  const entries = store.find.changesTo(key).filter(({ id }) => !again || id < again.entry.id);
  const approved = entries.filter(({ state }) => state !== 'queued').sort((a, b) => a.position - b.position);
  const queued = inOrder(entries.filter(({ state }) => state === 'queued'));
  return [...approved, ...queued].map(({ id, operation }) => again?.earlier.get(id) ?? operation);
}

function frozenFile(store: Store, { operation }: Entry, givenPath: string): { path: string; bytes: Uint8Array } {
  const file = operation.files.find((candidate) => candidate.givenPath === givenPath);
  const bytes = file && store.find.file(file.sha256);
  if (!file?.sourcePath || !bytes) throw englishOnly('storage', `The frozen copy of ${givenPath} is missing.`);
  return { path: file.sourcePath, bytes };
}

function holdsCredential(what: string): GateError {
  return englishOnly('policy', `${what} holds one of ticketgate's own credentials, so it was not queued. Take it out.`);
}
