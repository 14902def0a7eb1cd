import { messageOf } from '../../lib/model/errors.ts';
import { CommandError } from '../command-error.ts';
import { readers, siteValues, type Texts, type Values } from './names.ts';
import { credentialNames, SITES, type Site } from './sites.ts';

/** One place that settings come from. */
export interface Layer {
  /** Its name in a message. */
  source: string;
  texts: Texts;
  /** What its relative paths start from. */
  directory: string;
}

interface Unreadable {
  name: string;
  problem: string;
}

/** The environment over the file. */
export function mergeLayers(environment: Layer, file: Layer): { values: Values; warnings: string[] } {
  const unreadable: Unreadable[] = [];
  const above = valuesOf(environment, unreadable);
  const below = valuesOf(file, unreadable);
  // Other programs use these names too, in ways of their own, and we can do without them.
  const optional = (above.MCP_TRANSPORT ?? below.MCP_TRANSPORT) === 'http' ? ['LOG_LEVEL'] : ['LOG_LEVEL', 'HTTP_PORT'];
  const needed = unreadable.find(({ name }) => !optional.includes(name));
  if (needed) throw new CommandError(needed.problem);
  const warnings = unreadable.map(({ problem }) => `${problem} It is ignored.`);
  for (const site of SITES) {
    const moved = differ(placeOf(siteValues(above, site).url), placeOf(siteValues(below, site).url));
    const unused = (moved ? credentialNames(site) : replacedSignIn(site, above, below)).filter((name) => below[name]);
    for (const name of unused) delete below[name];
    if (moved && unused.length > 0 && !above[site.password] && !above[site.token]) {
      warnings.push(
        `${site.url} in the environment is not the site in ${file.source}, so that file's credentials are not used.`,
      );
    }
  }
  // A shell that has a proxy usually has a NO_PROXY too, which would hide the tracker's entry in the file.
  if (above.NO_PROXY && below.NO_PROXY) above.NO_PROXY += `,${below.NO_PROXY}`;
  return { values: { ...below, ...above }, warnings };
}

/** Halves of two sign-ins would act as the wrong person, or lock an account. */
function replacedSignIn({ user, password, token }: Site, above: Values, below: Values): string[] {
  if (above[token] || differ(above[user], below[user])) return [user, password, token];
  return above[password] ? [password, token] : [];
}

function differ(one: unknown, other: unknown): boolean {
  return one !== undefined && other !== undefined && one !== other;
}

/** An address without the differences that do not make it another site. */
export function placeOf(address: string | undefined): string | undefined {
  if (!address || !URL.canParse(address)) return address;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(?<!\/)\/+$/, '').replace(/\/api\.php\/v1$/, '');
}

function valuesOf({ source, texts, directory }: Layer, unreadable: Unreadable[]): Values {
  const entries = Object.entries(readers).flatMap(([name, read]) => {
    const given = texts[name] || (name.endsWith('_PROXY') ? texts[name.toLowerCase()] : undefined);
    if (!given?.trim()) return [];
    try {
      return [[name, read(given, directory)]];
    } catch (error) {
      unreadable.push({ name, problem: `${name} in ${source} ${messageOf(error)}.` });
      return [];
    }
  });
  return Object.fromEntries(entries);
}
