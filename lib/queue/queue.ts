import type { Arguments } from '../model/operation.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { FileLock } from '../store/file-lock.ts';
import { dataFiles } from '../store/paths.ts';
import { Store } from '../store/store.ts';
import type { Account } from '../trackers/accounts.ts';
import { type Proposed, propose } from './propose/propose.ts';
import { cancel, reorder, submit } from './review/approval.ts';
import { resolveHeld, resolveIndeterminate } from './review/execution.ts';
import type { Changed, Review } from './review/types.ts';
import * as views from './review/views.ts';
import { Worker } from './send/worker.ts';
import type { QueueServices, Services } from './services.ts';

/** Everything that needs the database. A gateway opens it on first use, so reads work without it. */
export class Queue {
  readonly review: Review;
  readonly services: QueueServices;
  readonly #worker: Worker;

  constructor(shared: Services) {
    const files = dataFiles(shared.options.dataDir);
    const services = { ...shared, store: new Store(files.operations) };
    this.services = services;
    this.#worker = new Worker(services, new FileLock(files.lock));
    this.#worker.wake();

    const action =
      <Request>(act: (services: QueueServices, request: Request) => void | Promise<void>) =>
      async (request: Request): Promise<Changed> => {
        await act(services, request);
        const revisions = services.store.find.revisions();
        this.#worker.wake();
        return { revisions };
      };
    this.review = {
      state: () => views.state(services),
      stateTag: () => views.stateTag(services),
      operation: (id) => views.operation(services, id),
      file: (id, sha256) => views.file(services, id, sha256),
      history: (query) => views.history(services, query),
      submit: action(submit),
      cancel: action(cancel),
      reorder: action(reorder),
      resolveIndeterminate: action(resolveIndeterminate),
      resolveHeld: action(resolveHeld),
    };
  }

  propose(account: Account, tool: ToolDefinition, args: Arguments, client?: string): Promise<Proposed> {
    return propose(this.services, account, tool, args, client);
  }

  async close(): Promise<void> {
    await this.#worker.stop();
    this.services.store.close();
  }
}
