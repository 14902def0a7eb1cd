import { describe, expect, test, vi } from 'vitest';
import { nodeTransport } from '../../lib/http/node-transport.ts';
import { startSite, useCertificates } from './network.ts';

const certificates = useCertificates();

describe.runIf(certificates)('connections opened ahead of writes', () => {
  async function startWriting() {
    const used = [];
    const site = await startSite(
      (request, response) => {
        used.push(request.socket.remotePort);
        response.end('ok');
      },
      { ...certificates.site, requestCert: true },
    );
    const transport = nodeTransport({ caFile: certificates.caFile, ...certificates.client });
    const wire = { method: 'POST', url: new URL(site.origin), headers: {}, timeoutMs: 10_000, isWrite: true };
    const write = (writesToCome) => transport({ ...wire, body: Buffer.from('x'), writesToCome });
    return { site, used, write };
  }

  test('are each used once, with the same certificates, and none is opened for nothing', async () => {
    const { site, used, write } = await startWriting();
    await write(2);
    await vi.waitUntil(() => site.sockets.size === 3, 5000);
    await write(1);
    await write(0);
    expect([new Set(used).size, site.sockets.size]).toEqual([3, 3]);
    expect(site.seen.map(({ peer, headers }) => `${peer} https://${headers.host}`)).toEqual(
      Array(3).fill(`client ${site.origin}`),
    );
  });

  test('are not used once the server has closed them', async () => {
    const { site, write } = await startWriting();
    await write(1);
    await vi.waitUntil(() => site.sockets.size === 2, 5000);
    for (const socket of site.sockets) socket.destroy();
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect((await write(0)).status).toBe(200);
    expect(site.seen).toHaveLength(2);
  });
});
