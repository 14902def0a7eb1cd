import { createHash, randomBytes } from 'node:crypto';

const LINK_LIFE_MS = 2 * 60_000;
const SESSION_IDLE_MS = 30 * 60_000;

export interface Session {
  /** Goes in the cookie, which a browser sends to every port of this host. */
  id: string;
  /** Goes in a header, which only our own page can set. */
  csrf: string;
}

const randomSecret = () => randomBytes(32).toString('base64url');
/** Secrets are looked up by hash, so that the time a look-up takes says nothing about them. */
const hashOf = (secret = '') => createHash('sha256').update(secret).digest('hex');

/** One-time link tokens, and the sessions that they open. In memory only. */
export class Sessions {
  readonly #linkExpiry = new Map<string, number>();
  readonly #sessions = new Map<string, Session & { expiresAt: number }>();

  newLinkToken(): string {
    const token = randomSecret();
    this.#linkExpiry.set(hashOf(token), Date.now() + LINK_LIFE_MS);
    return token;
  }

  /** Spends a link's token. A browser that has a session keeps it, so that its other tabs go on working. */
  open(token: string, currentId: string | undefined): Session | undefined {
    const expiresAt = this.#linkExpiry.get(hashOf(token)) ?? 0;
    this.#linkExpiry.delete(hashOf(token));
    if (expiresAt < Date.now()) return undefined;
    const session = this.#live(currentId) ?? { id: randomSecret(), csrf: randomSecret() };
    this.#sessions.set(hashOf(session.id), { ...session, expiresAt: Date.now() + SESSION_IDLE_MS });
    return session;
  }

  /** Checks both halves, and keeps the session alive. */
  check(id: string | undefined, csrf: string | undefined): 'valid' | 'no session' | 'wrong csrf' {
    const session = this.#live(id);
    if (!session) return 'no session';
    if (hashOf(csrf) !== hashOf(session.csrf)) return 'wrong csrf';
    session.expiresAt = Date.now() + SESSION_IDLE_MS;
    return 'valid';
  }

  #live(id: string | undefined) {
    const session = this.#sessions.get(hashOf(id));
    return session && session.expiresAt >= Date.now() ? session : undefined;
  }
}
