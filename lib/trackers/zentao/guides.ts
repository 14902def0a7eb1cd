import type { Guides } from '../../model/descriptor.ts';

export const guides: Guides = {
  fields: `## ZenTao

- \`getOptions\` lists builds, modules, people and executions. A refusal lists the valid choices too.
- A build is \`trunk\`, an id or a name.
- Resolutions: fixed, notrepro, duplicate (with \`duplicateBug\`), bydesign, willnotfix, tostory, external, postponed.
- A resolved bug goes to its reporter unless you name someone. A closed bug is assigned to nobody.
- Comments and steps are plain text, and are stored as typed.
`,
  prompts: {
    triage_my_work: 'getMyBugs and getMyWork, then getBugDetail or getWorkDetail',
    fix_bug: 'getBugDetail and getFile, then resolveBug',
    create_issue_with_followups: 'getProductBugs and getOptions, then createBug',
    log_work: 'getWorkDetail, then updateTask',
  },
};
