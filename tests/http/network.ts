import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, onTestFinished } from 'vitest';

export function isInstalled(program, flag = '--version') {
  try {
    execFileSync(program, [flag], { stdio: 'ignore' });
    return true;
  } catch (error) {
    if (process.env.CI) throw error;
    return false;
  }
}

/** Call at the top of a file. A private authority, with a certificate for 127.0.0.1 and one for a client. */
export function useCertificates() {
  if (!isInstalled('openssl', 'version')) return undefined;
  const directory = mkdtempSync(join(tmpdir(), 'ticketgate-test-'));
  afterAll(() => rmSync(directory, { recursive: true }));
  const openssl = (line) => execFileSync('openssl', line.split(' '), { cwd: directory, stdio: 'ignore' });
  const newKey = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2';
  openssl(`req -x509 ${newKey} -subj /CN=${basename(directory)} -keyout ca.key -out ca.pem`);
  for (const name of ['site', 'client']) {
    const signed = '-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE';
    openssl(`req -x509 ${newKey} -subj /CN=${name} ${signed} -keyout ${name}.key -out ${name}.pem`);
  }
  const file = (name) => join(directory, name);
  const read = (name) => readFileSync(file(name));
  return {
    caFile: file('ca.pem'),
    client: { certFile: file('client.pem'), keyFile: file('client.key') },
    site: { ca: read('ca.pem'), cert: read('site.pem'), key: read('site.key') },
  };
}

export async function listening(server) {
  const sockets = new Set<net.Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { host: `127.0.0.1:${server.address().port}`, sockets };
}

/** A real server that records each whole request before `answer` sees it. */
export async function startSite(answer = (_request, response) => response.end('ok'), tls?) {
  const seen = [];
  const handle = async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    const peer = request.socket.getPeerCertificate?.().subject?.CN;
    seen.push({ method: request.method, url: request.url, headers: request.headers, body, peer });
    answer(request, response, seen.length);
  };
  const { host, sockets } = await listening(tls ? https.createServer(tls, handle) : http.createServer(handle));
  return { origin: `${tls ? 'https' : 'http'}://${host}`, seen, sockets };
}

/** An address that was ours a moment ago, and now refuses connections. */
export async function closedOrigin(scheme = 'http') {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `${scheme}://127.0.0.1:${port}`;
}

/** A real forward proxy: it tunnels HTTPS and relays plain HTTP. */
export async function startProxy({ login = '', stalls = false, tls } = {}) {
  const seen = [];
  const admits = ({ method, url, headers, socket }) => {
    seen.push({ method, url, headers, peer: socket.getPeerCertificate?.().subject?.CN });
    return !login || headers['proxy-authorization'] === `Basic ${btoa(login)}`;
  };
  const server = tls ? https.createServer(tls) : http.createServer();
  server.on('request', (request, response) => {
    if (!admits(request)) return response.writeHead(407).end();
    const { 'proxy-authorization': _login, ...headers } = request.headers;
    const onward = http.request(request.url, { method: request.method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('connect', (request, client) => {
    if (!admits(request)) return client.end('HTTP/1.1 407 Sign in\r\n\r\n');
    if (stalls) return;
    const [host, port] = request.url.split(':');
    const site = net.connect(Number(port), host, () => {
      client.write('HTTP/1.1 200 Connected\r\n\r\n');
      client.pipe(site).pipe(client);
    });
    site.on('error', (error) =>
      error.code === 'ECONNREFUSED' ? client.end('HTTP/1.1 502 No route\r\n\r\n') : client.destroy(),
    );
    client.on('close', () => site.destroy());
  });
  const { host } = await listening(server);
  return { url: `${tls ? 'https' : 'http'}://${host}`, host, seen };
}

export const read = (url, more = {}) => ({
  method: 'GET',
  url: new URL(url),
  headers: {},
  timeoutMs: 20_000,
  isWrite: false,
  ...more,
});
