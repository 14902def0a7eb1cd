import type { Reader } from '../client/reader.ts';
import { unlessHidden, unlessUnavailable } from '../client/replies.ts';
import { note } from '../messages.ts';
import { branchesIn, distinct, formOptions, type Offer, type Option, type Placed, pick } from './options.ts';
import { productTraits } from './product-traits.ts';
import { type ExecutionEndpoint, executionsOf, listProjects } from './projects.ts';
import { isSet } from './values.ts';

export type BuildEndpoint =
  'getBugOptions' | 'getProduct' | 'listProjectBuilds' | 'listExecutionBuilds' | ExecutionEndpoint;

const TRUNK: Option = { id: 'trunk', name: 'trunk' };

const isTrunk = (name: string) => /^(trunk|主干)$/i.test(name.trim());

/** Newest first. */
export async function listBuilds(reader: Reader<BuildEndpoint>, product: number): Promise<Placed[]> {
  const offered = await formOptions(reader, product, 'build');
  // The form does not tell a build's branch.
  const needsDetail = !offered || (await productTraits(reader, product)).hasBranches;
  const builds = distinct<Placed>([
    ...(offered ?? []),
    ...(needsDetail ? await buildsOfProjects(reader, product) : []),
  ]);
  return [TRUNK, ...builds.filter(({ id }) => /^\d+$/.test(id)).sort((a, b) => Number(b.id) - Number(a.id))];
}

export async function findBuilds(
  reader: Reader<BuildEndpoint>,
  product: number,
  wanted: string[],
  offer: Offer,
): Promise<Placed[]> {
  const builds = wanted.every(isTrunk) ? [] : offer(await listBuilds(reader, product));
  return distinct(wanted.map((name) => (isTrunk(name) ? TRUNK : pick('build', name, builds))));
}

async function buildsOfProjects(reader: Reader<BuildEndpoint>, product: number): Promise<Placed[]> {
  const projects = await listProjects(reader, product);
  const lists = projects.map(({ id }) => buildsOfProject(reader, Number(id), product).catch(unlessHidden));
  return distinct(
    (await Promise.all(lists))
      .flatMap((builds) => builds ?? [])
      .filter((build) => Number(build.product) === product && !isSet(build.deleted))
      .map(({ id, name = '', branch, branchName }) => ({
        id: String(Number(id)),
        name,
        branches: branchesIn(branch),
        branchName,
      })),
  );
}

/** Seeing a project's builds is a privilege apart from seeing its executions'. */
async function buildsOfProject(reader: Reader<BuildEndpoint>, id: number, product: number) {
  const what = note('zentao.the.builds');
  const whole = await reader.json('listProjectBuilds', { params: { id } }, what).catch(unlessUnavailable);
  if (whole) return whole.builds;
  const lists = (await executionsOf(reader, id, product, 'all')).map((execution) =>
    reader.json('listExecutionBuilds', { params: { id: Number(execution.id) } }, what).catch(unlessHidden),
  );
  return (await Promise.all(lists)).flatMap((list) => list?.builds ?? []);
}
