import { GateError } from '../../../../model/errors.ts';
import type { PlanContext } from '../../../../model/planning.ts';
import { isRealDate, offsetOfWallTime, wallTimeOf } from '../../../shared/time.ts';
import { unlessUnavailable } from '../../client/catchers.ts';
import type { Reader } from '../../client/reader.ts';
import { hoursOf } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { quoted } from '../steps/planned-step.ts';

const DURATION_PART = /(\d+(?:\.\d+)?|\.\d+)\s*(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)(?![a-z])/gi;
const ISO_TIME =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?\s?(Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?)?$/i;
/** For a day that is given without a time. */
const START_OF_WORK = '09';
const LONGEST_DURATION_MINUTES = 10_000_000;

export async function secondsOf(given: unknown, reader: Reader<'getConfiguration'>): Promise<number> {
  const { seconds } = await durationOf(given, reader);
  if (seconds !== undefined) return seconds;
  throw new GateError('input', note('jira.dayUnknown'), 'Give the time in hours.');
}

/** To the minute. Days and weeks are Jira's working ones; where it keeps their length to itself, there are only words. */
export async function durationOf(
  given: unknown,
  reader: Reader<'getConfiguration'>,
): Promise<{ words: string; seconds?: number }> {
  const text = typeof given === 'string' && given.length < 100 ? given : '';
  const parts = [...text.matchAll(DURATION_PART)].map(([, count, unit = '']) => ({
    count: Number(count),
    unit: unit[0]?.toLowerCase(),
  }));
  const isReadable = parts.length > 0 && text.replace(DURATION_PART, '').trim() === '';
  if (!isReadable)
    throw new GateError(
      'input',
      note('jira.notADuration', { value: quoted(given) }),
      'Use numbers with w, d, h or m, such as 45m, 1.5h or 1d 2h.',
    );

  const usesDays = parts.some(({ unit }) => unit === 'd' || unit === 'w');
  const settings = usesDays
    ? (await reader.cached('getConfiguration', {}).catch(unlessUnavailable))?.timeTrackingConfiguration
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
  if (minutes > LONGEST_DURATION_MINUTES)
    throw new GateError('input', note('jira.longDuration', { value: quoted(given) }));
  return { words: hoursOf(minutes * 60), seconds: minutes * 60 };
}

export function dateOf(given: unknown): string {
  const [, year, month, day] = ISO_TIME.exec(String(given).trim()) ?? [];
  const date = `${year}-${month}-${day}`;
  if (isRealDate(date)) return date;
  throw new GateError('input', note('jira.notADate', { value: quoted(given) }), 'Write it as 2026-03-01.');
}

/** Any ISO time in the one form that Jira takes. Without an offset, it is in the Jira account's time zone. */
export async function timeOf(given: unknown, reader: Reader<'getMyself'>): Promise<string> {
  const [, year, month, day, hour = START_OF_WORK, minute = '00', second = '00', fraction = '', zone] =
    ISO_TIME.exec(String(given).trim()) ?? [];
  const wallTime = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  if (!isRealDate(wallTime))
    throw new GateError(
      'input',
      note('jira.notATime', { value: quoted(given) }),
      'Write it as 2026-03-01T09:00+08:00.',
    );
  const offset = zone ?? offsetIn((await reader.cached('getMyself', {})).timeZone, wallTime);
  return `${wallTime}.${fraction.padEnd(3, '0').slice(0, 3)}${offset.replace(/z/i, '+00').replace(':', '').padEnd(5, '0')}`;
}

/** When the agent asked, in the Jira account's time zone. */
export async function nowOf({ askedAt }: PlanContext, reader: Reader<'getMyself'>): Promise<string> {
  const { timeZone } = await reader.cached('getMyself', {});
  const offset = offsetIn(timeZone, new Date(askedAt).toISOString().slice(0, 19));
  return timeOf(wallTimeOf(askedAt, `GMT${offset}`) + offset, reader);
}

/** Without a zone, this computer's is the best guess. */
function offsetIn(timeZone: string | undefined, wallTime: string): string {
  try {
    return offsetOfWallTime(wallTime, timeZone);
  } catch {
    throw new GateError(
      'input',
      note('jira.unknownZone', { zone: timeZone ?? '' }),
      'Add an offset, as in 2026-03-01T09:00+08:00.',
    );
  }
}
