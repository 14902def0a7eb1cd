import type { NetworkOptions } from '../model/options.ts';

/** A shorter secret may be an ordinary word or number, such as `123456`, so text is not searched for it. */
const TELLING_LENGTH = { token: 8, password: 12 };

/** These hold ordinary words, such as `XMLHttpRequest`, that an issue may mention. Any other may be a credential. */
const PLAIN_HEADER = /^(accept|user-agent|origin|referer|host|cache-control|x-requested-with|x-forwarded-)/i;

const MASK = '[secret]';
/** Properties that steer the program. They hold our own words, which must survive whatever a secret spells. */
const CONTROL_KEYS = ['kind', 'finding', 'code'];

/** The credentials that one gateway has seen, so that none gets into a log, a result or the tracker. */
export class Secrets {
  #spellings: string[] = [];

  add(kind: keyof typeof TELLING_LENGTH, secret: string | undefined): void {
    if (!secret || secret.length < TELLING_LENGTH[kind] || this.#spellings.includes(secret)) return;
    const spellings = [
      secret,
      JSON.stringify(secret).slice(1, -1),
      new URLSearchParams({ s: secret }).toString().slice(2),
    ];
    this.#spellings = [...new Set([...this.#spellings, ...spellings])].sort((a, b) => b.length - a.length);
  }

  addFrom({ headers = {}, httpProxy, httpsProxy }: NetworkOptions = {}): void {
    for (const [name, value] of Object.entries(headers)) if (!PLAIN_HEADER.test(name)) this.add('password', value);
    for (const proxy of [httpProxy, httpsProxy]) this.add('password', /([^:/]*)@[^@]*$/.exec(proxy ?? '')?.[1]);
  }

  mask(text: string): string {
    return this.#spellings.reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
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
    const haystack =
      typeof content === 'string' ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
    return this.#spellings.some((spelling) => haystack.includes(spelling));
  }
}
