import { expect } from 'vitest';
import { recordsOf } from '../support/gateway.ts';
import { startServer } from '../support/server.ts';

export const unique = (text) => `${text} ticketgate-${Math.random().toString(36).slice(2)}`;
export const lastComment = ({ history }) => recordsOf(history).at(-1).comment;

/** A server that is signed in to `site`, with its review page open. */
export async function connectTo({ baseUrl, account: me, password, productId, httpBackend = '' }) {
  const env = { ZENTAO_BASE_URL: baseUrl, ZENTAO_ACCOUNT: me, ZENTAO_PASSWORD: password };
  const server = await startServer({ ...env, ZENTAO_PRODUCTS: `${productId}`, ZENTAO_HTTP_BACKEND: httpBackend });
  const { approve, cancel, review } = await server.openReview();
  const options = async (kind) => recordsOf(await server.call('getOptions', { kind, productId }));
  /** With what a customised site may require of a new bug. */
  const basics = { productId, module: (await options('modules'))[0].id, deadline: '2099-01-01' };
  /** Queues the calls, approves them in one review, and expects each to take with no surprise. */
  const carryOut = async (...calls) => {
    for (const [tool, args] of calls) await server.call(tool, args);
    return approveAll(calls.length);
  };
  const approveAll = async (count) => {
    const ended = await approve();
    const seen = JSON.stringify(ended.map(({ reason, drift, steps }) => ({ reason, drift, steps })));
    expect(
      ended.map(({ state }) => state),
      seen,
    ).toEqual(Array(count).fill('success'));
    expect(ended.flatMap(({ steps }) => steps.flatMap((step) => step.sideEffects ?? []))).toEqual([]);
    return ended;
  };
  return {
    ...server,
    options,
    basics,
    carryOut,
    approveAll,
    cancel,
    review,
    bug: (bugId) => server.call('getBugDetail', { bugId }),
    colleague: (await options('people')).find(({ account }) => account !== me).account,
    async newBug(args = {}) {
      const [ended] = await carryOut(['createBug', { ...basics, title: unique('Bug'), assignedTo: me, ...args }]);
      return Number(ended.steps.find(({ created }) => created).created.key);
    },
  };
}
