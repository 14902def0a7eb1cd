import { GateError, messageOf } from '../../lib/errors.ts';
import { credentialNames, NAMES, type Name, readers, SITES, type SiteNames, type Texts, type Values } from './names.ts';

/** One place that settings come from. */
export interface Layer {
  /** Its name in a message. */
  source: string;
  texts: Texts;
  /** What its relative paths start from. */
  directory: string;
}

/** The environment over the file. */
export function mergeLayers(environment: Layer, file: Layer): { values: Values; warnings: string[] } {
  const above = valuesOf(environment);
  const below = valuesOf(file);
  const warnings: string[] = [];
  for (const site of Object.values(SITES)) {
    const moved = differ(placeOf(above[site.url]), placeOf(below[site.url]));
    const unused = (moved ? credentialNames(site) : replacedSignIn(site, above, below)).filter((name) => below[name]);
    for (const name of unused) delete below[name];
    if (moved && unused.length > 0 && !above[site.password] && !above[site.token]) {
      warnings.push(
        `${site.url} in the environment is not the site in ${file.source}, so that file's credentials are not used.`,
      );
    }
  }
  return { values: { ...below, ...above }, warnings };
}

/** Halves of two sign-ins would act as the wrong person, or lock an account. */
function replacedSignIn({ user, password, token }: SiteNames, above: Values, below: Values): Name[] {
  if (above[token] || differ(above[user], below[user])) return [user, password, token];
  return above[password] ? [password, token] : [];
}

function differ(one: string | undefined, other: string | undefined): boolean {
  return one !== undefined && other !== undefined && one !== other;
}

/** An address without the differences that do not make it another site. */
export function placeOf(address: string | undefined): string | undefined {
  if (!address || !URL.canParse(address)) return address;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/api\.php\/v1)?\/*$/, '');
}

function valuesOf({ source, texts, directory }: Layer): Values {
  const entries = NAMES.flatMap((name) => {
    const given = texts[name] || (name.endsWith('_PROXY') ? texts[name.toLowerCase()] : undefined);
    if (!given?.trim()) return [];
    try {
      return [[name, readers[name](given, directory)]];
    } catch (error) {
      throw new GateError('config', `${name} in ${source} ${messageOf(error)}.`);
    }
  });
  return Object.fromEntries(entries);
}
