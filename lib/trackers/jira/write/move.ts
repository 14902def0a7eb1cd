import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { typeIn } from '../lookup/metadata.ts';
import { note } from '../messages.ts';
import { assertExists } from './steps/named-issue.ts';
import { loadSubject } from './steps/subject.ts';

/** Jira's API has no move, and an edit that names a project is quietly ignored. So a person is pointed at the page. */
export async function planMove(
  args: Inputs['jira_issue_move_append'],
  reader: ReaderOf<'jira_issue_move_append'>,
  context: PlanContext,
): Promise<Plan<never, never>> {
  assertExists(args.issue_key, context, 'Create it in the other project instead.');
  const [{ issue, target, projected }, project] = await Promise.all([
    loadSubject(args.issue_key, ['issuetype'], reader, context),
    reader.project(args.target_project_key),
  ]);
  if (project.key === target.scope)
    throw new GateError('input', note('jira.inProjectAlready', { issue: issue.key, project: project.key }));
  const type = args.target_issue_type && typeIn(project, args.target_issue_type);
  const impossible = note('jira.cannotMove', undefined, moveUrl(reader, issue.id));
  return {
    target,
    summary: note('jira.move', { issue: issue.key, project: project.key }),
    changes: [
      { field: 'project', label: 'Project', before: target.scope, after: project.key },
      ...(type
        ? [{ field: 'issuetype', label: 'Issue Type', before: projected.peek('issuetype').words, after: type.name }]
        : []),
    ],
    steps: [],
    notes: [impossible],
    risk: { level: 'high', reason: note('jira.risk.move') },
    impossible,
  };
}

export function moveUrl({ baseUrl }: Reader, issueId: string): string {
  return `${baseUrl}/secure/MoveIssue!default.jspa?id=${encodeURIComponent(issueId)}`;
}
