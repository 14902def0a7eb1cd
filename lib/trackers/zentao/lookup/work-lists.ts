import type { Reader } from '../client/reader.ts';
import { STOCK_LISTS, stockOptions } from '../messages/words.ts';
import { type Offer, pick } from './options.ts';
import { siteList } from './site-lists.ts';

/** By field: ZenTao's module, and the list in it. */
const TYPE_LISTS = {
  taskType: ['task', 'typeList'],
  caseType: ['testcase', 'typeList'],
  category: ['story', 'categoryList'],
} as const;

export type TypeField = keyof typeof TYPE_LISTS;

/** Where the site does not tell its list, the stock one decides. */
export async function pickType(reader: Reader<'getLanguage'>, field: TypeField, wanted: string, offer: Offer) {
  const [module, list] = TYPE_LISTS[field];
  return pick('workType', wanted, offer((await siteList(reader, module, list)) ?? stockOptions(field))).id;
}

export async function pickPriority(reader: Reader<'getLanguage'>, module: string, wanted: number): Promise<number> {
  const ids = (await siteList(reader, module, 'priList'))?.map(({ id }) => id) ?? STOCK_LISTS.pri;
  const options = ids.map((id) => ({ id, name: id }));
  return Number(pick('pri', String(wanted), options).id);
}
