import { GateError } from '../../../model/errors.ts';
import { isRealDate } from '../../shared/time.ts';
import type { Reader } from '../client/reader.ts';
import { siteTime } from '../client/site-time.ts';
import { dateOf } from '../lookup/values.ts';
import { note } from '../messages.ts';

/** Days of the site's calendar, both included. */
export interface Days {
  since: string;
  until: string;
}

export function daysOf({ since = '1970-01-01', until = '9999-12-31' }: Partial<Days>): Days {
  for (const day of [since, until])
    if (!isRealDate(day)) throw new GateError('input', note('zentao.noSuchDay', { day }));
  if (since > until) throw new GateError('input', note('zentao.daysReversed', { since, until }));
  return { since, until };
}

export async function today(reader: Reader<'getMe'>): Promise<string> {
  return siteTime(reader.clock.now(), await reader.timeZone()).slice(0, 10);
}

/** To the minute, as the site's pages show it. Replies give some times in UTC and others in the site's zone. */
export function minuteOf(time: string | null | undefined, timeZone: string | undefined): string | undefined {
  return (time?.endsWith('Z') ? siteTime(Date.parse(time), timeZone) : dateOf(time))?.slice(0, 16);
}
