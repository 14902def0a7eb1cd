// Watchers are given like a list field's members, but have an endpoint of their own.
import { request } from '../../../../generated/jira/client.ts';
import type { PlanContext } from '../../../model/planning.ts';
import type { Reader } from '../client/reader.ts';
import type { Field } from '../client/types.ts';
import { findPerson, type PeopleReads } from '../lookup/people.ts';
import { personOf, sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { checkOnIssue, type OnIssue } from './checks/on-issue.ts';
import { namesWatchers } from './fields/irremovable.ts';
import { isSent, type PlannedStep, withinLimit } from './steps/planned-step.ts';
import { keyAt } from './steps/references.ts';
import { demand, deniedOnIssue, type Subject } from './steps/subject.ts';
import { shapeOf, textOf } from './values/plain.ts';

export interface WatcherExpectation extends OnIssue {
  kind: 'watcher';
  login: string;
}

/** Takes the watchers out of `add`. */
export function splitWatchers(add: Record<string, unknown> = {}, screen: Field[]) {
  const names = Object.keys(add).filter((name) => namesWatchers(name, screen));
  const others = Object.fromEntries(Object.entries(add).filter(([name]) => !names.includes(name)));
  return { watchers: names.flatMap((name) => add[name]), others };
}

export async function watcherSteps(
  given: unknown[],
  subject: Subject,
  reader: Reader<PeopleReads | 'getPermissions'>,
  context: PlanContext,
): Promise<PlannedStep<WatcherExpectation, 'addWatcher'>[]> {
  if (given.length === 0) return [];
  const { issue, place } = subject;
  const names = withinLimit(given, 'Watchers').map((one) => textOf(shapeOf(one).name ?? one));
  const [me, denied, ...found] = await Promise.all([
    reader.cached('getMyself', {}),
    deniedOnIssue(place.issueKey, reader),
    ...names.map((name) => findPerson(name, reader)),
  ]);
  const people = [...new Map(found.map((user) => [`watcher ${user.name}`, user]))];
  return people
    .filter(([key]) => !isSent(context, key))
    .map(([key, user]) => ({
      step: {
        key,
        label: note('jira.watch', { person: personOf(user), issue: issue.key }),
        // Servers are known to take the body, and Atlassian's document also asks for the query.
        request: request('addWatcher', {
          params: { issue: issue.id },
          query: { userName: user.name },
          body: user.name,
        }),
        references: keyAt(issue, 'params', 'issue'),
        expect: { kind: 'watcher', login: user.name },
      },
      changes: [{ field: 'watchers', label: 'Watchers', before: null, after: [personOf(user)], members: true }],
      notes: sameName(user.name, me.name) ? [] : demand('MANAGE_WATCHERS', denied, subject),
    }));
}

/** Undefined where Jira counts watchers that it does not name. */
async function isWatching(login: string, issue: string, account: string, reader: Reader<'getWatchers'>) {
  const { isWatching, watchCount = 0, watchers = [] } = await reader.json('getWatchers', { params: { issue } });
  if (sameName(login, account) && isWatching !== undefined) return isWatching;
  return watchers.some(({ name }) => sameName(name, login)) || (watchers.length < watchCount ? undefined : false);
}

export const watcherCheck = checkOnIssue<WatcherExpectation, 'getWatchers'>({
  async prepare({ expected: { login }, issueId, account }, reader) {
    const isThere = await isWatching(login, issueId, account, reader);
    return { skip: isThere ? note('jira.watchesAlready', { login }) : undefined };
  },

  async inspect({ expected: { login }, issueId, account }, reader) {
    const isThere = await isWatching(login, issueId, account, reader);
    if (isThere === undefined) return { finding: 'unknown', notes: [note('jira.watchersHidden')] };
    return isThere
      ? { finding: 'applied', notes: [note('jira.watcherSeen', { login })] }
      : { finding: 'not_applied', notes: [note('jira.watcherMissing', { login })] };
  },
});
