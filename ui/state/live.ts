import { computed, type Signal, signal } from '@preact/signals';
import { api, dataOf, fetchOperation, Refusal } from '../api/client.ts';
import type { Card, ReviewState } from '../api/types.ts';
import { acrossReloads } from './remember.ts';
import { steadily } from './steady.ts';

const POLL_MS = 400;
const RESULTS_PER_POLL = 100;

export const state = signal<ReviewState>();
export const queue = computed(() => state.value?.queue ?? []);
export const execution = computed(() => state.value?.execution ?? []);
/** Why the page is not following the server. */
export const outage = signal<unknown>();
export const sessionEnded = computed(() => outage.value instanceof Refusal && [401, 403].includes(outage.value.status));

/** Approved work that this tab has seen, in sending order, each with its result once it has one. */
export const watched: Signal<Map<string, Card | undefined>> = signal(
  new Map(acrossReloads('watched', () => [...watched.value.keys()])?.map((id) => [id, undefined])),
);

let etag: string | undefined;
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
  lastRefresh = lastRefresh.then(load).then(
    () => {
      outage.value = undefined;
    },
    (error) => {
      outage.value = error;
    },
  );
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
  const reply = await api.GET('/api/state', { params: { header: { 'If-None-Match': etag } } });
  if (reply.response.status === 304) return;
  const next = await dataOf(reply);
  const unfinished = new Set([...next.queue, ...next.execution].map(({ id }) => id));
  const ended = [...watched.value].filter(([id, result]) => !result && !unfinished.has(id));
  const results = await Promise.all(ended.slice(0, RESULTS_PER_POLL).map(([id]) => resultOf(id)));
  etag = ended.length > results.length ? undefined : (reply.response.headers.get('etag') ?? undefined);

  await steadily(() => {
    const approved = new Map([...watched.value, ...next.execution.map(({ id }) => [id, undefined] as const)]);
    for (const { id } of next.queue) approved.delete(id);
    for (const { id, card } of results) card ? approved.set(id, card) : approved.delete(id);
    watched.value = approved;
    state.value = { ...next, queue: reusing(queue.value, next.queue) };
  });
}

/** A tab can outlive its server and meet another, on the same port, that has other data. */
async function resultOf(id: string): Promise<{ id: string; card?: Card }> {
  try {
    return { id, card: await fetchOperation(id) };
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return { id };
    throw error;
  }
}

/** Keeps the objects of cards that have not changed, so that they are not drawn again. */
function reusing(old: Card[], fresh: Card[]): Card[] {
  const keyOf = (card: Card) => `${card.digest} ${card.group} ${card.detached} ${card.reason?.code}`;
  const known = new Map(old.map((card) => [keyOf(card), card]));
  return fresh.map((card) => known.get(keyOf(card)) ?? card);
}
