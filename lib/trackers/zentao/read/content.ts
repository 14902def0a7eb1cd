import { CUT_MARK } from '../../../policy/text.ts';
import type { Item } from '../lookup/items.ts';
import { fileIdIn } from '../lookup/links.ts';
import { toMarkdown } from '../lookup/markdown.ts';
import { numberOf } from '../lookup/values.ts';
import { changesIn } from './changes.ts';

export interface ItemFile {
  id: number;
  /** Known for an attachment, not for an image in the text. */
  name?: string;
  size?: number;
  isImage: boolean;
}

export type HistoryRow = { time: string; name: string; action: string; changes: string; comment: string };

/** What people wrote on an item, as Markdown, and the files that it holds or shows. */
export interface Content {
  texts: Record<string, string>;
  history: HistoryRow[];
  files: ItemFile[];
}

/** History rows whose `extra` says what was chosen. On others it is an internal value. */
const WITH_CHOICE = ['assigned', 'resolved'];

/** What the other actions change goes without saying. */
const EDITS = ['edited', 'changed'];

/** Our mark for a cut is followed by what to call next, so one that somebody typed must not look like it. */
export const withMarksQuoted = (text: string) => text.replaceAll(CUT_MARK, CUT_MARK.replace('[…', '[quoted: '));

export function contentOf({ raw, history }: Item, baseUrl: string): Content {
  const files = new Map<number, ItemFile>();
  const markdown = (html: string | undefined) =>
    withMarksQuoted(
      toMarkdown(html, (source) => {
        const id = fileIdIn(source, baseUrl);
        if (id) files.set(id, { id, isImage: true });
        return id ? `fileId:${id}` : source.replace(/^data:.*/s, 'embedded');
      }),
    );
  const texts = {
    steps: markdown(raw.steps),
    description: markdown(raw.desc ?? raw.spec),
    acceptance: markdown(raw.verify),
    storyDescription: markdown(raw.storySpec),
    storyAcceptance: markdown(raw.storyVerify),
  };
  const rows = history.map(({ date, actor, action, extra, comment, history: changes }) => ({
    time: date.slice(0, 16),
    name: actor,
    action: extra && WITH_CHOICE.includes(action) ? `${action}: ${extra}` : action,
    changes: EDITS.includes(action) ? withMarksQuoted(changesIn(changes)) : '',
    comment: markdown(comment),
  }));
  for (const file of [raw, ...history].flatMap((holder) => Object.values(holder.files ?? {}))) {
    const id = Number(file.id);
    const isImage = /^(png|jpe?g|gif|webp)$/i.test(file.extension ?? '');
    files.set(id, { id, name: file.title, size: numberOf(file.size), isImage });
  }
  const written = Object.entries(texts).filter(([, text]) => text);
  return { texts: Object.fromEntries(written), history: rows, files: [...files.values()] };
}

const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;

/** Starts every line that people wrote, so that none can pass for a heading of ours. */
export const QUOTE = '> ';

/** All of it as one text, for reading in pages. */
export function wholeText({ texts, history, files }: Content): string {
  const section = (heading: string, text = '') =>
    `# ${heading.replace(LINE_BREAK, ' ')}${text && `\n${text}`.replace(LINE_BREAK, `\n${QUOTE}`)}`;
  return [
    ...Object.entries(texts).map(([name, text]) => section(name, text)),
    ...history.map(({ time, name, action, changes, comment }) =>
      section(`${time} ${name} ${action}`, [changes, comment].filter(Boolean).join('\n')),
    ),
    ...files.flatMap(({ id, name }) => (name ? section(`fileId:${id} ${name}`) : [])),
  ].join('\n');
}
