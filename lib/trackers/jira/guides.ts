import type { Guides } from '../../model/descriptor.ts';

export const guides: Guides = {
  fields: `## Jira

- \`jira_query_meta\` lists projects, types, fields with their options, transitions, link types, users, sprints, versions, components and boards.
- For a stand-up or a timesheet use \`jira_query_history\`, and for counts \`group_by\` and \`sum\` of \`jira_jql_search\`.
- Name a field by its name or id, and give plain values: \`{"Severity": "Major", "Labels": ["ui"]}\`.
- \`fields\` replaces a whole list. Use \`add\` and \`remove\` for members, \`append\` to add to a text, and \`clear\` to empty a field.
- To change a few words of a long text, even one that you saw cut, use \`replace\`: \`{"description": [{"find": "old", "with": "new"}]}\`.
- Put related writes in one \`jira_plan_append\`. Give a create a \`name\`, and later steps can use \`@name\` wherever an issue key goes: \`issue_key\`, \`parent_key\`, \`target_issue_key\`, \`{"Epic Link": "@epic"}\`. Outside a plan, use the create's operation id.
- In a service desk, comments are internal unless you pass \`public: true\`.
- Text is wiki markup: \`h2. Title\`, \`*bold*\`, \`# numbered\`, \`{code}…{code}\`. For Markdown, pass \`format: "markdown"\`.
- A link reads "issue_key blocks target_issue_key". Either phrase of a link type works.
- Add a watcher with \`add: {"watchers": ["me"]}\`. Links and watchers cannot be removed.
- Only your own comments and worklogs can be edited. Their ids are in \`jira_query_comments\` and \`jira_query_worklogs\`.
- In a plan, a new version or sprint with a \`name\` can be released, started, or set on issues: \`{"fixVersions": ["@v"], "Sprint": "@s"}\`.
- To close a sprint and keep its open issues, give \`move_to\`; else they go to the backlog. Move any exceptions before that close.
- Durations look like \`1d 2h\` or \`1.5h\`. A day is Jira's working day.
`,
  prompts: {
    triage_my_work:
      'jira_jql_search with `assignee = currentUser() AND resolution = Unresolved`, then jira_query_issue',
    fix_bug: 'jira_query_issue and jira_query_attachments, then jira_issue_transition_append',
    create_issue_with_followups: 'jira_jql_search and jira_query_meta, then jira_plan_append',
    log_work: 'jira_query_history with kinds worklogs and author me, then jira_worklog_add_append',
  },
};
