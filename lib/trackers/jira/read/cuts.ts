import { clip, endOfCut } from '../../shared/reply.ts';

/** The only sizes, in bytes, that replies cut text to. Being few, a cut can be recognised when it is written back. */
export const CUTS = { page: 16_000, long: 8000, medium: 2000, short: 800 };

/** For text that no tool reads on in. */
export const cut = (text = '') => clip(text, CUTS.short, () => 'the rest is in Jira');

const SEAM = 60;

/** Whether `text` is `stored` as a reply cut it, perhaps edited, with the cut mark taken off. */
export function endsAtCut(text: string, stored: string): boolean {
  const squash = (part: string) => part.replaceAll('\r', '');
  const written = squash(text);
  return Object.values(CUTS)
    .flatMap((size) => cutPoints(stored, size))
    .some((point) => {
      if (text.length < point / 2 || text.length > (point + stored.length) / 2) return false;
      const before = squash(stored.slice(point - SEAM, point)).trim();
      const seam = written.lastIndexOf(before);
      return seam >= 0 && !written.includes(squash(stored.slice(point, point + SEAM)).trim(), seam + before.length);
    });
}

/** Where the first reply stops, and each page that reads on from there. */
function cutPoints(text: string, firstSize: number): number[] {
  const points: number[] = [];
  for (let end = endOfCut(text, firstSize); end < text.length; end = endOfCut(text, CUTS.page, end)) points.push(end);
  return points;
}
