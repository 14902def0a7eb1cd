// What an administrator configures: fields, screens, issue types and the workflow.

export interface Field {
  id: string;
  name: string;
  type: string;
  items?: string;
  custom?: string;
  options?: string[];
  /** Of a cascading select, by parent. */
  children?: Record<string, string[]>;
  /** Where the usual ones for its type do not apply. */
  operations?: string[];
}

export interface IssueType {
  id: string;
  name: string;
  subtask: boolean;
  createScreen: string[];
  editScreen: string[];
  required: string[];
  statuses: string[];
}

export interface Transition {
  id: string;
  name: string;
  from: string[];
  to: string;
  /** Without a screen, a comment sent with the transition is dropped. */
  screen?: string[];
  required?: string[];
  /** A post-function. */
  assignsToActor?: boolean;
}

export const RANK = 'customfield_10100';
export const SPRINT = 'customfield_10101';
export const EPIC_LINK = 'customfield_10102';
export const EPIC_NAME = 'customfield_10103';
export const CHECKLIST = 'customfield_10300';
export const TEMPO_ACCOUNT = 'customfield_10390';
export const PARENT_LINK = 'customfield_10391';
export const ASSETS = 'customfield_10301';

export const STATUSES: Record<string, 'new' | 'indeterminate' | 'done'> = {
  Open: 'new',
  'In Progress': 'indeterminate',
  'In Review': 'indeterminate',
  Resolved: 'done',
  Closed: 'done',
  Triage: 'new',
};

export const LINK_TYPES = [
  { id: '10000', name: 'Blocks', inward: 'is blocked by', outward: 'blocks' },
  { id: '10001', name: 'Cloners', inward: 'is cloned by', outward: 'clones' },
  { id: '10002', name: 'Duplicate', inward: 'is duplicated by', outward: 'duplicates' },
  { id: '10003', name: 'Relates', inward: 'relates to', outward: 'relates to' },
];

export const ROLES = ['Administrators', 'Developers'];

const system = (id: string, name: string, type = id, more: Partial<Field> = {}): Field => ({ id, name, type, ...more });
const custom = (number: number, name: string, type: string, kind: string, more: Partial<Field> = {}): Field => {
  const plugin = kind.startsWith('gh-')
    ? 'com.pyxis.greenhopper.jira'
    : 'com.atlassian.jira.plugin.system.customfieldtypes';
  return { id: `customfield_${number}`, name, type, custom: `${plugin}:${kind}`, ...more };
};

export const defaultFields = (): Field[] => [
  system('summary', 'Summary', 'string'),
  system('description', 'Description', 'string'),
  system('environment', 'Environment', 'string'),
  system('project', 'Project'),
  system('issuetype', 'Issue Type', 'issuetype', { operations: [] }),
  system('status', 'Status'),
  system('priority', 'Priority', 'priority', { options: ['Highest', 'High', 'Medium', 'Low', 'Lowest'] }),
  system('resolution', 'Resolution', 'resolution', {
    options: ['Fixed', "Won't Fix", 'Duplicate', 'Cannot Reproduce'],
  }),
  system('security', 'Security Level', 'securitylevel', { options: ['Staff only'] }),
  system('assignee', 'Assignee', 'user'),
  system('reporter', 'Reporter', 'user'),
  system('creator', 'Creator', 'user'),
  system('labels', 'Labels', 'array', { items: 'string' }),
  system('components', 'Component/s', 'array', { items: 'component' }),
  system('fixVersions', 'Fix Version/s', 'array', { items: 'version' }),
  system('versions', 'Affects Version/s', 'array', { items: 'version' }),
  system('duedate', 'Due Date', 'date'),
  system('created', 'Created', 'datetime'),
  system('updated', 'Updated', 'datetime'),
  system('timetracking', 'Time Tracking', 'timetracking', { operations: ['set', 'edit'] }),
  system('timeoriginalestimate', 'Original Estimate', 'number'),
  system('timeestimate', 'Remaining Estimate', 'number'),
  system('timespent', 'Time Spent', 'number'),
  system('parent', 'Parent', 'issuelink'),
  system('subtasks', 'Sub-Tasks', 'array', { items: 'issuelinks' }),
  system('issuelinks', 'Linked Issues', 'array', { items: 'issuelinks', operations: ['add'] }),
  system('attachment', 'Attachment', 'array', { items: 'attachment', operations: [] }),
  system('comment', 'Comment', 'comments-page', { operations: ['add', 'edit', 'remove'] }),
  system('worklog', 'Log Work', 'array', { items: 'worklog', operations: ['add'] }),
  custom(10100, 'Rank', 'any', 'gh-lexo-rank'),
  custom(10101, 'Sprint', 'array', 'gh-sprint', { items: 'string', operations: ['set'] }),
  custom(10102, 'Epic Link', 'any', 'gh-epic-link'),
  custom(10103, 'Epic Name', 'string', 'gh-epic-label'),
  custom(10200, 'Story Points', 'number', 'float'),
  custom(10201, 'Severity', 'option', 'select', { options: ['Critical', 'Major', 'Minor'] }),
  custom(10202, 'Browsers', 'array', 'multicheckboxes', { items: 'option', options: ['Chrome', 'Firefox', 'Safari'] }),
  custom(10203, 'Region', 'option-with-child', 'cascadingselect', {
    options: ['Asia', 'Europe'],
    children: { Asia: ['China', 'Japan'], Europe: ['France', 'Germany'] },
  }),
  custom(10204, 'Reviewers', 'array', 'multiuserpicker', { items: 'user' }),
  custom(10205, 'Deployed At', 'datetime', 'datetime'),
  custom(10206, 'Root Cause', 'string', 'textarea'),
  custom(10207, 'Team', 'string', 'textfield'),
  custom(10208, 'Team', 'option', 'select', { options: ['Checkout', 'Platform'] }),
  custom(10209, 'Legacy Id', 'string', 'readonlyfield', { operations: [] }),
  custom(10210, 'Cost Centre', 'string', 'textfield'),
];

const SCREEN = [
  ...['summary', 'issuetype', 'description', 'environment', 'priority', 'security', 'assignee', 'reporter', 'labels'],
  ...['components', 'fixVersions', 'versions', 'duedate', 'timetracking', 'attachment', 'issuelinks'],
  ...[10200, 10201, 10202, 10203, 10204, 10205, 10206, 10207, 10208, 10209].map((number) => `customfield_${number}`),
];

export function defaultTypes(): IssueType[] {
  const type = (id: string, name: string, own: string[] = [], more: Partial<IssueType> = {}): IssueType => ({
    id,
    name,
    subtask: own.includes('parent'),
    // As on many sites, Epic Link is missing from the create screen.
    createScreen: [...SCREEN, 'project', SPRINT, ...own],
    editScreen: [...SCREEN, 'comment', SPRINT, EPIC_LINK, ...own.filter((field) => field !== 'parent')],
    required: ['summary', 'issuetype', 'project', 'reporter', ...own],
    statuses: ['Open', 'In Progress', 'In Review', 'Resolved', 'Closed'],
    ...more,
  });
  return [
    type('10000', 'Epic', [EPIC_NAME]),
    type('10001', 'Story'),
    type('10002', 'Task'),
    type('10003', 'Sub-task', ['parent']),
    type('10004', 'Bug'),
    type('10005', 'Test Step', ['parent']),
    type('10006', 'Purchase', ['customfield_10210']),
    type('10007', 'Incident', [], { statuses: ['Triage', 'Closed'] }),
  ];
}

export const defaultWorkflow = (): Transition[] => [
  { id: '11', name: 'Start Progress', from: ['Open'], to: 'In Progress', assignsToActor: true },
  { id: '21', name: 'Request Review', from: ['In Progress'], to: 'In Review' },
  {
    id: '31',
    name: 'Resolve Issue',
    from: ['Open', 'In Progress', 'In Review'],
    to: 'Resolved',
    screen: ['resolution', 'fixVersions', 'assignee'],
    required: ['resolution'],
  },
  { id: '41', name: 'Close Issue', from: ['Resolved', 'Triage'], to: 'Closed' },
  { id: '51', name: 'Reopen Issue', from: ['Resolved', 'Closed'], to: 'Open', screen: ['assignee'] },
  { id: '61', name: 'Stop Progress', from: ['In Progress', 'In Review'], to: 'Open' },
];
