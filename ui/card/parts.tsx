import type { Card, Note, State } from '../api/types.ts';
import { Icon, type IconName } from '../shell/icon.tsx';
import { reveal } from '../text/invisible.ts';
import { Link, Sentence, Text } from '../text/text.tsx';
import { t, word, wordTracker } from '../words/index.ts';

const STATE_ICONS: Record<State, IconName> = {
  queued: 'clock',
  staged: 'clock',
  executing: 'spinner',
  held: 'pause',
  indeterminate: 'question',
  success: 'check',
  failed: 'cross',
  cancelled: 'ban',
  abandoned: 'ban',
};

export function StateBadge({ state }: { state: State }) {
  return (
    <span class={`state ${state}`}>
      <Icon name={STATE_ICONS[state]} />
      {t(`state.${state}`)}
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

export function TargetKey({ card: { target } }: { card: Card }) {
  return (
    <span class="key">
      <Link to={target.url} shortcut="o">
        <Text>{target.key}</Text>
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
