/** Adds plain issues to the Jira stand-in, and gives their keys. */
export const addIssues = (jira, count) => jira.tracker.addIssues(count).map(({ key }) => key);

export const editEach = (each, fields, more?) => ({
  tool: 'jira_field_update_append',
  each,
  arguments: { fields, ...more },
});

export const commentOnEach = (each, body) => ({ tool: 'jira_comment_add_append', each, arguments: { body } });

const create = (name, issue_type, summary, more?) => ({
  tool: 'jira_issue_create_append',
  name,
  arguments: { project_key: 'SHOP', issue_type, summary, ...more },
});

/** An epic, two stories, a sub-task of the first, and a link between the stories. */
export const epicSteps = (description) => [
  create('epic', 'Epic', 'Gift cards'),
  create('buy', 'Story', 'Buy a gift card', { extra_fields: { 'Epic Link': '@epic' } }),
  create('pay', 'Story', 'Pay with a gift card', { extra_fields: { 'Epic Link': '@epic' }, description }),
  create('mail', 'Sub-task', 'Send the code by e-mail', { parent_key: '@buy' }),
  {
    tool: 'jira_issuelink_add_append',
    arguments: { issue_key: '@buy', link_type: 'blocks', target_issue_key: '@pay' },
  },
];
