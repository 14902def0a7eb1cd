import type { NetworkOptions } from '../../lib/model/options.ts';
import type { Setting } from '../../lib/model/setting.ts';
import { descriptors, type OptionsOf } from '../../lib/trackers/registry.ts';
import { siteValues, type Values } from './names.ts';
import { SITES, type Site } from './sites.ts';

/** Half a sign-in counts, so that the tracker's tools appear and say what is missing. */
export function setUpSites(values: Values): Site[] {
  return SITES.filter(({ url, password, token }) => values[url] ?? values[password] ?? values[token]);
}

/** `shared` is the part of the network that is no one tracker's. */
export function trackerOptions(values: Values, shared: NetworkOptions): Partial<OptionsOf> {
  const setUp = setUpSites(values);
  // With none set up the first is offered, and its scope and the proxy still bind whatever an agent signs in to.
  const offered = setUp.length > 0 ? setUp : SITES.slice(0, 1);
  return Object.fromEntries(
    SITES.map((site) => [site.tracker, offered.includes(site) ? optionsOf(site, values, shared) : undefined]),
  );
}

function optionsOf(site: Site, values: Values, shared: NetworkOptions) {
  const { url, user, password, token, caFile, certFile, keyFile, headers } = siteValues(values, site);
  const network: NetworkOptions = {
    ...shared,
    caFile,
    // These are credentials, and without a configured site the agent chooses where requests go.
    ...(url && { certFile, keyFile, headers }),
  };
  const given = <T>({ name }: Setting<T>) => values[name] as T | undefined;
  return descriptors[site.tracker].settings.toOptions({ baseUrl: url, user, password, token, network }, given);
}
