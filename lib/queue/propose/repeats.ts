import canonicalize from 'canonicalize';
import { sha256 } from '../../model/digest.ts';
import { type Note, timeNote } from '../../model/notes.ts';
import { type Arguments, type Connection, connectionKey, madeBy, type Operation } from '../../model/operation.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { haveSameLocalFiles } from './frozen-files.ts';

const DAY_MS = 86_400_000;

/** Equal for calls that ask for the same thing. An `@name` means something else in each plan. */
export function fingerprintOf(
  connection: Connection,
  tool: ToolDefinition,
  args: Arguments,
  named: Record<string, string> = {},
): string {
  const meanings = Object.entries(named).filter(([given]) => given.startsWith('@'));
  return sha256(canonicalize([connectionKey(connection), tool.listing.name, args, ...meanings.sort()]) ?? '');
}

/** Repeating a call can be meant, so it is queued, but both the agent and the person are told. */
export function repeatWarnings({ store, clock }: QueueServices, fingerprint: string, operation: Operation): Note[] {
  const landed = store.find.landedFrom(fingerprint, clock.now() - DAY_MS);
  if (landed && haveSameLocalFiles(landed.operation, operation)) {
    const values = { id: landed.id, time: timeNote(landed.finishedAt ?? 0) };
    const made = madeBy(landed.operation, landed.records);
    return [
      made
        ? note('plan.repeatsCreate', { ...values, key: made.name ?? made.key }, made.url)
        : note('plan.repeatsLanded', values),
    ];
  }
  const twin = operation.plan && store.find.pendingFrom('fingerprint', fingerprint).find(({ id }) => id < operation.id);
  return twin && haveSameLocalFiles(twin.operation, operation) ? [note('plan.repeatsPending', { id: twin.id })] : [];
}
