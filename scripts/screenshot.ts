// Makes the README's picture of the review page, from the demo's batch.
import { dirname } from 'node:path';
import { queueDemoBatch, withSandbox } from '../bin/demo/sandbox.ts';
import { launchBrowser } from './harness/browser.ts';
import { BUILT_SERVER, startServerProcess } from './harness/server-process.ts';

const PICTURE = 'docs/review-page.png';

await withSandbox({}, async ({ configFile }) => {
  const browser = await launchBrowser();
  const command = [process.execPath, BUILT_SERVER, '--config', configFile];
  const server = await startServerProcess({ home: dirname(configFile), command, clientName: 'demo' });
  try {
    await queueDemoBatch(server.callTool);
    const page = await browser.newPage({ viewport: { width: 1080, height: 1030 }, deviceScaleFactor: 2, locale: 'en' });
    await page.goto(await server.reviewLink());
    await page.locator('.plan input').first().click();
    await page.locator('.unread').waitFor({ state: 'detached' });
    await page.mouse.move(0, 0);
    await page.screenshot({ path: PICTURE });
    console.log(`Wrote ${PICTURE}`);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
