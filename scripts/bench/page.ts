import { launchBrowser } from '../harness/browser.ts';

export interface PageTimings {
  /** From opening the link to the frame that shows the first card. */
  firstCardMs: number;
  /** From a click to the end of the frame that shows it. */
  selectOneMs: number;
  selectAllMs: number;
}

// These run in the page, and are text because this project is compiled without the DOM's types.
const AFTER_PAINT = 'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))';
const WATCH_FOR_CARD = `globalThis.firstCard = new Promise((done) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-card]')) return;
    observer.disconnect();
    done(${AFTER_PAINT});
  }).observe(document, { childList: true, subtree: true });
})`;
const timeClickOn = (selector: string) => `(async () => {
  const start = performance.now();
  document.querySelector('${selector}').click();
  return (await ${AFTER_PAINT}) - start;
})()`;

/** Opens a review link, which it spends, in a real browser. At least two operations must be queued. */
export async function timePage(link: string, whileOpen?: () => Promise<void>): Promise<PageTimings> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    // A person's browser is already running, so its own start is not counted.
    await page.goto(new URL('/icon.svg', link).href);
    await page.waitForTimeout(2000);
    await page.addInitScript(WATCH_FOR_CARD);
    await page.goto(link);
    await page.locator('[data-card]').first().waitFor();
    await whileOpen?.();
    return {
      firstCardMs: await page.evaluate<number>('firstCard'),
      selectOneMs: await page.evaluate<number>(timeClickOn('[data-card] input')),
      selectAllMs: await page.evaluate<number>(timeClickOn('.toolbar input[type=checkbox]')),
    };
  } finally {
    await browser.close();
  }
}
