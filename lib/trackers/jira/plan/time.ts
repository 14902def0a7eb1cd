import { ifOffered, type Reader } from '../reader.ts';
import { hoursOf } from '../values.ts';
import { quoted, refusal } from './parts.ts';

const DURATION_PART = /(\d+(?:\.\d+)?|\.\d+)\s*(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)(?![a-z])/gi;
const ISO_TIME =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?\s?(Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?)?$/i;
/** For a day that is given without a time. */
const START_OF_WORK = '09';
const LONGEST_DURATION_MINUTES = 10_000_000;

export async function secondsOf(given: unknown, reader: Reader): Promise<number> {
  const { seconds } = await durationOf(given, reader);
  if (seconds !== undefined) return seconds;
  throw refusal('Jira does not say how long its working day is. Give the time in hours.');
}

/** To the minute. Days and weeks are Jira's working ones; where it keeps their length to itself, there are only words. */
export async function durationOf(given: unknown, reader: Reader): Promise<{ words: string; seconds?: number }> {
  const text = typeof given === 'string' && given.length < 100 ? given : '';
  const parts = [...text.matchAll(DURATION_PART)].map(([, count, unit = '']) => ({
    count: Number(count),
    unit: unit[0]?.toLowerCase(),
  }));
  const isReadable = parts.length > 0 && text.replace(DURATION_PART, '').trim() === '';
  if (!isReadable)
    throw refusal(`${quoted(given)} is not a duration. Use numbers with w, d, h or m, such as 45m, 1.5h or 1d 2h.`);

  const usesDays = parts.some(({ unit }) => unit === 'd' || unit === 'w');
  const settings = usesDays
    ? (await ifOffered(reader.cached('getConfiguration', {})))?.timeTrackingConfiguration
    : undefined;
  const day = 60 * (settings?.workingHoursPerDay ?? Number.NaN);
  const minutesIn: Record<string, number> = {
    m: 1,
    h: 60,
    d: day,
    w: day * (settings?.workingDaysPerWeek ?? Number.NaN),
  };
  const minutes = Math.round(parts.reduce((sum, { count, unit = '' }) => sum + count * (minutesIn[unit] ?? 0), 0));
  if (Number.isNaN(minutes)) return { words: parts.map(({ count, unit }) => `${count}${unit}`).join(' ') };
  if (minutes > LONGEST_DURATION_MINUTES) throw refusal(`${quoted(given)} is too long a duration.`);
  return { words: hoursOf(minutes * 60), seconds: minutes * 60 };
}

export function dateOf(given: unknown): string {
  const [, year, month, day] = ISO_TIME.exec(String(given).trim()) ?? [];
  const date = `${year}-${month}-${day}`;
  if (isReal(`${date}T00:00:00`)) return date;
  throw refusal(`${quoted(given)} is not a date. Write it as 2026-03-01.`);
}

/** Any ISO time in the one form that Jira takes. Without an offset, it is in the Jira account's time zone. */
export async function timeOf(given: unknown, reader: Reader): Promise<string> {
  const [, year, month, day, hour = START_OF_WORK, minute = '00', second = '00', fraction = '', zone] =
    ISO_TIME.exec(String(given).trim()) ?? [];
  const clock = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  if (!isReal(clock)) throw refusal(`${quoted(given)} is not an ISO time. Write it as 2026-03-01T09:00+08:00.`);
  const offset = zone ?? offsetAt(clock, (await reader.cached('getMyself', {})).timeZone);
  return `${clock}.${fraction.padEnd(3, '0').slice(0, 3)}${offset.replace(/z/i, '+00').replace(':', '').padEnd(5, '0')}`;
}

/** `Date` alone would roll 30 February over into March. */
function isReal(clock: string): boolean {
  return new Date(`${clock}Z`).toJSON()?.startsWith(clock) ?? false;
}

/** Without a zone, this computer's is the best guess. */
function offsetAt(clock: string, timeZone: string | undefined): string {
  // Java names a zone so when the server's own has no city.
  if (timeZone && /^GMT[+-]\d\d:\d\d$/.test(timeZone)) return timeZone.slice(3);
  const format = offsetFormat(timeZone);
  const at = (offset: string) => /[+-]\d\d:\d\d/.exec(format.format(new Date(clock + offset)))?.[0] ?? 'Z';
  // Twice, since the first guess can land on the wrong side of a clock change.
  return at(at('Z'));
}

function offsetFormat(timeZone: string | undefined): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  } catch {
    throw refusal(
      `The account's time zone, ${timeZone}, is unknown here. Add an offset, as in 2026-03-01T09:00+08:00.`,
    );
  }
}
