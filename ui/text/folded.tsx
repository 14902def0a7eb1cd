import { useState } from 'preact/hooks';
import { t } from '../words/index.ts';
import { Text } from './text.tsx';
import { cutNear } from './words.ts';

const OPENING = /^(?:[^\n]*\n?){0,10}/;
const OPENING_CHARACTERS = 700;
const CONTEXT_CHARACTERS = 90;
/** Less than this is not worth a click. */
const SLACK = 80;
/** The browser lays out this much text without a pause that anyone notices. */
const STEP = 50_000;

/** Long text, with a button in place of the rest. Of `unchanged` text only the two ends are shown. */
export function Folded({ text, unchanged }: { text: string; unchanged?: boolean }) {
  const [steps, setSteps] = useState(0);
  const opening = unchanged ? CONTEXT_CHARACTERS : (OPENING.exec(text.slice(0, OPENING_CHARACTERS))?.[0].length ?? 0);
  const from = cutNear(text, opening + steps * STEP);
  const to = unchanged ? cutNear(text, text.length - CONTEXT_CHARACTERS) : text.length;
  if (to - from < SLACK) return <Text>{text}</Text>;
  return (
    <>
      <Text>{text.slice(0, from)}</Text>
      <button type="button" class="fold" aria-keyshortcuts="u" onClick={() => setSteps(steps + 1)}>
        {t(unchanged ? 'card.unchanged' : 'card.moreText', { n: to - from })}
      </button>
      <Text>{text.slice(to)}</Text>
    </>
  );
}
