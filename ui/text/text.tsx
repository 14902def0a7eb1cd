import type { ComponentChildren } from 'preact';
import type { Note } from '../api/types.ts';
import { t, word } from '../words/index.ts';
import { splitInvisible } from './invisible.ts';

/** Past this, invisible characters are still named, but highlighting each would freeze the page. */
const MOST_HIGHLIGHTS = 2000;

/** Everything that a tracker or an agent wrote is drawn through this. */
export function Text({ children }: { children: string }) {
  const pieces = splitInvisible(children);
  if (pieces.length > MOST_HIGHLIGHTS) return pieces.join('');
  return pieces.map((piece, index) => (index % 2 ? <mark class="unseen">{piece}</mark> : piece));
}

/** A link to the tracker. An address that is not a web page's is no link. */
export function Link({ to, shortcut, children }: { to?: string; shortcut?: string; children: ComponentChildren }) {
  if (!to || !/^https?:\/\//i.test(to)) return <span>{children}</span>;
  return (
    <a href={to} target="_blank" rel="noreferrer" aria-keyshortcuts={shortcut}>
      {children}
    </a>
  );
}

export function Sentence({ note }: { note: Note }) {
  return (
    <>
      <Text>{word(note)}</Text> {note.link && <Link to={note.link}>{t('card.open')}</Link>}
    </>
  );
}
