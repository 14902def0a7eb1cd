import type { PromptListing } from '../agent.ts';

interface Prompt extends Omit<PromptListing, 'name'> {
  task: string;
  /** Which tools do it, by tracker. */
  tools: Record<string, string>;
}

export const prompts: Record<string, Prompt> = {
  triage_my_work: {
    description: 'Sort what is assigned to me, and say what to do first.',
    arguments: [{ name: 'focus', description: 'A project, product or topic to keep to' }],
    task:
      'Triage my open work. List it, read the items that look urgent or unclear, and give me a short ranked list ' +
      'with a reason and a next step for each. Suggest changes, but queue none unless I ask.',
    tools: {
      zentao: 'getMyBugs and getMyWork, then getBugDetail or getWorkDetail',
      jira: 'jira_jql_search with `assignee = currentUser() AND resolution = Unresolved`, then jira_query_issue',
    },
  },
  fix_bug: {
    description: 'Read a bug, fix it in this repository, and propose resolving it.',
    arguments: [{ name: 'bug', description: 'Its id, key or address', required: true }],
    task:
      'Fix this bug. Read it with its comments and screenshots, find the cause in the code, fix it and run the ' +
      'tests. Only if they pass, queue its resolution with a comment that gives the cause, the change and how you checked it.',
    tools: {
      zentao: 'getBugDetail and getFile, then resolveBug',
      jira: 'jira_query_issue and jira_query_attachments, then jira_issue_transition_append',
    },
  },
  create_issue_with_followups: {
    description: 'Create an issue, then add its links, files or comments.',
    arguments: [
      { name: 'what', description: 'What the issue is about', required: true },
      { name: 'where', description: 'The project or product' },
      { name: 'followups', description: 'What to do once it exists' },
    ],
    task:
      'Create an issue. Search for a duplicate and look up the required fields first. Queue the create and wait for ' +
      'its approval, then take the real key from the execution log and queue the follow-ups on it.',
    tools: {
      zentao: 'getProductBugs and getOptions, then createBug',
      jira: 'jira_jql_search and jira_query_meta, then jira_issue_create_append',
    },
  },
  log_work: {
    description: 'Record time spent on an issue or task.',
    arguments: [
      { name: 'item', description: 'Its id, key or address', required: true },
      { name: 'time', description: 'How long, such as 1.5h', required: true },
      { name: 'work', description: 'What was done' },
    ],
    task: 'Log this work. Check that it is not logged already, and do not finish the item or guess at the time.',
    tools: {
      zentao: 'getWorkDetail, then updateTask',
      jira: 'jira_query_worklogs, then jira_worklog_add_append',
    },
  },
};
