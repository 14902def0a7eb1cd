import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { note } from '../messages.ts';
import { isSet } from './values.ts';

/** A shadow product stands behind a project that has no product of its own. */
export function productTraits(reader: Reader<'getProduct'>, id: number) {
  return reader.cached(`traits of ${id}`, async () => {
    const product = await reader
      .json('getProduct', { params: { id } }, note('zentao.product', { id }))
      .catch(unlessUnavailable);
    return { hasBranches: ['branch', 'platform'].includes(product?.type ?? ''), isShadow: isSet(product?.shadow) };
  });
}
