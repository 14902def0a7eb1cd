import { decodeHTML } from 'entities/decode';
import { GateError } from '../../../model/errors.ts';
import { note } from '../messages.ts';
import { richText, storable } from './text.ts';

/** Any tag but a line break. */
const TAG = /(<(?!br\b)[^<>]*>)/i;
/** What reads as one character: a line break with the line end that editors put after it, an entity, or itself. */
const UNIT = /<br\b[^<>]*>(?:\r?\n\t*)?|&#?\w+;|\r\n|./gisu;

const readUnit = (unit: string) => (/^(<br|\r\n)/i.test(unit) ? '\n' : decodeHTML(unit).replace('\u00a0', ' '));

/** HTML with parts of its text replaced, each in turn. Every other byte stays. */
export async function replaceIn(
  html: string,
  edits: { find: string; with?: string }[],
  format?: 'text' | 'markdown',
): Promise<string> {
  let result = html;
  for (const edit of edits)
    result = replaceOne(result, edit.find.replaceAll('\r\n', '\n'), await inline(edit.with, format));
  return storable(result);
}

async function inline(typed = '', format?: 'text' | 'markdown'): Promise<string> {
  const text = typed.trim();
  const { html } = await richText(text, format);
  const [before = '', after = ''] = text ? typed.split(text) : [typed];
  const spacing = (space: string) => space.replace(/\r?\n/g, '<br />');
  const isOneParagraph = html.lastIndexOf('<p>') === 0 && html.endsWith('</p>');
  return spacing(before) + (isOneParagraph ? html.slice(3, -4) : text === '0' ? text : html) + spacing(after);
}

function replaceOne(html: string, find: string, replacement: string): string {
  const parts = html.split(TAG);
  const places = parts.flatMap((part, index) =>
    index % 2 ? [] : placesIn(part, find).map((place) => ({ index, ...place })),
  );
  const [place] = places;
  if (!place || places.length > 1) {
    const advice = place
      ? 'Make `find` longer.'
      : 'Give words from within one paragraph or list item, without formatting marks or numbering.';
    throw new GateError('input', note('zentao.findCount', { find: find.slice(0, 100), count: places.length }), advice);
  }
  const part = parts[place.index] ?? '';
  return parts.with(place.index, part.slice(0, place.start) + replacement + part.slice(place.end)).join('');
}

/** Where `find` stands in a run of HTML text, overlaps included. */
function placesIn(run: string, find: string): { start: number; end: number }[] {
  let text = '';
  const offsets: number[] = [];
  for (const { 0: unit, index } of run.matchAll(UNIT)) {
    text += readUnit(unit);
    while (offsets.length < text.length) offsets.push(index);
  }
  const places = [];
  for (let at = text.indexOf(find); at >= 0; at = text.indexOf(find, at + 1)) {
    places.push({ start: offsets[at] ?? 0, end: offsets[at + find.length] ?? run.length });
  }
  return places;
}
