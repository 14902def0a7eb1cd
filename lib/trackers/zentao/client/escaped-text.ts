import { decodeXML } from 'entities/decode';

/** Members that hold plain text, or plain texts by id. Steps and comments are HTML on every version. */
const PLAIN = /^(title|name|realname|actor|keywords|extra|build|modules|\w+(Name|Title))$/;

/** Every version escapes these on some route: keywords, the names of linked things, and all that is under `modules`. */
const ALWAYS = /^(keywords|\w+(Name|Title))$/;

/** For each title or name in `data` that looks HTML-escaped, a function that unescapes it in place. */
export function escapedTexts(data: object, parent = '', found: (() => void)[] = []): (() => void)[] {
  for (const key in data) {
    const value: unknown = Reflect.get(data, key);
    if (typeof value === 'object' && value !== null) escapedTexts(value, parent === 'modules' ? parent : key, found);
    if (typeof value !== 'string' || !value.includes('&') || !(PLAIN.test(key) || PLAIN.test(parent))) continue;
    const plain = decodeXML(value);
    if (ALWAYS.test(key) || parent === 'modules') Reflect.set(data, key, plain);
    else if (plain !== value) found.push(() => Reflect.set(data, key, plain));
  }
  return found;
}
