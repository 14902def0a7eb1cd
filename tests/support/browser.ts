import axe from 'axe-core';
import { afterAll, describe, expect, onTestFinished, vi } from 'vitest';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { ZentaoStandIn, zentaoAccount } from '../../lib/sandbox/zentao/index.ts';
import { findBrowser, launchBrowser } from '../../scripts/harness/browser.ts';
import { messages } from '../../ui/words/catalogue.ts';
import { fillIn } from '../../ui/words/fill-in.ts';
import { startServer } from './server.ts';
import { onLoopback } from './sites.ts';

/** Goes in every text field. If any of it became an element, `injected` would be on the page. */
export const MARKUP = '<img class=injected src=x onerror=alert(1)><b class=injected>粗&amp;</b>';

const LOCALES = { en: 'en-GB', zh: 'zh-CN' };
const WAIT_MS = 20_000;
const READING_MS = 1100;

/** Polls until the assertion that follows holds. */
export const eventually = (read) => expect.poll(read, { timeout: WAIT_MS, interval: 50 });

/** One browser for each test file. Every test gets a context of its own. */
let browser: ReturnType<typeof launchBrowser> | undefined;
afterAll(async () => (await browser)?.close());

/** Declares `tests`, in English. They get `open`, which starts a scene. Skipped with no browser. */
export function inBrowser(tests, languages = ['en']) {
  describe.skipIf(!findBrowser()).each(languages)('in a browser, %s', (language) => {
    const open = async (prepare, options) => {
      browser ??= launchBrowser();
      return startScene(await browser, language, prepare, options);
    };
    tests(open, language);
  });
}

/** For tests where the words matter: what a sentence says, or whether it fits. */
export const inBothLanguages = (tests) => inBrowser(tests, Object.keys(LOCALES));

/** Both trackers on loopback, and the built server with a real MCP client. */
export async function startStage() {
  const [jira, zentao] = await Promise.all([onLoopback(new JiraStandIn()), onLoopback(new ZentaoStandIn())]);
  for (const issue of jira.tracker.issues) issue.fields.summary += ` ${MARKUP}`;
  zentao.tracker.bugs.get(101).title += ` ${MARKUP}`;
  const env = {
    JIRA_URL: jira.origin,
    JIRA_PERSONAL_TOKEN: jiraAccount.token,
    ZENTAO_BASE_URL: zentao.origin,
    ZENTAO_ACCOUNT: zentaoAccount.account,
    ZENTAO_PASSWORD: zentaoAccount.password,
    RETRY_COUNT: '0',
    REQUEST_TIMEOUT_MS: '60000',
  };
  const server = await startServer(env, { clientName: `agent ${MARKUP}` });
  const reviewer = await server.openReview();
  const queue = async (tool, args) => (await server.call(tool, args)).operation_id;
  const agent = {
    queue,
    /** Gives the ids of the plan's operations, in sending order. */
    async plan(title, steps, tool = 'jira_plan_append') {
      await server.call(tool, { title, steps });
      return (await reviewer.review.state()).queue.filter(({ plan }) => plan?.title === title).map(({ id }) => id);
    },
    comment: (issue_key, body) => queue('jira_comment_add_append', { issue_key, body }),
    edit: (issue_key, fields, more) => queue('jira_field_update_append', { issue_key, fields, ...more }),
  };
  return { env, jira, zentao, server, agent, ...reviewer };
}

/** The stage, and its page after `prepare` has run. */
async function startScene(browser, language, prepare, options) {
  const stage = await startStage();
  const ids = await prepare?.(stage);
  const link = await stage.server.reviewLink();
  const page = await watchedPage(browser, { locale: LOCALES[language], ...options });
  await page.goto(link);
  await page.locator('main section, main .blank h2').first().waitFor();
  return { ...stage, ids, link, page, ...readerOf(page, language) };
}

/** Fails the test if the page throws, breaks its CSP, reaches another origin or turns text into elements. */
async function watchedPage(browser, options) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(WAIT_MS);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => {
    const origins = [request.url(), page.url()].map((url) => new URL(url).origin);
    if (!request.isNavigationRequest() && origins[0] !== origins[1]) faults.push(`Requested ${request.url()}`);
  });
  await page.exposeFunction('reportInjection', (html) => faults.push(html));
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const injected = document.querySelector('.injected, a:not([href^="http"])');
      if (injected) globalThis.reportInjection(injected.outerHTML);
    }).observe(document, { childList: true, subtree: true });
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

function readerOf(page, language) {
  const say = (code, values) => fillIn(messages[code][language], values);
  const card = (id) => page.locator(`[data-card="${id}"]`);
  const idsOf = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.card));
  const dialog = page.getByRole('dialog');
  const button = (code, values, within = page) => within.getByRole('button', { name: say(code, values), exact: true });
  return {
    say,
    card,
    dialog,
    button,
    order: () => idsOf('.card'),
    rows: () => idsOf('.item'),
    chosen: () => idsOf('[data-card]:has(.pick :checked)'),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Goes down the page as a person would, until the bar says that all of the selection has been seen. */
    async read() {
      const unread = page.locator('.unread');
      for (let top = 0; (await unread.count()) > 0; top += page.viewportSize().height / 2) {
        if (top > (await page.evaluate('document.body.scrollHeight'))) top = 0;
        await page.evaluate(`scrollTo(0, ${top})`);
        await unread.waitFor({ state: 'detached', timeout: READING_MS }).catch(() => {});
      }
    },
    /** Elements that stick out on the right. */
    overflowing: () =>
      page
        .locator('body *')
        .evaluateAll((all) =>
          all.flatMap((one) =>
            one.getBoundingClientRect().right > innerWidth && !one.parentElement.closest('.name .target')
              ? one.outerHTML
              : [],
          ),
        ),
    tick: (id) => card(id).getByRole('checkbox').click(),
    /** Presses the dialog's own button, and waits for it to close. */
    async confirm(code, values) {
      await button(code, values, dialog).click();
      await dialog.waitFor({ state: 'detached' });
    },
    reaches: (id, state) => page.locator(`[data-card="${id}"][data-state="${state}"]`).waitFor(),
    /** Keeps the page from hearing of changes until it next sends a decision, as if that fell between two polls. */
    async freezeUntilDecision() {
      let isFrozen = true;
      let hasPolled = false;
      await page.route('**/api/**', (route) => {
        if (route.request().method() === 'POST') isFrozen = false;
        hasPolled = true;
        return isFrozen && route.request().url().includes('/overview')
          ? route.fulfill({ status: 304 })
          : route.continue();
      });
      await vi.waitUntil(() => hasPolled, { timeout: WAIT_MS });
    },
    /** Every axe finding, in light and in dark. */
    async accessibilityFindings() {
      await page.evaluate(axe.source);
      const findings = [];
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate('axe.run({ preload: false, resultTypes: ["violations"] })');
        findings.push(
          ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id} ${html}`)),
        );
      }
      return findings;
    },
  };
}
