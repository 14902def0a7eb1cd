import { FileLock } from '../store/file-lock.ts';
import { dataFiles } from '../store/paths.ts';
import { Store } from '../store/store.ts';
import { adoptFirstRelease } from './first-release.ts';
import { reorder, submit } from './review/approval.ts';
import { cancel, edit, preview, restore } from './review/corrections.ts';
import { resolveHeld } from './review/held.ts';
import { overview, state, stateTag } from './review/overview.ts';
import type { Changed, Review } from './review/types.ts';
import { undo } from './review/undo.ts';
import { checkEvidence, resolveIndeterminate } from './review/verdict.ts';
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
    const services = { ...shared, store: new Store(files.operations, shared.clock) };
    adoptFirstRelease(services.store);
    const worker = new Worker(services, new FileLock(files.lock));
    this.services = services;
    this.#worker = worker;
    worker.wake();

    const action =
      <Request>(act: (services: QueueServices, request: Request) => void | Promise<void>) =>
      async (request: Request): Promise<Changed> => {
        await act(services, request);
        const revisions = services.store.find.revisions();
        worker.wake();
        return { revisions };
      };
    this.review = {
      state: () => state(services, worker.blockage()),
      overview: (query) => overview(services, worker.blockage(), query),
      stateTag: () => stateTag(services, worker.blockage()),
      operation: (id) => views.operation(services, id),
      file: (id, sha256) => views.file(services, id, sha256),
      history: (query) => views.history(services, query),
      preview: (request) => preview(services, request),
      checkEvidence: (request) => checkEvidence(services, request),
      undo: (request) => undo(services, request),
      submit: action(submit),
      cancel: action(cancel),
      edit: action(edit),
      restore: action(restore),
      reorder: action(reorder),
      resolveIndeterminate: action(resolveIndeterminate),
      resolveHeld: action(resolveHeld),
    };
  }

  async close(): Promise<void> {
    await this.#worker.stop();
    this.services.store.close();
  }
}
