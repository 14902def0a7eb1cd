import type { PlanContext } from '../../../../model/planning.ts';
import type { Reader } from '../../client/reader.ts';
import type { Sprint } from '../../client/types.ts';
import { openSprints, type SprintReads } from '../../lookup/metadata.ts';
import { assertBoardInScope } from '../../lookup/sprints.ts';
import { optionIn } from '../values/options.ts';
import { newItemOf } from './named-issue.ts';
import { type JiraRecord, pendingRecord } from './records.ts';

export type SprintRecordReads = 'getSprint' | 'getBoardProjects';

export interface SprintRecord extends JiraRecord {
  board?: number;
}

/** An active or future sprint on one of the project's boards, or a pending create. */
export async function namedSprint(
  given: string,
  project: string,
  reader: Reader<SprintReads | SprintRecordReads>,
  context: PlanContext,
): Promise<SprintRecord> {
  const item = newItemOf('sprint', given, context);
  if (item && !item.created) return { ...pendingRecord(item), board: Number(item.details) };
  if (item?.created) return loadSprint(item.created.id, project, reader);
  const options = (await openSprints(reader, project)).map(({ id, name }) => ({ id: String(id), name }));
  return loadSprint(String(optionIn(options, given, 'sprint').id), project, reader);
}

export async function loadSprint(id: string, project: string, reader: Reader<SprintRecordReads>) {
  const sprint = await reader.json('getSprint', { params: { sprint: id } });
  await assertBoardInScope(sprint.originBoardId, reader);
  return sprintRecord(sprint, project, reader);
}

export function sprintRecord(sprint: Sprint, project: string, { baseUrl }: Reader): SprintRecord {
  const { id, name, state, goal, originBoardId: board, incompleteIssuesDestinationId: successor = 0 } = sprint;
  const url = `${baseUrl}/secure/RapidBoard.jspa?rapidView=${board}&sprint=${id}`;
  const [startDate, endDate] = [sprint.startDate, sprint.endDate].map((time) =>
    time?.replace(/Z$/, '+00:00').replace(/:(\d\d)$/, '$1'),
  );
  // The sprint that Jira is set to move its open issues to. The backlog is -1.
  const next = successor > 0 ? String(successor) : undefined;
  return {
    target: { kind: 'sprint', id: String(id), key: name, title: goal ?? '', url, scope: project },
    fields: { sprint: name, status: state?.toLowerCase(), goal, startDate, endDate, successor: next },
    board,
  };
}
