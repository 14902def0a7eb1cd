import { computed } from '@preact/signals';
import { api, dataOf } from '../api/client.ts';
import type { Card, HistoryPage } from '../api/types.ts';
import { useLoaded } from '../api/use-loaded.ts';
import { Row } from '../card/row.tsx';
import { Blank, Choice, NoMatch, SearchBox, TrackerChoice } from '../shell/controls.tsx';
import { address, goTo } from '../state/address.ts';
import { historyRevision } from '../state/live.ts';
import { makeRoomFor, scrollToTop } from '../state/steady.ts';
import { formatDay, t, wordError } from '../words/index.ts';

const PAGE_SIZE = 50;
const OUTCOMES = ['success', 'failed', 'cancelled', 'abandoned'] as const;
const NO_FILTER = { text: '', tracker: '', outcome: '', from: '', to: '' };

const filter = computed(() => {
  const { text = '', tracker = '', outcome = '', from = '', to = '' } = address.value;
  return { text, tracker, outcome, from, to };
});
const page = computed(() => Math.max(1, Number.parseInt(address.value.page ?? '', 10) || 1));

function setFilter(change: Partial<typeof NO_FILTER>): void {
  // One search is one step back, not one for each letter.
  const goesOnTyping = Boolean(change.text && filter.value.text);
  goTo({ ...address.value, ...change, page: '' }, goesOnTyping);
  makeRoomFor(0);
}

/** A time on one of the reader's own days, in the UTC that the API takes. */
const utcOf = (day: string, time: string) => (day ? new Date(`${day}T${time}`).toJSON() : undefined);

function fetchPage(): Promise<HistoryPage> {
  const { text, tracker, outcome, from, to } = filter.value;
  const query = {
    text: text.trim(),
    tracker,
    state: OUTCOMES.find((name) => name === outcome),
    from: utcOf(from, '00:00:00'),
    to: utcOf(to, '23:59:59.999'),
    page: page.value,
    pageSize: PAGE_SIZE,
  };
  return dataOf(api.GET('/api/execution-history', { params: { query } }));
}

export function History() {
  const { data, error } = useLoaded(fetchPage, [filter.value, page.value, historyRevision.value]);
  const isFiltered = Object.values(filter.value).some(Boolean);
  return (
    <section aria-labelledby="history-title" data-steady>
      <h2 id="history-title">{t('page.history')}</h2>
      <Filters />
      {error !== undefined && (
        <p class="problem" role="alert">
          {wordError(error)}
        </p>
      )}
      {data?.total === 0 && isFiltered && <NoMatch onClear={() => setFilter(NO_FILTER)} />}
      {data?.total === 0 && !isFiltered && (
        <Blank icon="clock" title={t('history.empty')}>
          <p>{t('history.emptyWhy')}</p>
        </Blank>
      )}
      {data && data.total > 0 && (
        <>
          <div class="rows">{data.items.flatMap(underItsDay)}</div>
          <Pager total={data.total} />
        </>
      )}
    </section>
  );
}

function underItsDay(card: Card, index: number, cards: Card[]) {
  const dayOf = (of?: Card) => of?.finishedAt && formatDay(of.finishedAt);
  const day = dayOf(card);
  const heading = day === dayOf(cards[index - 1]) ? [] : [<h3 key={day}>{day}</h3>];
  return [
    ...heading,
    <div key={card.id} data-row>
      <Row card={card} />
    </div>,
  ];
}

function Filters() {
  const { text, tracker, outcome } = filter.value;
  const outcomes = [['', t('history.anyOutcome')], ...OUTCOMES.map((name) => [name, t(`state.${name}`)])];
  return (
    <div class="toolbar" data-row>
      <SearchBox label={t('history.search')} value={text} onChange={(text) => setFilter({ text })} />
      <TrackerChoice value={tracker} onChange={(tracker) => setFilter({ tracker })} />
      <Choice
        label={t('history.outcome')}
        value={outcome}
        choices={outcomes}
        onChange={(outcome) => setFilter({ outcome })}
      />
      {(['from', 'to'] as const).map((end) => (
        <label class="day">
          {t(`history.${end}`)}
          <input
            type="date"
            max="9999-12-31"
            value={filter.value[end]}
            onChange={(event) => setFilter({ [end]: event.currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}

function Pager({ total }: { total: number }) {
  const last = Math.min(page.value * PAGE_SIZE, total);
  const range = { first: (page.value - 1) * PAGE_SIZE + 1, last, total };
  const turn = (by: number) => {
    goTo({ ...address.value, page: String(page.value + by) });
    scrollToTop();
  };
  return (
    <div class="buttons pager">
      <span>{t('history.range', range)}</span>
      <button type="button" disabled={page.value === 1} aria-keyshortcuts="[" onClick={() => turn(-1)}>
        {t('history.newer')}
      </button>
      <button type="button" disabled={last === total} aria-keyshortcuts="]" onClick={() => turn(1)}>
        {t('history.older')}
      </button>
    </div>
  );
}
