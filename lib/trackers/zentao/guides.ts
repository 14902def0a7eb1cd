import type { Guides } from '../../model/descriptor.ts';

export const guides: Guides = {
  fields: `## ZenTao

- \`getOptions\` lists builds, modules, people and executions. A refusal lists the valid choices too.
- \`getProductBugs\` covers all products in one call: \`resolvedBuild\` for release notes, \`groupBy\` for counts.
- A build is \`trunk\`, an id or a name.
- Resolutions: fixed, notrepro, duplicate (with \`duplicateBug\`), bydesign, willnotfix, tostory, external, postponed,
  unless the site has changed its list.
- A resolved bug goes to its reporter unless you name someone. A closed bug is assigned to nobody.
- Comments and steps are plain text, stored as typed, unless \`format\` is markdown.
- To change part of a bug's steps use \`editBug\`'s \`replace\`, which keeps its images. \`files\` attaches any file.
- Queue related writes as one \`queuePlan\`. Give a \`createBug\` step a \`name\`, and later steps take \`"@name"\` as
  \`bugId\` or \`duplicateBug\`. Outside a plan, a queued create's operation id does the same.
- \`createWork\` steps can be named too: a story and its tasks are one plan, with \`storyId: "@name"\`, and
  \`updateTask\` takes a new task as \`taskId\`.
- \`recordResult\` needs one result for each of the case's steps, in order. \`getTests\` shows them.
- \`each: ["101", "102"]\` repeats a step for each id.
- \`retractOperations\` takes back what is not yet approved. \`undoOperations\` queues the inverse of a finished
  assignment, resolve, reopening or close, or of a change to a task that added no hours.
`,
  prompts: {
    triage_my_work: 'getMyBugs and getMyWork, then getBugDetail or getWorkDetail',
    fix_bug: 'getBugDetail and getFile, then resolveBug',
    create_issue_with_followups: 'getProductBugs and getOptions, then queuePlan with a named createBug step',
    log_work: 'getWorkDetail, then updateTask',
  },
};
