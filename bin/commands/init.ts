import { realpathSync } from 'node:fs';
import { parseConfig, readConfigText } from '../settings/config-file.ts';
import { configFileOf, readSettings } from '../settings/index.ts';
import type { Texts } from '../settings/names.ts';
import { SITES, type Site } from '../settings/sites.ts';
import { askSite, askTlsFiles, carriedOver, withoutProxy } from '../setup/answers.ts';
import { checkTracker } from '../setup/check-tracker.ts';
import { type Fault, show } from '../setup/finding.ts';
import { Prompter } from '../setup/prompter.ts';
import { saveConfig } from '../setup/save-config.ts';
import { snippets } from '../setup/snippets.ts';

const NO_TRACKER = 'None: only show how to add ticketgate to a client';

export async function init(env: Texts, givenFile: string | undefined): Promise<number> {
  const file = configFileOf(givenFile);
  const prompter = new Prompter();
  try {
    // Before any question, so that no answer is lost to a mistake already in the file.
    readSettings({}, savedIn(file), file);
    const labels = SITES.map(({ label }) => label);
    const choice = await prompter.choose('Which tracker? Run init again to add another.', [...labels, NO_TRACKER]);
    const site = SITES.find(({ label }) => label === choice);
    if (site && !(await setUp(site, prompter, env, file))) return 1;
    await showSnippet(prompter, file);
    return 0;
  } finally {
    prompter.close();
  }
}

function savedIn(file: string): Texts {
  return parseConfig(readConfigText(file) ?? '', file);
}

/** Resolves to whether anything was saved. */
async function setUp(site: Site, prompter: Prompter, env: Texts, file: string): Promise<boolean> {
  let answers = await askSite(prompter, site, savedIn(file), {});
  for (;;) {
    const changes = { ...carriedOver(env, site, { ...savedIn(file), ...answers }), ...answers };
    const texts = { ...savedIn(file), ...changes };
    // Without the environment, as a client will run it.
    const { gateway } = readSettings({}, texts, file);
    console.log('Testing...');
    const finding = await checkTracker(site.tracker, gateway);
    show(site.label, finding);
    const next = finding.fault ? await prompter.choose('What now?', choicesAfter(finding.fault)) : 'Save';
    if (next === 'Quit') return false;
    if (next === 'Add certificates') answers = { ...answers, ...(await askTlsFiles(prompter, site)) };
    else if (next === 'Connect without the proxy') answers = { ...answers, ...withoutProxy(site, texts) };
    else if (next === 'Try again') answers = await askSite(prompter, site, savedIn(file), answers);
    else {
      saveConfig(file, changes);
      const saved = Object.keys(changes).filter((name) => changes[name]);
      console.log(`Saved ${saved.join(', ')} in ${file}, for you alone.`);
      const overriding = [site.url, site.user, site.password, site.token].filter((name) => env[name]);
      if (overriding.length > 0) console.log(`Your environment sets ${overriding.join(', ')}, and wins over the file.`);
      return true;
    }
  }
}

function choicesAfter(fault: Fault) {
  const always = ['Try again', 'Save anyway', 'Quit'] as const;
  if (fault === 'TLS') return ['Add certificates', ...always] as const;
  return fault === 'proxy' ? (['Connect without the proxy', ...always] as const) : always;
}

async function showSnippet(prompter: Prompter, file: string): Promise<void> {
  const client = await prompter.choose('Which client?', Object.keys(snippets) as (keyof typeof snippets)[]);
  // Full paths: a desktop client has no shell's PATH, and on Windows cannot start npm's .cmd wrappers.
  const script = realpathSync(process.argv[1] ?? '');
  const args = readConfigText(file) === undefined ? [script] : [script, '--config', file];
  const { where, text } = snippets[client]({ command: process.execPath, args }, process.platform);
  console.log(`\n${where}:\n\n${text}\n\nThen restart ${client}, and ask it what is assigned to you.`);
  if (/[/\\]_npx[/\\]/.test(script)) {
    console.log("That path is in npx's cache, which can be cleared. For one that lasts, install with npm install -g.");
  }
}
