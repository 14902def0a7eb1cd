// Sequences that the model-based test or the chaos run found.
import { expect, test } from 'vitest';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/index.ts';
import { startGateway } from '../support/gateway.ts';
import { onLoopback } from '../support/sites.ts';

async function startWithZentao() {
  const site = await onLoopback(new ZentaoStandIn());
  return { site, zentao: site.tracker, gate: startGateway({ zentao: { baseUrl: site.origin, ...zentaoAccount } }) };
}

test('a write to an item that the queue created is looked for on that item before it is sent again', async () => {
  const { site, zentao, gate } = await startWithZentao();
  const { operation_id: create } = await gate.call('createBug', { productId: 1, title: 'New' });
  const { operation_id: id } = await gate.call('addComment', { bugId: create, comment: 'Once' });
  await gate.approve(create);
  site.failNextWrite({ when: 'before', reply: { status: 502 } });
  await gate.approve(id);
  await gate.evidence(id);
  await gate.verdict(id, 'not_applied');
  expect(await gate.approve(id)).toMatchObject([{ state: 'success' }]);
  expect([...zentao.bugs.values()].at(-1).history.map(({ comment }) => comment)).toEqual(['', 'Once']);
});
