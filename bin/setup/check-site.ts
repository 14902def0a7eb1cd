import { HttpClient, isRedirect } from '../../lib/http/http-client.ts';
import { proxyFor } from '../../lib/http/proxy.ts';
import { type FaultCause, NetworkFault } from '../../lib/http/transport.ts';
import { systemClock } from '../../lib/model/clock.ts';
import { messageOf } from '../../lib/model/errors.ts';
import type { HttpOptions } from '../../lib/model/options.ts';
import type { ApiRequest, Reply } from '../../lib/model/request.ts';
import { Secrets } from '../../lib/policy/secrets.ts';
import { stderrLogger } from '../logger.ts';
import type { Site } from '../settings/sites.ts';
import type { Fault, Finding } from './finding.ts';

const FAULTS: Partial<Record<FaultCause, Fault>> = { dns: 'DNS', proxy: 'proxy', tls: 'TLS', curl: 'settings' };

interface SiteProbe {
  whoAmI: ApiRequest;
  http: HttpOptions;
  requestTimeoutMs?: number;
}

/** What stands between us and the tracker's API, if anything. */
export async function checkSite(site: Site, baseUrl: string, { whoAmI, http, requestTimeoutMs = 10_000 }: SiteProbe) {
  const host = {
    requestTimeoutMs,
    retryCount: 0,
    logger: stderrLogger('silent'),
    secrets: new Secrets(),
    clock: systemClock,
  };
  try {
    const reply = await new HttpClient(baseUrl, http, host).once(whoAmI, {});
    const proxy = proxyFor(new URL(baseUrl), http.network);
    return { isReachable: true, obstacle: obstacleIn(reply, baseUrl, whoAmI.path, site, proxy) };
  } catch (error) {
    if (!(error instanceof NetworkFault)) throw error;
    return { isReachable: false, obstacle: networkFinding(error, site) };
  }
}

function networkFinding(error: NetworkFault, site: Site): Finding {
  if (/EPROTO|WRONG.VERSION/i.test(error.detail)) {
    return { fault: 'address', text: 'That port does not speak TLS.', fix: `Try http:// in ${site.url}.` };
  }
  const fix = `Set ${site.caFile} to your company's authority. If the site wants a client certificate, set ${site.certFile} and ${site.keyFile}.`;
  return { fault: FAULTS[error.fault] ?? 'connection', text: messageOf(error), ...(error.fault === 'tls' && { fix }) };
}

function obstacleIn(reply: Reply, baseUrl: string, path: string, site: Site, proxy?: URL): Finding | undefined {
  const { status, headers } = reply;
  const sso = (text: string): Finding => ({
    fault: 'SSO',
    text,
    fix: `Ask the administrator to exempt the API from single sign-on, or put the gateway's key in ${site.headers}.`,
  });
  if (isRedirect(reply) && URL.canParse(headers.location ?? '', baseUrl)) {
    const { origin, pathname } = new URL(headers.location ?? '', baseUrl + path);
    const target = origin + pathname;
    if (!target.endsWith(path)) return sso(`The API redirects to ${target}.`);
    const fix = `If that is your tracker, set ${site.url} to ${target.slice(0, -path.length)}`;
    return { fault: 'address', text: `The API redirects to ${target}.`, fix };
  }
  const isJson = headers['content-type']?.includes('json');
  if (status === 401 || (isJson && status !== 404)) return undefined;
  if (proxy && (status === 403 || status >= 500)) {
    const fix = 'If the site is on your own network, add it to NO_PROXY.';
    return { fault: 'proxy', text: `Status ${status} came through the proxy ${proxy.host}.`, fix };
  }
  if (status >= 500 || status === 429) {
    return { fault: 'tracker', text: `${baseUrl} answers with status ${status}.`, fix: 'Try again later.' };
  }
  const page = reply.bytes.toString();
  if (/SSL certificate/i.test(page)) {
    return {
      fault: 'TLS',
      text: 'The site wants a client certificate.',
      fix: `Set ${site.certFile} and ${site.keyFile}.`,
    };
  }
  if (status === 403 || (status === 200 && /<form|saml|oauth|\bsso\b/i.test(page))) {
    return sso(`A sign-in page or a gateway answers in place of the API (status ${status}).`);
  }
  return {
    fault: 'address',
    text: `${site.label}'s API is not at ${baseUrl}${path} (status ${status}).`,
    fix: `Set ${site.url} to the site's root, with any path such as /${site.label.toLowerCase()}.`,
  };
}
