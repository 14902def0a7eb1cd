// The lists around an issue: those that come with it, and those that Jira serves separately.
import { GateError } from '../../../model/errors.ts';
import type { Cell } from '../../shared/reply.ts';
import type { Reader } from '../client/reader.ts';
import type { Issue, User } from '../client/types.ts';
import { projectOf } from '../lookup/keys.ts';
import { otherEndOf, personOf, relationOf } from '../lookup/values.ts';
import { attachmentRows } from './attachments.ts';
import { cut } from './cuts.ts';

/** Rows from some offset on, and how many the whole list has. */
export interface List {
  records: Record<string, Cell>[];
  total: number;
}

export type SeparateReads = 'getWebLinks' | 'getWatchers' | 'getEpicIssues';

const EPIC_PAGE = 100;

export function embeddedLists({ fields }: Issue, reader: Reader, offset: number): Record<string, List> {
  const links = (fields.issuelinks ?? []).flatMap((link) => {
    const other = otherEndOf(link);
    return other ? { key: other.key, relation: relationOf(link), ...about(other, reader) } : [];
  });
  const subtasks = (fields.subtasks ?? []).map((child) => ({ key: child.key, ...about(child, reader) }));
  return {
    issuelinks: from(offset, links),
    subtasks: from(offset, subtasks),
    attachment: from(offset, attachmentRows(fields.attachment)),
  };
}

export const separateLists = {
  async weblinks(issue: string, reader: Reader<SeparateReads>, offset: number): Promise<List> {
    const links = await reader.json('getWebLinks', { params: { issue } });
    const records = links.map(({ relationship, object }) => ({
      url: cut(object?.url),
      title: cut(object?.title),
      relation: cut(relationship),
    }));
    return from(offset, records);
  },

  /** An account that may not see who they are gets only their number. In an overview they go by login. */
  async watchers(issue: string, reader: Reader<SeparateReads>, offset: number, isOverview: boolean): Promise<List> {
    const { watchers = [], watchCount = 0 } = await reader.json('getWatchers', { params: { issue } });
    const records = watchers.slice(offset).map((user) => ({ name: isOverview ? user.name : personOf(user) }));
    return { records, total: watchers.length || watchCount };
  },

  /** In the order of their rank. */
  async epic_issues(epic: string, reader: Reader<SeparateReads>, startAt: number): Promise<List> {
    const query = { startAt, maxResults: EPIC_PAGE, fields: 'summary,status,assignee' };
    const { issues, total } = await reader.json('getEpicIssues', { params: { epic }, query });
    return { records: issues.map((child) => ({ key: child.key, ...about(child, reader) })), total };
  },
};

export type SeparateList = keyof typeof separateLists;

export function separateListNamed(name: string): SeparateList | undefined {
  if (/^((web|remote)[ _]?links?)$/i.test(name)) return 'weblinks';
  if (/^watchers$/i.test(name)) return 'watchers';
  return /^(epic[ _]issues|issues in epic)$/i.test(name) ? 'epic_issues' : undefined;
}

/** A list that cannot be had must not cost the reader the issue. */
export function unlessFailed(error: unknown): undefined {
  if (error instanceof GateError) return undefined;
  throw error;
}

function about(other: Issue, { scope }: Reader): Record<string, Cell> {
  if (!scope.includes(projectOf(other))) return { summary: '(outside JIRA_PROJECTS)' };
  const { status, summary, assignee } = other.fields ?? {};
  return { status: status?.name, summary, assignee: (assignee as User | null)?.displayName };
}

const from = (offset: number, all: List['records']): List => ({ records: all.slice(offset), total: all.length });
