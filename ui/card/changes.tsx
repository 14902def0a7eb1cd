import { useState } from 'preact/hooks';
import type { Card, Category, Change, FieldValue } from '../api/types.ts';
import { Diff, differsOnlyInSpace, Marked } from '../text/diff.tsx';
import { Folded } from '../text/folded.tsx';
import { Text } from '../text/text.tsx';
import { formatMoment, t, wordField, wordValue } from '../words/index.ts';
import { Whole } from './whole.tsx';

const SHORT_TEXT = 40;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,3})?)?(Z|[+-]\d\d:?\d\d)$/;
const NEVER_TIMES = ['summary', 'title', 'description', 'comment'];
/** These add something, so a field with no "before" is not one that was empty. */
const ADDING: Category[] = ['attachments', 'comments', 'worklogs', 'loose'];

export const isAdding = ({ category }: Card) => ADDING.includes(category);

export const isLong = (value: FieldValue): value is string =>
  typeof value === 'string' && (value.length > SHORT_TEXT || value.includes('\n'));

/** A value as the words that it shows: none when it is empty, several for a list. */
export function wordsOf(tracker: string, field: string, value: FieldValue): string[] {
  return [value || []].flat().map((member) => wordValue(tracker, field, member));
}

/** `isNew`: the fields belong to something that does not exist yet. */
export function Changes({ tracker, changes, isNew }: { tracker: string; changes: Change[]; isNew?: boolean }) {
  if (changes.length === 0) return null;
  return (
    <dl class="fields">
      {changes.map((change) => (
        <>
          <dt>
            <Text>{wordField(tracker, change)}</Text>
          </dt>
          <dd>
            <BeforeAndAfter tracker={tracker} change={change} isNew={isNew} />
          </dd>
        </>
      ))}
    </dl>
  );
}

interface ChangeProps {
  tracker: string;
  change: Change;
  isNew?: boolean;
}

export function BeforeAndAfter(props: ChangeProps) {
  return <Whole change={props.change}>{(change) => <WithClock {...props} change={change} />}</Whole>;
}

/** A value is shown as it is sent. One that reads as a time also gets the reader's own clock. */
function WithClock(props: ChangeProps) {
  const { field, after } = props.change;
  const isTime = typeof after === 'string' && TIMESTAMP.test(after) && !Number.isNaN(Date.parse(after));
  return (
    <>
      <Values {...props} />
      {isTime && !NEVER_TIMES.includes(field) && <small>{formatMoment(after)}</small>}
    </>
  );
}

/** For changes that start from different values and end in the same. */
export function AfterOnly({ tracker, change }: ChangeProps) {
  const draw = ({ field, after }: Change) =>
    isLong(after) ? (
      <Passage text={after} isAdded />
    ) : (
      <>
        <Arrow />
        <Chips words={wordsOf(tracker, field, after)} kindOf={() => 'added'} />
      </>
    );
  return <Whole change={change}>{draw}</Whole>;
}

function Arrow() {
  return (
    <span class="arrow" role="img" aria-label={t('card.becomes')}>
      →
    </span>
  );
}

function Values({ tracker, change, isNew }: ChangeProps) {
  const before = wordsOf(tracker, change.field, change.before);
  const after = wordsOf(tracker, change.field, change.after);
  if (before.length === 0 && (change.field === 'comment' || isLong(change.after))) {
    return <Passage text={[change.after ?? []].flat().join('\n')} isAdded />;
  }
  if (isLong(change.before) || isLong(change.after) || differsOnlyInSpace(before.join('\n'), after.join('\n')))
    return <Edit before={before.join('\n')} after={after.join('\n')} />;

  const [had, has] = [new Set(before), new Set(after)];
  const kindOf = (word: string) => (has.has(word) ? (had.has(word) ? 'same' : 'added') : 'removed');
  const chips = (words: string[]) => <Chips words={words} kindOf={kindOf} />;
  if (change.members) return <span class="members">{chips([...before, ...after])}</span>;
  const sharesMembers = before.some((word) => has.has(word));
  if (sharesMembers || (before.length === 0 && isNew)) return chips([...new Set([...before, ...after])]);
  return (
    <>
      {chips(before)}
      <Arrow />
      {chips(after)}
    </>
  );
}

export function Chips({ words, kindOf }: { words: string[]; kindOf?(word: string): 'same' | 'added' | 'removed' }) {
  if (words.length === 0) return <span class="nothing">{t('card.empty')}</span>;
  return (
    <span class="chips">
      {words.map((word) => (
        <Marked kind={kindOf?.(word) ?? 'same'}>
          <Folded text={word} />
        </Marked>
      ))}
    </span>
  );
}

export function Passage({ text, isAdded }: { text: string; isAdded?: boolean }) {
  return (
    <div class={isAdded ? 'passage added' : 'passage'}>
      <Folded text={text} />
    </div>
  );
}

function Edit({ before, after }: { before: string; after: string }) {
  const [isSplit, setSplit] = useState(false);
  return (
    <div class="edit">
      {isSplit ? (
        <div class="split">
          <div>
            <small>{t('card.before')}</small>
            <Passage text={before} />
          </div>
          <div>
            <small>{t('card.after')}</small>
            <Passage text={after} isAdded />
          </div>
        </div>
      ) : (
        <Diff before={before} after={after} />
      )}
      <button type="button" class="link" aria-keyshortcuts="v" onClick={() => setSplit(!isSplit)}>
        {t(isSplit ? 'card.asDiff' : 'card.sideBySide')}
      </button>
    </div>
  );
}
