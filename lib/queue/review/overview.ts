// All that is unfinished: whole for a library's caller, and as outlines and changes for the page.
import { digestOf } from '../../model/digest.ts';
import type { Note } from '../../model/notes.ts';
import { EXECUTION_STATES } from '../../model/states.ts';
import type { Entry, Standing } from '../../store/entry.ts';
import { layOut } from '../propose/order.ts';
import { needsKey, stagedSenders } from '../send/senders.ts';
import type { QueueServices } from '../services.ts';
import { cardOf, remembering } from './cards.ts';
import type { Overview, OverviewQuery, ReviewState } from './types.ts';

/** `blockage` says who keeps approved work from leaving. */
export async function state(services: QueueServices, blockage: Note | undefined): Promise<ReviewState> {
  const { find } = services.store;
  const foreign = await foreignNeeds(services);
  const others = remembering(find);
  // One at a time, since a whole plan is several times the size of its card.
  const cardFor = ({ id }: Standing) => cardOf(find.entry(id) as Entry, others);
  return find.together(() => ({
    revisions: find.revisions(),
    queue: placesOf(find.standings('queued')).map(({ item, place }) => Object.assign(cardFor(item), place)),
    execution: EXECUTION_STATES.flatMap((state) => find.standings(state)).map((standing) =>
      Object.assign(cardFor(standing), waitOf(standing, foreign, blockage)),
    ),
  }));
}

export async function overview(
  services: QueueServices,
  blockage: Note | undefined,
  { since = -1 }: OverviewQuery = {},
): Promise<Overview> {
  const { find, list } = services.store;
  const foreign = await foreignNeeds(services);
  const others = remembering(find);
  return find.together(() => {
    const cursor = Object.values(find.counters()).reduce((sum, count) => sum + count);
    // A held card's reason follows other operations, so it is always sent.
    const changed = list.outlines(since <= cursor ? since : -1, 'held');
    // A first look has just read them all.
    const queued = since < 0 ? changed.filter(({ state }) => state === 'queued') : find.standings('queued');
    return {
      revisions: find.revisions(),
      cursor,
      queue: placesOf(queued).map(({ item, place }) => ({ id: item.id, ...place })),
      execution: EXECUTION_STATES.flatMap((state) => find.standings(state)).map((standing) => ({
        id: standing.id,
        ...waitOf(standing, foreign, blockage),
      })),
      cards: changed.map((outlined) => cardOf(outlined, others)),
    };
  });
}

export async function stateTag(services: QueueServices, blockage: Note | undefined): Promise<string> {
  const { find } = services.store;
  return digestOf([find.together(() => find.counters()), await foreignNeeds(services), blockage]).slice(0, 16);
}

function placesOf(queued: Standing[]) {
  return layOut(queued).flatMap(({ loose, items }) => {
    const group = loose ? undefined : items.map(({ id }) => id).sort()[0];
    return items.map((item) => ({ item, place: { group, detached: item.detached || undefined } }));
  });
}

function waitOf(standing: Standing, foreign: string[], blockage: Note | undefined) {
  const { state } = standing;
  return {
    ...(blockage && (state === 'staged' || state === 'executing') && { reason: blockage }),
    awaitsSignIn: (state === 'staged' && foreign.includes(needsKey(standing))) || undefined,
  };
}

/** The kinds of staged work that only another server can send. */
async function foreignNeeds(services: QueueServices): Promise<string[]> {
  return [...(await stagedSenders(services))].flatMap(([key, { account }]) => (account ? [] : key));
}
