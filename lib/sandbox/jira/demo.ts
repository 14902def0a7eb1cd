import type { DemoCall } from '../stand-in.ts';
import { COUPON_DESCRIPTION } from './seed.ts';

const description = COUPON_DESCRIPTION.replace(
  'sometimes taken twice',
  'taken twice when both requests arrive within 200 ms',
)
  .replace('on staging only', 'on staging and in production')
  .replace('counts once.', 'counts once per order, however often it is sent.');

const create = (name: string, issue_type: string, summary: string, more = {}) => ({
  tool: 'jira_issue_create_append',
  name,
  arguments: { project_key: 'SHOP', issue_type, summary, ...more },
});

/** What an agent might queue after fixing a bug and tidying the sprint. */
export const jiraDemoCalls: DemoCall[] = [
  {
    tool: 'jira_field_update_append',
    args: { issue_key: 'SHOP-1', fields: { description, priority: 'Highest' }, add: { labels: ['race-condition'] } },
  },
  {
    tool: 'jira_customfield_update_append',
    args: {
      issue_key: 'SHOP-1',
      custom_fields: { Severity: 'Critical', 'Root Cause': 'The check and the insert ran in separate transactions.' },
    },
  },
  {
    tool: 'jira_issue_transition_append',
    args: {
      issue_key: 'SHOP-1',
      transition_name: 'Resolve Issue',
      fields: { resolution: 'Fixed', fixVersions: ['2.4'] },
      comment: 'Fixed with a unique index on {{(order_id, coupon_id)}}. A test now sends both requests at once.',
    },
  },
  {
    tool: 'jira_worklog_add_append',
    args: { issue_key: 'SHOP-1', time_spent: '1.5h', comment: 'Fix and regression test.' },
  },
  {
    tool: 'jira_field_update_append',
    args: { issue_key: 'SHOP-3', fields: { assignee: 'lin', Sprint: 'Shop Sprint 12' } },
  },
  {
    tool: 'jira_comment_add_append',
    args: { issue_key: 'SHOP-3', body: '[~lin] 分词前没有把全角空格转成半角，改动应该只在 {{QueryParser}} 里。' },
  },
  { tool: 'jira_issue_transition_append', args: { issue_key: 'SHOP-2', transition_name: 'Start Progress' } },
  {
    tool: 'jira_comment_add_append',
    args: { issue_key: 'SHOP-2', body: 'Starting with signed-in customers. Guests need a *consent* checkbox first.' },
  },
  {
    tool: 'jira_issue_create_append',
    args: {
      project_key: 'SHOP',
      issue_type: 'Task',
      summary: 'Find the orders that got a coupon twice',
      description: 'List the orders since 2.3 with two rows for one coupon, and pass them to support. Follows SHOP-1.',
      priority: 'High',
      assignee: 'omar',
      extra_fields: { components: ['Payments'] },
    },
  },
  { tool: 'jira_issuelink_add_append', args: { issue_key: 'SHOP-1', link_type: 'blocks', target_issue_key: 'SHOP-8' } },
  { tool: 'jira_issue_clone_append', args: { issue_key: 'SHOP-8', summary: 'Release checklist for 2.5' } },
  { tool: 'jira_issue_transition_append', args: { issue_key: 'SHOP-6', transition_name: 'Close Issue' } },
  {
    tool: 'jira_plan_append',
    args: {
      title: 'Gift cards',
      steps: [
        create('epic', 'Epic', 'Gift cards'),
        create('buy', 'Story', 'Buy a gift card', { extra_fields: { 'Epic Link': '@epic', 'Story Points': 3 } }),
        create('mail', 'Sub-task', 'Send the code by e-mail', { parent_key: '@buy', assignee: 'lin' }),
        create('redeem', 'Story', 'Pay with a gift card', {
          extra_fields: { 'Epic Link': '@epic', 'Story Points': 5 },
        }),
        {
          tool: 'jira_issuelink_add_append',
          arguments: { issue_key: '@buy', link_type: 'blocks', target_issue_key: '@redeem' },
        },
      ],
    },
  },
];
