import { request } from '../../../../generated/jira/client.ts';
import type { Inputs } from '../../../../generated/jira/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { Plan, PlanContext } from '../../../model/planning.ts';
import { naming } from '../client/catchers.ts';
import type { Reader, ReaderOf } from '../client/reader.ts';
import { note } from '../messages.ts';
import { checkOnIssue, type OnIssue } from './checks/on-issue.ts';
import { existingKey } from './steps/named-issue.ts';
import { addition, assemble, quoted } from './steps/planned-step.ts';
import { keyAt } from './steps/references.ts';
import { loadPermitted } from './steps/subject.ts';

export interface WebLinkExpectation extends OnIssue {
  kind: 'webLink';
  url: string;
}

const LONGEST_TITLE = 255;

export async function planWebLink(
  args: Inputs['jira_weblink_add_append'],
  reader: ReaderOf<'jira_weblink_add_append'>,
  context: PlanContext,
): Promise<Plan<WebLinkExpectation, 'addWebLink'>> {
  const url = addressIn(args.url);
  const title = args.title?.trim() || url.slice(0, LONGEST_TITLE);
  const key = existingKey(args.issue_key, context);
  const [{ issue, target, notes }, twin] = await Promise.all([
    loadPermitted(args.issue_key, 'LINK_ISSUES', [], reader, context),
    key && context.completed.length === 0 && linkTo(url, key, reader).catch(naming(key)),
  ]);
  if (twin) throw new GateError('input', note('jira.webLinkedAlready', { issue: issue.key, url }));
  const step = {
    key: 'webLink',
    label: note('jira.webLink', { issue: issue.key, site: new URL(url).host }),
    // With a `globalId`, Jira would overwrite any link that has the same one.
    request: request('addWebLink', { params: { issue: issue.id }, body: { object: { url, title } } }),
    references: keyAt(issue, 'params', 'issue'),
    expect: { kind: 'webLink' as const, url },
  };
  const changes = [addition('url', 'Web link', url), addition('title', 'Link text', title)];
  return { target, summary: step.label, ...assemble([{ step, changes }], context, notes) };
}

function addressIn(given: string): string {
  const text = given.trim();
  const url = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url) throw new GateError('input', note('jira.notAWebAddress', { value: quoted(text) }));
  if (url.username || url.password) throw new GateError('input', note('jira.addressHoldsLogin'));
  return text;
}

async function linkTo(url: string, issue: string, reader: Reader<'getWebLinks'>) {
  const spelt = (text = '') => (URL.canParse(text) ? new URL(text).href.replace(/\/$/, '') : text);
  return (await reader.json('getWebLinks', { params: { issue } })).find(
    ({ object }) => spelt(object?.url) === spelt(url),
  );
}

export const webLinkCheck = checkOnIssue<WebLinkExpectation, 'getWebLinks'>({
  prepare: async ({ expected, issueId }, reader) => ({
    skip: (await linkTo(expected.url, issueId, reader)) && note('jira.linkExists'),
  }),

  inspect: async ({ expected, issueId }, reader) =>
    (await linkTo(expected.url, issueId, reader))
      ? { finding: 'applied', notes: [note('jira.linkSeen')] }
      : { finding: 'not_applied', notes: [note('jira.linkMissing')] },
});
