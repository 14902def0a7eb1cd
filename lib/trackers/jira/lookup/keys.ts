import { GateError } from '../../../model/errors.ts';
import type { Issue } from '../client/types.ts';
import { note } from '../messages.ts';

/** An administrator can allow hyphens and dots in a project's key, as in `B7-214-1`. */
const ISSUE_KEY = /^([\p{L}\p{N}_][\p{L}\p{N}_.-]*?)[\s-]+(\d+)$/u;
const KEY_IN_PATH = /\/(?:browse|issues|queues\/custom\/\d+)\/([^/]+-\d+)\/?$/;

/** A reply always carries the present key, so this is right for a moved issue too. */
export function projectOf({ key }: Pick<Issue, 'key'>): string {
  return key.slice(0, key.lastIndexOf('-'));
}

export function normalisersFor(baseUrl: string | undefined) {
  const ownUrl = (text: string) => {
    const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
    if (!url || !baseUrl || url.href.startsWith(`${baseUrl}/`)) return url;
    throw new GateError('input', note('jira.otherSite', { url: baseUrl }), 'Give a key on that site.');
  };
  return {
    issueKey(given: string): string {
      const text = given.trim();
      const url = ownUrl(text);
      const key = url?.searchParams.get('selectedIssue') ?? KEY_IN_PATH.exec(url?.pathname ?? '')?.[1] ?? text;
      const [, project, number] = ISSUE_KEY.exec(key.slice(0, 300)) ?? [];
      if (project) return `${project.toUpperCase()}-${number}`;
      throw new GateError('input', note('jira.notAKey', { text: text.slice(0, 100) }));
    },
    projectKey(given: string): string {
      const text = given.trim();
      const path = ownUrl(text)?.pathname ?? '';
      const inPath = /\/projects\/([^/]+)/.exec(path) ?? /\/browse\/([^/]+?)(?:-\d+)?(?:\/|$)/.exec(path);
      return (inPath?.[1] ?? text).toUpperCase();
    },
    names: (text: string) => (text.trimStart().startsWith('[') ? text : text.split(',').map((name) => name.trim())),
  };
}
