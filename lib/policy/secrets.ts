import { unescape as percentDecoded } from 'node:querystring';
import type { NetworkOptions } from '../model/options.ts';

/** A shorter secret may be an ordinary word or number, such as `123456`, so no reply or write is altered for it. */
const TELLING_LENGTH = { token: 8, password: 12 };

/** These hold ordinary words, such as `XMLHttpRequest`, that an issue may mention. Any other may be a credential. */
const PLAIN_HEADER = /^(accept|user-agent|origin|referer|host|cache-control|x-requested-with|x-forwarded-)/i;

const MASK = '[secret]';
/** Properties that steer the program. They hold our own words, which must survive whatever a secret spells. */
const CONTROL_KEYS = ['kind', 'finding', 'code'];

/** The credentials that one gateway has seen, so that none gets into a log, a result or the tracker. */
export class Secrets {
  #spellings: string[] = [];
  #shortPasswords: string[] = [];

  add(kind: keyof typeof TELLING_LENGTH, secret: string | undefined): void {
    if (!secret) return;
    if (secret.length >= TELLING_LENGTH[kind]) this.#spellings = withSpellingsOf(secret, this.#spellings);
    else if (kind === 'password') this.#shortPasswords = withSpellingsOf(secret, this.#shortPasswords);
  }

  addFrom({ headers = {}, httpProxy, httpsProxy }: NetworkOptions = {}): void {
    for (const [name, value] of Object.entries(headers)) {
      // A short value, as in `X-Team: web`, is a label and no password.
      if (!PLAIN_HEADER.test(name) && value.length >= TELLING_LENGTH.password) this.add('password', value);
    }
    for (const proxy of [httpProxy, httpsProxy]) {
      const password = passwordIn(proxy ?? '');
      this.add('password', password);
      this.add('password', percentDecoded(password));
    }
  }

  mask(text: string): string {
    return this.#spellings.reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
  }

  /** Masks short passwords too. Never for an agent's eyes: a masked word that it wrote would tell it the password. */
  maskForLog(text: string): string {
    // Between the masks only, since a password may be part of one.
    return this.#shortPasswords.reduce(
      (masked, spelling) =>
        masked
          .split(MASK)
          .map((part) => part.replaceAll(spelling, MASK))
          .join(MASK),
      this.mask(text),
    );
  }

  /** Masks the text in plain data. */
  maskIn<T>(data: T): T {
    if (!this.appearIn(JSON.stringify(data))) return data;
    return JSON.parse(
      JSON.stringify(data, (key, value) =>
        typeof value === 'string' && !CONTROL_KEYS.includes(key) ? this.mask(value) : value,
      ),
    );
  }

  appearIn(content: string | Uint8Array): boolean {
    return holdsAny(content, this.#spellings);
  }

  /** It may be chance, so this is a warning for a person, and never a refusal that an agent could learn from. */
  holdsShortPassword(content: string | Uint8Array): boolean {
    return holdsAny(content, this.#shortPasswords);
  }
}

/** Adds the secret as it is, as in JSON and as in a form. The longest come first, so that none is masked in part. */
function withSpellingsOf(secret: string, known: string[]): string[] {
  if (known.includes(secret)) return known;
  const inJson = JSON.stringify(secret).slice(1, -1);
  const inForm = new URLSearchParams({ s: secret }).toString().slice(2);
  return [...new Set([...known, secret, inJson, inForm])].sort((a, b) => b.length - a.length);
}

function holdsAny(content: string | Uint8Array, spellings: string[]): boolean {
  const haystack =
    typeof content === 'string' ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
  return spellings.some((spelling) => haystack.includes(spelling));
}

/** Not by `URL`, because a proxy's address that it refuses still holds a password. */
function passwordIn(proxy: string): string {
  const login = proxy.slice(0, Math.max(proxy.lastIndexOf('@'), 0)).replace(/^\w+:\/\//, '');
  const secret = login.slice(login.indexOf(':') + 1);
  // A lone name is a credential only if it is long, as a key is.
  return login.includes(':') || secret.length >= TELLING_LENGTH.password ? secret : '';
}
