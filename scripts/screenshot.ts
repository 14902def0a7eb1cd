// Makes the README's picture of the review page, from the demo's batch.
import { dirname } from 'node:path';
import { withSandbox } from '../bin/demo/sandbox.ts';
import { jiraDemoCalls } from '../lib/sandbox/jira/index.ts';
import { zentaoDemoCalls } from '../lib/sandbox/zentao/index.ts';
import { launchBrowser } from './harness/browser.ts';
import { BUILT_SERVER, startServerProcess } from './harness/server-process.ts';

const PICTURE = 'docs/review-page.png';

await withSandbox({}, async ({ configFile }) => {
  const browser = await launchBrowser();
  const command = [process.execPath, BUILT_SERVER, '--config', configFile];
  const server = await startServerProcess({ home: dirname(configFile), command, clientName: 'demo' });
  try {
    // Both trackers, and a word diff, are on the first screen.
    for (const { tool, args } of [...zentaoDemoCalls.slice(0, 1), ...jiraDemoCalls, ...zentaoDemoCalls.slice(1)]) {
      const { isError, content } = await server.callTool(tool, args);
      if (isError) throw new Error(`${tool} was refused: ${JSON.stringify(content)}`);
    }
    const page = await browser.newPage({ viewport: { width: 1080, height: 1010 }, deviceScaleFactor: 2, locale: 'en' });
    await page.goto(await server.reviewLink());
    await page.locator('.group input').first().click();
    await page.mouse.move(0, 0);
    await page.screenshot({ path: PICTURE });
    console.log(`Wrote ${PICTURE}`);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
