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

const built = (name) => readFileSync(new URL(`../../dist/ui/${name}`, import.meta.url), 'utf8');

test('the script is under 65 KB gzipped', () => {
  expect(gzipSync(built('app.js')).length).toBeLessThan(65_000);
});

test.each(['en', 'zh'])('the words in %s are all in one file, and none is in the script', (language) => {
  const words = JSON.parse(built(`words.${language}.json`));
  for (const [code, sentence] of Object.entries({ ...engineMessages, ...pageWords }))
    expect(words[code], code).toBe(sentence[language]);
  for (const code of ['list.emptyWhy', 'queue.drift']) expect(built('app.js')).not.toContain(words[code]);
});

test("the page's sentences take the same values in both languages, and hide none of the engine's", () => {
  const valuesOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const [code, { en, zh }] of Object.entries(pageWords)) {
    expect(valuesOf(zh), code).toEqual(valuesOf(en));
    expect(engineMessages[code], code).toBeUndefined();
  }
});
