import type { components } from '../../generated/review/api.ts';

export type Note = components['schemas']['Note'];
export type NoteValues = NonNullable<Note['values']>;
export type Language = 'en' | 'zh';

/** Sentences by code. `{name}` stands for a value. Plain data, since the page bundles it too. */
export type Messages = Record<string, Record<Language, string>>;

/** Every set that has loaded, and so the wording of any note that this process made. */
const loaded: Messages = {};

export function inEnglish(note: Note): string {
  return wordNote(note, { messages: loaded, language: 'en' });
}

/** Makes notes whose codes are checked against one set of messages. */
export function notesFrom<M extends Messages>(messages: M) {
  Object.assign(loaded, messages);
  return (code: keyof M & string, values?: NoteValues, link?: string): Note => ({
    code,
    ...(values && { values }),
    ...(link && { link }),
  });
}

/** A moment, as a note's value. The page shows it in the reader's time zone. */
export function timeNote(at: string | number): Note {
  return { code: 'time', values: { iso: new Date(at).toISOString() } };
}

/** A field's name, as a note's value: our own word for it where we have one, else the tracker's. */
export function fieldNote(tracker: string, { field, label }: { field: string; label: string }): Note {
  return { code: 'field', values: { tracker, field, label } };
}

export interface Wording {
  messages: Messages;
  language: Language;
  formatTime?(iso: string): string;
}

export function wordNote(note: Note, wording: Wording): string {
  const word = (value: NoteValues[string] = ''): string => {
    if (Array.isArray(value)) return joinList(value.map(word), wording.language);
    return typeof value === 'object' ? wordNote(value, wording) : String(value);
  };
  if (note.code === 'time') return (wording.formatTime ?? String)(word(note.values?.iso));
  if (note.code === 'field') {
    const { tracker, field, label } = note.values ?? {};
    return wording.messages[`${tracker}.field.${field}`]?.[wording.language] ?? word(label);
  }
  // Another release may share the database, so a code can be new to us.
  const template = wording.messages[note.code]?.[wording.language];
  if (template === undefined) return [note.code, ...Object.values(note.values ?? {}).map(word)].join(' ');
  return template.replace(/\{(\w+)\}/g, (_, name: string) => word(note.values?.[name]));
}

/** Whole sentences follow each other; anything shorter is a list. */
function joinList(parts: string[], language: Language): string {
  if (parts.every((part) => /[.。]$/.test(part))) return parts.join(language === 'zh' ? '' : ' ');
  return parts.join(language === 'zh' ? '、' : ', ');
}
