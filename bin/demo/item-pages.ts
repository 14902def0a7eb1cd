// The stand-ins imitate only the APIs. These plain pages are where the demo's links lead.
import { escapeUTF8 } from 'entities';
import type { JiraStandIn } from '../../lib/sandbox/jira/index.ts';
import { SPRINT } from '../../lib/sandbox/jira/scheme.ts';
import type { Site } from '../../lib/sandbox/site.ts';
import type { ZentaoStandIn } from '../../lib/sandbox/zentao/index.ts';

interface ItemView {
  heading: string;
  rows: [label: string, value: unknown][];
}

const STYLE = `:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
  body { max-width: 760px; margin: 32px auto; padding: 0 16px } h1 { font-size: 20px }
  th, td { padding: 4px 16px 4px 0; text-align: start; vertical-align: top; white-space: pre-wrap }`;

export function jiraView(jira: JiraStandIn, { pathname, searchParams }: URL): ItemView | undefined {
  const issuesWith = (field: string, member: string) =>
    jira.issues.flatMap(({ key, fields }) =>
      [fields[field]].flat().includes(member) ? [row(key, fields.summary)] : [],
    );
  const sprint =
    pathname === '/secure/RapidBoard.jspa' && jira.sprints.find(({ id }) => `${id}` === searchParams.get('sprint'));
  if (sprint) return { heading: sprint.name, rows: [...Object.entries(sprint), ...issuesWith(SPRINT, `${sprint.id}`)] };
  const [, projectKey, versionId] = /^\/projects\/(\w+)\/versions\/(\d+)$/.exec(pathname) ?? [];
  const project = jira.projects.find(({ key }) => key === projectKey);
  const version = project?.versions[Number(versionId) - jira.firstIdOf(project.versions)];
  if (!version) return issueView(jira, pathname);
  return {
    heading: version,
    rows: [...Object.entries(project?.versionDetails?.[version] ?? {}), ...issuesWith('fixVersions', version)],
  };
}

/** An issue, or a project's list of them. */
function issueView(jira: JiraStandIn, pathname: string): ItemView | undefined {
  const key = /^\/browse\/([\w-]+)$/.exec(pathname)?.[1];
  const issue = jira.issues.find((one) => [one.key, ...one.formerKeys].includes(key ?? ''));
  if (!issue) {
    const issues = jira.issues.filter((one) => one.key.startsWith(`${key}-`));
    return key ? { heading: key, rows: issues.map((one) => [one.key, one.fields.summary]) } : undefined;
  }
  const { summary, ...fields } = issue.fields;
  const links = jira.links.filter(({ from, to }) => from === issue.id || to === issue.id);
  return {
    heading: `${issue.key} ${summary}`,
    rows: [
      ...Object.entries(fields).map(([id, value]) => row(jira.fields.find((one) => one.id === id)?.name ?? id, value)),
      ...links.map(({ type, from, to }) => row('Link', `${jira.issue(from).key} → ${jira.issue(to).key} (${type})`)),
      ...issue.webLinks.map(({ title, url }) => row('Web link', `${title} ${url}`)),
      row('Watchers', issue.watchers),
      ...issue.attachments.map(({ filename }) => row('Attachment', filename)),
      ...issue.worklogs.map(({ author, seconds }) => row(`Work by ${author}`, `${seconds / 3600} h`)),
      ...issue.comments.map(({ author, body }) => row(`Comment by ${author}`, body)),
    ],
  };
}

export function zentaoView(zentao: ZentaoStandIn, { pathname }: URL): ItemView | undefined {
  const [, kind, id] = /^\/(\w+)-view-(\d+)\.html$/.exec(pathname) ?? [];
  if (kind === 'product') {
    const bugs = [...zentao.bugs.values()].filter(({ product }) => product === Number(id));
    return { heading: `product #${id}`, rows: bugs.map((bug) => [`bug #${bug.id}`, bug.title]) };
  }
  const build = kind === 'build' && zentao.builds.find((one) => one.id === Number(id));
  if (build) return { heading: `build #${id} ${build.name}`, rows: Object.entries(build) };
  const testCase = kind === 'testcase' && zentao.cases.get(Number(id));
  if (testCase) {
    const { title, steps, results, ...fields } = testCase;
    return {
      heading: `case #${id} ${title}`,
      rows: [
        ...Object.entries(fields),
        ...steps.map(({ desc, expect }, index) => row(`Step ${index + 1}`, `${desc} → ${expect}`)),
        ...results.map(({ account, result }) => row(`Result by ${account}`, result)),
      ],
    };
  }
  const item = kind && zentao.item(kind, Number(id));
  if (!item) return undefined;
  const { title, history, files, ...fields } = item;
  return {
    heading: `${kind} #${id} ${title}`,
    rows: [
      ...Object.entries(fields),
      ...files.map((file) => row('Attachment', zentao.files.get(file)?.title)),
      ...history.map(({ actor, action, comment }) => row(actor, comment || action)),
    ],
  };
}

/** Answers a browser's visit to an item with its view, and leaves every other request to the site. */
export function withItemPages(site: Site, viewOf: (url: URL) => ItemView | undefined): Pick<Site, 'fetch'> {
  return {
    async fetch(request) {
      const isVisit = request.method === 'GET' && request.headers.get('accept')?.startsWith('text/html');
      const view = isVisit && viewOf(new URL(request.url));
      if (!view) return site.fetch(request);
      return new Response(pageOf(view), { headers: { 'content-type': 'text/html; charset=utf-8' } });
    },
  };
}

const row = (label: string, value: unknown): [string, unknown] => [label, value];

function pageOf({ heading, rows }: ItemView): string {
  const lines = rows.flatMap(([label, value]) => {
    const text = [value].flat().filter((part) => part && typeof part !== 'object');
    return text.length > 0 ? `<tr><th>${escapeUTF8(label)}</th><td>${escapeUTF8(text.join(', '))}</td></tr>` : [];
  });
  return `<!doctype html><html lang="en"><title>${escapeUTF8(heading)}</title><style>${STYLE}</style>
    <main><p>A read-only view of the demo's imitation tracker.</p>
    <h1>${escapeUTF8(heading)}</h1><table>${lines.join('')}</table></main></html>`;
}
