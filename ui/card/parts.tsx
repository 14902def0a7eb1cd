import type { Card, Note, State } from '../api/types.ts';
import { Icon, type IconName } from '../shell/icon.tsx';
import { reveal } from '../text/invisible.ts';
import { Link, Sentence, Text } from '../text/text.tsx';
import { t, word, wordKey, wordTracker } from '../words/index.ts';

const STATE_ICONS: Record<State | 'retracted' | 'partly', IconName> = {
  queued: 'clock',
  staged: 'clock',
  executing: 'spinner',
  held: 'pause',
  indeterminate: 'question',
  success: 'check',
  failed: 'cross',
  cancelled: 'ban',
  abandoned: 'ban',
  retracted: 'undo',
  partly: 'danger',
};

export function StateBadge({ card: { state, partly, retracted } }: { card: Card }) {
  const name = retracted ? 'retracted' : partly ? 'partly' : state;
  return (
    <span class={`state ${name}`}>
      <Icon name={STATE_ICONS[name]} />
      {t(`state.${name}`)}
    </span>
  );
}

export function RiskBadge({ card }: { card: Card }) {
  return (
    <span class={`badge ${card.risk}`} title={reveal(card.riskReasons.map(word).join(' '))}>
      {t(`level.${card.risk}`)}
    </span>
  );
}

/** An item that is yet to be created goes by its title in quotes, and has no page. */
const isUnmade = ({ target }: Card) => target.createdBy !== undefined && target.id === target.createdBy;

export function TargetKey({ card }: { card: Card }) {
  const { target } = card;
  if (isUnmade(card)) return <span class="key">{t('card.newItem')}</span>;
  return (
    <span class="key">
      <Link to={target.url} shortcut="o">
        <Text>{wordKey(target.key)}</Text>
      </Link>
    </span>
  );
}

export function TargetName({ card }: { card: Card }) {
  return (
    <>
      <TargetKey card={card} />{' '}
      <bdi>
        <Text>{card.target.title}</Text>
      </bdi>
    </>
  );
}

export function Site({ card: { connection } }: { card: Card }) {
  return (
    <span class="site">
      <strong>{wordTracker(connection.tracker)}</strong> <Text>{connection.baseUrl.replace(/^\w+:\/\//, '')}</Text>
    </span>
  );
}

export function Notes({ notes, tone = 'info' }: { notes: Note[]; tone?: 'info' | 'danger' }) {
  return notes.map((note) => (
    <p class={`note ${tone}`}>
      <Icon name={tone} />
      <span>
        <Sentence note={note} />
      </span>
    </p>
  ));
}
