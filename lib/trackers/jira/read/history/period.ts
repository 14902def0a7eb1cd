import { GateError } from '../../../../model/errors.ts';
import { offsetAt, wallTimeOf } from '../../../shared/time.ts';
import type { Reader } from '../../client/reader.ts';
import { note } from '../../messages.ts';
import { timeOf } from '../../write/values/time.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
const UNITS: Record<string, number> = { m: 60_000, h: HOUR, d: DAY, w: 7 * DAY };

/** Moments, both included, and the zone that they are shown in. */
export interface Period {
  since: number;
  until: number;
  zone: string;
  /** Jira reads the times of a query in the account's zone. */
  isAccountsZone: boolean;
}

export async function periodOf(
  given: { since?: string; until?: string },
  reader: Reader<'getMyself'>,
): Promise<Period> {
  const { timeZone } = await reader.cached('getMyself', {});
  const zone = timeZone && isKnown(timeZone) ? timeZone : 'UTC';
  const since = await momentOf(given.since || '-1d', '00:00', reader);
  const until = given.until ? await momentOf(given.until, '23:59:59.999', reader) : Number.POSITIVE_INFINITY;
  const period = { since, until, zone, isAccountsZone: zone === timeZone };
  if (since <= until) return period;
  const times = { since: minuteIn(period, since), until: minuteIn(period, until) };
  throw new GateError('input', note('jira.emptyPeriod', times), 'Give an earlier since. Its default is -1d.');
}

/** Such as `2027-01-31 08:00`, which is also how JQL writes it. */
export function minuteIn({ zone }: Period, moment: number): string {
  return wallTimeOf(moment, zone).slice(0, 16).replace('T', ' ');
}

async function momentOf(given: string, timeOfDay: string, reader: Reader<'getMyself'>): Promise<number> {
  const text = given.trim();
  const [, count, unit = ''] = /^-(\d{1,4})([mhdw])$/.exec(text) ?? [];
  if (count) return reader.clock.now() - Number(count) * (UNITS[unit] ?? 0);
  const time = await timeOf(/^\d{4}-?\d\d-?\d\d$/.test(text) ? `${text}T${timeOfDay}` : text, reader).catch((error) => {
    if (error.note?.code !== 'jira.notATime') throw error;
    throw new GateError('input', error.note, 'Write it as 2026-03-01, 2026-03-01T09:00, or -1d with m, h, d or w.');
  });
  return Date.parse(time);
}

function isKnown(timeZone: string): boolean {
  try {
    return Boolean(offsetAt(0, timeZone));
  } catch {
    return false;
  }
}
