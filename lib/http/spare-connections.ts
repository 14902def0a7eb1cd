import { isIP, type Socket } from 'node:net';
import { type ConnectionOptions, connect, TLSSocket } from 'node:tls';

/** A handshake takes two or three round trips, and a write can leave with each. */
const MOST_SPARES = 3;
/** Well within any server's patience with a silent client: a dropped connection would look like a lost reply. */
const LONGEST_WAIT_MS = 2000;

/** New TLS connections to one origin, opened ahead of the writes that will each use one. */
export class SpareConnections {
  /** Oldest first, each with the way to take it out of our care. */
  readonly #spares = new Map<TLSSocket, { readyAt?: number; release(): void }>();

  constructor(
    private readonly url: URL,
    private readonly tls: ConnectionOptions,
  ) {}

  /** One that is ready, or on its way. */
  take(): TLSSocket | undefined {
    for (const [socket, { readyAt = Date.now(), release }] of this.#spares) {
      release();
      // By the wall clock too, since timers stand still while a laptop sleeps.
      if (Date.now() - readyAt < LONGEST_WAIT_MS) return socket.ref();
      socket.destroy();
    }
    return undefined;
  }

  /** Only after a real connection: a tool that intercepts requests would not see ours. */
  follow(used: Socket, writes = 0): void {
    if (!(used instanceof TLSSocket)) return;
    while (this.#spares.size < Math.min(writes, MOST_SPARES)) this.#open();
  }

  #open(): void {
    const host = this.url.hostname.replace(/^\[|\]$/g, '');
    const socket = connect({
      host,
      port: Number(this.url.port || 443),
      servername: isIP(host) ? undefined : host,
      ...this.tls,
    });
    const drop = () => {
      this.#spares.delete(socket);
      socket.destroy();
    };
    const release = () => {
      this.#spares.delete(socket);
      socket.setTimeout(0).off('timeout', drop).off('end', drop).off('close', drop);
    };
    const spare: { readyAt?: number; release(): void } = { release };
    this.#spares.set(socket, spare);
    socket.unref().setNoDelay().setTimeout(LONGEST_WAIT_MS);
    socket.once('secureConnect', () => (spare.readyAt = Date.now()));
    // An error also closes it. Once it is taken, its request reports that.
    socket
      .on('error', () => {})
      .on('timeout', drop)
      .on('end', drop)
      .on('close', drop);
  }
}
