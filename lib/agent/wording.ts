// How an operation's notes are put to an agent.

import { within } from '../model/clock.ts';
import { type Note, wordNote } from '../model/notes.ts';
import type { Change } from '../model/operation.ts';
import { cutTo, type FieldValue } from '../model/value.ts';
import { messages } from '../queue/describe.ts';
import { type Account, contextFor } from '../trackers/accounts.ts';
import { descriptors } from '../trackers/registry.ts';
import { clip } from '../trackers/shared/reply.ts';
import { offsetAt, wallTimeOf } from '../trackers/shared/time.ts';

export type Worder = (note: Note) => string;

/** How long a reply waits to learn the tracker's time zone. The log must answer while the tracker is down. */
const ZONE_WAIT_MS = 1500;

/** Words notes with their links, and with times in the tracker's zone, which is asked only if `shown` has any. */
export async function worderFor(account: Account, shown: unknown): Promise<Worder> {
  const log = descriptors[account.kind].tools.find(({ builtin }) => builtin === 'executionLog');
  const hasTimes = log && JSON.stringify(shown).includes('"code":"time"');
  const zone =
    hasTimes && (await within(ZONE_WAIT_MS, account.tracker.timeZone(contextFor(account, log))).catch(() => undefined));
  const formatTime = (iso: string) => inZone(Date.parse(iso), zone || 'UTC') ?? iso;
  return (note) => [wordNote(note, { messages, language: 'en', formatTime }), note.link].filter(Boolean).join(' ');
}

function inZone(moment: number, zone: string): string | undefined {
  try {
    return wallTimeOf(moment, zone).slice(0, 16) + offsetAt(moment, zone).replace('+00:00', 'Z');
  } catch {
    return undefined;
  }
}

export function brief(text: string, bytes: number): string {
  return clip(text, bytes, () => 'the review page shows it whole');
}

/** Enough of a value to know it by. */
export function glimpse(value: FieldValue, letters = 60): string {
  const text = [value ?? []].flat().join(', ');
  if (!text) return 'empty';
  return JSON.stringify(cutTo(letters, text));
}

/** A long text is shown from where it starts to differ. */
export function changeInBrief({ label, before, after, members }: Change, letters?: number): string {
  if (members) return [label, after && `+${glimpse(after)}`, before && `-${glimpse(before)}`].filter(Boolean).join(' ');
  if (typeof before !== 'string' || typeof after !== 'string') return `${label} ${glimpse(after, letters)}`;
  let same = 0;
  while (same < after.length && before[same] === after[same]) same++;
  const rest = after.slice(Math.max(0, same - 15)).replace(/^\p{Surrogate}/u, '');
  return `${label} ${glimpse(same > 40 ? `…${rest}` : after, letters)}`;
}
