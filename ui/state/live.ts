// The one place that reads `/api/overview`.
import { computed, type Signal, signal } from '@preact/signals';
import { api, dataOf, fetchOperation, Refusal } from '../api/client.ts';
import type { Card, ReviewState } from '../api/types.ts';
import { stateAfter } from './cards.ts';
import { acrossReloads } from './remember.ts';
import { steadily } from './steady.ts';

const POLL_MS = 400;
const RESULTS_PER_POLL = 100;
const SILENCE_MS = 3000;
/** One poll can go unanswered for no reason that matters, such as a change of network. */
const MISSES_TO_OUTAGE = 3;

const state = signal<ReviewState>();
const queued = computed(() => state.value?.queue ?? []);
export const isLoaded = computed(() => state.value !== undefined);
export const historyRevision = computed(() => state.value?.revisions.history);
/** What waits for approval, in sending order. */
export const queue = computed(() => queued.value.filter((card) => !card.retracted));
export const retracted = computed(() => queued.value.filter((card) => card.retracted));
export const queuedById = computed(() => new Map(queued.value.map((card) => [card.id, card])));
export const execution = computed(() => state.value?.execution ?? []);
/** Why the page is not following the server. */
export const outage = signal<unknown>();
/** The server has taken a request, and says nothing: it may be suspended. */
export const isSilent = signal(false);
export const sessionEnded = computed(() => outage.value instanceof Refusal && [401, 403].includes(outage.value.status));

/** Approved work that this tab has seen, in sending order, each with its result once it has one. */
export const watched: Signal<Map<string, Card | undefined>> = signal(
  new Map(acrossReloads('watched', () => [...watched.value.keys()])?.map((id) => [id, undefined])),
);

/** An operation that has not finished, in whichever list it stands. */
export function pendingCard(id: string): Card | undefined {
  return queuedById.value.get(id) ?? execution.value.find((card) => card.id === id);
}

/** A list as it is now, with the revision that a decision on it must name. */
export function current(list: 'queue' | 'execution'): { cards: Card[]; revision: number } {
  return { cards: state.value?.[list] ?? [], revision: state.value?.revisions[list] ?? 0 };
}

let misses = 0;
let etag: string | undefined;
/** How far this tab has followed the cards' changes. */
let since: number | undefined;
let lastRefresh = Promise.resolve();

/** Waits its turn, since a poll that is under way may still list these as queued, or have missed them running. */
export function watch(ids: string[]): void {
  lastRefresh = lastRefresh.then(() => {
    watched.value = new Map([...watched.value, ...ids.map((id) => [id, watched.value.get(id)] as const)]);
    etag = undefined;
  });
}

export function forgetResults(): void {
  watched.value = new Map([...watched.value].filter(([, result]) => !result));
}

/** Never rejects. Calls take turns, so that an older state cannot replace a newer one. */
export function refresh(): Promise<void> {
  lastRefresh = lastRefresh.then(async () => {
    const silence = setTimeout(() => {
      isSilent.value = true;
    }, SILENCE_MS);
    try {
      await load();
      misses = 0;
      outage.value = undefined;
    } catch (error) {
      // The next to answer may be another server, with other data.
      etag = since = undefined;
      if (error instanceof Refusal || ++misses >= MISSES_TO_OUTAGE) outage.value = error;
    }
    clearTimeout(silence);
    isSilent.value = false;
  });
  return lastRefresh;
}

export async function keepPolling(): Promise<never> {
  document.addEventListener('visibilitychange', refresh);
  for (let tookMs = 0; ; ) {
    // A very long queue is slow to list, and the server needs time to send it too.
    await new Promise((resolve) => setTimeout(resolve, Math.max(POLL_MS, Math.min(tookMs, 5 * POLL_MS))));
    const startedAt = performance.now();
    if (!sessionEnded.value) await refresh();
    tookMs = performance.now() - startedAt;
  }
}

async function load(): Promise<void> {
  const reply = await api.GET('/api/overview', { params: { query: { since }, header: { 'If-None-Match': etag } } });
  if (reply.response.status === 304) return;
  const overview = await dataOf(reply);
  const next = stateAfter(overview);
  since = overview.cursor;
  const unfinished = new Set([...next.queue, ...next.execution].map(({ id }) => id));
  const ended = [...watched.value].filter(([id, result]) => !result && !unfinished.has(id));
  const results = await Promise.all(ended.slice(0, RESULTS_PER_POLL).map(([id]) => resultOf(id)));
  etag = ended.length > results.length ? undefined : (reply.response.headers.get('etag') ?? undefined);

  await steadily(() => {
    const approved = new Map([...watched.value, ...next.execution.map(({ id }) => [id, undefined] as const)]);
    for (const { id } of next.queue) approved.delete(id);
    for (const { id, card } of results) card ? approved.set(id, card) : approved.delete(id);
    watched.value = approved;
    state.value = next;
  });
}

/** A tab can outlive its server and meet another, on the same port, that has other data. */
async function resultOf(id: string): Promise<{ id: string; card?: Card }> {
  try {
    // The rest would hold each text twice more, for as long as the results are shown.
    const { arguments: _arguments, requests: _requests, ...card } = await fetchOperation(id);
    return { id, card };
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return { id };
    throw error;
  }
}
