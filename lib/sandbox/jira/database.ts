import type { PostFunction, Rewrite } from './plug-ins.ts';
import { defaultFields, defaultTypes, defaultWorkflow, type Field, type IssueType, RANK } from './scheme.ts';
import {
  type Attachment,
  type Comment,
  type Issue,
  type Link,
  type Project,
  projectKeyOf,
  Rejection,
  type Sprint,
  stamp,
  type User,
  type Value,
} from './state.ts';

/** Everything that the stand-in holds. Edit it freely to play a colleague or an administrator. */
export class JiraDatabase {
  users: User[] = [];
  projects: Project[] = [];
  sprints: Sprint[] = [];
  links: Link[] = [];
  readonly issues: Issue[] = [];
  fields = defaultFields();
  types = defaultTypes();
  workflow = defaultWorkflow();
  /** Applied in turn to each value that a request writes. See `jiraRewrites`. */
  rewrites: Rewrite[] = [];
  postFunctions: PostFunction[] = [];
  settings = {
    /** A proxy may strip `X-AUSERNAME`. */
    sendsUserHeader: true,
    /** While set, new issues are missing from searches. */
    indexLags: false,
    /** As a field configuration can: worklogs are still taken, and none is shown. */
    hidesWorklogs: false,
    hoursPerDay: 8,
    uploadLimit: 10 * 2 ** 20,
    textLimit: 32_767,
    searchCap: 1000,
    pageCap: 100,
    /** How many comments come inside an issue. Its `total` counts them all. */
    embeddedCommentCap: Number.POSITIVE_INFINITY,
    worklogPageCap: Number.POSITIVE_INFINITY,
  };
  private readonly byId = new Map<string, Issue>();
  #lastId = 10_000;

  nextId(): string {
    return String(++this.#lastId);
  }

  /** By id, key or former key, in any letter case. */
  issue(idOrKey: string): Issue {
    const issue = this.findIssue(idOrKey);
    if (!issue) throw new Rejection(404, 'Issue Does Not Exist');
    return issue;
  }

  findIssue(idOrKey: string): Issue | undefined {
    const wanted = idOrKey.toUpperCase();
    return (
      this.byId.get(wanted) ?? this.issues.find(({ key, formerKeys }) => key === wanted || formerKeys.includes(wanted))
    );
  }

  project(idOrKey: string, status = 404): Project {
    const project = this.projects.find(({ id, key }) => id === idOrKey || key === idOrKey);
    if (!project) throw new Rejection(status, `No project could be found with key '${idOrKey}'.`);
    return project;
  }

  user(login: unknown): User | undefined {
    return this.users.find(({ name }) => name === String(login).toLowerCase());
  }

  typeOf(issue: Issue): IssueType {
    return this.types.find(({ name }) => name === issue.fields.issuetype) as IssueType;
  }

  field(id: string): Field {
    return this.fields.find((field) => field.id === id) as Field;
  }

  /** The names that a field can take in a project, if it is a choice. */
  optionsOf(field: Field, project: Project): string[] | undefined {
    if (field.items === 'component') return project.components;
    return field.items === 'version' ? project.versions : field.options;
  }

  /** The id of the first of some options. Versions are found by id alone, so each project's start at another. */
  firstIdOf(options: string[]): number {
    const owner = this.projects.findIndex(({ versions }) => versions === options);
    return 100 + 1000 * Math.max(0, owner);
  }

  projectVersion(id: string): { project: Project; name: string } {
    for (const project of this.projects) {
      const name = project.versions[Number(id) - this.firstIdOf(project.versions)];
      if (name !== undefined) return { project, name };
    }
    throw new Rejection(404, `Could not find version for id '${id}'`);
  }

  sprint(id: string | number): Sprint {
    const sprint = this.sprints.find((other) => other.id === Number(id));
    if (!sprint) throw new Rejection(404, 'The sprint does not exist.');
    return sprint;
  }

  addIssue(projectKey: string, fields: Record<string, Value>): Issue {
    const author = this.users[0]?.name ?? null;
    const defaults = { issuetype: 'Task', status: 'Open', priority: 'Medium', reporter: author, creator: author };
    const rank = `0|i${(this.issues.length * 8).toString(36).padStart(5, '0')}:`;
    const issue: Issue = {
      id: this.nextId(),
      key: `${projectKey}-${++this.project(projectKey).lastNumber}`,
      formerKeys: [],
      fields: { ...defaults, created: stamp(), updated: stamp(), [RANK]: rank, ...fields },
      ...{ comments: [], worklogs: [], attachments: [], history: [], webLinks: [], watchers: [] },
      indexed: !this.settings.indexLags,
    };
    this.issues.push(issue);
    this.byId.set(issue.id, issue);
    return issue;
  }

  /** Plain, unassigned issues in bulk, for benchmarks. */
  addIssues(count: number, projectKey = 'SHOP'): Issue[] {
    return Array.from({ length: count }, (_, index) =>
      this.addIssue(projectKey, {
        summary: `Sample task ${index + 1}: check the totals on the order page`,
        description: 'Place an order with two items, and compare the total with the invoice.',
      }),
    );
  }

  addComment(key: string, author: string, body: string, more: Partial<Comment> = {}): Comment {
    const comment = { id: this.nextId(), author, created: stamp(), body, ...more };
    const { comments, fields } = this.issue(key);
    comments.push(comment);
    if (Date.parse(comment.created) > Date.parse(String(fields.updated))) fields.updated = comment.created;
    return comment;
  }

  addAttachment(key: string, author: string, filename: string, bytes: Uint8Array, mimeType = 'text/plain'): Attachment {
    const attachment = { id: this.nextId(), author, created: stamp(), filename, bytes, mimeType };
    this.issue(key).attachments.push(attachment);
    return attachment;
  }

  /** Reads "from blocks to". Jira keeps one link of a kind, however often it is asked for. */
  addLink(fromKey: string, type: string, toKey: string): void {
    const [from, to] = [this.issue(fromKey).id, this.issue(toKey).id];
    if (this.links.some((link) => link.type === type && link.from === from && link.to === to)) return;
    this.links.push({ id: this.nextId(), type, from, to });
  }

  /** As Jira's Move page does. */
  moveIssue(key: string, projectKey: string): Issue {
    const issue = this.issue(key);
    issue.formerKeys.push(issue.key);
    issue.key = `${projectKey}-${++this.project(projectKey).lastNumber}`;
    return issue;
  }

  projectOf(issue: Issue): Project {
    return this.project(projectKeyOf(issue));
  }

  rewritten<Written extends Value>(value: Written, field: string): Written {
    return this.rewrites.reduce<Value>((soFar, rewrite) => rewrite(soFar, field), value) as Written;
  }

  /** Sets fields as one entry of the history. */
  change(issue: Issue, author: string, values: Record<string, Value>): void {
    const items = Object.entries(values)
      .map(([field, to]) => ({ field, from: issue.fields[field] ?? null, to }))
      .filter(({ field, from, to }) => field === 'status' || String(from) !== String(to));
    if (items.length > 0) issue.history.push({ id: this.nextId(), author, created: stamp(), items });
    Object.assign(issue.fields, values, { updated: stamp() });
  }
}
