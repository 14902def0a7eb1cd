import { expect, test } from 'vitest';
import { Secrets } from '../../lib/policy/secrets.ts';
import { awkwardTexts, expectLinearGrowth } from '../support/growth.ts';

function secretsWith(...passwords) {
  const secrets = new Secrets();
  for (const password of passwords) secrets.add('password', password);
  return secrets;
}

test('a short password is found and masked for the log, and for nothing else', () => {
  const secrets = secretsWith('p"w 1');
  const text = 'p"w 1, p\\"w 1, p%22w+1';
  expect(secrets.maskForLog(text)).toBe('[secret], [secret], [secret]');
  expect([secrets.mask(text), secrets.appearIn(text)]).toEqual([text, false]);
  expect([text, Buffer.from(text), 'pw 1'].map((content) => secrets.holdsShortPassword(content))).toEqual([
    true,
    true,
    false,
  ]);
});

test('one that is part of the mask, or of a long secret, spoils neither', () => {
  expect(secretsWith('secret', 'e', 'a-long-secret-one').maskForLog('a-long-secret-one secret')).toBe(
    '[secret] [secret]',
  );
});

test("a proxy's password counts, and a header's short value does not", () => {
  const secrets = new Secrets();
  secrets.addFrom({
    headers: { 'X-Team': 'web' },
    httpProxy: 'http://ann:p%40ss@proxy.test:3128',
    httpsProxy: 'proxy.test:1',
  });
  expect(secrets.maskForLog('ann web p@ss p%40ss proxy.test:1')).toBe('ann web [secret] [secret] proxy.test:1');
});

test('masking and searching grow linearly', async () => {
  const secrets = secretsWith('aaab', 'aaaaaaaaaaaaaaab');
  const work = (text) => [secrets.maskForLog(text), secrets.maskIn({ text }), secrets.holdsShortPassword(text)];
  await expectLinearGrowth(work, awkwardTexts(['a', 'aaab', '[secret]', '"', '\\']));
});

test('the measure of growth notices a pattern that backtracks', async () => {
  const measuring = expectLinearGrowth((text) => /a*b/.test(text), awkwardTexts(['a'], { mixes: 0 }), 24_000);
  await expect(measuring).rejects.toThrow('the growth on "a"');
});
