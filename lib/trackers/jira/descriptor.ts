import { tools } from '../../../generated/jira/tools.ts';
import type { Descriptor } from '../../model/descriptor.ts';
import { deletes } from './deletion.ts';
import { type JiraOptions, settings } from './site-options.ts';

export const jira: Descriptor<JiraOptions> = {
  label: 'Jira',
  tools,
  settings,
  credentials: ({ token, password, network }) => ({ token, password, network }),
  deletes,
  guides: async () => (await import('./guides.ts')).guides,
  setup: async () => (await import('./setup.ts')).setup,
  load: () => import('./index.ts'),
};
