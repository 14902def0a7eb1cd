import { computed } from '@preact/signals';
import { fieldNote, type Language, type Messages, wordNote } from '../../lib/model/notes.ts';
import { trackerLabels } from '../../lib/trackers/messages.ts';
import { Refusal } from '../api/client.ts';
import type { Change, Note } from '../api/types.ts';
import { preference } from '../state/remember.ts';
import { fillIn, messages, pageWords, type Values } from './catalogue.ts';

const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,3})?)?(Z|[+-]\d\d:?\d\d)$/;

export type Word = keyof typeof pageWords;

export const chosenLanguage = preference<Language>('language', ['en', 'zh']);
const browserLanguage = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith('zh') ? 'zh' : 'en';
export const language = computed(() => chosenLanguage.value ?? browserLanguage);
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

export function word(note: Note): string {
  return wordNote(note, { messages, language: language.value, formatTime });
}

/** One of the page's own sentences. */
export const t = (code: Word, values?: Values) => fillIn(pageWords[code][language.value], values);

export const wordField = (tracker: string, change: Pick<Change, 'field' | 'label'>) => word(fieldNote(tracker, change));

export function wordValue(tracker: string, field: string, value: string): string {
  if (TIMESTAMP.test(value) && !Number.isNaN(Date.parse(value))) return formatMoment(value);
  return messages[`${tracker}.value.${field}.${value}`]?.[language.value] ?? value;
}

export function wordTracker(tracker: string): string {
  const labels: Messages = trackerLabels;
  return labels[tracker]?.[language.value] ?? tracker;
}

export function wordError(error: unknown): string {
  if (!(error instanceof Refusal)) return t('page.noAnswer');
  return error.note ? word(error.note) : error.message;
}
