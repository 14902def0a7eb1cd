import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import type { ReadTool } from '../../../../generated/zentao/tools.ts';
import type { Arguments } from '../../../model/operation.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import type { Read } from '../../shared/handlers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { getMyBugs } from './bug-lists.ts';
import { getBugDetail, getWorkDetail } from './detail.ts';
import { getFile } from './file.ts';
import { healthCheck } from './health.ts';
import { getOptions, getProducts } from './lists.ts';
import { getMyWork } from './my-work.ts';
import { getProductBugs } from './search/index.ts';
import { getSprint } from './sprint.ts';
import { getTests } from './tests.ts';

type Tool = Exclude<ReadTool, 'initZentao'>;

const reads: { [Name in Tool]: Read<Inputs[Name], ReaderOf<Name>> } = {
  healthCheck,
  getProducts,
  getMyBugs,
  getProductBugs,
  getMyWork,
  getOptions,
  getFile,
  getBugDetail,
  getWorkDetail,
  getSprint,
  getTests,
};

/** The engine has validated `args` against the tool's own schema. */
export function read(tool: string, args: Arguments, reader: Reader<string>): Promise<ToolOutput> {
  const handler = reads[tool as Tool] as Read<Arguments, Reader<string>>;
  return handler(args, reader);
}
