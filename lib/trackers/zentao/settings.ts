import type { Inputs } from '../../../generated/zentao/inputs.ts';
import { siteUrl } from '../../http/site-url.ts';
import { englishOnly, type GateError } from '../../model/errors.ts';
import type { ZentaoOptions } from './site-options.ts';

/** The site's root, from that, its API's address or its home page's. */
export function rootOf(address: string, setting: string): string {
  return siteUrl(address, setting).replace(/\/(api\.php(\/v\d)?|index\.php|[\w-]+\.html)$/, '');
}

export function unconfigured(settings: string): GateError {
  return englishOnly(
    'config',
    `ZenTao is not set up. The user should set ${settings} (or run \`ticketgate init\`), or give them for initZentao.`,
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
  if (!site) throw unconfigured('the address, an account and a password');
  if (configured.baseUrl && site !== baseUrl) {
    throw englishOnly('policy', `This server is bound to ${baseUrl}. Only the user can change ZENTAO_BASE_URL.`);
  }
  const { password, token } = given;
  const knownAccount = site === baseUrl ? account : undefined;
  if (!password && !token) {
    if (site === baseUrl && (!given.account || given.account === knownAccount)) return undefined;
    throw englishOnly('input', 'Signing in to another site or account needs its password or token.');
  }
  // Extra headers and a client certificate are credentials too, given for the configured site alone.
  const { headers, certFile, keyFile, ...open } = configured.network ?? {};
  const network = configured.baseUrl ? configured.network : open;
  const { httpBackend } = configured;
  return { baseUrl: site, account: given.account ?? knownAccount, password, token, httpBackend, network };
}
