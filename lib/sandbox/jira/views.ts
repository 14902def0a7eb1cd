import type { JiraDatabase } from './database.ts';
import { PLUGIN_FIELDS } from './plug-ins.ts';
import { type Field, LINK_TYPES, SPRINT, STATUSES } from './scheme.ts';
import type { Attachment, Comment, Issue, Project, Sprint, Value, Worklog } from './state.ts';

/** Jira builds links from its configured base URL, which need not be the address in use. */
const SELF = 'http://jira.internal.invalid';
const NOT_NAVIGABLE = ['comment', 'worklog', 'attachment', 'timetracking'];

export const optionId = (options: string[], name: string, base = 100) => String(base + options.indexOf(name));

/** The database in the shapes of Jira's replies. */
export class Views {
  constructor(private readonly db: JiraDatabase) {}

  user(login: Value) {
    const { name = String(login), displayName = name, active = false } = this.db.user(login) ?? {};
    const key = `JIRAUSER${10_000 + this.db.users.findIndex((user) => user.name === name)}`;
    const avatarUrls = { '48x48': `${SELF}/secure/useravatar?ownerId=${key}` };
    return {
      name,
      key,
      emailAddress: `${name}@example.com`,
      avatarUrls,
      displayName,
      active,
      timeZone: 'Asia/Shanghai',
    };
  }

  status(name: Value) {
    return { id: optionId(Object.keys(STATUSES), String(name)), name, statusCategory: { key: STATUSES[String(name)] } };
  }

  type(name: Value) {
    const { id, subtask } = this.db.types.find((type) => type.name === name) ?? {};
    return { id, name, subtask };
  }

  project({ id, key, name, isServiceDesk }: Project) {
    return {
      self: `${SELF}/rest/api/2/project/${id}`,
      id,
      key,
      name,
      projectTypeKey: isServiceDesk ? 'service_desk' : 'software',
    };
  }

  version(project: Project, name: string) {
    const id = optionId(project.versions, name, this.db.firstIdOf(project.versions));
    return {
      id,
      name,
      archived: false,
      released: false,
      ...project.versionDetails?.[name],
      projectId: Number(project.id),
    };
  }

  sprint({ project, ...sprint }: Sprint) {
    return { ...sprint, originBoardId: Number(this.db.project(project).id) };
  }

  comment({ author, properties = [], ...comment }: Comment, expand: string[] = []) {
    return {
      ...comment,
      properties: expand.includes('properties') ? properties : undefined,
      author: this.user(author),
      updateAuthor: this.user(author),
      updated: comment.created,
    };
  }

  worklog({ author, seconds, ...worklog }: Worklog) {
    return { ...worklog, author: this.user(author), timeSpent: this.#duration(seconds), timeSpentSeconds: seconds };
  }

  attachment({ author, bytes, ...file }: Attachment) {
    const content = `${SELF}/secure/attachment/${file.id}/${encodeURIComponent(file.filename)}`;
    return { ...file, author: this.user(author), size: bytes.length, content };
  }

  schema({ id, type, items, custom }: Field) {
    return { type, items, ...(custom ? { custom, customId: Number(id.split('_')[1]) } : { system: id }) };
  }

  /** A screen's fields by id, as create, edit and transition metadata list them. */
  screen(ids: string[], required: string[], project: Project) {
    const entries = ids.map((id) => {
      const field = this.db.field(id);
      const options = this.db.optionsOf(field, project);
      const allowedValues = options?.map((name) => ({
        ...this.#option(field, options, name),
        children: field.children?.[name]?.map((child, _, all) => ({ id: optionId(all, child, 200), value: child })),
      }));
      const meta = {
        ...{ required: required.includes(id), schema: this.schema(field), name: field.name, fieldId: id },
        ...{ hasDefaultValue: id === 'priority', operations: operationsOf(field), allowedValues },
        defaultValue: id === 'priority' ? this.#option(field, options ?? [], 'Medium') : undefined,
      };
      return [id, meta] as const;
    });
    return Object.fromEntries(entries);
  }

  issue(issue: Issue, wanted: string[], expand: string[] = []) {
    const fields = this.db.fields.filter(
      ({ id }) =>
        !wanted.includes(`-${id}`) &&
        (wanted.includes(id) ||
          wanted.includes('*all') ||
          (wanted.includes('*navigable') && !NOT_NAVIGABLE.includes(id))),
    );
    const byId = (view: (field: Field) => unknown) =>
      Object.fromEntries(fields.map((field) => [field.id, view(field)]));
    return {
      id: issue.id,
      self: `${SELF}/rest/api/2/issue/${issue.id}`,
      key: issue.key,
      fields: byId((field) => this.#field(issue, field)),
      names: expand.includes('names') ? byId((field) => field.name) : undefined,
      schema: expand.includes('schema') ? byId((field) => this.schema(field)) : undefined,
      changelog: expand.includes('changelog') ? this.#changelog(issue) : undefined,
    };
  }

  #changelog({ history }: Issue) {
    const histories = history.map(({ author, items, ...entry }) => ({
      ...entry,
      author: this.user(author),
      items: items.map(({ field, from, to }) => ({
        ...this.#historyName(field),
        ...(field === 'status' && { from: this.status(from).id, to: this.status(to).id }),
        fromString: from && String(from),
        toString: to && String(to),
      })),
    }));
    return { ...page(histories), histories };
  }

  #historyName(id: string) {
    const custom = this.db.fields.find((field) => field.custom && field.id === id);
    return { field: custom?.name ?? id, fieldtype: custom ? 'custom' : 'jira' };
  }

  #field(issue: Issue, field: Field): unknown {
    const value = issue.fields[field.id] ?? null;
    switch (field.id) {
      case 'project':
        return this.project(this.db.projectOf(issue));
      case 'issuetype':
        return this.type(value);
      case 'status':
        return this.status(value);
      case 'parent':
        return value ? this.#brief(this.db.issue(String(value))) : undefined;
      case 'subtasks':
        return this.db.issues.filter(({ fields }) => fields.parent === issue.key).map((child) => this.#brief(child));
      case 'issuelinks':
        return this.#links(issue);
      case 'attachment':
        return issue.attachments.map((file) => this.attachment(file));
      case 'comment':
        return {
          ...page(issue.comments),
          comments: issue.comments
            .slice(0, this.db.settings.embeddedCommentCap)
            .map((comment) => this.comment(comment)),
        };
      case 'worklog':
        if (this.db.settings.hidesWorklogs) return undefined;
        return { ...page(issue.worklogs), worklogs: issue.worklogs.slice(0, 20).map((log) => this.worklog(log)) };
      case 'timetracking':
        return this.#timeTracking(issue);
      case SPRINT:
        return Array.isArray(value) && value.length > 0 ? value.map((id) => this.#sprint(id)) : null;
      default:
        return this.#value(field, value, this.db.optionsOf(field, this.db.projectOf(issue)));
    }
  }

  #value(field: Field, value: Value, options: string[] | undefined): unknown {
    const member = (name: string | number) => {
      if ((field.items ?? field.type) === 'user') return this.user(name);
      return options
        ? this.#option(field, options, String(name))
        : (PLUGIN_FIELDS[field.id]?.show(String(name)) ?? name);
    };
    if (value === null) return field.type === 'array' && !field.custom ? [] : null;
    if (!Array.isArray(value)) return member(value);
    if (!field.children) return value.map(member);
    const [parent = '', child] = value;
    const chosen = child && { id: optionId(field.children[parent] ?? [], child, 200), value: child };
    return { ...this.#option(field, options ?? [], parent), child: chosen };
  }

  #option(field: Field, options: string[], name: string) {
    return { id: optionId(options, name, this.db.firstIdOf(options)), [field.custom ? 'value' : 'name']: name };
  }

  #brief(issue: Issue) {
    return this.issue(issue, ['summary', 'status', 'priority', 'issuetype']);
  }

  #links({ id }: Issue) {
    return this.db.links
      .filter(({ from, to }) => from === id || to === id)
      .map((link) => ({
        id: link.id,
        type: LINK_TYPES.find(({ name }) => name === link.type),
        [link.from === id ? 'outwardIssue' : 'inwardIssue']: this.#brief(
          this.db.issue(link.from === id ? link.to : link.from),
        ),
      }));
  }

  #timeTracking({ fields }: Issue) {
    const parts = {
      originalEstimate: fields.timeoriginalestimate,
      remainingEstimate: fields.timeestimate,
      timeSpent: fields.timespent,
    };
    const entries = Object.entries(parts).flatMap(([name, seconds]) =>
      typeof seconds === 'number'
        ? [
            [name, this.#duration(seconds)],
            [`${name}Seconds`, seconds],
          ]
        : [],
    );
    return Object.fromEntries(entries);
  }

  #sprint(id: string): string {
    const { name, state = '' } = this.db.sprints.find((sprint) => String(sprint.id) === id) ?? {};
    const details = `id=${id},rapidViewId=1,state=${state.toUpperCase()},name=${name},startDate=<null>,endDate=<null>,sequence=${id},goal=`;
    return `com.atlassian.greenhopper.service.sprint.Sprint@5f3a[${details}]`;
  }

  #duration(seconds: number): string {
    const day = this.db.settings.hoursPerDay * 3600;
    const parts = { d: seconds / day, h: (seconds % day) / 3600, m: ((seconds % day) % 3600) / 60 };
    const words = Object.entries(parts).flatMap(([unit, count]) => (count >= 1 ? `${Math.floor(count)}${unit}` : []));
    return words.join(' ') || '0m';
  }
}

export function addressed(entry: { id: string }, issueId: string, list: string) {
  return { self: `${SELF}/rest/api/2/issue/${issueId}/${list}/${entry.id}`, ...entry };
}

export function operationsOf(field: Field): string[] {
  return field.operations ?? (field.type === 'array' ? ['add', 'set', 'remove'] : ['set']);
}

const page = ({ length }: unknown[]) => ({ startAt: 0, maxResults: length, total: length });
