import type { Messages } from '../model/notes.ts';
import { jiraMessages } from './jira/messages.ts';
import { zentaoMessages } from './zentao/messages.ts';

/** Apart from the registry, because the page bundles these and a server that is starting does not need them. */
export const trackerMessages: Record<'zentao' | 'jira', Messages> = { zentao: zentaoMessages, jira: jiraMessages };
