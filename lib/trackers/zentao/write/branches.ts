import { GateError } from '../../../model/errors.ts';
import type { Reader } from '../client/reader.ts';
import { type BuildEndpoint, findBuilds } from '../lookup/builds.ts';
import { branchesIn, type Offer, type Placed } from '../lookup/options.ts';
import { note } from '../messages.ts';
import type { PendingLinks } from './pending-links.ts';

/** The builds that `wanted` names, those that are yet to be made included. */
export async function namedBuilds(
  reader: Reader<BuildEndpoint>,
  wanted: string[],
  { product, links, offer }: { product: number; links: PendingLinks; offer: Offer },
): Promise<Placed[]> {
  const pending = [...new Set(wanted)].map((given) => ({ given, build: links.find('build', given) }));
  const planned = pending.flatMap(({ build }) => build ?? []);
  const stranger = planned.find((build) => Number(build.product ?? product) !== product);
  if (stranger) throw new GateError('input', note('zentao.ofOtherProduct', { item: stranger.name, product }));
  const names = pending.filter(({ build }) => !build).map(({ given }) => given);
  const existing = await findBuilds(reader, product, names, offer);
  return [...existing, ...planned.map(({ id, name, branch }) => ({ id, name, branches: branchesIn(branch) }))];
}

/** The branch of a new bug: the one that all of its builds and its module are on. Undefined is the main one. */
export function branchOf(parts: Placed[]): string | undefined {
  const branched = parts.filter(({ branches }) => branches);
  const branch = branched[0]?.branches?.find((id) => branched.every(({ branches }) => branches?.includes(id)));
  if (branch || branched.length === 0) return branch;
  throw new GateError('input', note('zentao.severalBranches', { names: branched.map(({ name }) => name) }));
}

/** ZenTao's pages offer a bug only what is on its own branch or the main one. */
export function requireBranch(parts: Placed[], branch = '0'): void {
  const stranger = parts.find(({ branches }) => branches && !branches.includes(branch));
  if (!stranger) return;
  const name = stranger.branchName ? `${stranger.name} (${stranger.branchName})` : stranger.name;
  throw new GateError('input', note('zentao.otherBranch', { name }), "getOptions shows each build's branch.");
}
