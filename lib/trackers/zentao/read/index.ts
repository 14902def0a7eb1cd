import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { ReadTool } from '../../../../generated/zentao/tools.ts';
import type { Arguments } from '../../../model/operation.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { chosenItem } from '../items.ts';
import type { Reader } from '../reader.ts';
import { getMyBugs, getProductBugs } from './bug-lists.ts';
import { detail } from './detail.ts';
import { getFile } from './file.ts';
import { health } from './health.ts';
import { getOptions, getProducts } from './lists.ts';
import { getMyWork } from './my-work.ts';

type Tool = Exclude<ReadTool, 'initZentao'>;

const reads: { [Name in Tool]: (reader: Reader, args: Inputs[Name]) => Promise<ToolOutput> } = {
  healthCheck: health,
  getProducts,
  getMyBugs,
  getProductBugs,
  getMyWork,
  getOptions,
  getFile,
  getBugDetail: (reader, args) => detail(reader, { kind: 'bug', id: args.bugId }, args.images),
  getWorkDetail: (reader, args) => detail(reader, chosenItem(args, ['task', 'story']), args.images),
};

/** The engine has validated `args` against the tool's own schema. */
export function read(tool: string, args: Arguments, reader: Reader): Promise<ToolOutput> {
  return reads[tool as Tool](reader, args as never);
}
