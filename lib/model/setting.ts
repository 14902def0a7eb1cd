/** Reads one setting's text. It throws what was expected instead. */
export type Reader<T> = (text: string) => T;

export interface Setting<T> {
  name: string;
  read: Reader<T>;
}

/** The value is left out of the message, since it may be a secret in the wrong place. */
function expected(what: string): never {
  throw new RangeError(`must be ${what}`);
}

export const text: Reader<string> = (given) => given.trim();

/** A password may begin or end with a space. */
export const exact: Reader<string> = (given) => given;

export const integer =
  (least: number, most: number) =>
  (given: string): number => {
    const value = /^\s*\d+\s*$/.test(given) ? Number(given) : Number.NaN;
    return value >= least && value <= most ? value : expected(`a whole number from ${least} to ${most}`);
  };

/** One of some words, in any letter case. */
export const choice =
  <const T>(meanings: Record<string, T>): Reader<T> =>
  (given) =>
    new Map(Object.entries(meanings)).get(given.trim().toLowerCase()) ??
    expected(`one of ${Object.keys(meanings).join(', ')}`);

export const flag = choice({ true: true, false: false, yes: true, no: false, on: true, off: false, 1: true, 0: false });

/** A list restricts something, so one with no members is refused rather than read as "everything" or "nothing". */
export function members(given: string, separator: RegExp, member: RegExp, example: string): string[] {
  const items = given.split(separator).flatMap((item) => item.trim() || []);
  return items.length > 0 && items.every((item) => member.test(item)) ? items : expected(`a list such as ${example}`);
}

const LIST_SEPARATOR = /[\s,;，；、]/;

export const ids: Reader<number[]> = (given) => members(given, LIST_SEPARATOR, /^\d+$/, '1,2').map(Number);

export const words =
  (example: string): Reader<string[]> =>
  (given) =>
    members(given, LIST_SEPARATOR, /^[\w-]+$/, example);

/** A `;` separates headers only where a name and a colon follow, so a `Cookie` keeps its own. */
export const headers: Reader<Record<string, string>> = (given) =>
  Object.fromEntries(
    given.split(/;\s*(?=[\w-]+:)/).map((header) => {
      const [, name, value] = /^([\w-]+):\s*([ -~]+)$/.exec(header.trim()) ?? [];
      return name && value ? [name, value] : expected('headers in ASCII, such as "X-Team: web; X-Key: abc"');
    }),
  );
