import { messageOf } from '../../lib/model/errors.ts';
import { descriptors } from '../../lib/trackers/registry.ts';
import { userPaths } from '../settings/config-file.ts';
import { placeOf } from '../settings/layers.ts';
import type { Texts } from '../settings/names.ts';
import { path } from '../settings/paths.ts';
import { credentialNames, type Site } from '../settings/sites.ts';
import type { Prompter } from './prompter.ts';

/** Asks for a site and a sign-in. A setting that comes back undefined is to be removed from the file. */
export async function askSite(prompter: Prompter, site: Site, saved: Texts, earlier: Texts): Promise<Texts> {
  const usual = { ...saved, ...earlier };
  const url = await askAddress(prompter, site, usual[site.url]);
  const isFor = (texts: Texts) => !texts[site.url] || placeOf(texts[site.url]) === placeOf(url);
  const replaced = isFor(saved) ? [site.user, site.password, site.token] : credentialNames(site);
  return {
    ...Object.fromEntries(replaced.map((name) => [name, undefined])),
    ...(isFor(earlier) && pick(earlier, [site.caFile, site.certFile, site.keyFile, 'NO_PROXY'])),
    [site.url]: url,
    ...(await askSignIn(prompter, site, usual[site.user])),
  };
}

async function askAddress(prompter: Prompter, site: Site, usual: string | undefined): Promise<string> {
  const { rootOfPasted } = await descriptors[site.tracker].setup();
  for (;;) {
    const answer = await prompter.text(`${site.label}'s address, as in your browser`, usual);
    try {
      return rootOfPasted(answer, 'That');
    } catch (error) {
      console.log(messageOf(error));
    }
  }
}

async function askSignIn(prompter: Prompter, site: Site, usualUser: string | undefined): Promise<Texts> {
  const { tokenHint } = await descriptors[site.tracker].setup();
  if (tokenHint) {
    console.log(`${tokenHint}, or press Enter to use a password.`);
    const token = (await prompter.hidden('Token')).trim();
    if (token) return { [site.token]: token };
  }
  return { [site.user]: await prompter.text('Account', usualUser), [site.password]: await prompter.hidden('Password') };
}

export async function askTlsFiles(prompter: Prompter, site: Site): Promise<Texts> {
  const ask = async (question: string) => {
    // A file dropped on a terminal arrives in quotes.
    const answer = (await prompter.text(`${question} (PEM file, or Enter for none)`)).replace(/^(['"])(.*)\1$/, '$2');
    return answer ? path(answer, '.') : undefined;
  };
  const caFile = await ask("Your company's certificate authority");
  const certFile = await ask('Your client certificate');
  const keyFile = certFile && (await ask('Its key'));
  const files = { [site.caFile]: caFile, [site.certFile]: certFile, [site.keyFile]: keyFile };
  return pick(files, Object.keys(files));
}

export function withoutProxy(site: Site, texts: Texts): Texts {
  return { NO_PROXY: [texts.NO_PROXY || [], new URL(texts[site.url] ?? '').hostname].flat().join() };
}

/** What this shell knows and the file does not, since clients start their servers without it. */
export function carriedOver(env: Texts, site: Site, saved: Texts): Texts {
  const isSecure = saved[site.url]?.startsWith('https:');
  const proxyName = isSecure ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const proxy = env[proxyName] || env[proxyName.toLowerCase()];
  const caFile = isSecure && (env[site.caFile] || env.NODE_EXTRA_CA_CERTS);
  const dataDir = env.TICKETGATE_DATA_DIR || (env.XDG_DATA_HOME && userPaths().dataDir);
  const known: Texts = {
    ...(proxy && { [proxyName]: proxy, NO_PROXY: env.NO_PROXY || env.no_proxy }),
    ...(caFile && { [site.caFile]: path(caFile, '.') }),
    ...(dataDir && { TICKETGATE_DATA_DIR: path(dataDir, '.') }),
    ...Object.fromEntries(site.connection.map(({ name }) => [name, env[name]])),
  };
  return pick(
    known,
    Object.keys(known).filter((name) => !saved[name]),
  );
}

function pick(texts: Texts, names: string[]): Texts {
  return Object.fromEntries(names.filter((name) => texts[name]).map((name) => [name, texts[name]]));
}
