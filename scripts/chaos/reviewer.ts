import type { Card } from '../../lib/index.ts';
import { type openReviewLink, ReviewApiError } from '../harness/review-client.ts';
import type { Ledger } from './ledger.ts';
import type { Random } from './random.ts';

export type ReviewClient = Awaited<ReturnType<typeof openReviewLink>>;

/** An honest person at the page, who checks the tracker before giving a verdict. */
export class Reviewer {
  /** How each suggested verdict compared with the truth, by operation. */
  readonly suggestions = new Map<string, 'right' | 'unknown' | 'wrong'>();

  constructor(
    private readonly ledger: Ledger,
    private readonly random: Random,
    private readonly keyCreatedWith: (mark: string) => string | undefined,
  ) {}

  /** One look at the page. Resolves to whether anything was unfinished. */
  async attend(review: ReviewClient): Promise<boolean> {
    const { queue, execution } = await review.state();
    for (const { id } of execution.filter(({ state }) => state === 'indeterminate'))
      await refusable(this.#judge(review, id));
    await refusable(this.#release(review));
    await refusable(this.#approve(review));
    return queue.length + execution.length > 0;
  }

  async #judge(review: ReviewClient, id: string): Promise<void> {
    const { execution, revisions } = await review.state();
    const card = execution.find((item) => item.id === id && item.state === 'indeterminate');
    const verdict = card?.evidence && this.ledger.truthAbout(card);
    if (!card?.evidence || !verdict) return;
    const { suggested } = card.evidence;
    this.suggestions.set(id, suggested === verdict ? 'right' : suggested === 'unknown' ? 'unknown' : 'wrong');
    const proposal = this.ledger.of(card);
    const request = { revision: revisions.execution, id, verdict, createdKey: this.keyCreatedWith(proposal.mark) };
    await noted(verdict === 'not_applied' ? [proposal.retrials] : [], () => review.resolveIndeterminate(request));
  }

  async #release(review: ReviewClient): Promise<void> {
    const { execution, revisions } = await review.state();
    const inDoubt = execution.filter(({ state }) => state === 'indeterminate');
    const isBarred = (card: Card) => inDoubt.some(({ connection }) => connection.tracker === card.connection.tracker);
    const held = execution.filter((card) => card.state === 'held' && !isBarred(card));
    const resumable = held.filter((card) => !card.drift);
    const [action, cards] =
      resumable.length > 0
        ? (['resume', resumable] as const)
        : ([this.random.pick(['requeue', 'abandon'] as const), held.slice(0, 1)] as const);
    if (cards.length > 0)
      await review.resolveHeld({ revision: revisions.execution, ids: cards.map(({ id }) => id), action });
  }

  async #approve(review: ReviewClient): Promise<void> {
    const { queue, revisions } = await review.state();
    const [first] = queue;
    if (first && this.random.chance(0.1))
      return void (await review.cancel({ revision: revisions.queue, ids: [first.id] }));
    const cards = queue.filter(() => this.random.chance(0.8));
    if (cards.length === 0) return;
    const operations = cards.map(({ id, digest }) => ({ id, digest }));
    const request = { revision: revisions.queue, operations, confirmHighRisk: cards.map(({ id }) => id) };
    await noted(
      cards.map((card) => this.ledger.of(card).approvals),
      () => review.submit(request),
    );
  }
}

/** Another reviewer may be quicker, or this server may lack the account. A 500 is a fault. */
async function refusable(action: Promise<void>): Promise<void> {
  await action.catch((error) => {
    if (!(error instanceof ReviewApiError) || error.status === 500) throw error;
  });
}

/** Enters a permission in the ledger before asking, since the server may die after acting. A refusal takes it back. */
async function noted(records: number[][], ask: () => Promise<unknown>): Promise<void> {
  const now = performance.now();
  for (const times of records) times.push(now);
  await ask().catch((error) => {
    if (error instanceof ReviewApiError) for (const times of records) times.splice(times.indexOf(now), 1);
    throw error;
  });
}
