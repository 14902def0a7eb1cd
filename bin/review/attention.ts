import { EventEmitter, once } from 'node:events';

/** Shorter than any browser's patience with a request. */
const LONGEST_WAIT_MS = 50_000;
const PROOF_OF_LIFE_MS = 1500;

/** Reaches a page that is open already. It waits on a request, since a browser slows a hidden tab's timers. */
export class Attention {
  readonly #events = new EventEmitter().setMaxListeners(0);

  /** For a page. Resolves to whether it was called for. */
  wait(pageLeft: AbortSignal): Promise<boolean> {
    this.#events.emit('waiting');
    return this.#comes('called', LONGEST_WAIT_MS, pageLeft);
  }

  /** Resolves to whether a page heard. One that did waits again at once; one that is frozen or signed out does not. */
  async call(): Promise<boolean> {
    return this.#events.emit('called') && this.#comes('waiting', PROOF_OF_LIFE_MS);
  }

  async #comes(event: string, withinMs: number, stop?: AbortSignal): Promise<boolean> {
    const ended = new AbortController();
    const timer = setTimeout(() => ended.abort(), withinMs).unref();
    stop?.addEventListener('abort', () => ended.abort());
    await once(this.#events, event, { signal: ended.signal }).catch(() => {});
    clearTimeout(timer);
    return !ended.signal.aborted;
  }
}
