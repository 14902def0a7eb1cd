import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../words/index.ts';
import { Folded } from './folded.tsx';
import { type Part, wordDiff } from './word-diff.ts';

/** Screen readers pass over `del` and `ins`, so the style sheet speaks `data-says`. */
export function Marked({ kind, children }: { kind: Part['kind']; children: ComponentChildren }) {
  if (kind === 'same') return <span>{children}</span>;
  const Tag = kind === 'added' ? 'ins' : 'del';
  return <Tag data-says={t(`card.${kind}`)}>{children}</Tag>;
}

export function Diff({ before, after }: { before: string; after: string }) {
  const parts = useMemo(() => wordDiff(before, after), [before, after]);
  return (
    <>
      <div class="passage">
        {parts.map(({ kind, text }) => (
          <Marked kind={kind}>
            <Folded text={kind === 'same' || text.trim() ? text : withVisibleSpace(text)} unchanged={kind === 'same'} />
          </Marked>
        ))}
      </div>
      {parts.some(({ isRough }) => isRough) && <p class="remark">{t('card.roughDiff')}</p>}
      {differsOnlyInSpace(before, after) && <p class="remark">{t('card.onlySpace')}</p>}
    </>
  );
}

export const differsOnlyInSpace = (before: string, after: string) =>
  before !== after && before.replace(/\s/g, '') === after.replace(/\s/g, '');

const withVisibleSpace = (space: string) =>
  space.replace(/\r?\n|[^\r]/g, (one) => (one.endsWith('\n') ? '↵\n' : one === '\t' ? '⇥' : '·'));
