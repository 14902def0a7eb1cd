import { computed } from '@preact/signals';
import { fieldNote, wordNote } from '../../lib/model/notes.ts';
import { Refusal } from '../api/client.ts';
import type { Change, Note } from '../api/types.ts';
import type { pageWords } from './catalogue.ts';
import { fillIn, type Values } from './fill-in.ts';
import { language, messages } from './loaded.ts';

export type Word = keyof typeof pageWords;

export const locale = computed(() =>
  language.value === 'zh' ? 'zh-CN' : (navigator.languages.find((tag) => /^en\b/.test(tag)) ?? 'en'),
);

function timeFormat(options: Intl.DateTimeFormatOptions) {
  const format = computed(() => new Intl.DateTimeFormat(locale.value, options));
  return (iso: string) => format.value.format(new Date(iso));
}
export const formatClock = timeFormat({ timeStyle: 'short' });
export const formatDay = timeFormat({ dateStyle: 'full' });
export const formatMoment = timeFormat({ dateStyle: 'medium', timeStyle: 'medium' });
const formatDayAndClock = timeFormat({ dateStyle: 'medium', timeStyle: 'short' });

/** In the reader's time zone, with the day unless it is today. */
export function formatTime(iso: string): string {
  return new Date(iso).toDateString() === new Date().toDateString() ? formatClock(iso) : formatDayAndClock(iso);
}

/** The sentence with this code, if there is one. */
export const lookUp = (code: string) => messages.value[code]?.[language.value];

export const isWord = (code: string): code is Word => lookUp(code) !== undefined;

/** One of the page's own sentences. */
export const t = (code: Word, values?: Values) => fillIn(lookUp(code) ?? code, values);

export function word(note: Note): string {
  return wordNote(withWordedKeys(note), { messages: messages.value, language: language.value, formatTime });
}

export const trackers = computed(() =>
  Object.keys(messages.value).flatMap((code) => /^trackerName\.(.+)/.exec(code)?.[1] ?? []),
);

export const wordTracker = (tracker: string) => lookUp(`trackerName.${tracker}`) ?? tracker;

/** A key such as `Task #41` names its kind in English. Its tracker has a word for that kind. */
export function wordKey(key: string): string {
  const [, kind, id] = /^([A-Z][a-z]+) (#\d+)$/.exec(key) ?? [];
  if (!kind || language.value === 'en') return key;
  const words = trackers.value.flatMap((tracker) => lookUp(`${tracker}.kind.${kind.toLowerCase()}`) ?? []);
  return `${words[0] ?? kind} ${id}`;
}

export const wordField = (tracker: string, change: Pick<Change, 'field' | 'label'>) => word(fieldNote(tracker, change));

export const wordValue = (tracker: string, field: string, value: string) =>
  lookUp(`${tracker}.value.${field}.${value}`) ?? value;

export function wordError(error: unknown): string {
  if (!(error instanceof Refusal)) return t('page.noAnswer');
  return word(error.note ?? { code: 'gate.requestRefused', values: { status: error.status } });
}

/** The values in which the engine names an item. */
const KEY_VALUES = ['target', 'key', 'landed'];

function withWordedKeys(note: Note): Note {
  const values = Object.entries(note.values ?? {}).map(([name, value]) => {
    const worded = (one: string | number | Note) => {
      if (typeof one === 'object') return withWordedKeys(one);
      return typeof one === 'string' && KEY_VALUES.includes(name) ? wordKey(one) : one;
    };
    return [name, Array.isArray(value) ? value.map(worded) : worded(value)];
  });
  return { ...note, values: Object.fromEntries(values) };
}
