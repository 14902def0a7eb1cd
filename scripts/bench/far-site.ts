import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';

/**
 * Puts TLS and a distance in front of a site on loopback. Every packet takes half a round trip, and a new connection
 * first waits a whole one, as TCP's handshake would. Needs `openssl`.
 */
export async function farFrom(origin: string, roundTripMs: number, directory: string) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=bench';
  const names = '-addext subjectAltName=IP:127.0.0.1 -keyout site.key -out site.pem';
  execFileSync('openssl', `${request} ${names}`.split(' '), { cwd: directory, stdio: 'ignore' });
  const caFile = join(directory, 'site.pem');
  const identity = { cert: readFileSync(caFile), key: readFileSync(join(directory, 'site.key')) };

  const sockets: Socket[] = [];
  const joinTo = (port: number, client: Socket, oneWayMs: number) => {
    const site = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
    sockets.push(client, site);
    const connectedAt = performance.now() + 2 * oneWayMs;
    carry(client, site, () => Math.max(performance.now(), connectedAt) + oneWayMs);
    carry(site, client, () => performance.now() + oneWayMs);
  };
  const secure = createTlsServer(identity, (client) => joinTo(Number(new URL(origin).port), client, 0));
  const securePort = await portOf(secure);
  const relay = createServer({ allowHalfOpen: true }, (client) => joinTo(securePort, client, roundTripMs / 2));
  return {
    origin: `https://127.0.0.1:${await portOf(relay)}`,
    caFile,
    close() {
      for (const socket of sockets) socket.destroy();
      for (const server of [relay, secure]) server.close();
    },
  };
}

/** Passes bytes on in order, each when it is due. */
function carry(from: Socket, to: Socket, arrival: () => number): void {
  let delivered = Promise.resolve();
  const later = (deliver: () => void) => {
    const delay = arrival() - performance.now();
    const due = delay > 0 ? new Promise((resolve) => setTimeout(resolve, delay)) : undefined;
    delivered = delivered.then(() => due).then(deliver);
  };
  from.setNoDelay();
  from.on('data', (bytes) => later(() => to.write(bytes)));
  from.on('end', () => later(() => to.end()));
  from.on('error', () => later(() => to.destroy()));
}

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}
