import { siteUrl } from '../../lib/http/site-url.ts';
import { messageOf } from '../../lib/model/errors.ts';
import { rootOf } from '../../lib/trackers/zentao/settings.ts';
import { userPaths } from '../settings/config-file.ts';
import { placeOf } from '../settings/layers.ts';
import { credentialNames, SITES, type SiteNames, type Texts, type TrackerName } from '../settings/names.ts';
import { path } from '../settings/values.ts';
import type { Prompter } from './prompter.ts';

/** People paste the page that they are on. */
const JIRA_PAGE = /\/((browse|secure|projects|issues|plugins|rest)(\/.*)?|login\.jsp)$/;

/** Asks for a site and a sign-in. A setting that comes back undefined is to be removed from the file. */
export async function askSite(prompter: Prompter, tracker: TrackerName, saved: Texts, earlier: Texts): Promise<Texts> {
  const site = SITES[tracker];
  const usual = { ...saved, ...earlier };
  const url = await askAddress(prompter, tracker, usual[site.url]);
  const isFor = (texts: Texts) => !texts[site.url] || placeOf(texts[site.url]) === placeOf(url);
  const replaced = isFor(saved) ? [site.user, site.password, site.token] : credentialNames(site);
  return {
    ...Object.fromEntries(replaced.map((name) => [name, undefined])),
    ...(isFor(earlier) && pick(earlier, [site.caFile, site.certFile, site.keyFile, 'NO_PROXY'])),
    [site.url]: url,
    ...(await askSignIn(prompter, tracker, usual[site.user])),
  };
}

async function askAddress(prompter: Prompter, tracker: TrackerName, usual: string | undefined): Promise<string> {
  for (;;) {
    const answer = await prompter.text(`${SITES[tracker].label}'s address, as in your browser`, usual);
    try {
      if (tracker === 'zentao') return rootOf(answer, 'That');
      const { origin, pathname } = new URL(siteUrl(answer, 'That'));
      return siteUrl(origin + pathname.replace(JIRA_PAGE, ''), 'That');
    } catch (error) {
      console.log(messageOf(error));
    }
  }
}

async function askSignIn(prompter: Prompter, tracker: TrackerName, usualUser: string | undefined): Promise<Texts> {
  const site = SITES[tracker];
  if (tracker === 'jira') {
    console.log('Make a token in Jira under Profile > Personal Access Tokens, or press Enter to use a password.');
    const token = (await prompter.hidden('Token')).trim();
    if (token) return { [site.token]: token };
  }
  return { [site.user]: await prompter.text('Account', usualUser), [site.password]: await prompter.hidden('Password') };
}

export async function askTlsFiles(prompter: Prompter, site: SiteNames): Promise<Texts> {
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

export function withoutProxy(site: SiteNames, texts: Texts): Texts {
  return { NO_PROXY: [texts.NO_PROXY || [], new URL(texts[site.url] ?? '').hostname].flat().join() };
}

/** What this shell knows and the file does not, since clients start their servers without it. */
export function carriedOver(env: Texts, site: SiteNames, saved: Texts): Texts {
  const isSecure = saved[site.url]?.startsWith('https:');
  const proxyName = isSecure ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const proxy = env[proxyName] || env[proxyName.toLowerCase()];
  const caFile = isSecure && (env[site.caFile] || env.NODE_EXTRA_CA_CERTS);
  const dataDir = env.TICKETGATE_DATA_DIR || (env.XDG_DATA_HOME && userPaths().dataDir);
  const known: Texts = {
    ...(proxy && { [proxyName]: proxy, NO_PROXY: env.NO_PROXY || env.no_proxy }),
    ...(caFile && { [site.caFile]: path(caFile, '.') }),
    ...(dataDir && { TICKETGATE_DATA_DIR: path(dataDir, '.') }),
    ...(site === SITES.zentao && { ZENTAO_HTTP_BACKEND: env.ZENTAO_HTTP_BACKEND }),
  };
  return pick(
    known,
    Object.keys(known).filter((name) => !saved[name]),
  );
}

function pick(texts: Texts, names: string[]): Texts {
  return Object.fromEntries(names.filter((name) => texts[name]).map((name) => [name, texts[name]]));
}
