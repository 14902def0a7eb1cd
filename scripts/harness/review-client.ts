import createClient from 'openapi-fetch';
import type { paths } from '../../generated/review/api.ts';
import type { Review } from '../../lib/index.ts';

export class ReviewApiError extends Error {
  constructor(
    readonly status: number,
    problem: unknown,
  ) {
    super(`${status} ${JSON.stringify(problem)}`);
  }
}

/** Opens a review link as the page does, and gives the Review API in the shape of the library's `review`. */
export async function openReviewLink(link: string) {
  const { origin, hash } = new URL(link);
  const token = hash.replace('#token=', '');
  const opening = createClient<paths>({ baseUrl: origin }).POST('/api/session', { body: { token } });
  const { csrf } = await dataOf(opening);
  const cookie = (await opening).response.headers.get('set-cookie')?.split(';')[0] ?? '';
  const headers = { cookie, origin, 'x-csrf-token': csrf };
  const api = createClient<paths>({ baseUrl: origin, headers });
  const review: Omit<Review, 'stateTag' | 'file'> = {
    state: () => dataOf(api.GET('/api/state')),
    overview: (query) => dataOf(api.GET('/api/overview', { params: { query } })),
    operation: (id) => dataOf(api.GET('/api/operations/{id}', { params: { path: { id } } })),
    history: (query) => dataOf(api.GET('/api/execution-history', { params: { query } })),
    submit: (body) => dataOf(api.POST('/api/queue/submit', { body })),
    cancel: (body) => dataOf(api.POST('/api/queue/cancel', { body })),
    edit: (body) => dataOf(api.POST('/api/queue/edit', { body })),
    preview: (body) => dataOf(api.POST('/api/queue/preview', { body })),
    restore: (body) => dataOf(api.POST('/api/queue/restore', { body })),
    undo: (body) => dataOf(api.POST('/api/undo', { body })),
    checkEvidence: (body) => dataOf(api.POST('/api/execution/indeterminate/check', { body })),
    reorder: (body) => dataOf(api.POST('/api/queue/reorder', { body })),
    resolveIndeterminate: (body) => dataOf(api.POST('/api/execution/indeterminate/resolve', { body })),
    resolveHeld: (body) => dataOf(api.POST('/api/execution/held/resolve', { body })),
  };
  return { ...review, origin, headers };
}

async function dataOf<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await call;
  if (data === undefined) throw new ReviewApiError(response.status, error);
  return data;
}
