import { test } from 'vitest';
import { parseConfig } from '../../bin/settings/config-file.ts';
import { placeOf } from '../../bin/settings/layers.ts';
import { descriptors, trackerNames } from '../../lib/trackers/registry.ts';
import { awkwardTexts, expectLinearGrowth } from '../support/growth.ts';

test.each(trackerNames)('reading an address of %s grows linearly', async (tracker) => {
  const { rootOf, rootOfPasted } = await descriptors[tracker].setup();
  const work = (text) => [rootOf, rootOfPasted, placeOf].map((read) => read(`https://a.test/${text}!`, 'It'));
  await expectLinearGrowth(work, awkwardTexts(['/', 'a', '.html', '/browse', '/api.php', ':', '@']));
});

test('reading a config file grows linearly', async () => {
  const work = (text) => parseConfig(`A=${text}!\nB="${text}!`, 'file');
  await expectLinearGrowth(work, awkwardTexts([' ', '#', '"', '""', '=', 'a']));
});
