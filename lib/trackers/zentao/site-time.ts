/** ZenTao's own default, for a site that does not tell its zone. */
const DEFAULT_ZONE = 'Asia/Shanghai';

/** A moment as the site writes it: `YYYY-MM-DD HH:MM:SS` in its own zone. Sweden's format happens to be that. */
export function siteTime(at: number, timeZone = DEFAULT_ZONE): string {
  return new Date(at).toLocaleString('sv-SE', { timeZone });
}

/** The moment that a time written by the site stands for. */
export function momentOf(time: string, timeZone = DEFAULT_ZONE): number {
  const asIfUtc = (text: string) => Date.parse(`${text.replace(' ', 'T')}Z`);
  const offsetAt = (at: number) => asIfUtc(siteTime(at, timeZone)) - at;
  const wall = asIfUtc(time);
  return wall - offsetAt(wall - offsetAt(wall));
}
