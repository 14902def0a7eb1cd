import { escapeUTF8 } from 'entities/escape';
import type { operations } from '../../../../../generated/zentao/api.ts';
import { request } from '../../../../../generated/zentao/client.ts';
import { GateError } from '../../../../model/errors.ts';
import type { Call } from '../../../../model/request.ts';
import { choices } from '../../../shared/choices.ts';
import { unlessUnavailable } from '../../client/replies.ts';
import { formOf, requireForms } from '../../client/web-forms.ts';
import { routesOf } from '../../client/work-routes.ts';
import { distinct, matching, type Option } from '../../lookup/options.ts';
import { personOption } from '../../lookup/people.ts';
import { productTraits } from '../../lookup/product-traits.ts';
import { isSet } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { richText } from '../text.ts';
import type { Draft, DraftReader, WorkPlan } from './draft.ts';

const MAIN = '0';
const LONGEST_NAME = 150;

export async function planBuild(draft: Draft): Promise<WorkPlan> {
  const { args, reader, title: name } = draft;
  if ([...escapeUTF8(name)].length > LONGEST_NAME) {
    throw new GateError('input', note('zentao.titleTooLong', { limit: LONGEST_NAME }), 'Shorten it.');
  }
  const product = draft.product.id;
  const { project, ...sprint } = await draft.execution();
  const execution = Number(sprint.id);
  const builds = await buildsOf(draft, project);
  const branch = await branchOf(draft, project, builds);
  // 22.4 answers a name in use with an empty success.
  const namesake = builds.find(
    (build) => build.name?.toLowerCase() === name.toLowerCase() && branchIdOf(build) === (branch?.id ?? MAIN),
  );
  if (namesake) throw new GateError('input', note('zentao.buildNameUsed', { name, id: namesake.id }));

  const description = await richText(args.description, args.format);
  const me = personOption(await reader.me());
  const date = await draft.today();
  const body = {
    name,
    product,
    execution,
    builder: draft.names.person(me),
    date,
    desc: description.html,
    branch: branch && [Number(branch.id)],
  };
  return draft.plan({
    request: await requestFor(reader, project, body),
    execution,
    sets: {
      execution: sprint.id,
      builder: me.id,
      buildDate: date,
      ...(branch && { branch: draft.names.option('branch', branch) }),
    },
    texts: { description: description.reads },
    shows: { description: description.typed },
    details: { project, branch: branch && Number(branch.id) },
  });
}

async function requestFor(reader: DraftReader, project: number, body: Call<operations['createBuild']>['body']) {
  if (!(await routesOf(reader)).createsBuildsByForm) {
    return request('createBuild', { params: { id: project }, body });
  }
  const { execution, product } = body;
  const form = formOf({ ...body, project });
  if ((await requireForms(reader)) === 'path') {
    return request('createBuildByPath', { params: { execution, product, project }, form });
  }
  const query = { executionID: execution, productID: product, projectID: project };
  return request('postByQuery', { query: { m: 'build', f: 'create', t: 'json', ...query }, form });
}

type Build = Awaited<ReturnType<typeof buildsOf>>[number];

const branchIdOf = ({ branch }: Build) => String(branch || MAIN);

async function buildsOf({ reader, product }: Draft, id: number) {
  const listing = reader.json('listProjectBuilds', { params: { id } }, note('zentao.the.builds'));
  const builds = (await listing.catch(unlessUnavailable))?.builds ?? [];
  return builds.filter((build) => Number(build.product) === product.id && !isSet(build.deleted));
}

/** No route lists branches. Their names are learnt from the project's builds, and an id is tried on its projects. */
async function branchOf(
  { args, reader, product }: Draft,
  project: number,
  builds: Build[],
): Promise<Option | undefined> {
  const params = { id: product.id };
  const { branch: wanted } = args;
  if (!(await productTraits(reader, product.id)).hasBranches) {
    if (wanted) throw new GateError('input', note('zentao.noBranches', { product: product.name }));
    return undefined;
  }
  const known = distinct(
    builds.map((build) => ({ id: branchIdOf(build), name: build.branchName || branchIdOf(build) })),
  );
  const [found, another] = (wanted ? matching(wanted, known) : known).filter(({ id }) => /^\d+$/.test(id));
  if (found && !another) return found;
  if (wanted && /^\d+$/.test(wanted)) {
    const call = { params, query: { branch: wanted, limit: 1000 } };
    const { projects } = await reader.json('listProductProjects', call, note('zentao.the.projects', params));
    if (projects.some(({ id }) => Number(id) === project)) return { id: wanted, name: `#${wanted}` };
  }
  const listed = known.map(({ id, name }) => `${name} (${id})`);
  throw new GateError('input', note('zentao.needsBranch', { choices: choices(wanted ?? '', listed) }));
}
