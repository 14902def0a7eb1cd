// Sample data. The people, the shop and its troubles are all made up.
import type { JiraDatabase } from './database.ts';
import { EPIC_LINK, EPIC_NAME, SPRINT } from './scheme.ts';
import { stamp, type User, type Value } from './state.ts';

const accountOf = (username: string) => ({
  token: `sandbox-jira-token-of-${username}`,
  username,
  password: `sandbox-jira-password-of-${username}`,
});

export const jiraAccount = accountOf('dana');
export const jiraColleague = accountOf('lin');

export const COUPON_DESCRIPTION = [
  'h3. Steps',
  '# Put two items in the cart.',
  '# Enter the coupon SPRING10 and press Apply twice.',
  '',
  'h3. Result',
  'The discount is sometimes taken twice, so the total is too low. Seen on staging only.',
  '',
  'h3. Expected',
  'A coupon counts once.',
].join('\n');

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const LOG = '09:14:02 INFO  coupon SPRING10 applied to cart 7731\n09:14:02 WARN  coupon SPRING10 applied again\n';

const daysAgo = (days: number) => stamp(Date.now() - days * 86_400_000);
/** Unlike the rest of Jira, the agile API writes an offset with a colon. */
const agileTime = (days: number) => daysAgo(days).replace('+0000', '+00:00');
const fortnight = (days: number) => ({ startDate: agileTime(days), endDate: agileTime(days - 14) });

function person(name: string, displayName: string, more: Partial<User> = {}): User {
  const { token, password } = accountOf(name);
  return {
    name,
    displayName,
    token,
    password,
    active: true,
    lacks: [],
    groups: ['jira-users'],
    failedSignIns: 0,
    ...more,
  };
}

export function seed(db: JiraDatabase): void {
  db.users = [
    person('dana', 'Dana Sample'),
    person('lin', '林示例'),
    person('omar', 'Omar Example'),
    person('alex1', 'Alex Twin'),
    person('alex2', 'Alex Twin'),
    person('guest', 'Guest Viewer', {
      lacks: [
        'ADD_COMMENTS',
        'ASSIGN_ISSUES',
        'ASSIGNABLE_USER',
        'CREATE_ATTACHMENTS',
        'EDIT_ISSUES',
        'LINK_ISSUES',
        'WORK_ON_ISSUES',
      ],
    }),
    person('former', 'Former Colleague', { active: false }),
  ];
  db.projects = [
    {
      id: '10000',
      key: 'SHOP',
      name: 'Web Shop',
      components: ['Cart', 'Payments', 'Search'],
      versions: ['2.3', '2.4', '2.5'],
      versionDetails: { '2.3': { released: true, releaseDate: daysAgo(12).slice(0, 10), description: 'Coupons' } },
      lastNumber: 0,
    },
    { id: '10001', key: 'OPS', name: 'Operations', components: ['Network'], versions: [], lastNumber: 0 },
    { id: '10002', key: 'HR', name: 'People', components: [], versions: [], lastNumber: 0 },
  ];
  db.sprints = [
    { id: 1, name: 'Shop Sprint 11', state: 'closed', project: 'SHOP', ...fortnight(20), completeDate: agileTime(6) },
    { id: 2, name: 'Shop Sprint 12', state: 'active', project: 'SHOP', ...fortnight(6), goal: 'Coupons count once' },
    { id: 3, name: 'Shop Sprint 13, checkout', state: 'future', project: 'SHOP' },
  ];
  seedIssues(db);

  db.addComment('SHOP-1', 'lin', '在测试环境可以稳定复现，连续点击两次即可。', { created: daysAgo(5) });
  db.addComment('SHOP-1', 'omar', 'Two customers reported it in production as well.', { created: daysAgo(3) });
  db.addComment('SHOP-1', 'dana', 'The second request passes the check before the first one commits.', {
    created: daysAgo(2),
  });
  db.addAttachment('SHOP-1', 'lin', 'cart.png', Buffer.from(PIXEL, 'base64'), 'image/png');
  db.addAttachment('SHOP-1', 'lin', 'checkout.log', Buffer.from(LOG));
  const worklog = {
    author: 'dana',
    created: daysAgo(2),
    started: daysAgo(2),
    seconds: 7200,
    comment: 'Reproduced it.',
  };
  db.issue('SHOP-1').worklogs.push({ id: db.nextId(), ...worklog });
  db.addLink('SHOP-1', 'Relates', 'OPS-1');
}

function seedIssues(db: JiraDatabase): void {
  const add = (project: string, issuetype: string, summary: string, fields: Record<string, Value> = {}) =>
    db.addIssue(project, {
      issuetype,
      summary,
      reporter: 'omar',
      creator: 'omar',
      created: daysAgo(9),
      updated: daysAgo(2),
      ...fields,
    });
  add('SHOP', 'Bug', 'A coupon is applied twice after a double click', {
    ...{ description: COUPON_DESCRIPTION, status: 'In Progress', priority: 'High', assignee: 'dana' },
    ...{ labels: ['checkout', 'coupons', 'regression'], components: ['Cart'], versions: ['2.3'] },
    ...{ timeoriginalestimate: 28_800, timeestimate: 21_600, timespent: 7200 },
    ...{ [SPRINT]: ['1', '2'], [EPIC_LINK]: 'SHOP-4', customfield_10201: 'Major' },
  });
  add('SHOP', 'Story', 'Remember the delivery address of returning customers', {
    description: 'As a returning customer I want my last address filled in, so that checkout takes one step less.',
    ...{ assignee: 'dana', components: ['Cart'], [EPIC_LINK]: 'SHOP-4', customfield_10200: 3 },
  });
  add('SHOP', 'Bug', '搜索含全角空格的关键词时没有结果', {
    description: '在搜索框输入带全角空格的关键词，结果为空。\r\n应当与半角空格的结果一致。',
    ...{ reporter: 'lin', components: ['Search'] },
  });
  add('SHOP', 'Epic', 'A faster checkout', { [EPIC_NAME]: 'Faster checkout' });
  add('SHOP', 'Sub-task', 'Store the last used address', { parent: 'SHOP-2', assignee: 'lin' });
  add('SHOP', 'Bug', 'The payment page times out on slow networks', {
    ...{ status: 'Resolved', resolution: 'Fixed', assignee: 'dana', fixVersions: ['2.3'], components: ['Payments'] },
  });
  add('SHOP', 'Task', 'Retire the old invoice template', { status: 'Closed', resolution: 'Fixed' });
  add('SHOP', 'Task', 'Release checklist for 2.4', { description: '* Freeze translations\n* Run the payment tests' });
  add('OPS', 'Task', 'Add a second database replica', { assignee: 'omar' });
  add('HR', 'Task', 'Confidential: salary review', { description: 'Confidential figures.' });
}
