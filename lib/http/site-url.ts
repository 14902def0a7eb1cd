import { GateError } from '../model/errors.ts';
import { note } from './messages.ts';

/** A site's address in the one spelling that connections are compared by: no trailing slash, query or fragment. */
export function siteUrl(address: string, setting: string): string {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new GateError('config', note('http.notAnAddress', { setting }));
  }
  if (url.username || url.password) {
    throw new GateError('config', note('http.loginInAddress', { setting }));
  }
  return url.origin + url.pathname.replace(/(?<!\/)\/+$/, '');
}
