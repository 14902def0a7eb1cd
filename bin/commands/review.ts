import { createInterface } from 'node:readline';
import { startApp } from '../app.ts';
import { CommandError } from '../command-error.ts';
import { openBrowser } from '../review/open-browser.ts';
import type { Settings } from '../settings/index.ts';
import { stopRequested } from '../signals.ts';

/** Serves the page and sends what is approved on it. Whatever reads a pipe or a file might be an agent. */
export async function review(
  settings: Settings,
  assetsDir: string,
  mayPrintLink = process.stdout.isTTY,
): Promise<void> {
  const app = startApp(settings, assetsDir);
  const stopped = stopRequested();
  try {
    const { queue } = await app.gateway.review.state();
    const opened = await openBrowser(await app.newReviewLink(), settings.browser);
    if (!opened && !mayPrintLink) {
      throw new CommandError('No browser opened, and the link is printed only to a terminal. Run this in one.');
    }
    console.log(`${queue.length} waiting for review in ${settings.gateway.dataDir}`);
    if (opened) console.log('The page is open in your browser.');
    if (mayPrintLink) await offerLinks(app.newReviewLink);
    await stopped;
  } finally {
    await app.close();
  }
}

async function offerLinks(newLink: () => Promise<string>): Promise<void> {
  const show = (link: string) =>
    console.log(`\n  ${link}\n\nThis link works once, for two minutes. Press Enter for a new one, or Ctrl-C to stop.`);
  const first = await newLink();
  if (process.env.SSH_CONNECTION) {
    const { port } = new URL(first);
    console.log(`On your own computer, forward the port first: ssh -N -L ${port}:127.0.0.1:${port} THIS_HOST`);
  }
  show(first);
  createInterface({ input: process.stdin }).on('line', async () => show(await newLink()));
}
