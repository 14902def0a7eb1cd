import { type Card, GateError, type Review } from '../../lib/index.ts';
import { ReviewApiError } from '../harness/review-client.ts';
import type { Ledger } from './ledger.ts';
import type { Random } from './random.ts';
import { freshText, marksIn } from './text.ts';
import { WHOLE_PLAN } from './work.ts';

export type ReviewClient = Omit<Review, 'stateTag' | 'file'>;

const isDispensable = ({ plan }: Card) => plan?.title !== WHOLE_PLAN;

/** A person at the page. They take the suggested verdict, and look in the tracker only when there is none. */
export class Reviewer {
  constructor(
    private readonly review: ReviewClient,
    private readonly ledger: Ledger,
    private readonly random: Random,
    /** The first release's page cannot edit, restore, undo or look again. */
    private readonly hasPlans = true,
  ) {}

  /** Approves about this share of the queue. Now and then it tries to include what must be refused. */
  async approve(share: number): Promise<void> {
    const { review, ledger, random } = this;
    const { queue, revisions } = await review.state();
    const isCareless = share < 1 && random.chance(0.1);
    const left = new Set<string>();
    for (const { id, retracted, outdated, buildsOn = [] } of queue) {
      const isBarred = retracted || outdated || buildsOn.some((parent) => left.has(parent));
      if (!random.chance(share) || (isBarred && !isCareless)) left.add(id);
    }
    const cards = await Promise.all(queue.filter(({ id }) => !left.has(id)).map(({ id }) => review.operation(id)));
    if (cards.length === 0) return;
    const [at, last] = [performance.now(), ledger.approvals.at(-1)?.turn ?? 0];
    const approvals = cards.map((card, index) => ({ card, at, turn: last + index + 1 }));
    const operations = cards.map(({ id, digest }) => ({ id, digest })).reverse();
    const request = { revision: revisions.queue, operations, confirmHighRisk: cards.map(({ id }) => id) };
    await noted(ledger.approvals, approvals, () => review.submit(request));
  }

  /** Cancels, moves, edits or restores something in the queue, or undoes something in the history. */
  async correct(): Promise<void> {
    const { review, random, hasPlans } = this;
    const { queue, revisions } = await review.state();
    const revision = revisions.queue;
    const open = queue.filter(isDispensable);
    // Those that others build on are the harder case.
    const parents = open.filter(({ id }) => queue.some(({ buildsOn }) => buildsOn?.includes(id)));
    const card = random.pick(parents.length > 0 && random.chance(0.6) ? parents : open) as Card | undefined;
    const retracted = queue.filter((other) => other.retracted);
    const after = random.chance(0.2) ? null : random.pick(queue)?.id;
    const correction = random.weighted<() => Promise<unknown>>([
      [1, async () => hasPlans && this.#undo()],
      [card ? 3 : 0, () => review.cancel({ revision, ids: [card?.id ?? ''] })],
      [card ? 4 : 0, () => review.reorder({ revision, id: card?.id ?? '', after, detach: random.chance(0.6) })],
      [card && hasPlans ? 4 : 0, () => this.#edit(card?.id ?? '', revision)],
      [retracted.length > 0 ? 6 : 0, () => review.restore({ revision, ids: [random.pick(retracted).id] })],
    ]);
    await isTaken(correction());
  }

  /** One round of whatever brings work to its end. */
  async finishSome(): Promise<void> {
    await this.judge();
    await this.release();
    await this.dismissRetracted();
    await this.approve(1);
  }

  async dismissRetracted(): Promise<void> {
    const { queue, revisions } = await this.review.state();
    const ids = queue.filter(({ retracted }) => retracted).map(({ id }) => id);
    if (ids.length > 0) await isTaken(this.review.cancel({ revision: revisions.queue, ids }));
  }

  /** Gives a verdict on one operation of unknown outcome. */
  async judge(): Promise<void> {
    const { review, ledger, random } = this;
    const { execution, revisions } = await review.state();
    let card = random.pick(execution.filter(({ state }) => state === 'indeterminate')) as Card | undefined;
    if (!card) return;
    const { id } = card;
    if (this.hasPlans && random.chance(0.5) && (await isTaken(review.checkEvidence({ id }))))
      card = await review.operation(id);
    const { evidence, state } = card;
    if (!evidence || state !== 'indeterminate' || ledger.writesOf(id).some(({ visit }) => !visit.endedAt)) return;
    ledger.sight(card);

    const landing = ledger.landingOf(card);
    const made = landing && ledger.edits.find(({ by, before }) => by === landing && !before);
    const truth = landing ? 'applied' : 'not_applied';
    const believed = evidence.suggested === 'unknown' ? truth : evidence.suggested;
    const verdict = isDispensable(card) && random.chance(0.05) ? 'abandon' : believed;
    const createdKey = evidence.createdKey ?? (made && landing.work.keyOf(made.item));
    await noted(ledger.retrials, verdict === 'not_applied' ? [{ id, at: performance.now() }] : [], () =>
      review.resolveIndeterminate({ revision: revisions.execution, id, verdict, createdKey }),
    );
  }

  /** Decides about held work: mostly what the page offers first, sometimes anything. */
  async release(): Promise<void> {
    const { review, ledger, random } = this;
    const { execution, revisions } = await review.state();
    const decide = (action: 'resume' | 'requeue' | 'abandon', cards: Card[]) =>
      isTaken(review.resolveHeld({ revision: revisions.execution, ids: cards.map(({ id }) => id), action }));
    const held = execution.filter(({ state }) => state === 'held');
    for (const card of held) if (card.drift) ledger.sight(card);
    const some = random.pick(held) as Card | undefined;
    if (!some) return;
    if (isDispensable(some) && random.chance(0.1))
      return void (await decide(random.pick(['requeue', 'abandon']), [some]));

    const isStale = ({ drift, outdated }: Card) => drift || outdated;
    const ready = held.filter((card) => !isStale(card) && card.connection.tracker === some.connection.tracker);
    if (ready.length > 1 && (await decide('resume', ready))) return;
    for (const card of held.slice(0, 8)) {
      if (await decide(isStale(card) ? 'requeue' : 'resume', [card])) return;
      if (isStale(card) && isDispensable(card) && random.chance(0.5) && (await decide('abandon', [card]))) return;
    }
  }

  async #undo(): Promise<void> {
    const card = this.random.pick((await this.review.history({ pageSize: 5 })).items.filter(isDispensable));
    if (!card) return;
    for (const id of (await this.review.undo({ ids: [card.id] })).queued) this.ledger.promised.add(id);
  }

  /** Rewrites a text, or makes another choice. */
  async #edit(id: string, revision: number): Promise<void> {
    const { random } = this;
    const { editable = [], arguments: args } = await this.review.operation(id);
    const open = editable.filter(({ value, choices }) => value !== undefined && (choices || marksIn(value).length > 0));
    if (open.length === 0) return;
    const { path, value, choices } = random.pick(open);
    const [mark = ''] = marksIn(value);
    const next = mark
      ? JSON.parse(JSON.stringify(value).replace(mark, freshText(random)))
      : Array.isArray(value)
        ? [random.pick(choices ?? [])]
        : random.pick(choices ?? []);
    const [name = '', member] = path;
    const changes = { [name]: member ? { ...(args[name] as object), [member]: next } : next };
    await this.review.edit({ revision, id, arguments: changes });
  }
}

/** Another reviewer may be quicker, or the request may make no sense by now. A 500 is a fault. */
async function isTaken(action: Promise<unknown>): Promise<boolean> {
  try {
    await action;
    return true;
  } catch (error) {
    if (error instanceof GateError || (error instanceof ReviewApiError && error.status !== 500)) return false;
    throw error;
  }
}

/** Enters a permission in the ledger before asking, since the server may die after acting. A refusal takes it back. */
async function noted<Line>(book: Line[], lines: Line[], ask: () => Promise<unknown>): Promise<void> {
  book.push(...lines);
  if (!(await isTaken(ask()))) for (const line of lines) book.splice(book.indexOf(line), 1);
}
