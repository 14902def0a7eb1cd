import { descriptors, type TrackerName, trackerNames } from '../../lib/trackers/registry.ts';

/** The names of one tracker's settings, by what each is for. */
export type Site = ReturnType<typeof siteOf>;

export function siteOf(tracker: TrackerName) {
  const { label, settings } = descriptors[tracker];
  const { prefix, url, signIn, scope, connection } = settings;
  return {
    tracker,
    label,
    prefix,
    url,
    ...signIn,
    caFile: `${prefix}_CA_FILE`,
    certFile: `${prefix}_CERT_FILE`,
    keyFile: `${prefix}_KEY_FILE`,
    headers: `${prefix}_HEADERS`,
    scope,
    connection,
  };
}

export const SITES = trackerNames.map(siteOf);

export function credentialNames({ user, password, token, certFile, keyFile, headers }: Site): string[] {
  return [user, password, token, certFile, keyFile, headers];
}
