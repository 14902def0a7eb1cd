import type { Language, Messages } from '../model/notes.ts';
import { jiraMessages } from './jira/messages.ts';
import { zentaoMessages } from './zentao/messages.ts';

/** Apart from the registry, because the page bundles these and a server that is starting does not need them. */
export const trackerMessages: Record<'zentao' | 'jira', Messages> = { zentao: zentaoMessages, jira: jiraMessages };

/** What the page calls each, in the order that it lists them. */
export const trackerLabels: Record<keyof typeof trackerMessages, Record<Language, string>> = {
  jira: { en: 'Jira', zh: 'Jira' },
  zentao: { en: 'ZenTao', zh: '禅道' },
};
