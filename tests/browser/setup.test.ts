import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { messages as engineMessages } from '../../lib/queue/describe.ts';
import { findBrowser, NO_BROWSER } from '../../scripts/harness/browser.ts';
import { pageWords } from '../../ui/words/catalogue.ts';
import { tempDir } from '../support/gateway.ts';

const mayGoWithout = !findBrowser() && process.env.CI !== 'true';
if (mayGoWithout) process.stderr.write(`Skipped the browser tests. ${NO_BROWSER}\n`);

test.skipIf(mayGoWithout)('CI has a browser', () => {
  expect(findBrowser(), NO_BROWSER).toBeDefined();
});

test('a browser is found on PATH, unless a setting names one', () => {
  const PATH = tempDir();
  writeFileSync(join(PATH, 'microsoft-edge'), '');
  expect(findBrowser({ PATH })).toBe(join(PATH, 'microsoft-edge'));
  expect(findBrowser({ PATH, TICKETGATE_TEST_BROWSER: 'mine' })).toBe('mine');
});

test('the script is under 50 KB gzipped', () => {
  expect(gzipSync(readFileSync(new URL('../../dist/ui/app.js', import.meta.url))).length).toBeLessThan(50_000);
});

test("the page's sentences take the same values in both languages, and hide none of the engine's", () => {
  const valuesOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const [code, { en, zh }] of Object.entries(pageWords)) {
    expect(valuesOf(zh), code).toEqual(valuesOf(en));
    expect(engineMessages[code], code).toBeUndefined();
  }
});
