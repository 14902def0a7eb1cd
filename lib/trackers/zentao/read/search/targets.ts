import type { components } from '../../../../../generated/zentao/api.ts';
import type { Inputs } from '../../../../../generated/zentao/inputs.ts';
import type { Reader } from '../../client/reader.ts';
import { unlessUnavailable } from '../../client/replies.ts';
import { type BuildEndpoint, listBuilds } from '../../lookup/builds.ts';
import { formOptions, listModules, type ModuleEndpoint, matching, type Option, pick } from '../../lookup/options.ts';
import { acrossProducts, everyProduct } from '../../lookup/products.ts';
import { loadSprint, type SprintEndpoint } from '../../lookup/sprints.ts';
import { numberOf, type RawItem } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { COLUMNS } from './columns.ts';

export type TargetEndpoint = 'getBuild' | BuildEndpoint | ModuleEndpoint | SprintEndpoint;

/** A product to search, and what its bugs must meet. */
export interface Target {
  id: number;
  tests: ((bug: RawItem) => boolean)[];
}

type Build = components['schemas']['BuildDetail'];

/** A sprint, a build or a module belongs to few products, so naming one spares reading the others. */
export async function targetsOf(reader: Reader<TargetEndpoint>, args: Inputs['getProductBugs']) {
  const { productId, execution, resolvedBuild, module } = args;
  const sprint = execution ? await loadSprint(reader, execution, { product: productId }) : undefined;
  const numbered = resolvedBuild ? await buildWithId(reader, resolvedBuild) : undefined;
  const known = productId ?? numberOf(numbered?.product);
  const products = known ? [{ id: known }] : sprint?.products?.length ? sprint.products : await everyProduct(reader);
  const tests = sprint ? [(bug: RawItem) => Number(bug.execution) === Number(sprint.id)] : [];
  let targets: Target[] = products.map(({ id }) => ({ id: Number(id), tests }));
  if (module) targets = await inModule(reader, targets, module);
  return resolvedBuild ? inBuild(reader, targets, resolvedBuild, numbered) : { targets, build: undefined };
}

async function buildWithId(reader: Reader<'getBuild'>, wanted: string): Promise<Build | undefined> {
  const id = Number(/^#?(\d{1,9})$/.exec(wanted.trim())?.[1]);
  if (!id) return undefined;
  const build = await reader.json('getBuild', { params: { id } }, note('zentao.the.builds')).catch(unlessUnavailable);
  return build && reader.scope.includes(build.product) ? build : undefined;
}

/** Each product's options, and those of them that `wanted` names. If there is none anywhere, the choices are the error. */
async function lookUp(
  targets: Target[],
  kind: 'build' | 'module',
  wanted: string,
  list: (product: number) => Promise<Option[]>,
) {
  const { rows } = await acrossProducts(targets, async (target) => {
    const options = await list(target.id);
    return [{ target, options, named: matching(wanted, options) }];
  });
  const found = rows.filter(({ named }) => named.length > 0);
  if (found.length === 0)
    pick(
      kind,
      wanted,
      rows.flatMap(({ options }) => options),
    );
  return found;
}

/** A module includes those below it, as on ZenTao's pages. */
async function inModule(reader: Reader<ModuleEndpoint>, targets: Target[], wanted: string): Promise<Target[]> {
  const found = await lookUp(targets, 'module', wanted, (id) => listModules(reader, id));
  return found.map(({ target, options, named }) => {
    const within = options.filter(({ name }) => named.some((top) => `${name}/`.startsWith(`${top.name}/`)));
    const ids = new Set(within.map(({ id }) => Number(id)));
    return { ...target, tests: [...target.tests, (bug) => ids.has(Number(bug.module))] };
  });
}

async function inBuild(reader: Reader<TargetEndpoint>, all: Target[], wanted: string, numbered: Build | undefined) {
  const resolvedIn = (target: Target, test: (name: string, bug: RawItem) => boolean) => ({
    ...target,
    tests: [...target.tests, (bug: RawItem) => test(COLUMNS.resolvedBuild(bug), bug)],
  });
  if (COLUMNS.resolvedBuild({ id: 0, resolvedBuild: wanted.trim() }) === 'trunk') {
    return { targets: all.map((target) => resolvedIn(target, (name) => name === 'trunk')), build: undefined };
  }
  const list = async (id: number) => (await formOptions(reader, id, 'build')) ?? listBuilds(reader, id);
  const found = await lookUp(all, 'build', wanted, list);
  const [only, another] = found.flatMap(({ named }) => named);
  const build =
    only && !another
      ? Number(numbered?.id) === Number(only.id)
        ? numbered
        : await buildWithId(reader, only.id)
      : undefined;
  const targets = found.map(({ target, options, named }) => {
    const names = named.flatMap(({ id, name }) => [id, name]);
    // Rows give only a name, which builds on other branches may share. The build's own list tells them apart.
    const isShared = build && options.filter(({ name }) => names.includes(name)).length > 1;
    const own = new Set(build?.bugs?.map(Number));
    return resolvedIn(target, (name, bug) => names.includes(name) && (!isShared || own.has(Number(bug.id))));
  });
  return { targets, build };
}
