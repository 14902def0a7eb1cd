import { request } from '../../../../generated/zentao/client.ts';
import type { Reader } from '../client/reader.ts';
import { assertNoOutage, documentOf, unlessUnavailable } from '../client/replies.ts';
import { note } from '../messages.ts';
import type { Option } from './options.ts';

/** The reply is half a megabyte, and only an administrator changes it. */
const LIFETIME_MS = 600_000;

/** One of the lists that an administrator can change, such as a bug's `resolutionList`, if the site tells it. */
export async function siteList(
  reader: Reader<'getLanguage'>,
  module: string,
  name: string,
): Promise<Option[] | undefined> {
  const load = async () => {
    const query = { modules: module, lang: (await reader.site()).language };
    // The words have a member `error`, which `reader.json` would take for a refusal.
    const reply = await reader.get(request('getLanguage', { query })).catch(unlessUnavailable);
    if (reply) assertNoOutage(reply, note('zentao.the.settings'));
    return (reply && documentOf(reply)?.[module]) as Record<string, unknown> | undefined;
  };
  const list = (await reader.cached(`lists of ${module}`, load, LIFETIME_MS))?.[name];
  if (!list || typeof list !== 'object') return undefined;
  const options = Object.entries(list).map(([id, word]) => ({ id, name: String(word || id) }));
  return options.filter(({ id }) => id && id !== '0');
}
