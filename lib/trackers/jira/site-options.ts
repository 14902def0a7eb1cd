import type { TrackerSettings } from '../../model/descriptor.ts';
import type { NetworkOptions } from '../../model/options.ts';
import { words } from '../../model/setting.ts';

export interface JiraOptions {
  baseUrl?: string;
  token?: string;
  username?: string;
  password?: string;
  /** Keys of the only projects that may be read or written. */
  projects?: string[];
  network?: NetworkOptions;
}

const projects = { name: 'JIRA_PROJECTS', read: words('WEB,OPS') };

export const settings: TrackerSettings<JiraOptions> = {
  prefix: 'JIRA',
  url: 'JIRA_URL',
  signIn: { user: 'JIRA_USERNAME', password: 'JIRA_PASSWORD', token: 'JIRA_PERSONAL_TOKEN' },
  scope: projects,
  connection: [],
  toOptions: ({ user, ...site }, given) => ({ ...site, username: user, projects: given(projects) }),
};
