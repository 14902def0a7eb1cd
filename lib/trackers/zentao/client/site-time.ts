import { momentOf, wallTimeOf } from '../../shared/time.ts';

/** ZenTao's own default, for a site that does not tell its zone. */
const DEFAULT_ZONE = 'Asia/Shanghai';

/** A moment as the site writes it: `YYYY-MM-DD HH:MM:SS` in its own zone. */
export function siteTime(at: number, timeZone = DEFAULT_ZONE): string {
  return wallTimeOf(at, timeZone).replace('T', ' ');
}

export function momentOfSiteTime(time: string, timeZone = DEFAULT_ZONE): number {
  return momentOf(time.replace(' ', 'T'), timeZone);
}
