import type { DemoCall } from '../../lib/sandbox/stand-in.ts';

const create = (name: string, issue_type: string, summary: string, more = {}) => ({
  tool: 'jira_issue_create_append',
  name,
  arguments: { project_key: 'SHOP', issue_type, summary, ...more },
});

const inEpic = { extra_fields: { 'Epic Link': '@epic' } };

/** Work that an agent would queue in one call: like changes, and an epic with what belongs to it. */
export const demoPlans: DemoCall[] = [
  {
    tool: 'jira_plan_append',
    args: {
      title: 'Prepare release 2.5: triage what is open, and break down gift cards',
      steps: [
        {
          tool: 'jira_field_update_append',
          each: ['SHOP-2', 'SHOP-4', 'SHOP-5'],
          arguments: { fields: { assignee: 'omar' }, add: { labels: ['release-2.5'] } },
        },
        {
          tool: 'jira_field_update_append',
          each: ['SHOP-8'],
          arguments: { fields: { assignee: 'lin' }, add: { labels: ['release-2.5'] } },
        },
        create('epic', 'Epic', 'Gift cards'),
        create('buy', 'Story', 'Buy a gift card', inEpic),
        create('mail', 'Sub-task', 'Send the code by e-mail', { parent_key: '@buy', assignee: 'lin' }),
        create('pay', 'Story', 'Pay with a gift card', { ...inEpic, description: 'What is left stays on the card.' }),
        {
          tool: 'jira_issuelink_add_append',
          arguments: { issue_key: '@buy', link_type: 'blocks', target_issue_key: '@pay' },
        },
      ],
    },
  },
];
