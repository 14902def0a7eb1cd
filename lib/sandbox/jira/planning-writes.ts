// Versions, sprints and rank.
import { invalid } from './edits.ts';
import { issuesIn } from './planning-reads.ts';
import { bodyOf, created, demand, empty, type Routes } from './route.ts';
import { RANK, STATUSES } from './scheme.ts';
import { type Issue, Rejection, type Sprint, type VersionDetails } from './state.ts';

const AGILE_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}(Z|[+-]\d\d:\d\d)$/;
const NEXT_STATE = { future: 'active', active: 'closed' };

const isDone = ({ fields }: Issue) => STATUSES[String(fields.status)] === 'done';

export const planningWrites: Routes = {
  'POST /rest/api/2/version': async (call) => {
    const {
      project: key = '',
      name,
      ...details
    } = await bodyOf<VersionDetails & { project?: string; name?: string }>(call);
    const project = call.db.project(key, 400);
    demand(call, 'ADMINISTER_PROJECTS', 403);
    if (!name?.trim()) throw invalid('name', 'You must specify a valid version name');
    if (project.versions.some((other) => other.toLowerCase() === name.toLowerCase()))
      throw invalid('name', 'A version with this name already exists in this project.');
    project.versions.push(name);
    project.versionDetails = { ...project.versionDetails, [name]: details };
    return created(call.views.version(project, name));
  },
  'PUT /rest/api/2/version/*': async (call, id) => {
    const { project, name } = call.db.projectVersion(id);
    demand(call, 'ADMINISTER_PROJECTS', 403);
    const details = { ...project.versionDetails?.[name], ...(await bodyOf<VersionDetails>(call)) };
    project.versionDetails = { ...project.versionDetails, [name]: details };
    return call.views.version(project, name);
  },

  'POST /rest/agile/1.0/sprint': async (call) => {
    const { db, views } = call;
    const { originBoardId, name, ...details } = await bodyOf<Partial<Sprint> & { originBoardId?: number }>(call);
    const project = db.project(String(originBoardId)).key;
    demand(call, 'MANAGE_SPRINTS_PERMISSION', 403);
    if (!name?.trim()) throw invalid('name', 'Sprint name is required.');
    const id = Math.max(0, ...db.sprints.map((other) => other.id)) + 1;
    const sprint: Sprint = { ...withSoundDates(details), id, name: name.trim(), state: 'future', project };
    db.sprints.push(sprint);
    return created(views.sprint(sprint));
  },
  // A closed sprint stays listed on its issues, so those that are in no other are in the backlog.
  'POST /rest/agile/1.0/sprint/*': async (call, id) => {
    const { db, views } = call;
    const sprint = db.sprint(id);
    demand(call, 'MANAGE_SPRINTS_PERMISSION', 403);
    const next = { ...sprint, ...withSoundDates(await bodyOf<Partial<Sprint>>(call)) };
    if (sprint.state === 'closed' || ![sprint.state, NEXT_STATE[sprint.state]].includes(next.state))
      throw new Rejection(400, 'The sprint cannot be changed to this state.');
    if (next.state === 'active' && !(next.startDate && next.endDate))
      throw invalid('startDate', 'You must specify a start and an end date for the sprint.');
    if (next.state === 'closed') {
      const isStranded = (issue: Issue) =>
        issue.fields.parent && !isDone(issue) && isDone(db.issue(`${issue.fields.parent}`));
      if (issuesIn(db, sprint).some(isStranded)) throw new Rejection(400, 'Complete issues have incomplete sub-tasks.');
      next.completeDate = new Date().toISOString();
    }
    return views.sprint(Object.assign(sprint, next));
  },

  'PUT /rest/agile/1.0/issue/rank': async (call) => {
    const { db, user } = call;
    demand(call, 'SCHEDULE_ISSUES', 403);
    const body = await bodyOf<{ issues: string[]; rankBeforeIssue?: string; rankAfterIssue?: string }>(call);
    const other = db.issue(body.rankBeforeIssue ?? body.rankAfterIssue ?? '');
    for (const key of body.rankBeforeIssue ? body.issues : body.issues.toReversed()) {
      const issue = db.issue(key);
      const ranks = db.issues.flatMap((one) => (one === issue ? [] : String(one.fields[RANK]))).sort();
      const place = ranks.indexOf(String(other.fields[RANK])) + (body.rankBeforeIssue ? 0 : 1);
      db.change(issue, user.name, { [RANK]: rankBetween(ranks[place - 1], ranks[place]) });
    }
    return empty();
  },
};

function withSoundDates(sprint: Partial<Sprint>): Partial<Sprint> {
  const faulty = (['startDate', 'endDate'] as const).find((name) => sprint[name] && !AGILE_TIME.test(sprint[name]));
  if (faulty) throw invalid(faulty, 'Invalid date format.');
  return sprint;
}

/** A rank is a number in base 36, with its fraction after the colon. A new issue's is whole, so the last stays below the next. */
function rankBetween(low = '0|000000:', high = `${low.slice(0, 9)}zzzzzzzz`): string {
  const digitsOf = (rank: string) => [...rank.slice(2).replace(':', '').padEnd(40, '0')];
  const numberOf = (rank: string) =>
    digitsOf(rank).reduce((sum, digit) => sum * 36n + BigInt(Number.parseInt(digit, 36)), 0n);
  const middle = ((numberOf(low) + numberOf(high)) / 2n).toString(36).padStart(40, '0');
  return `0|${middle.slice(0, 6)}:${middle.slice(6).replace(/0+$/, '')}`;
}
