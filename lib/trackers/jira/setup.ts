import { request } from '../../../generated/jira/client.ts';
import { siteUrl } from '../../http/site-url.ts';
import type { Setup } from '../../model/descriptor.ts';
import type { JiraOptions } from './site-options.ts';

const PAGE = /\/((browse|secure|projects|issues|plugins|rest)(\/.*)?|login\.jsp)$/;

export const setup: Setup<JiraOptions> = {
  rootOf: siteUrl,
  rootOfPasted(address, setting) {
    const { origin, pathname } = new URL(siteUrl(address, setting));
    return siteUrl(origin + pathname.replace(PAGE, ''), setting);
  },
  tokenHint: 'Make a token in Jira under Profile > Personal Access Tokens',
  probe: {
    httpOptions: ({ network }) => ({ network }),
    whoAmI: request('getMyself', {}),
    listing: { tool: 'jira_query_meta', args: { kind: 'projects' }, noun: 'projects' },
  },
};
