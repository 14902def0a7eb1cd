import canonicalize from 'canonicalize';
import { sha256 } from '../../model/digest.ts';
import { englishOnly } from '../../model/errors.ts';
import { limits, megabytes } from '../../model/limits.ts';
import { type Arguments, connectionKey, type FrozenFile } from '../../model/operation.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import type { Entry } from '../../store/entry.ts';
import type { Store } from '../../store/store.ts';
import type { Account } from '../../trackers/accounts.ts';
import type { QueueServices } from '../services.ts';
import { fileRulesOf, readLocalFile } from './local-files.ts';
import { draft } from './plan-call.ts';

export interface Proposed {
  entry: Entry;
  repeated: boolean;
}

/** Answers a write tool: queues its operation, or finds the pending one that it repeats. */
export async function propose(
  services: QueueServices,
  account: Account,
  tool: ToolDefinition,
  args: Arguments,
  client?: string,
): Promise<Proposed> {
  const { store } = services;
  const connection = await account.tracker.identify();
  const fingerprint = sha256(canonicalize([connectionKey(connection), tool.listing.name, args]) ?? '');

  // Before planning, which may refuse a repeat: the pending operation already resolves that bug.
  for (const earlier of repeatable(store, fingerprint)) {
    account.tracker.scope.assert(earlier.operation.target.scope, earlier.operation.target.key);
    if (await filesAreUnchanged(services, earlier.operation.files)) return { entry: earlier, repeated: true };
  }
  assertRoom(store);

  const { operation, files } = await draft(services, account, tool, args);
  return store.transaction(() => {
    // Again, since another server may have queued it while we planned.
    const twin = repeatable(store, fingerprint).find(
      (entry) => localHashes(entry.operation.files) === localHashes(operation.files),
    );
    if (twin) return { entry: twin, repeated: true };
    assertRoom(store);
    return { entry: store.find.entry(store.add(operation, files, { fingerprint, client })) as Entry, repeated: false };
  });
}

/** Unfinished operations from the same call that are each the newest on their target. */
function repeatable(store: Store, fingerprint: string): Entry[] {
  const isNewest = ({ id, targetKey }: Entry) => store.find.slotsOn(targetKey).every((other) => other.id <= id);
  return store.find.unfinishedWith(fingerprint).filter(isNewest);
}

async function filesAreUnchanged({ options }: QueueServices, files: FrozenFile[]): Promise<boolean> {
  for (const { givenPath, sha256: frozen } of files) {
    if (givenPath && sha256((await readLocalFile(givenPath, await fileRulesOf(options))).bytes) !== frozen)
      return false;
  }
  return true;
}

function localHashes(files: FrozenFile[]): string {
  return files.flatMap((file) => (file.givenPath ? file.sha256 : [])).join();
}

function assertRoom(store: Store): void {
  const { count, size } = store.find.backlog();
  const refuse = (amount: string) =>
    englishOnly('policy', `${amount} are pending, which is the limit. The user must review some first.`);
  if (count >= limits.pendingOperations) throw refuse(`${limits.pendingOperations} operations`);
  if (size >= limits.pendingTextBytes) throw refuse(`${megabytes(limits.pendingTextBytes)} of text`);
}
