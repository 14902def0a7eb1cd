import type { PromptName } from '../../model/descriptor.ts';
import type { PromptListing } from '../agent.ts';

interface Prompt extends Omit<PromptListing, 'name'> {
  task: string;
}

export const prompts: Record<PromptName, Prompt> = {
  triage_my_work: {
    description: 'Sort what is assigned to me, and say what to do first.',
    arguments: [{ name: 'focus', description: 'A project, product or topic to keep to' }],
    task:
      'Triage my open work. List it, read the items that look urgent or unclear, and give me a short ranked list ' +
      'with a reason and a next step for each. Suggest changes; if I ask for them, queue them as one plan.',
  },
  fix_bug: {
    description: 'Read a bug, fix it in this repository, and propose resolving it.',
    arguments: [{ name: 'bug', description: 'Its id, key or address', required: true }],
    task:
      'Fix this bug. Read it with its comments and screenshots, find the cause in the code, fix it and run the ' +
      'tests. Only if they pass, queue its resolution with a comment that gives the cause, the change and how you checked it.',
  },
  create_issue_with_followups: {
    description: 'Create an issue, then add its links, files or comments.',
    arguments: [
      { name: 'what', description: 'What the issue is about', required: true },
      { name: 'where', description: 'The project or product' },
      { name: 'followups', description: 'What to do once it exists' },
    ],
    task:
      'Create an issue. Search for a duplicate and look up the required fields first. Queue the create and its ' +
      'follow-ups as one plan: give the create a name, and use `@name` for it in the later steps.',
  },
  log_work: {
    description: 'Record time spent on an issue or task.',
    arguments: [
      { name: 'item', description: 'Its id, key or address', required: true },
      { name: 'time', description: 'How long, such as 1.5h', required: true },
      { name: 'work', description: 'What was done' },
    ],
    task: 'Log this work. Check that it is not logged already, and do not finish the item or guess at the time.',
  },
};
