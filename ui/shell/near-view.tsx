import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { acrossReloads } from '../state/remember.ts';

/** One element of a long list. */
export interface Line {
  key: string;
  /** Its height in pixels, until it has been drawn. */
  guess: number;
  /** Stays drawn while what stands under it is, since its controls act on those lines. */
  isHeading?: boolean;
  draw(): VNode;
}

const MARGIN_PX = 1200;

const heights: Map<string, number> = new Map(acrossReloads('heights', () => [...heights]));
const heightOf = ({ key, guess }: Line) => heights.get(key) ?? guess;

/** Draws the lines in and near the view, and blank space of about the right height for the rest. */
export function NearView({ lines }: { lines: Line[] }) {
  const list = useRef<HTMLDivElement>(null);
  // A line, not an offset, so that what is in view stays drawn however much arrives above it.
  const [anchor, setAnchor] = useState({ key: '', index: 0 });
  const found = lines.findIndex(({ key }) => key === anchor.key);
  const first = found >= 0 ? found : Math.min(anchor.index, lines.length - 1);
  const pieces = piecesOf(lines, first);

  useLayoutEffect(() => {
    const measure = () => {
      for (const [index, piece] of pieces.entries()) {
        const element = list.current?.children[index];
        if (!element || typeof piece === 'number') continue;
        const margin = Number.parseFloat(getComputedStyle(element).marginTop);
        heights.set(piece.key, element.getBoundingClientRect().height + margin);
      }
    };
    const observer = new ResizeObserver(measure);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  });

  useEffect(() => {
    const follow = () => {
      let bottom = list.current?.getBoundingClientRect().top ?? 0;
      const inView = lines.findIndex((line) => {
        bottom += heightOf(line);
        return bottom > 0;
      });
      const index = inView < 0 ? lines.length - 1 : inView;
      const key = lines[index]?.key ?? '';
      setAnchor((old) => (old.key === key ? old : { key, index }));
    };
    follow();
    addEventListener('scroll', follow);
    return () => removeEventListener('scroll', follow);
  }, [lines]);

  return (
    <div class="lines" ref={list}>
      {pieces.map((piece, index) =>
        typeof piece === 'number' ? <div key={index} class="gap" style={{ height: `${piece}px` }} /> : piece.draw(),
      )}
    </div>
  );
}

/** The lines to draw, with the heights of the gaps between them. */
function piecesOf(lines: Line[], first: number): (Line | number)[] {
  const reach = (by: 1 | -1, pixels: number) => {
    let index = first;
    for (let left = pixels, line = lines[index + by]; line && left > 0; line = lines[index + by]) {
      left -= heightOf(line);
      index += by;
    }
    return index;
  };
  const [from, to] = [reach(-1, MARGIN_PX), reach(1, innerHeight + MARGIN_PX)];
  const heading = lines.findLastIndex((line, index) => line.isHeading && index <= from);
  const pieces: (Line | number)[] = [];
  for (const [index, line] of lines.entries()) {
    const last = pieces.at(-1);
    if (index === heading || (index >= from && index <= to)) pieces.push(line);
    else if (typeof last === 'number') pieces[pieces.length - 1] = last + heightOf(line);
    else pieces.push(heightOf(line));
  }
  return pieces;
}
