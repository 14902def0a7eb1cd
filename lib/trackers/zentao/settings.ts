import type { Inputs } from '../../../generated/zentao/inputs.ts';
import { siteUrl } from '../../http/site-url.ts';
import { GateError } from '../../model/errors.ts';
import { note } from './messages.ts';
import type { ZentaoOptions } from './site-options.ts';

/** The site's root, from that, its API's address or its home page's. */
export function rootOf(address: string, setting: string): string {
  return siteUrl(address, setting).replace(/\/(api\.php(\/v\d)?|index\.php|[\w-]+\.html)$/, '');
}

export function unconfigured(missing: 'site' | 'credentials'): GateError {
  const credentials = note('zentao.credentials');
  const settings = missing === 'site' ? ['ZENTAO_BASE_URL', credentials] : credentials;
  return new GateError(
    'config',
    note('zentao.unconfigured', { settings }),
    'The user can do that, or give you the address, an account and a password for initZentao.',
  );
}

/** The options for an agent's own sign-in; none if it only repeats the one in use, at `baseUrl` as `account`. */
export function optionsForSignIn(
  given: Inputs['initZentao'],
  configured: ZentaoOptions,
  baseUrl: string | undefined,
  account: string | undefined,
): ZentaoOptions | undefined {
  const site = given.baseUrl ? rootOf(given.baseUrl, 'baseUrl') : baseUrl;
  if (!site) throw unconfigured('site');
  if (configured.baseUrl && site !== baseUrl) {
    throw new GateError(
      'policy',
      note('zentao.bound', { baseUrl: String(baseUrl) }),
      'Only the user can change ZENTAO_BASE_URL.',
    );
  }
  const { password, token } = given;
  const knownAccount = site === baseUrl ? account : undefined;
  if (!password && !token) {
    if (site === baseUrl && (!given.account || given.account === knownAccount)) return undefined;
    throw new GateError('input', note('zentao.needsPassword'));
  }
  // Extra headers and a client certificate are credentials too, given for the configured site alone.
  const { headers, certFile, keyFile, ...open } = configured.network ?? {};
  const network = configured.baseUrl ? configured.network : open;
  const { httpBackend } = configured;
  return { baseUrl: site, account: given.account ?? knownAccount, password, token, httpBackend, network };
}
