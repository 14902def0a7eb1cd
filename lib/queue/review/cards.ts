import type { Note } from '../../model/notes.ts';
import type { Entry, Outlined } from '../../store/entry.ts';
import type { Finder } from '../../store/finder.ts';
import { realTarget } from '../send/references.ts';
import { reasonBehind } from '../send/settle.ts';
import type { Card } from './types.ts';

type Entries = Pick<Finder, 'entry'>;

/** For one view, in which many cards may name the same other operation. */
export function remembering(find: Entries): Entries {
  const known = new Map<string, Entry | undefined>();
  return { entry: (id) => (known.has(id) ? known : known.set(id, find.entry(id))).get(id) };
}

export function reasonOf({ state, explanation }: Outlined, find: Entries): Note | undefined {
  const ahead = state === 'held' && explanation.waitsFor ? find.entry(explanation.waitsFor) : undefined;
  return ahead ? reasonBehind(find, ahead, explanation.heldFor) : explanation.reason;
}

/** One literal, with no spread: a list of thousands is then made in half the time and memory. */
export function cardOf(entry: Outlined, find: Entries): Card {
  const { id, digest, state, buildsOn, retracted, client, operation, records } = entry;
  const { heldBehind, heldFor, waitsFor, drift, evidence, partly, changed } = entry.explanation;
  const { makes } = operation;
  return {
    id,
    digest,
    state,
    tool: operation.tool,
    category: operation.category,
    risk: operation.risk,
    riskReasons: operation.riskReasons,
    connection: operation.connection,
    summary: operation.summary,
    changes: operation.changes,
    notes: operation.notes,
    files: operation.files,
    plan: operation.plan,
    undoes: operation.undoes,
    abridged: operation.abridged,
    makes: makes && { kind: makes.kind, title: makes.title },
    target: realTarget(operation.target, find),
    steps: operation.steps.map(({ key, label, creates }) => {
      const { status = 'waiting', created, notes, sideEffects } = records[key] ?? {};
      return { label, status, creates, created, notes, sideEffects };
    }),
    buildsOn,
    retracted: state === 'queued' ? retracted : undefined,
    changed,
    edited: entry.edited || undefined,
    outdated: entry.outdated && true,
    reason: reasonOf(entry, find),
    heldBehind,
    heldFor,
    waitsFor,
    drift,
    evidence,
    partly,
    client,
    createdAt: new Date(entry.createdAt).toISOString(),
    finishedAt: entry.finishedAt === undefined ? undefined : new Date(entry.finishedAt).toISOString(),
  };
}
