import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Reference } from '../../../model/operation.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { choices } from '../../shared/choices.ts';
import type { ReaderOf } from '../client/reader.ts';
import type { LinkType } from '../client/types.ts';
import { linkTo, sameName } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { checkOnIssue, hiddenList, type OnIssue, type StepIssue } from './checks/on-issue.ts';
import { namedIssue } from './steps/named-issue.ts';
import { addition, assemble, type PlannedStep } from './steps/planned-step.ts';
import { type IssueRef, keyAt } from './steps/references.ts';
import { loadPermitted } from './steps/subject.ts';

export interface LinkExpectation extends OnIssue {
  kind: 'link';
  typeId: string;
  /** Reads from the issue to `other`. */
  relation: string;
  /** By its id, or else by the step that creates it. */
  other: { id: string; key?: string } | { createdBy: string };
}

export async function planLink(
  args: Inputs['jira_issuelink_add_append'],
  reader: ReaderOf<'jira_issuelink_add_append'>,
  context: PlanContext,
): Promise<Plan<LinkExpectation, 'addLink'>> {
  const [{ issue, target, notes }, other, { issueLinkTypes = [] }] = await Promise.all([
    loadPermitted(args.issue_key, 'LINK_ISSUES', ['issuelinks'], reader, context),
    namedIssue(args.target_issue_key, context, (key) => reader.issue(key, ['summary'])),
    reader.cached('getLinkTypes', {}),
  ]);
  if (issue.id === other.id && issue.awaited?.operation === other.awaited?.operation)
    throw new GateError('input', note('jira.selfLink', { issue: issue.key }));
  const { type, isOutward } = readingOf(args.link_type, issueLinkTypes);
  const relation = isOutward ? type.outward : type.inward;
  if (context.completed.length === 0 && linkTo(issue, { typeId: type.id, relation, otherId: other.id })) {
    throw new GateError('input', note('jira.linkedAlready', { issue: issue.key, relation, other: other.key }));
  }
  const opposite = isOutward ? type.inward : type.outward;
  if (opposite !== relation && linkTo(issue, { typeId: type.id, relation: opposite, otherId: other.id }))
    notes.push(note('jira.reversesLink', { issue: issue.key, relation: opposite, other: other.key }));
  const planned = isOutward ? linkStep(type, issue, other, issue) : linkStep(type, other, issue, issue);
  const title = other.awaited ? '' : ` (${other.fields.summary})`;
  const changes = [addition('issuelinks', 'Linked Issues', `${relation} ${other.key}${title}`)];
  return {
    target,
    summary: planned.step.label,
    choices: { link_type: phrasesOf(issueLinkTypes) },
    ...assemble([{ ...planned, changes }], context, notes),
  };
}

/** "from blocks to", to be verified on `target`, which is one of the two. Jira calls the one that blocks inward. */
export function linkStep(
  type: LinkType,
  from: IssueRef,
  to: IssueRef,
  target: IssueRef,
): PlannedStep<LinkExpectation, 'addLink'> {
  const [relation, other] = target === from ? [type.outward, to] : [type.inward, from];
  const body = { type: { name: type.name }, inwardIssue: { key: from.key }, outwardIssue: { key: to.key } };
  const expected = (other.awaited ? keyAt(other) : []).flatMap((source): Reference[] => [
    { ...source, within: 'expect', at: ['other', 'id'], as: 'id' },
    { ...source, within: 'expect', at: ['other', 'key'] },
  ]);
  return {
    step: {
      key: 'link',
      label: from.createdBy
        ? note('jira.linkNew', { other: to.key })
        : note('jira.link', { issue: target.key, relation, other: other.key }),
      request: request('addLink', { body }),
      references: [
        ...keyAt(from, 'body', 'inwardIssue', 'key'),
        ...keyAt(to, 'body', 'outwardIssue', 'key'),
        ...expected,
      ],
      expect: {
        kind: 'link',
        typeId: type.id,
        relation,
        other: other.createdBy ? { createdBy: other.createdBy } : { id: other.id, key: other.key },
      },
    },
    changes: [addition('issuelinks', 'Linked Issues', `${type.outward} ${to.key}`)],
  };
}

const phrasesOf = (types: LinkType[]) => [...new Set(types.flatMap(({ outward, inward }) => [outward, inward]))];

/** Either phrase, or else the type's name, which reads as its outward phrase. */
function readingOf(given: string, types: LinkType[]): { type: LinkType; isOutward: boolean } {
  const bare = (phrase: string) => phrase.replaceAll('_', ' ').replace(/^\s*is /i, '');
  const byPhrase = types.flatMap((type) => {
    const isOutward = sameName(bare(type.outward), bare(given));
    return isOutward || sameName(bare(type.inward), bare(given)) ? { type, isOutward } : [];
  });
  const named = types.find(({ name }) => sameName(name, given));
  // "Dependency" and "Blocker" say nothing of direction; a name that is also a phrase does.
  const reading = named
    ? (byPhrase.find(({ type }) => type === named) ?? { type: named, isOutward: true })
    : byPhrase[0];
  if (!reading)
    throw new GateError(
      'input',
      note('jira.noLinkType', { name: given, choices: choices(given, phrasesOf(types), 40) }),
    );
  if (named || byPhrase.length === 1) return reading;
  const fitting = byPhrase.map(({ type }) => `${type.name} (${type.outward})`);
  throw new GateError('input', note('jira.linkTypeTwins', { name: given, types: fitting }), 'Use the name of one.');
}

export const linkCheck = checkOnIssue<LinkExpectation, 'getIssue'>({
  async prepare(run, reader) {
    const { expected } = run;
    // The other issue may have been moved out of scope, or deleted.
    const other = 'id' in expected.other && reader.issue({ key: expected.other.id, ...expected.other }, ['summary']);
    const [link] = await Promise.all([findLink(expected, run), other]);
    return { skip: link && note('jira.linkExists') };
  },

  async inspect(run) {
    if (!(await run.issue).fields.issuelinks) return hiddenList('issuelinks');
    const link = await findLink(run.expected, run);
    return link
      ? { finding: 'applied', notes: [note('jira.linkSeen')] }
      : { finding: 'not_applied', notes: [note('jira.linkMissing')] };
  },
});

async function findLink({ typeId, relation, other }: LinkExpectation, { issue, records }: StepIssue) {
  const otherId = 'id' in other ? other.id : records[other.createdBy]?.created?.id;
  return linkTo(await issue, { typeId, relation, otherId });
}
