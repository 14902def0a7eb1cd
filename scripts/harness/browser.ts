import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

export const NO_BROWSER =
  'No Chrome, Chromium or Edge was found. Install one, or set TICKETGATE_TEST_BROWSER to its path.';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chrome'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
/** Keeps the browser from calling home. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findBrowser(env = process.env): string | undefined {
  if (env.TICKETGATE_TEST_BROWSER) return env.TICKETGATE_TEST_BROWSER;
  const within = (folders: (string | undefined)[], names: string[]) =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  const macPrograms = MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`);
  return [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within(['/Applications', join(homedir(), 'Applications')], macPrograms),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
    ...within(['/opt'], ['google/chrome/chrome', 'microsoft/msedge/msedge']),
  ].find((path) => existsSync(path));
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath, args: FLAGS });
}
