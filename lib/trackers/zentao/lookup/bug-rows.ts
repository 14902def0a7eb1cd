// Planning many changes from one list of bugs, in place of a request for each. Sending always reads the bug itself.
import { request } from '../../../../generated/zentao/client.ts';
import type { WriteTool } from '../../../../generated/zentao/tools.ts';
import { NetworkFault } from '../../../http/transport.ts';
import type { Reply } from '../../../model/request.ts';
import type { BatchedCall, Context } from '../../../model/tracker.ts';
import type { Reader } from '../client/reader.ts';
import { documentOf } from '../client/replies.ts';
import { numberOf, type RawItem } from './values.ts';

type RowReader = Reader<'listProductBugs' | 'getMe'>;

/** A row has all that a detail has, but for build ids, the images in its steps, and the names of what it links to. */
const CONTENT_WITH_ROWS: string[] = [
  'assignBug',
  'confirmBug',
  'resolveBug',
  'closeBug',
  'addComment',
  'createBug',
  'createWork',
  'updateTask',
  'recordResult',
] satisfies WriteTool[];

const FEWEST_BUGS = 10;
/** A detail costs the site about as much as 60 rows. Rows are more to download, so a third of that. */
const ROWS_FOR_A_BUG = 20;
const FIRST_PAGE = 100;
const LARGEST_PAGE = 1000;

/** Answers the reads of the bugs that `calls` name from their product's list. Any that it lacks is read by itself. */
export function bugsFromRows(calls: BatchedCall[], reader: RowReader, get: Context['get']): Context['get'] {
  const ids = new Set(calls.flatMap(({ args, undoes }) => numberOf(undoes?.target.id ?? String(args.bugId)) ?? []));
  const isContent = ({ tool, undoes }: BatchedCall) =>
    undoes ? undoes.steps[0]?.request.endpoint === 'assignBug' : CONTENT_WITH_ROWS.includes(tool);
  if (ids.size < FEWEST_BUGS || !calls.every(isContent)) return get;
  const resolves = calls.some(({ tool }) => tool === 'resolveBug');

  const readTogether = async () => {
    if (!(await reader.site()).dialect.listsTrueRows) return undefined;
    // Only a detail tells a bug's product. If the oldest and the newest share one, most of the others will.
    const ends = [Math.min(...ids), Math.max(...ids)];
    const details = await Promise.all(ends.map((id) => get(request('getBug', { params: { id } }))));
    const [product, other] = details.map((reply) => numberOf(documentOf(reply)?.product as RawItem['product']));
    const isShared = product && product === other && reader.scope.includes(product);
    // 18.10 can list the bugs of sprints that the account may not see, and refuses their details.
    const sprints = (await reader.me()).view?.sprints?.split(',') ?? [];
    const rows = (isShared ? await rowsReaching(reader, product, [...ids]) : [])
      .filter(({ id, execution }) => ids.has(Number(id)) && (!numberOf(execution) || sprints.includes(`${execution}`)))
      // Resolving overwrites the build, so it must know the id of one that is there.
      .filter(({ resolvedBuild }) => !(resolves && resolvedBuild));
    return new Map([
      ...rows.map((row) => [Number(row.id), asDetail(row)] as const),
      ...ends.map((id, index) => [id, details[index]] as const),
    ]);
  };

  let replies: ReturnType<typeof readTogether> | undefined;
  return async (asked) => {
    const id = Number(asked.params?.id);
    if (asked.endpoint !== 'getBug' || !ids.has(id)) return get(asked);
    replies ??= readTogether();
    return (await replies)?.get(id) ?? get(asked);
  };
}

/** The product's newest bugs, and back to the oldest of `ids` if that costs less than their details. */
async function rowsReaching(reader: RowReader, product: number, ids: number[]): Promise<RawItem[]> {
  const list = async (limit: number, page: number) => {
    const call = { params: { id: product }, query: { status: 'unclosed', limit, page } } as const;
    // Not `reader.json`: a refusal is no error here, and titles must stay as a detail gives them.
    const reply = await reader.get(request('listProductBugs', call)).catch(unlessCutOff);
    const { total, bugs } = (reply && documentOf(reply)) ?? {};
    return { total: Number(total), rows: Array.isArray(bugs) ? (bugs as RawItem[]) : [] };
  };
  const { total, rows } = await list(FIRST_PAGE, 1);
  const lastId = Number(rows.at(-1)?.id);
  const older = ids.filter((id) => id < lastId);
  const needed = Math.min(total, rows.length + lastId - Math.min(...older));
  if (!(needed > rows.length && needed <= older.length * ROWS_FOR_A_BUG)) return rows;
  const limit = Math.min(needed, LARGEST_PAGE);
  const pages = Array.from({ length: Math.ceil(needed / limit) }, (_, index) => list(limit, index + 1));
  return (await Promise.all(pages)).flatMap((page) => page.rows);
}

/** A slow site can time out on a list, and still give each detail. */
function unlessCutOff(error: unknown): undefined {
  if (error instanceof NetworkFault) return undefined;
  throw error;
}

/** Without what a row gives in another form, so that no name can pass for an id. */
function asDetail({ openedBuild, resolvedBuild, steps, ...row }: RawItem): Reply {
  return { status: 200, headers: {}, bytes: Buffer.from(JSON.stringify(row)) };
}
