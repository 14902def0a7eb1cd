import { momentOf, offsetAt, wallTimeOf } from '../../shared/time.ts';

/** ZenTao's own default, for a site that does not tell its zone. */
const DEFAULT_ZONE = 'Asia/Shanghai';

/** A moment as the site writes it: `YYYY-MM-DD HH:MM:SS` in its own zone. */
export function siteTime(at: number, timeZone = DEFAULT_ZONE): string {
  return wallTimeOf(at, timeZone).replace('T', ' ');
}

export function momentOfSiteTime(time: string, timeZone = DEFAULT_ZONE): number {
  return momentOf(time.replace(' ', 'T'), timeZone);
}

const MINUTE_MS = 60_000;

/** The zone in which one moment reads as both `local` and `utc`: `stated`, unless they prove it wrong. */
export function zoneOfClock(local: unknown, utc: unknown, stated: string | undefined): string | undefined {
  const moment = Date.parse(String(utc));
  const gap = (Date.parse(`${String(local).replace(' ', 'T')}Z`) - moment) / MINUTE_MS;
  // The two come from separate replies, and a sign-in may fall between them.
  const minutes = Math.round(gap / 15) * 15;
  if (!(moment > 0 && Math.abs(gap - minutes) < 1 && Math.abs(minutes) <= 14 * 60)) return stated;
  const offset = `${minutes < 0 ? '-' : '+'}${new Date(Math.abs(minutes) * MINUTE_MS).toISOString().slice(11, 16)}`;
  const hasOffset = (zone: string | undefined) => {
    try {
      return zone && offsetAt(moment, zone) === offset;
    } catch {
      return false;
    }
  };
  if (hasOffset(stated ?? DEFAULT_ZONE)) return stated;
  return hasOffset(DEFAULT_ZONE) ? DEFAULT_ZONE : `GMT${offset}`;
}
