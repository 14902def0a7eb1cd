import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import type { PlanContext } from '../../../model/tracker.ts';
import { choicesText } from '../../shared/choices.ts';
import { note } from '../messages.ts';
import type { Reader } from '../reader.ts';
import type { LinkType } from '../types.ts';
import { linkTo, sameName } from '../values.ts';
import { addition, assemble, type Handle, type JiraPlan, keyAt, type Part, refusal } from './parts.ts';
import { loadPermitted } from './subject.ts';

export async function planLink(
  args: Inputs['jira_issuelink_add_append'],
  reader: Reader,
  context: PlanContext,
): Promise<JiraPlan> {
  const [{ issue, target, notes }, other, { issueLinkTypes = [] }] = await Promise.all([
    loadPermitted(args.issue_key, 'LINK_ISSUES', ['issuelinks'], reader, context),
    reader.issue(args.target_issue_key, ['summary']),
    reader.cached('getLinkTypes', {}),
  ]);
  if (issue.id === other.id) throw refusal(`${issue.key} cannot be linked to itself.`);
  const { type, isOutward } = readingOf(args.link_type, issueLinkTypes);
  const relation = isOutward ? type.outward : type.inward;
  if (context.completed.length === 0 && linkTo(issue, { typeId: type.id, relation, otherId: other.id })) {
    throw refusal(`That link exists already: ${issue.key} ${relation} ${other.key}.`);
  }
  const part = isOutward ? linkPart(type, issue, other, issue) : linkPart(type, other, issue, issue);
  const changes = [addition('issuelinks', 'Linked Issues', `${relation} ${other.key} (${other.fields.summary})`)];
  return { target, summary: part.step.label, ...assemble([{ ...part, changes }], context, notes) };
}

/** "from blocks to", to be verified on `target`, which is one of the two. Jira calls the one that blocks inward. */
export function linkPart(type: LinkType, from: Handle, to: Handle, target: Handle): Part {
  const [relation, other] = target === from ? [type.outward, to] : [type.inward, from];
  const body = { type: { name: type.name }, inwardIssue: { key: from.key }, outwardIssue: { key: to.key } };
  return {
    step: {
      key: 'link',
      label: from.createdBy
        ? note('jira.linkNew', { other: to.key })
        : note('jira.link', { issue: target.key, relation, other: other.key }),
      request: request('addLink', { body }),
      references: keyAt(from, 'body', 'inwardIssue', 'key'),
      expect: {
        kind: 'link',
        typeId: type.id,
        relation,
        other: other.createdBy ? { createdBy: other.createdBy } : { id: other.id },
      },
    },
    changes: [addition('issuelinks', 'Linked Issues', `${type.outward} ${to.key}`)],
  };
}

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
    throw refusal(
      `There is no link type "${given}". ${choicesText(given, [...new Set(types.flatMap(({ outward, inward }) => [outward, inward]))], 40)}`,
    );
  if (named || byPhrase.length === 1) return reading;
  throw refusal(
    `Several link types read "${given}". Use the name of one: ${byPhrase.map(({ type }) => `${type.name} (${type.outward})`).join(', ')}.`,
  );
}
