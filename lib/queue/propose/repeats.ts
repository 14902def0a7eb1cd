import canonicalize from 'canonicalize';
import { sha256 } from '../../model/digest.ts';
import { type Note, timeNote } from '../../model/notes.ts';
import { type Arguments, type Connection, connectionKey, madeBy, type Operation } from '../../model/operation.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import { hasLanded } from '../../store/entry.ts';
import { note } from '../messages.ts';
import { haveSameLocalFiles } from './frozen-files.ts';
import type { Round } from './round.ts';

const DAY_MS = 86_400_000;
/** How many of the newest like calls are compared. To read them all would make a long row of them quadratic. */
export const MOST_TWINS = 5;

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
export function repeatWarnings(round: Round, fingerprint: string, operation: Operation): Note[] {
  const { store, clock } = round.services;
  const landed = store.find.landedFrom(fingerprint, clock.now() - DAY_MS);
  if (landed && haveSameLocalFiles(landed.operation, operation)) {
    const values = { id: landed.id, time: timeNote(landed.finishedAt ?? 0) };
    if (!hasLanded(landed)) return [note('plan.repeatsInDoubt', values)];
    const made = madeBy(landed.operation, landed.records);
    return [
      made
        ? note('plan.repeatsCreate', { ...values, key: made.name ?? made.key }, made.url)
        : note('plan.repeatsLanded', values),
    ];
  }
  const stored = store.find.pendingFrom('fingerprint', fingerprint, MOST_TWINS).map((entry) => entry.operation);
  const twin = [...stored, round.firstFrom(fingerprint, operation)].find(
    (other) => other.id < operation.id && haveSameLocalFiles(other, operation),
  );
  return twin ? [note('plan.repeatsPending', { id: twin.id })] : [];
}
