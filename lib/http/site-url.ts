import { englishOnly } from '../model/errors.ts';

/** A site's address in the one spelling that connections are compared by: no trailing slash, query or fragment. */
export function siteUrl(address: string, setting: string): string {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw englishOnly('config', `${setting} must be an address that starts with http:// or https://.`);
  }
  if (url.username || url.password) {
    throw englishOnly('config', `${setting} must not hold a user name or password; they have their own settings.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
