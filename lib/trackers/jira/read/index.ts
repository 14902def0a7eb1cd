import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { ReadTool } from '../../../../generated/jira/tools.ts';
import type { Arguments } from '../../../model/operation.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import type { Read } from '../../shared/handlers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { queryAttachments } from './attachments.ts';
import { queryComments, queryWorklogs } from './entries.ts';
import { queryIssue } from './issue.ts';
import { queryMeta } from './meta.ts';
import { search } from './search.ts';

const tools: { [Tool in ReadTool]: Read<Inputs[Tool], ReaderOf<Tool>> } = {
  jira_query_issue: queryIssue,
  jira_query_comments: queryComments,
  jira_query_worklogs: queryWorklogs,
  jira_query_attachments: queryAttachments,
  jira_jql_search: search,
  jira_query_meta: queryMeta,
  jira_query_history: async (args, reader) => (await import('./history/index.ts')).queryHistory(args, reader),
};

export function read<Tool extends ReadTool>(tool: Tool, args: Arguments, reader: Reader<string>): Promise<ToolOutput> {
  return tools[tool](args as Inputs[Tool], reader);
}
