// A wall time is what a clock in some zone reads: `2027-01-31T08:00:00`.

/** Whether a day (`2027-01-31`) or a wall time exists. `Date` alone would roll 30 February over into March. */
export function isRealDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d/.test(text) && (new Date(`${text}Z`).toJSON()?.startsWith(text) ?? false);
}

/** Making one costs about fifty times as much as using it, and a report needs one for each row. */
const offsetFormats = new Map<string | undefined, Intl.DateTimeFormat>();

/** Such as `+08:00`. Without a zone, this computer's. Throws a `RangeError` for a zone that is unknown. */
export function offsetAt(moment: number, timeZone: string | undefined): string {
  // Java names a zone so when the server's own has no city.
  if (timeZone && /^GMT[+-]\d\d:\d\d$/.test(timeZone)) return timeZone.slice(3);
  const format = offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  // This computer's own zone can change.
  if (timeZone) offsetFormats.set(timeZone, format);
  return /[+-]\d\d:\d\d/.exec(format.format(moment))?.[0] ?? '+00:00';
}

/** The offset that a zone has when its clocks read `wallTime`. */
export function offsetOfWallTime(wallTime: string, timeZone: string | undefined): string {
  const at = (offset: string) => offsetAt(Date.parse(wallTime + offset), timeZone);
  // Twice, since the first guess can land on the wrong side of a clock change.
  return at(at('Z'));
}

export function momentOf(wallTime: string, timeZone: string | undefined): number {
  return Date.parse(wallTime + offsetOfWallTime(wallTime, timeZone));
}

export function wallTimeOf(moment: number, timeZone: string | undefined): string {
  const aheadMs = -Date.parse(`1970-01-01T00:00:00${offsetAt(moment, timeZone)}`);
  return new Date(moment + aheadMs).toISOString().slice(0, 19);
}
