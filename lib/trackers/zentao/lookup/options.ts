import type { components } from '../../../../generated/zentao/api.ts';
import { GateError } from '../../../model/errors.ts';
import { choices } from '../../shared/choices.ts';
import type { Reader } from '../client/reader.ts';
import { unlessUnavailable } from '../client/replies.ts';
import { STOCK_LISTS, STOCK_TYPES } from '../messages/words.ts';
import { note } from '../messages.ts';
import { productTraits } from './product-traits.ts';
import { siteList } from './site-lists.ts';

/** A valid value of a field. ZenTao stores whatever it is sent, so every value is looked up first. */
export interface Option {
  id: string;
  name: string;
}

/** A build or a module. Without branches it is the main one's, and serves them all. */
export interface Placed extends Option {
  branches?: string[];
  branchName?: string;
}

/** From a comma list of ids, in which 0 is the main branch. */
export function branchesIn(list: string | number = 0): string[] | undefined {
  const ids = String(list).split(',').filter(Boolean);
  return ids.length === 0 || ids.includes('0') ? undefined : ids;
}

/** Is shown the list that a value is picked from, and hands it on. */
export type Offer = <Listed extends Option>(options: Listed[]) => Listed[];

type OptionKind = 'person' | 'build' | 'module' | 'execution' | 'type' | 'workType' | ListedField;

/** The fields of a bug whose values an administrator can add and remove. */
export type ListedField = 'resolution' | 'severity' | 'pri' | 'os' | 'browser';

export type ModuleEndpoint = 'getBugOptions' | 'listModules' | 'getProduct';

/** What a product's bug form offers for a field, if the site tells. */
export async function formOptions(
  reader: Reader<'getBugOptions'>,
  product: number,
  field: 'build' | 'modules' | 'type',
) {
  const form = await reader
    .json('getBugOptions', { query: { product } }, note('zentao.the.bugForm'))
    .catch(unlessUnavailable);
  const names = form?.options?.[field];
  return names && Object.entries(names).flatMap(([id, name]): Option[] => (id && id !== '0' ? [{ id, name }] : []));
}

export async function listTypes(reader: Reader<'getBugOptions'>, product: number): Promise<Option[]> {
  return (await formOptions(reader, product, 'type')) ?? STOCK_TYPES;
}

/** The value that `wanted` names. Where the site does not tell its list, the stock one decides. */
export async function pickListed(
  reader: Reader<'getLanguage'>,
  field: ListedField,
  wanted: string | number,
  offer: Offer,
): Promise<Option> {
  const options = offer(
    (await siteList(reader, 'bug', `${field}List`)) ?? STOCK_LISTS[field].map((id) => ({ id, name: id })),
  );
  return options.find(({ id }) => id === String(wanted)) ?? pick(field, String(wanted), options);
}

/** Only the tree tells a module's branch. */
export async function listModules(reader: Reader<ModuleEndpoint>, id: number): Promise<Placed[]> {
  const offered = !(await productTraits(reader, id)).hasBranches && (await formOptions(reader, id, 'modules'));
  return offered || modulesIn(reader, id, 'bug');
}

/** Bugs and cases may have modules of their own, besides those of stories. */
export async function modulesIn(reader: Reader<'listModules'>, id: number, type: 'bug' | 'story' | 'case') {
  const { modules } = await reader.json('listModules', { query: { type, id } }, note('zentao.the.modules', { id }));
  return withPaths(modules);
}

function withPaths(modules: components['schemas']['Module'][] = [], above = ''): Placed[] {
  return modules.flatMap(({ id, name, branch, children }) => [
    { id: String(id), name: `${above}/${name}`, branches: branchesIn(branch) },
    ...withPaths(children, `${above}/${name}`),
  ]);
}

/** The options that `wanted` names: by id or name, or else by the end of a path such as `/Login/Form`. */
export function matching<T extends Option>(wanted: string, options: T[]): T[] {
  const word = wanted.trim().toLowerCase();
  const exact = options.filter(({ id, name }) => [id, `#${id}`, name].some((key) => key.toLowerCase() === word));
  const found = exact.length > 0 ? exact : options.filter(({ name }) => name.toLowerCase().endsWith(`/${word}`));
  return distinct(found);
}

export function distinct<T extends Option>(options: T[]): T[] {
  return [...new Map(options.map((option) => [option.id, option])).values()];
}

/** The one option that `wanted` names. */
export function pick<T extends Option>(kind: OptionKind, wanted: string, options: T[]): T {
  const described = (list: T[]) => list.map(({ id, name }) => (id === name ? id : `${name} (${id})`));
  const found = matching(wanted, options);
  if (found[0] && found.length === 1) return found[0];
  const values = { kind: note(`zentao.kind.${kind}`), wanted };
  if (!found[0]) {
    throw new GateError('input', note('zentao.noOption', { ...values, choices: choices(wanted, described(options)) }));
  }
  const ambiguous = note('zentao.ambiguous', { ...values, found: described(found) });
  throw new GateError('input', ambiguous, `Give its id, as #${found[0].id}.`);
}
